import { createReadStream, promises, readFileSync, statSync } from "node:fs";
import { constants } from "node:os";
import { basename, dirname, extname } from "node:path";
import { buffer } from "node:stream/consumers";
import { getSystemErrorMap } from "node:util";
import { InputError } from "@b-machines/kernel";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { didYouMean } from "../suggestion.ts";

export const MEBIBYTE = 2 ** 20;

/** A file's text, in UTF-8 or, with a byte order mark, UTF-16. Throws an `InputError`. */
export async function readText(file: string, maxMebibytes: number): Promise<string> {
  return decode(await readBytes(file, maxMebibytes));
}

export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, "utf-8");
}

export async function readBytes(file: string, maxMebibytes: number): Promise<Buffer> {
  const limit = maxMebibytes * MEBIBYTE;
  const bytes = await bytesUpTo(limit, file).catch(async (error: unknown) => {
    const hint = (error as NodeJS.ErrnoException).code === "ENOENT" ? await similarTo(file) : "";
    throw fileError("unreadable", file, `cannot read it: ${reasonOf(error)}${hint && `.${hint}`}`);
  });
  if (bytes.length <= limit) return bytes;
  throw fileError("too-large", file, `it is larger than the limit of ${maxMebibytes} MiB`);
}

/** A longer file gives one byte more, since a pipe has no size to ask for. */
async function bytesUpTo(limit: number, file: string): Promise<Buffer> {
  const stats = statSync(file);
  // Setting up a stream takes longer than reading most files.
  const isSmall = stats.isFile() && stats.size > 0 && stats.size <= limit;
  return isSmall ? readFileSync(file) : buffer(createReadStream(file, { end: limit }));
}

/** A suggestion among the files in its folder that have its ending, or that go on from its name. */
async function similarTo(file: string): Promise<string> {
  const files = await promises.readdir(dirname(file)).catch(() => []);
  const longer = files.find(
    (each) => each.startsWith(basename(file)) && extname(each) !== extname(file),
  );
  if (longer) return ` Did you mean ${longer}?`;
  const kindOf = (name: string) => extname(name).toLowerCase();
  return didYouMean(
    basename(file),
    files.filter((each) => kindOf(each) === kindOf(file)),
  );
}

export function fileError(code: string, file: string, message: string): InputError {
  return new InputError({ code, file, message });
}

/** The operating system's words for a failure. Anything else is a bug, and is thrown again. */
export function reasonOf(error: unknown): string {
  const { errno } = error as NodeJS.ErrnoException;
  if (errno === undefined) throw error;
  // Node has no words for some, such as a disk quota that is used up.
  const [name = `error ${-errno}`] =
    Object.entries(constants.errno).find(([, each]) => each === -errno) ?? [];
  return (
    getSystemErrorMap().get(errno)?.[1] ?? (name === "EDQUOT" ? "the disk quota is used up" : name)
  );
}
