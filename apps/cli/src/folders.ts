// A folder on the command line stands for the files in it.

import { existsSync, readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { InputError, type Diagnostic } from "@b-machines/kernel";
import { reasonOf } from "@b-machines/language/node";

export const MACHINE_FILES = [".mch", ".ref", ".imp"];

export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** Each folder gives way to the files with one of the endings, in it and below it, in the order of their names. */
export function withoutFolders(paths: readonly string[], endings: readonly string[]): string[] {
  return paths.flatMap((path) => {
    if (!isFolder(path)) return path;
    const files = filesUnder(path).filter((file) =>
      endings.some((each) => file.toLowerCase().endsWith(each)),
    );
    if (files.length > 0) return files;
    const message = `this folder has no ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(endings)} file`;
    throw new InputError({ code: "empty-folder", file: path, message });
  });
}

/** A warning for each folder directly in one that gave none of its `machines`. An answer would otherwise be left out unsaid. */
export function answersLeftOut(folder: string, machines: readonly string[]): Diagnostic[] {
  const message = "this folder has no machine, so it is left out";
  return entriesOf(folder)
    .filter((entry) => entry.isDirectory() && isListed(entry))
    .map(({ name }) => join(folder, name))
    .filter((path) => !machines.some((file) => file.startsWith(path + sep)))
    .map((file) => ({ code: "empty-folder", severity: "warning", file, message }));
}

/** Making one takes some milliseconds, which a command that is given no folder need not spend. */
let order: Intl.Collator | undefined;

const isListed = ({ name }: { name: string }) => !name.startsWith(".") && name !== "node_modules";

/** Hidden files include the `._Lift.mch` that macOS leaves in an archive. A link to a folder is not followed, since it may lead in a circle. */
export function filesUnder(folder: string, list = entriesOf): string[] {
  const { compare } = (order ??= new Intl.Collator("en", { numeric: true }));
  return list(folder)
    .filter(isListed)
    .sort((a, b) => compare(a.name, b.name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesUnder(path, list) : path;
    });
}

function entriesOf(folder: string) {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    const message = `cannot read this folder: ${reasonOf(error)}`;
    throw new InputError({ code: "unreadable", file: folder, message });
  }
}
