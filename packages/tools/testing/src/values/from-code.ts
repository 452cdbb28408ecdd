// What ordinary code holds or returns, as a value of B. The type says how to read it.

import {
  canonical,
  excerpt,
  format,
  hasType,
  pair,
  recordOf,
  sequenceFrom,
  setFrom,
  stringOf,
  type BType,
  type Value,
} from "@b-machines/kernel";
import { stringify } from "fast-check";

/** A JavaScript value that is no value of the type. */
export class Misfit extends Error {
  constructor(path: string, data: unknown, wanted: string) {
    super(`${path} is ${excerpt(stringify(data))}, but must be ${wanted}`);
  }
}

type SetType = Extract<BType, { kind: "set" }>;

const ELEMENTS_NAMED = 8;

/** Throws a `Misfit` that names the part which does not fit, by its `path`. */
export function valueFrom(data: unknown, type: BType, path: string): Value {
  // The kernel's own values need no reading, so code that is built on it can be tested too.
  if (typeof data === "object" && hasType(data, type)) return data as Value;
  switch (type.kind) {
    case "integer":
      if (typeof data === "bigint") return Number.isSafeInteger(Number(data)) ? Number(data) : data;
      // Adding 0 turns -0 into 0.
      if (Number.isSafeInteger(data)) return (data as number) + 0;
      throw new Misfit(path, data, Number.isInteger(data) ? "a bigint at this size" : "an integer");
    case "boolean":
      if (typeof data === "boolean") return data;
      throw new Misfit(path, data, "true or false");
    case "string":
      if (typeof data === "string") return stringOf(data);
      throw new Misfit(path, data, "a string");
    case "given": {
      const { elements } = type;
      if (typeof data === "string" && elements.includes(data)) return data;
      const named = elements.slice(0, ELEMENTS_NAMED).map((each) => `"${each}"`);
      const more = elements.length > named.length ? ", ..." : "";
      throw new Misfit(path, data, `an element of ${type.name}: ${named.join(", ")}${more}`);
    }
    case "pair":
      if (!Array.isArray(data) || data.length !== 2)
        throw new Misfit(path, data, "an array of two");
      return pair(
        valueFrom(data[0], type.first, `${path}[0]`),
        valueFrom(data[1], type.second, `${path}[1]`),
      );
    case "set":
      return setValueFrom(data, type, path);
    case "record":
      return recordOf(fieldsFrom(data, Object.entries(type.fields), path));
  }
}

/** Other properties of the object are the code's own business. */
export function fieldsFrom(
  data: unknown,
  fields: readonly (readonly [name: string, type: BType])[],
  path: string,
): Record<string, Value> {
  if (typeof data !== "object" || data === null || !fields.every(([name]) => name in data))
    throw new Misfit(path, data, `an object with ${fields.map(([name]) => name).join(", ")}`);
  return Object.fromEntries(
    fields.map(([name, type]) => [
      name,
      valueFrom(Reflect.get(data, name), type, `${path}.${name}`),
    ]),
  );
}

function setValueFrom(data: unknown, { element }: SetType, path: string): Value {
  const isRelation = element.kind === "pair";
  if (isRelation && (data instanceof Map || isPlainObject(data))) {
    const entries: [unknown, unknown][] =
      data instanceof Map
        ? [...(data as Map<unknown, unknown>)]
        : Object.entries(data).map(([key, each]) => [keyFrom(key, element.first), each]);
    const pairs = entries.map(([key, each]) =>
      pair(
        valueFrom(key, element.first, `a key of ${path}`),
        valueFrom(each, element.second, `${path}[${excerpt(stringify(key))}]`),
      ),
    );
    return distinct(pairs, data, path);
  }
  if (!isIterable(data) || data instanceof Map)
    throw new Misfit(
      path,
      data,
      isRelation ? "an array, a Set, a Map or a plain object" : "an array or a Set",
    );

  const items = [...data];
  const allOf = (type: BType) =>
    items.map((each, index) => valueFrom(each, type, `${path}[${index}]`));
  if (!isRelation || element.first.kind !== "integer") return distinct(allOf(element), data, path);
  // In B a sequence is a set of pairs, and the type of an output does not say which of the two is meant.
  try {
    return sequenceFrom(allOf(element.second));
  } catch (error) {
    if (!(error instanceof Misfit) || !items.every((each) => isPair(each, element.first)))
      throw error;
    return distinct(allOf(element), data, path);
  }
}

/** An element that is held twice is often a mistake, which making a set of them would hide. */
function distinct(values: readonly Value[], data: unknown, path: string): Value {
  const seen = new Set<string>();
  const twice = values.find((each) => seen.size === seen.add(canonical([each])).size);
  if (twice === undefined) return setFrom(values);
  throw new Misfit(path, data, `a set, which cannot have ${excerpt(format(twice))} twice`);
}

/** An object's keys are always strings. */
function keyFrom(key: string, { kind }: BType): unknown {
  if (kind === "integer" && /^-?\d+$/.test(key)) return BigInt(key);
  return kind === "boolean" && /^(true|false)$/.test(key) ? key === "true" : key;
}

const isPair = (data: unknown, first: BType) =>
  Array.isArray(data) ? data.length === 2 && hasType(data[0], first) : false;

const isIterable = (data: unknown): data is Iterable<unknown> =>
  typeof data === "object" && data !== null && Symbol.iterator in data;

function isPlainObject(data: unknown): data is Record<string, unknown> {
  if (typeof data !== "object" || data === null) return false;
  // A test runner may give the code an Object of its own, so prototypes are counted and not compared.
  const prototype: unknown = Object.getPrototypeOf(data);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}
