// Small random values, as B. An empty set is written so that its type is known.

import fc from "fast-check";

export const number = fc.integer({ min: -1, max: 3 }).map((n) => `(${n})`);
const listOf = (item, open, close) =>
  fc.array(item, { maxLength: 4 }).map((items) => `${open}${items}${close}`);
const maplet = fc.tuple(number, number).map(([a, b]) => `${a} |-> ${b}`);
export const set = listOf(number, "({0} - {0} \\/ {", "})");
export const relation = listOf(maplet, "({0 |-> 0} - {0 |-> 0} \\/ {", "})");
export const func = fc
  .uniqueArray(fc.tuple(number, number), { maxLength: 4, selector: ([a]) => a })
  .map((all) => `({0 |-> 0} - {0 |-> 0} \\/ {${all.map(([a, b]) => `${a} |-> ${b}`)}})`);
export const sequence = listOf(number, "(tail([0]) ^ [", "])");
