// `bm format`: rewrites files in the one style, or says which of them are not in it.

import { buffer } from "node:stream/consumers";
import { InputError } from "@b-machines/kernel";
import { decode, encodeLike, fileError } from "@b-machines/language/node";
import { formatSource, FORMATTED_FILES } from "@b-machines/session";
import { SaveFile } from "@b-machines/session/node";
import { isFolder } from "./folders.ts";
import { writeWhole } from "./printing.ts";
import { onlyOneOf, runOnEach } from "./several.ts";
import { uninterrupted } from "./signals.ts";
import type { Result } from "./verdict.ts";

interface Options {
  readonly check?: boolean;
  readonly json?: boolean;
}

const FILES = { noun: "file", endings: FORMATTED_FILES, isFolder };
const STANDARD_INPUT = "-";

export async function format(names: readonly string[], options: Options): Promise<Result> {
  if (names.includes(STANDARD_INPUT)) {
    if (names.length === 1) return formatStandardInput(options);
    const message = "- is standard input, and cannot be given with other files";
    throw new InputError({ code: "usage", message });
  }
  const only = await onlyOneOf(names, FILES);
  if (only !== undefined) return formatFile(only, options);
  return runOnEach(names, FILES, (file) => formatFile(file, options), {
    json: options.json,
    isQuick: true,
  });
}

async function formatFile(path: string, { check }: Options): Promise<Result> {
  const file = new SaveFile(path);
  const original = await file.readBytes();
  const bytes = formatted(path, original);
  const changed = !bytes.equals(original);
  if (check) return checked(path, changed);
  if (changed) await uninterrupted(() => file.write(bytes));
  const text = changed ? `${path}: formatted\n` : "";
  return { verdict: "holds", diagnostics: [], fields: { changed }, text };
}

async function formatStandardInput({ check, json }: Options): Promise<Result> {
  const original = await buffer(process.stdin);
  const bytes = formatted("standard input", original);
  const changed = !bytes.equals(original);
  if (check) return checked("standard input", changed);
  if (!json) writeWhole(process.stdout, bytes);
  return { verdict: "holds", diagnostics: [], fields: { changed, text: decode(bytes) } };
}

function formatted(file: string, original: Buffer): Buffer {
  const { text, diagnostics } = formatSource({ file, text: decode(original) });
  if (text === undefined) throw new InputError(diagnostics);
  const bytes = encodeLike(original, text);
  if (bytes) return bytes;
  throw fileError("not-formatted", file, "it is left as it is, since its encoding is damaged");
}

const checked = (file: string, changed: boolean): Result => ({
  verdict: changed ? "fails" : "holds",
  diagnostics: [],
  fields: { changed },
  text: changed ? `${file}: not formatted\n` : "",
});
