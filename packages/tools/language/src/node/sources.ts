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
}

/**
 * Type-checks a `.mch` file. What it names is looked for beside it, then in each `lib` folder, then
 * among the exports of its package and that package's dependencies. Throws an `InputError` if a
 * file cannot be read.
 */
export async function typecheckFile(
  file: string,
  { lib = [], atelierB }: FileOptions = {},
): Promise<Typechecked> {
  for (const folder of lib) {
    if (!existsSync(folder) || !statSync(folder).isDirectory())
      throw fileError("unreadable", folder, "there is no such folder");
  }
  const sources = new Map<string, Source>();
  const read = async (path: string) => {
    const key = existsSync(path) ? realpathSync(path) : path;
    const source = sources.get(key) ?? {
      file: path,
      text: await readText(path, MAX_SOURCE_MEBIBYTES),
    };
    sources.set(key, source);
    return source;
  };
  const find = async (name: string, from: Source) => {
    const places = isAbsolute(name)
      ? [name]
      : [...homesOf(from.file), ...lib].map((folder) => join(folder, name));
    const path = places.find((each) => existsSync(each)) ?? inPackages(name, from.file);
    return path === undefined ? undefined : read(path);
  };
  return typecheck(await read(file), { find, atelierB });
}

/** A file's own folder, and for one that is kept out of the way, the folder of the machines that it refines. */
function homesOf(file: string): string[] {
  const folder = dirname(file);
  return basename(resolve(folder)) === REFINEMENTS ? [folder, join(folder, "..")] : [folder];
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
  return Promise.all(
    [...distinct.values()]
      .sort()
      .map(async (file) => ({ file, text: await readText(file, MAX_SOURCE_MEBIBYTES) })),
  );
}
