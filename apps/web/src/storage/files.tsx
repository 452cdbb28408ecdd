// Files that leave the page, and files that the user brings.

import { InputError } from "@b-machines/kernel";
import { useRef, type ReactNode } from "react";

/** The same as the command's. */
export const MAX_SAVE_MEBIBYTES = 64;

export function download(name: string, content: string | Uint8Array<ArrayBuffer>): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  // Some browsers begin to read it only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** As the command reads one: UTF-8 or, with a byte order mark, UTF-16. Throws an `InputError`. */
export async function textOf(file: File, maxMebibytes: number): Promise<string> {
  if (file.size > maxMebibytes * 2 ** 20)
    throw new InputError({
      code: "too-large",
      message: `it is larger than the limit of ${maxMebibytes} MiB`,
    });
  const bytes = await file.arrayBuffer().catch(() => {
    throw new InputError({ code: "unreadable", message: "the browser could not read it" });
  });
  const { legacyHookDecode } = await import("@exodus/bytes/encoding-lite.js");
  return legacyHookDecode(new Uint8Array(bytes), "utf-8");
}

/** What to tell the user of a refusal. Any other error is a bug, and is thrown again. */
export function messageOf(error: unknown): string {
  if (!(error instanceof InputError)) throw error;
  return error.diagnostics
    .slice(0, 3)
    .map(({ line, message }) => (line === undefined ? message : `line ${line}: ${message}`))
    .join("; ");
}

export function UploadButton({
  onFile,
  multiple = false,
  children,
}: {
  onFile: (file: File, ...more: File[]) => Promise<void>;
  multiple?: boolean;
  children: ReactNode;
}) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button onClick={() => input.current?.click()}>{children}</button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ target }) => {
          const [file, ...more] = target.files ?? [];
          // So that the same file can be chosen again.
          target.value = "";
          if (file) void onFile(file, ...more);
        }}
      />
    </>
  );
}
