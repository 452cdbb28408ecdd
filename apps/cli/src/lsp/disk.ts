// The files of the language server: the editor's open documents, and behind them the disk and the built-in machines.
// A file on disk is known by the real path of its folder, so that a linked folder does not make two of it. A built-in one has no folder.

import { existsSync, lstatSync, readdirSync, realpathSync, statSync, type Dirent } from "node:fs";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import { findSpecification, MACHINE_NAMES, SPECIFICATION_NAMES } from "@b-machines/catalogue";
import { InputError } from "@b-machines/kernel";
import { filesIn, foldersFor, pathOf, readSource } from "@b-machines/language/node";
import { FORMATTED_FILES, type Files } from "@b-machines/session";
import { filesUnder } from "../folders.ts";
import { machineOf } from "../test/plan.ts";

/** A search of more files and folders than this would hold up typing. */
const MAX_ENTRIES = 100_000;

const isOurs = (file: string) => FORMATTED_FILES.some((each) => file.toLowerCase().endsWith(each));

/** It need not exist yet. */
export function realPathOf(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path));
}

/** A linked file keeps its own path, since what it names is looked for beside the link. */
export const nameOf = (path: string): string => join(realPathOf(dirname(path)), basename(path));

const isLink = (file: string) => existsSync(file) && lstatSync(file).isSymbolicLink();

export class Disk implements Files {
  /** The folders that the editor has open. */
  roots: readonly string[] = [];
  readonly #open: ReadonlyMap<string, { getText(): string }>;
  /** The files to which the last search found a link. */
  #linkedTo = new Set<string>();
  readonly #lib: readonly string[];

  constructor(open: ReadonlyMap<string, { getText(): string }>, lib: readonly string[]) {
    this.#open = open;
    this.#lib = lib;
  }

  async read(file: string): Promise<string | undefined> {
    const document = this.#open.get(file);
    if (document) return document.getText();
    if (!isAbsolute(file)) return (await findSpecification(file))?.text;
    return this.#has(file) ? (await readSource(file)).text : undefined;
  }

  find(name: string, from: string): string | undefined {
    if (!isAbsolute(from))
      return SPECIFICATION_NAMES.some((each) => `${each}.mch` === name) ? name : undefined;
    const path = pathOf(name, from, this.#lib, (each) => this.#has(each));
    return path && nameOf(path);
  }

  machineOf(name: string | undefined, from: string): string | undefined {
    if (name === undefined) return undefined;
    const meant = machineOf({ file: from, machine: { name }, tests: [] }, [], (path) =>
      this.#has(path),
    );
    if (isAbsolute(meant)) return this.#has(meant) ? nameOf(meant) : undefined;
    if (SPECIFICATION_NAMES.includes(meant)) return `${meant}.mch`;
    return MACHINE_NAMES.includes(meant) ? meant : undefined;
  }

  all(from: string): string[] {
    let count = 0;
    const counting = (folder: string) => {
      const entries = entriesOf(folder);
      if ((count += entries.length) <= MAX_ENTRIES) return entries;
      const message = `the open folder has over ${MAX_ENTRIES} files, which is too many to search. Open one inside it`;
      throw new InputError({ code: "too-large", message });
    };
    const inRoots = this.roots.flatMap((root) => filesUnder(root, counting));
    const near = [...this.beside(from), ...filesIn(join(dirname(from), "refinement"))];
    const files = new Set([
      ...this.#open.keys(),
      ...[...near, ...inRoots].filter(isOurs).map(nameOf),
    ]);
    this.#linkedTo = new Set([...files].filter(isLink).map(realPathOf));
    return [...files].sort();
  }

  beside(file: string): string[] {
    return isAbsolute(file)
      ? foldersFor(file, this.#lib).flatMap(filesIn).filter(isOurs).map(nameOf)
      : [];
  }

  isReadOnly(file: string): boolean {
    return (
      !isAbsolute(file) ||
      file.split(sep).includes("node_modules") ||
      isLink(file) ||
      this.#linkedTo.has(file)
    );
  }

  #has(path: string): boolean {
    return existsSync(path) ? statSync(path).isFile() : this.#open.has(nameOf(path));
  }
}

/** One folder that cannot be read must not end the search of the rest. */
function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
