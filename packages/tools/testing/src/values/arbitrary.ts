// Random values of a type. Most are small, so that calls often meet each other's values.

import {
  pair,
  recordOf,
  sequenceFrom,
  setFrom,
  stringOf,
  type BType,
  type Value,
} from "@b-machines/kernel";
import fc from "fast-check";

const INTEGERS = fc.oneof(
  { weight: 6, arbitrary: fc.integer({ min: -2, max: 12 }) },
  { weight: 3, arbitrary: fc.integer({ min: -100, max: 300 }) },
  { weight: 1, arbitrary: fc.integer({ min: -100_000, max: 100_000 }) },
);

/** The fixed ones are those that code most often mistakes for nothing, a number or a member of Object. */
const TEXTS = fc.oneof(
  fc.constantFrom("", " ", "a", "A", "0", "10", "constructor", "__proto__"),
  fc.string({ maxLength: 6 }),
);

export function arbitraryOf(type: BType): fc.Arbitrary<Value> {
  switch (type.kind) {
    case "integer":
      return INTEGERS;
    case "boolean":
      return fc.boolean();
    case "string":
      return TEXTS.map(stringOf);
    case "given":
      return fc.nat(type.elements.length - 1).map((index) => type.elements[index] ?? "");
    case "pair":
      return fc
        .tuple(arbitraryOf(type.first), arbitraryOf(type.second))
        .map(([a, b]) => pair(a, b));
    case "set":
      return type.isSequence && type.element.kind === "pair"
        ? fc.array(arbitraryOf(type.element.second), { maxLength: 5 }).map(sequenceFrom)
        : fc.array(arbitraryOf(type.element), { maxLength: 5 }).map(setFrom);
    case "record": {
      const fields = Object.entries(type.fields).map(
        ([name, each]) => [name, arbitraryOf(each)] as const,
      );
      return fc.record(Object.fromEntries(fields)).map((values) => recordOf(values));
    }
  }
}
