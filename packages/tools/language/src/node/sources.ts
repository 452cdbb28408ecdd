// Finds the files of a specification on disk.

import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { typecheck, type Specification, type Typechecked } from "../specification.ts";
import type { Source } from "../source.ts";
import { fileError, readText } from "./files.ts";

const MAX_SOURCE_MEBIBYTES = 8;
const REFINEMENTS = "refinement";

/** Where else to look for machines, and which rules to apply. */
export interface FileOptions {
  readonly lib?: readonly string[] | undefined;
  readonly atelierB?: boolean | undefined;
  /** Texts to read in place of the files that they name, which need not exist. */
  readonly unsaved?: readonly Source[] | undefined;
}

/**
 * Type-checks a `.mch` file. What it names is looked for beside it, then in each `lib` folder, then
 * among the exports of its package and that package's dependencies. Throws an `InputError` if a
 * file cannot be read.
 */
export async function typecheckFile(
  file: string,
  { lib = [], atelierB, unsaved = [] }: FileOptions = {},
): Promise<Typechecked> {
  requireFolders(lib);
  const keyOf = (path: string) => (existsSync(path) ? realpathSync(path) : resolve(path));
  const sources = new Map(unsaved.map((source) => [keyOf(source.file), source]));
  const read = async (path: string) => {
    const key = keyOf(path);
    const source = sources.get(key) ?? (await readSource(path));
    sources.set(key, source);
    return source;
  };
  const find = async (name: string, from: Source) => {
    const path = pathOf(
      name,
      from.file,
      lib,
      (each) => existsSync(each) || sources.has(keyOf(each)),
    );
    return path === undefined ? undefined : read(path);
  };
  const beside = (from: Source) => foldersFor(from.file, lib).flatMap(filesIn);
  return typecheck(await read(file), { find, beside, atelierB });
}

/** Without hidden ones. A folder that cannot be read has nothing that a machine could use. */
export function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder).flatMap((name) => (name.startsWith(".") ? [] : join(folder, name)));
  } catch {
    return [];
  }
}

/** Throws an `InputError` for one that is not there. */
export function requireFolders(folders: readonly string[]): void {
  for (const folder of folders) {
    if (!existsSync(folder) || !statSync(folder).isDirectory())
      throw fileError("unreadable", folder, "there is no such folder");
  }
}

/** Throws an `InputError` if it cannot be read. */
export async function readSource(file: string): Promise<Source> {
  return { file, text: await readText(file, MAX_SOURCE_MEBIBYTES) };
}

/** The file that another means by a name such as `Grid.mch`. */
export function pathOf(
  name: string,
  from: string,
  lib: readonly string[],
  exists: (path: string) => boolean,
): string | undefined {
  const places = isAbsolute(name)
    ? [name]
    : foldersFor(from, lib).map((folder) => join(folder, name));
  return places.find(exists) ?? inPackages(name, from);
}

/** A file's own folder, and for one that is kept out of the way, the folder of the machines that it refines. Then each `lib` folder. */
export function foldersFor(file: string, lib: readonly string[]): string[] {
  const folder = dirname(file);
  const isOutOfTheWay = basename(resolve(folder)) === REFINEMENTS;
  return [folder, ...(isOutOfTheWay ? [join(folder, "..")] : []), ...lib];
}

function inPackages(name: string, from: string): string | undefined {
  const manifest = nearestManifest(dirname(resolve(from)));
  if (manifest === undefined || !/^\w+\.(mch|ref)$/.test(name)) return undefined;
  const { resolve: exported } = createRequire(manifest);
  for (const owner of packagesOf(manifest)) {
    try {
      return exported(`${owner}/${name}`);
    } catch {
      // This package has no such machine.
    }
  }
  return undefined;
}

function nearestManifest(folder: string): string | undefined {
  const manifest = join(folder, "package.json");
  if (existsSync(manifest)) return manifest;
  return dirname(folder) === folder ? undefined : nearestManifest(dirname(folder));
}

function packagesOf(manifest: string): string[] {
  try {
    const {
      name,
      dependencies = {},
      devDependencies = {},
    } = JSON.parse(readFileSync(manifest, "utf8")) as {
      name?: string;
      dependencies?: object;
      devDependencies?: object;
    };
    return [
      ...(name === undefined ? [] : [name]),
      ...Object.keys({ ...dependencies, ...devDependencies }),
    ];
  } catch {
    throw fileError(
      "unreadable",
      manifest,
      "it cannot be read, so its packages cannot be searched",
    );
  }
}

/** The `.imp` files in the folders of a specification's files, in their `refinement` folders, and in each `lib` folder. */
export async function implementationsNear(
  { files }: Specification,
  lib: readonly string[] = [],
): Promise<Source[]> {
  const homes = files.filter((file) => existsSync(file)).map((file) => dirname(file));
  const folders = [...homes, ...homes.map((home) => join(home, REFINEMENTS)), ...lib].filter(
    (folder) => statSync(folder, { throwIfNoEntry: false })?.isDirectory(),
  );
  const paths = folders.flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => name.endsWith(".imp"))
      .map((name) => join(folder, name))
      .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile()),
  );
  const distinct = new Map(paths.toReversed().map((path) => [realpathSync(path), path]));
  return Promise.all([...distinct.values()].sort().map(readSource));
}
