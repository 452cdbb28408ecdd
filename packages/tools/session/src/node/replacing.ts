// Replaces files so that each is whole or as it was, and no temporary file stays behind.

import {
  chmodSync,
  chownSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";

/** New content that is on disk beside its file, and has not yet taken that file's place. */
export class Replacement {
  readonly #target: string;
  readonly #temporary: string;

  constructor(path: string, bytes: Uint8Array) {
    const old = statSync(path, { throwIfNoEntry: false });
    // A link stays a link, and what it leads to is replaced.
    this.#target = old ? realpathSync(path) : path;
    this.#temporary = join(dirname(this.#target), `.bm-${crypto.randomUUID()}.tmp`);
    try {
      // This call goes on after a short write, so a full disk is an error and not a shorter file.
      writeFileSync(this.#temporary, bytes, { flag: "wx", flush: true, mode: old ? 0o600 : 0o666 });
      if (old) resemble(this.#temporary, old);
    } catch (error) {
      this.discard();
      throw error;
    }
  }

  commit(): void {
    renameSync(this.#temporary, this.#target);
  }

  /** It does nothing after a commit. */
  discard(): void {
    rmSync(this.#temporary, { force: true });
  }
}

/** Some file systems have no owners or modes, and only root may give a file away. Neither is worth losing a save for. */
function resemble(file: string, { uid, gid, mode }: { uid: number; gid: number; mode: number }) {
  for (const copy of [() => chownSync(file, uid, gid), () => chmodSync(file, mode)]) {
    try {
      copy();
    } catch {
      continue;
    }
  }
}
