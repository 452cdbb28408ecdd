import { outlineOf } from "../guided/archive.ts";
import type { Pair } from "./judge.ts";

/** A test that passes a pair only if some variable has a value, or a set a size, that it has not had before. */
export function isNovel(): (pair: Pair) => boolean {
  const seen = new Set<string>();
  return ({ reference, other }) => {
    const before = seen.size;
    for (const [side, { members }] of [reference, other].entries())
      for (const [name, value] of Object.entries(members[0].variables))
        seen.add(`${side} ${name} ${String(outlineOf(value))}`);
    return seen.size > before;
  };
}
