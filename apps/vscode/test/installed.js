// The built .vsix, unzipped outside the repository, where none of the workspace's packages can be found.

import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix } from "node:path";
import { unzipSync } from "fflate";
import { afterAll } from "vitest";

const ENTRIES = unzipSync(readFileSync(join(import.meta.dirname, "../dist/b-machines.vsix")));

export const PATHS = Object.keys(ENTRIES);

export const textOf = (path) => Buffer.from(ENTRIES[posix.join("extension", path)]).toString();
export const jsonOf = (path) => JSON.parse(textOf(path));

/** The folder that holds it, and `others` beside it, until the file's tests end. */
export function install(others) {
  const folder = mkdtempSync(join(tmpdir(), "bm vsix "));
  afterAll(() => rmSync(folder, { recursive: true }));
  for (const [path, content] of Object.entries({ ...ENTRIES, ...others })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}
