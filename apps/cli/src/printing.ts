// What the commands write for a terminal or a script. A machine's strings may hold anything, and stay text.

import { fstatSync, writeFileSync } from "node:fs";
import { formatDiagnostic, printable, type Diagnostic } from "@b-machines/kernel";

export function printText(text: string): void {
  writeWhole(process.stdout, printable(text));
}

export function printJson(value: unknown): void {
  const escape = (hidden: string) =>
    hidden
      .split("")
      .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
      .join("");
  writeWhole(process.stdout, `${printable(JSON.stringify(value), escape)}\n`);
}

export function printDiagnostics(
  diagnostics: readonly Diagnostic[],
  fit = (text: string) => text,
): void {
  for (const diagnostic of diagnostics)
    process.stderr.write(`${fit(printable(formatDiagnostic(diagnostic)))}\n`);
}

/** Node's stream for a file ignores a short write, which would leave `bm graph M > file` cut short unnoticed. */
export function writeWhole(
  stream: NodeJS.WriteStream & { fd: number },
  text: string | Uint8Array,
): void {
  try {
    if (fstatSync(stream.fd).isFile()) writeFileSync(stream.fd, text);
    else stream.write(text);
  } catch (error) {
    stream.emit("error", error);
  }
}
