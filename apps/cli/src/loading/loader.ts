// Loads the bundle's chunks. Node's own loaders would compile them afresh in every run and in every thread,
// which takes longer than most commands do.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { scriptOf } from "./bytecode.ts";

/** The build turns each chunk into such a function, which gives the chunk's exports. */
type Chunk = (
  require: (specifier: string) => unknown,
  importLazily: (specifier: string) => Promise<unknown>,
  url: string,
) => unknown;

/** Only bm.js and the files beside it hold this module. */
const FOLDER = join(__dirname, "chunks");
const FOLDER_URL = pathToFileURL(FOLDER).href;

const loaded = new Map<string, unknown>();

const isChunk = (specifier: string) => specifier.startsWith("./");

/** Takes a chunk, such as `./program.js`, or what lies outside the bundle, such as `node:fs`. */
export function load(specifier: string): unknown {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  if (!isChunk(specifier)) return require(specifier);
  if (!loaded.has(specifier)) {
    const chunk = scriptOf(join(FOLDER, specifier)).runInThisContext() as Chunk;
    loaded.set(specifier, chunk(load, importLazily, FOLDER_URL + specifier.slice(1)));
  }
  return loaded.get(specifier);
}

async function importLazily(specifier: string): Promise<unknown> {
  return isChunk(specifier) ? load(specifier) : await import(specifier);
}
