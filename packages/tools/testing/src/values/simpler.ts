// Values that are simpler than a given one, for shrinking.

import {
  pair,
  recordOf,
  sequenceFrom,
  setFrom,
  stringOf,
  type BType,
  type Pair,
  type Value,
} from "@b-machines/kernel";
import fc from "fast-check";

const shrunk = <T>(arbitrary: fc.Arbitrary<T>, value: T): T[] =>
  arbitrary.canShrinkWithoutContext(value)
    ? [...arbitrary.shrink(value, undefined)].map((each) => each.value)
    : [];

/** The simplest come first. Each is strictly simpler, so shrinking ends. */
export function simplerThan(value: Value, type: BType | undefined): Value[] {
  if (typeof value === "boolean") return value ? [false] : [];
  if (typeof value === "bigint") return [0, (value < 0 ? -1 : 1) * Number.MAX_SAFE_INTEGER];
  if (typeof value === "number") return shrunk(fc.maxSafeInteger(), value);
  if (typeof value === "string") {
    const elements = type?.kind === "given" ? type.elements : [];
    return shrunk(fc.nat(), elements.indexOf(value)).flatMap((index) => elements[index] ?? []);
  }
  if (value.kind === "string")
    return withoutSome(Array.from(value.text)).map((rest) => stringOf(rest.join("")));
  if (value.kind === "pair" && type?.kind === "pair")
    return [
      ...simplerThan(value.first, type.first).map((first) => pair(first, value.second)),
      ...simplerThan(value.second, type.second).map((second) => pair(value.first, second)),
    ];
  if (value.kind === "record" && type?.kind === "record")
    return Object.entries(value.fields).flatMap(([name, field]) =>
      simplerThan(field, type.fields[name]).map((each) =>
        recordOf({ ...value.fields, [name]: each }),
      ),
    );
  if (value.kind !== "set" || type?.kind !== "set") return [];
  if (!type.isSequence || type.element.kind !== "pair")
    return simplerLists(value.elements, type.element).map(setFrom);
  const items = value.elements.map((each) => (each as Pair).second);
  return simplerLists(items, type.element.second).map(sequenceFrom);
}

function simplerLists(items: readonly Value[], type: BType): Value[][] {
  return [
    ...withoutSome(items),
    ...items.flatMap((item, index) =>
      simplerThan(item, type).map((each) => items.with(index, each)),
    ),
  ];
}

/** The list without all of it, then without each half, each quarter and so on, down to each pair of neighbours and each item. */
export function withoutSome<T>(items: readonly T[]): T[][] {
  const lists: T[][] = [];
  for (let size = items.length; size >= 1; size = size === 3 ? 2 : Math.floor(size / 2)) {
    const stride = size <= 2 ? 1 : size;
    for (let from = 0; from + size <= items.length; from += stride)
      lists.push(items.toSpliced(from, size));
  }
  return lists;
}
