// Copies a value, compares two, or gives one another shape. All three follow its shape down to the scalars.

import type { Type } from "@b-machines/language";
import { elementOf } from "@b-machines/system";
import { object } from "../../text.ts";
import {
  allOf,
  isOwned,
  negated,
  pairOf,
  plain,
  shifted,
  split,
  unpacked,
  type Code,
} from "../code.ts";
import {
  isSameShape,
  memberShape,
  plainShape,
  rowShape,
  type ArrayShape,
  type Shape,
} from "../shapes.ts";
import type { Site } from "../site.ts";
import { fieldOf, indicesOf, isArray, rowAt, tabulated, type ArrayCode } from "./arrays.ts";
import { every, filtered, keysOf, mapped, newList, range, some } from "./lists.ts";
import { typed, typeText } from "./types.ts";

/** The text of a value that nothing else can reach. B assigns values, where JavaScript would share them. */
export function owned(code: Code, site: Site): string {
  const { shape } = code;
  if (isOwned(code)) return code.text;
  if (shape.kind === "pair")
    return `[${split(code)
      .map((side) => owned(side, site))
      .join(", ")}]`;
  if (shape.kind === "record") {
    const names = [...shape.fields.keys()];
    return `(${object(names.map((name) => [name, owned(fieldOf(code, name, site), site)]))})`;
  }
  if (isArray(code) && code.shape.dimensions[0].kind === "keys") {
    const rowFor = (key: Code) => owned(rowAt(code, key, site), site);
    return tabulated(code.shape, indicesOf(code, site), rowFor, site).text;
  }
  const part = shape.kind === "array" ? rowShape(shape) : memberShape(shape);
  if (part.kind === "scalar") return `${typed(code, site)}.slice()`;
  const copy = site.lambda(
    "item",
    part,
    (item) => owned(item, site),
    typeText(part, site.meanings),
  );
  return `${typed(code, site)}.map(${copy})`;
}

export function converted(code: Code, shape: Shape, site: Site): Code {
  if (isSameShape(code.shape, shape)) return code;
  if (shape.kind === "array") return arrayFrom(generalised(code, site), shape, site);
  if (isArray(code)) return pairsOf(code, code.shape.dimensions.length, [], site);
  const fields = shape.kind === "record" ? [...shape.fields] : [];
  const texts = fields.map(
    ([name, each]) =>
      [name, owned(converted(fieldOf(code, name, site), each, site), site)] as const,
  );
  return { text: `(${object(texts)})`, shape, isFresh: true, isLiteral: true };
}

/** In the shape that the members of sets and the sides of pairs have. */
export const generalised = (code: Code, site: Site): Code =>
  converted(code, plainShape(code.shape.type), site);

function pairsOf(array: ArrayCode, depth: number, outer: readonly Code[], site: Site): Code {
  const body = (index: Code) => {
    const [row, indices] = [rowAt(array, index, site), [...outer, index]];
    return depth > 1 && isArray(row)
      ? pairsOf(row, depth - 1, indices, site).text
      : pairOf(indices.reduce(pairOf), generalised(row, site)).text;
  };
  const method = depth > 1 ? "flatMap" : "map";
  return mapped(indicesOf(array, site), method, elementOf(array.shape.type), body, site, "index");
}

/** It looks each index up, so a relation that is no such array is an error and not some other array. */
function arrayFrom(relation: Code, shape: ArrayShape, site: Site): Code {
  const { length } = shape.dimensions;
  const build = (pairs: Code, row: Shape, outer: readonly Code[]): string => {
    if (outer.length === length || row.kind !== "array")
      return owned(converted(lookedUp(pairs, outer.reduce(pairOf), site), row, site), site);
    const [dimension] = row.dimensions;
    const rowFor = (index: Code, inner: Shape) => build(pairs, inner, [...outer, index]);
    if (dimension.kind === "keys")
      return tabulated(row, keysOf(dimension.type, site), rowFor, site).text;
    const indexIn = (each: Code) => unpacked(split(each)[0], length)[outer.length]?.text ?? "";
    const used = distinct(mapped(pairs, "map", dimension.type, indexIn, site), site);
    const last = shifted(`${used.text}.length`, dimension.from - 1);
    return tabulated(row, range(String(dimension.from), last, dimension.type, site), rowFor, site)
      .text;
  };
  return {
    text: evaluatedOnce(relation, (pairs) => build(pairs, shape, []), site),
    shape,
    isFresh: true,
  };
}

/** For a body that mentions a value again and again. */
function evaluatedOnce(code: Code, body: (value: Code) => string, site: Site): string {
  if (/^[\w.#]+$/.test(code.text)) return body(code);
  return `(${site.lambda("value", code.shape, body)})(${typed(code, site)})`;
}

/** A function's value, from the list of its pairs. */
export function lookedUp(pairs: Code, key: Code, site: Site): Code {
  const found = filtered(pairs, (each) => equal(split(each)[0], key, site), site);
  const text = `${site.file.support("only")}(${found.text})`;
  return split({ text, shape: memberShape(pairs.shape) })[1];
}

export function equal(a: Code, b: Code, site: Site): string {
  const { shape } = a;
  if (shape.kind === "scalar") return equalScalars(a, b, site);
  if (shape.kind === "pair") {
    const [[a1, a2], [b1, b2]] = [split(a), split(b)];
    return allOf(equal(a1, b1, site), equal(a2, b2, site));
  }
  if (shape.kind === "record") {
    const same = (name: string) => equal(fieldOf(a, name, site), fieldOf(b, name, site), site);
    return allOf(...[...shape.fields.keys()].map(same));
  }
  if (isArray(a) && isSameShape(shape, b.shape)) {
    const isTable = a.shape.dimensions[0].kind === "keys";
    const same = (index: Code) => equal(rowAt(a, index, site), rowAt(b, index, site), site);
    return allOf(
      isTable ? "true" : `(${a.text}.length === ${b.text}.length)`,
      every(indicesOf(a, site), same, site, "index"),
    );
  }
  const [these, those] = [generalised(a, site), generalised(b, site)];
  return allOf(
    `(${these.text}.length === ${those.text}.length)`,
    every(these, (each) => contains(those, each, site), site),
  );
}

function equalScalars(a: Code, b: Code, site: Site): string {
  if (a.shape.type.kind === "boolean") {
    const [known, other] = /^(true|false)$/.test(a.text) ? [a, b] : [b, a];
    if (known.text === "true") return other.text;
    // The compiler knows the truth of too many booleans to let === compare any two.
    return known.text === "false" ? negated(other.text) : `Object.is(${a.text}, ${b.text})`;
  }
  const left = widened({ ...a, isLiteral: !!a.isLiteral && !!b.isLiteral }, site);
  const text = `(${left} === ${widened({ ...b, isLiteral: false }, site)})`;
  const narrows = (other: Code) => !!other.isLiteral || isUnion(other.shape.type, site);
  if (narrows(b) && !a.isLiteral) site.narrowing.note(a.text);
  if (narrows(a) && !b.isLiteral) site.narrowing.note(b.text);
  return text;
}

const isUnion = (type: Type, site: Site) => site.meanings.carrierOf(type)?.kind === "enumerated";

/** A scalar, with the whole of its type in the compiler's eyes. */
export const widened = (code: Code, site: Site): string =>
  typed({ ...code, isLiteral: !!code.isLiteral || site.narrowing.has(code.text) }, site);

/** To be called when a value is stored, since the compiler remembers which member of a union it is. */
export function noteStored({ text, shape }: Code, site: Site): void {
  if (isUnion(shape.type, site)) site.narrowing.note(text);
}

export function contains(list: Code, element: Code, site: Site): string {
  if (element.shape.kind === "scalar") return `${typed(list, site)}.includes(${element.text})`;
  return some(list, (other) => equal(other, element, site), site, "other");
}

/** Makes a set of a list that may have something in it twice. */
export function distinct(list: Code, site: Site): Code {
  const shape = memberShape(list.shape);
  const args = [typed(list, site)];
  if (shape.kind !== "scalar") {
    const [a, b] = [site.claim("a"), site.claim("b")];
    args.push(`(${a}, ${b}) => ${equal(plain(a, shape.type), plain(b, shape.type), site)}`);
  }
  return newList(`${site.file.support("distinct")}(${args.join(", ")})`, shape.type);
}
