// The B text of a built-in machine, which is fetched and read once.

import { findSpecification } from "@b-machines/catalogue";
import { structureOf, type Graph } from "@b-machines/tools/graph";
import { typecheck } from "@b-machines/tools/language";
import { excerptsOf, type MachineExcerpts } from "@b-machines/tools/internal/excerpts";

export interface Written {
  readonly structure: Graph;
  readonly machines: readonly MachineExcerpts[];
}

const loaded = new Map<string, Promise<Written>>();

export function writtenOf(name: string): Promise<Written> {
  const written = loaded.get(name) ?? load(name);
  loaded.set(name, written);
  return written;
}

async function load(name: string): Promise<Written> {
  const source = await findSpecification(`${name}.mch`);
  const { specification } = source ? await typecheck(source, { find: findSpecification }) : {};
  if (!specification) throw new RangeError(`${name} has no well-typed B text`);
  return { structure: structureOf(specification), machines: excerptsOf(specification) };
}
