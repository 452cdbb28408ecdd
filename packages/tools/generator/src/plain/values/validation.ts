// Tests that what a caller gave is a value of B at all. The compiler's types allow 1.5, and plain JavaScript anything.

import { allOf, split, type Code } from "../code.ts";
import type { Site } from "../site.ts";
import { everyRow, fieldOf, isArray } from "./arrays.ts";
import { distinct } from "./conversion.ts";
import { every } from "./lists.ts";

export function isWellFormed(code: Code, site: Site): string {
  const { text, shape } = code;
  const inner = (part: Code) => isWellFormed(part, site);
  const is = (kind: "isList" | "isObject") => `${site.file.support(kind)}(${text})`;
  if (isArray(code)) {
    const isTable = code.shape.dimensions[0].kind === "keys";
    return allOf(is(isTable ? "isObject" : "isList"), everyRow(code, inner, site));
  }
  if (shape.kind === "record") {
    const fields = [...shape.fields.keys()].map((name) => inner(fieldOf(code, name, site)));
    return allOf(is("isObject"), ...fields);
  }
  if (shape.kind === "pair")
    return allOf(`Array.isArray(${text})`, `(${text}.length === 2)`, ...split(code).map(inner));
  if (shape.kind === "set") {
    const hasNoRepeat = `(${distinct(code, site).text}.length === ${text}.length)`;
    return allOf(is("isList"), every(code, inner, site), hasNoRepeat);
  }
  const carrier = site.meanings.carrierOf(shape.type);
  switch (carrier?.kind) {
    case "enumerated":
      return `${site.meanings.identifierOf(carrier)}.includes(${text})`;
    case "parameter":
      return `this.#${carrier.identifier}.has(${text})`;
    case "interval":
      return `(Number.isInteger(${text}) && ${carrier.from} <= ${text} && ${text} <= ${carrier.to})`;
    case undefined:
      return shape.type.kind === "integer"
        ? `Number.isSafeInteger(${text})`
        : `(typeof ${text} === "${shape.type.kind}")`;
  }
}
