// The workspace's packages, as the tests of its structure see them.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";

export const ROOT = join(import.meta.dirname, "../../..");
export const SCOPE = "@b-machines/";

export const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");

export const UNWRITTEN = ["node_modules", "dist", ".cache", ".turbo", "tarballs"];

/** Every file that a person wrote under a folder, by its path from the root. */
export function filesUnder(folder) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter(({ name }) => !UNWRITTEN.includes(name))
    .flatMap((entry) => {
      const path = posix.join(folder, entry.name);
      return entry.isDirectory() ? filesUnder(path) : path;
    });
}

export const PACKAGES = ["apps", "packages"]
  .flatMap(filesUnder)
  .filter((path) => posix.basename(path) === "package.json")
  .map((path) => ({ folder: posix.dirname(path), manifest: JSON.parse(read(path)) }))
  .map(({ folder, manifest }) => ({
    folder,
    manifest,
    name: posix.basename(folder),
    layer: folder.startsWith("apps/") ? "apps" : folder.split("/")[1],
    hasSource: existsSync(join(ROOT, folder, "src")),
  }));

/** The workspace's packages among some dependencies, without their scope. */
export function siblingsIn(dependencies = {}) {
  return Object.keys(dependencies)
    .filter((name) => name.startsWith(SCOPE))
    .map((name) => name.slice(SCOPE.length));
}
