// A constant function with few arguments is an array.

import type { Term } from "../evaluator/term.ts";
import { PairCodec } from "./codes/pairs.ts";
import { PLAIN } from "./codes/scalars.ts";
import type { Coded, Compilation } from "./compilation.ts";
import { setCodecOf } from "./structures.ts";

const MAX_LENGTH = 2 ** 16;

/** Nothing if it is not constant, or if the codes of its arguments lie far apart. */
export function lookedUp(compilation: Compilation, f: Term, argument: Coded): Coded | undefined {
  const constant = compilation.constantOf(f);
  const relations = setCodecOf({ codec: compilation.codecOf(f) });
  const code = constant === undefined ? undefined : compilation.codeOf(constant, relations);
  const pairs = relations.element;
  if (!code || !(pairs instanceof PairCodec)) return undefined;
  const items = relations.items(code);
  const keys = items.map((pair) => pairs.firstOf(pair));
  const low = keys.reduce((a, b) => Math.min(a, b));
  if (keys.some((key) => key - low >= Math.min(MAX_LENGTH, 16 * keys.length))) return undefined;

  const images = items.map((pair) => pairs.secondOf(pair));
  const name = compilation.once(relations, `table ${code}`, () => {
    // An argument with no value, or with several, has no entry.
    const table: number[] = [];
    for (const [index, key] of keys.entries())
      if (key !== keys[index - 1] && key !== keys[index + 1]) table[key - low] = images[index] ?? 0;
    return compilation.script.use(table);
  });
  const bound = images.reduce((most, image) => Math.max(most, Math.abs(image)), 0);
  return {
    js: `(${name}[${argument.js} - (${low})] ?? ${compilation.bailOut})`,
    codec: pairs.second,
    bound: pairs.second === compilation.codecs.integer && bound <= PLAIN ? bound : undefined,
  };
}
