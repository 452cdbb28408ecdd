import { accessSync, constants, lstatSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { InputError } from "@b-machines/kernel";
import { decode, fileError, MEBIBYTE, readBytes, reasonOf } from "@b-machines/language/node";
import { Replacement } from "./replacing.ts";

const MAX_SAVE_MEBIBYTES = 64;

/**
 * A file that is written atomically, and only while it still holds what this program last read
 * from it or wrote to it. So it never replaces anything unseen. Failures are `InputError`s.
 */
export class SaveFile {
  readonly path: string;
  #expected: Buffer = Buffer.alloc(0);

  /** A file that is taken to be absent or empty. */
  constructor(path: string) {
    this.path = path;
  }

  /** Reads the file, which may from now on be replaced. */
  async read(): Promise<string> {
    return decode(await this.readBytes());
  }

  async readBytes(): Promise<Buffer> {
    return (this.#expected = await readBytes(this.path, MAX_SAVE_MEBIBYTES));
  }

  /** Whether writing would destroy something that this program has not seen. */
  isOccupied(): boolean {
    try {
      return this.#holdsSomethingElse();
    } catch {
      // Whatever stops us from looking also stops a write, which then says why.
      return false;
    }
  }

  /** Whether another path leads to this same file. */
  isAt(path: string): boolean {
    return canonical(path) === canonical(this.path);
  }

  /** `replace` is for when the user has agreed to lose what is there. */
  write(text: string | Uint8Array, options: { readonly replace?: boolean } = {}): void {
    SaveFile.writeAll([[this, text]], options);
  }

  /** No file is replaced until the new content of every one is on disk. */
  static writeAll(
    texts: readonly (readonly [SaveFile, string | Uint8Array])[],
    { replace = false } = {},
  ): void {
    const ready: { file: SaveFile; bytes: Buffer; replacement: Replacement }[] = [];
    try {
      for (const [file, text] of texts) {
        const bytes = Buffer.from(text);
        const replacement = file.#refusing(() => file.#prepare(bytes, replace));
        ready.push({ file, bytes, replacement });
      }
      for (const { file, bytes, replacement } of ready) {
        file.#refusing(() => replacement.commit());
        file.#expected = bytes;
      }
    } finally {
      for (const { replacement } of ready) replacement.discard();
    }
  }

  #prepare(bytes: Buffer, replace: boolean): Replacement {
    if (bytes.length > MAX_SAVE_MEBIBYTES * MEBIBYTE)
      throw this.#refusal("too-large", `it would pass the limit of ${MAX_SAVE_MEBIBYTES} MiB`);
    this.#requireWritable();
    if (!replace && this.#holdsSomethingElse())
      throw this.#refusal("save-changed", "another program has changed it");
    return new Replacement(this.path, bytes);
  }

  #refusing<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw error instanceof InputError ? error : this.#refusal("unwritable", reasonOf(error));
    }
  }

  #holdsSomethingElse(): boolean {
    const found = statSync(this.path, { throwIfNoEntry: false });
    if (!found?.isFile() || found.size === 0) return false;
    return found.size !== this.#expected.length || !readFileSync(this.path).equals(this.#expected);
  }

  /** An atomic write would replace a device, a broken link or a read-only file. */
  #requireWritable(): void {
    const found = statSync(this.path, { throwIfNoEntry: false });
    const entry = found ?? lstatSync(this.path, { throwIfNoEntry: false });
    if (entry && !entry.isFile()) throw this.#refusal("unwritable", "it is not a regular file");
    accessSync(found ? this.path : dirname(this.path), constants.W_OK);
  }

  #refusal(code: string, reason: string): InputError {
    return fileError(code, this.path, `not saved: ${reason}`);
  }
}

function canonical(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return resolve(path);
  }
}
