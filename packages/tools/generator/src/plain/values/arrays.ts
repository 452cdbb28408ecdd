// Reads and builds arrays, one dimension at a time.

import { member } from "../../text.ts";
import { allOf, shifted, unpacked, type Code } from "../code.ts";
import { fieldShape, plainShape, rowShape, type ArrayShape, type Shape } from "../shapes.ts";
import type { Site } from "../site.ts";
import { every, keysOf, range } from "./lists.ts";
import { typed, typeText } from "./types.ts";

export interface ArrayCode extends Code {
  readonly shape: ArrayShape;
}

export const isArray = (code: Code): code is ArrayCode => code.shape.kind === "array";

/** What one index gives: an item, or an array of the dimensions that are left. */
export function rowAt(array: Code, index: Code, site: Site): Code {
  if (!isArray(array)) throw new RangeError("an array has as many indices as dimensions");
  const [dimension] = array.shape.dimensions;
  const key =
    dimension.kind === "interval"
      ? shifted(index.text, -dimension.from)
      : dimension.type.kind === "boolean"
        ? `\`\${${index.text}}\``
        : index.text;
  return { text: `${typed(array, site)}[${key}]`, shape: rowShape(array.shape) };
}

export const itemAt = (array: ArrayCode, key: Code, site: Site): Code =>
  unpacked(key, array.shape.dimensions.length).reduce(
    (row, index) => rowAt(row, index, site),
    array,
  );

/** The same as a place to assign, which throws unless the result is still an array. One of one dimension may grow at its end. */
export function slotAt(array: ArrayCode, key: Code, site: Site): Code {
  const { dimensions } = array.shape;
  return unpacked(key, dimensions.length).reduce((row: Code, index, depth) => {
    const [dimension, item] = [dimensions[depth], rowAt(row, index, site)];
    if (dimension?.kind !== "interval") return item;
    const last = shifted(`${row.text}.length`, dimensions.length > 1 ? -1 : 0);
    const slot = `${site.file.support("slot")}(${shifted(index.text, -dimension.from)}, ${last})`;
    return { ...item, text: `${row.text}[${slot}]` };
  }, array);
}

export const fieldOf = (record: Code, name: string, site: Site): Code => ({
  text: member(typed(record, site), name),
  shape: fieldShape(record.shape, name),
});

/** Those of the first dimension. */
export function indicesOf(array: ArrayCode, site: Site): Code {
  const [dimension] = array.shape.dimensions;
  if (dimension.kind === "keys") return keysOf(dimension.type, site);
  const last = shifted(`${array.text}.length`, dimension.from - 1);
  return range(String(dimension.from), last, dimension.type, site);
}

export function hasKey(array: ArrayCode, key: Code, site: Site): string {
  let row: Code = array;
  const tests = unpacked(key, array.shape.dimensions.length).map((index, depth) => {
    const [dimension, { text }] = [array.shape.dimensions[depth], row];
    row = rowAt(row, index, site);
    if (dimension?.kind !== "interval") return "true";
    const last = shifted(`${text}.length`, dimension.from - 1);
    return `(${dimension.from} <= ${index.text} && ${index.text} <= ${last})`;
  });
  return allOf(...tests);
}

/** Whether each row of the first dimension passes a test. */
export function everyRow(array: ArrayCode, test: (row: Code) => string, site: Site): string {
  if (array.shape.dimensions[0].kind === "keys")
    return every(indicesOf(array, site), (key) => test(rowAt(array, key, site)), site, "key");
  const callback = site.lambda("item", rowShape(array.shape), test);
  return callback.endsWith("=> (true)") ? "true" : `${typed(array, site)}.every(${callback})`;
}

/** A new array, with a row for each of the indices of its first dimension. */
export function tabulated(
  shape: ArrayShape,
  indices: Code,
  rowFor: (index: Code, row: Shape) => string,
  site: Site,
): Code {
  const [{ kind, type }, row] = [shape.dimensions[0], rowShape(shape)];
  const returns = typeText(row, site.meanings);
  const callback = site.lambda("index", plainShape(type), (index) => rowFor(index, row), returns);
  const text =
    kind === "interval"
      ? `${indices.text}.map(${callback})`
      : `${site.file.support("table")}(${indices.text}, ${callback})`;
  return { text, shape, isFresh: true };
}
