// A piece of an expression. Each has all its brackets, and the formatter drops those that are not needed.

import { INTEGER, pair, type Type } from "@b-machines/language";
import { sidesOf } from "@b-machines/system";
import { plainShape, type Shape } from "./shapes.ts";

export interface Code {
  readonly text: string;
  readonly shape: Shape;
  /** Nothing else holds it or any part of it, so it can be stored without a copy. */
  readonly isFresh?: boolean;
  /** It is a call of an operation, so its text must be written only once. */
  readonly hasEffects?: boolean;
  /** The compiler infers too narrow or too wide a type for it, unless its context gives one. */
  readonly isLiteral?: boolean;
  /** The sides of a pair that is written out, which need not be built to be taken apart. */
  readonly sides?: readonly [Code, Code];
}

export const plain = (text: string, type: Type = INTEGER): Code => ({
  text,
  shape: plainShape(type),
});

export const numeral = (value: number): Code => ({
  ...plain(value < 0 ? `(${value})` : String(value)),
  isLiteral: true,
});

/** The number that a text is, if it is just one. */
export function numberIn(text: string): number | undefined {
  return /^(\d+|\(-\d+\))$/.test(text) ? Number(text.replace(/[()]/g, "")) : undefined;
}

export function shifted(text: string, by: number): string {
  const known = numberIn(text);
  if (known !== undefined) return numeral(known + by).text;
  return by === 0 ? text : `(${text} ${by < 0 ? "-" : "+"} ${Math.abs(by)})`;
}

export const pairOf = (a: Code, b: Code): Code => ({
  ...plain(`[${a.text}, ${b.text}]`, pair(a.shape.type, b.shape.type)),
  isLiteral: true,
  isFresh: [a, b].every(isOwned),
  sides: [a, b],
});

export function split({ text, shape, sides }: Code): readonly [Code, Code] {
  const [first, second] = sidesOf(shape.type);
  return sides ?? [plain(`${text}[0]`, first), plain(`${text}[1]`, second)];
}

/** The parts of `a |-> b |-> c`. */
export function unpacked(tuple: Code, count: number): Code[] {
  if (count <= 1) return [tuple];
  const [front, last] = split(tuple);
  return [...unpacked(front, count - 1), last];
}

export const isOwned = ({ shape, isFresh = false }: Code): boolean =>
  isFresh || shape.kind === "scalar";

function joined(tests: readonly string[], sign: string, neutral: string): string {
  const parts = tests.filter((each) => each !== neutral);
  return parts.length > 1 ? `(${parts.join(` ${sign} `)})` : (parts[0] ?? neutral);
}

export const allOf = (...tests: string[]): string => joined(tests, "&&", "true");
export const anyOf = (...tests: string[]): string => joined(tests, "||", "false");

export function negated(test: string): string {
  if (test === "true" || test === "false") return String(test === "false");
  const [, a, sign = "", b] = /^\(([\w.#]+) (===|!==|<=|>=|<|>) ([\w.#"]+)\)$/.exec(test) ?? [];
  const opposite = OPPOSITES.get(sign);
  if (a && b && opposite) return `(${a} ${opposite} ${b})`;
  // Every text is bracketed, so a sign at its start is about all the rest.
  return test.startsWith("!") ? test.slice(1) : `!${test}`;
}

const OPPOSITES = new Map(
  Object.entries({ "===": "!==", "!==": "===", "<": ">=", ">=": "<", ">": "<=", "<=": ">" }),
);
