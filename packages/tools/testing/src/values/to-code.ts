// A value of B as ordinary code would hold it. Each is made afresh, so the code may keep it or change it.

import {
  canonical,
  excerpt,
  InputError,
  type BType,
  type Declaration,
  type Pair,
  type Value,
} from "@b-machines/kernel";

export function dataOf(value: Value, { name, type, notation }: Declaration): unknown {
  const data = converted(value, type, name);
  return data instanceof Set && isFunctionSpace(notation)
    ? new Map(data as Set<[unknown, unknown]>)
    : data;
}

function converted(value: Value, type: BType | undefined, name: string): unknown {
  if (typeof value !== "object") return value;
  switch (value.kind) {
    case "string":
      return value.text;
    case "pair": {
      const parts = type?.kind === "pair" ? type : undefined;
      return [
        converted(value.first, parts?.first, name),
        converted(value.second, parts?.second, name),
      ];
    }
    case "set": {
      const { element, isSequence } =
        type?.kind === "set" ? type : { element: undefined, isSequence: false };
      return isSequence && element?.kind === "pair"
        ? value.elements.map((each) => converted((each as Pair).second, element.second, name))
        : new Set(value.elements.map((each) => converted(each, element, name)));
    }
    case "record": {
      const types = type?.kind === "record" ? type.fields : {};
      return Object.fromEntries(
        Object.entries(value.fields).map(([field, each]) => [
          field,
          converted(each, types[field], name),
        ]),
      );
    }
    case "infinite": {
      const message = `${name} holds the infinite set ${excerpt(value.notation)}, which code cannot be given`;
      throw new InputError({ code: "bad-adapter", message });
    }
  }
}

const BRACKETED = /\([^()]*\)|\{[^{}]*\}/;

/** Arrows group to the left, so the last one outside all brackets says what the members are. */
function isFunctionSpace(notation: string): boolean {
  if (BRACKETED.test(notation)) return isFunctionSpace(notation.replace(BRACKETED, "S"));
  const arrow = notation.match(/<?<->>?|[-+>][-+]>>?/g)?.at(-1);
  return arrow !== undefined && !arrow.startsWith("<");
}

/** Whether it can be given to code without losing anything: a Map cannot hold a key twice, nor an array a gap. */
export function canBeHeld(value: Value, { type, notation }: Declaration): boolean {
  if (!hasForm(value, type)) return false;
  if (typeof value !== "object" || value.kind !== "set" || !isFunctionSpace(notation)) return true;
  const keys = value.elements.map((each) => canonical([(each as Pair).first]));
  return new Set(keys).size === keys.length;
}

function hasForm(value: Value, type: BType | undefined): boolean {
  if (typeof value !== "object" || value.kind === "string") return true;
  if (value.kind === "pair" && type?.kind === "pair")
    return hasForm(value.first, type.first) && hasForm(value.second, type.second);
  if (value.kind === "record" && type?.kind === "record")
    return Object.entries(value.fields).every(([name, each]) => hasForm(each, type.fields[name]));
  return (
    value.kind === "set" &&
    type?.kind === "set" &&
    value.elements.every(
      (each, index) =>
        hasForm(each, type.element) && (!type.isSequence || (each as Pair).first === index + 1),
    )
  );
}
