// The changes that messages suggest, in a form that an editor can make.

import { textOf, type Span } from "./source.ts";

/** Text in place of a span, or one more item in a clause, which the machine may not have yet. */
export type Fix =
  | { readonly span: Span; readonly text: string }
  | { readonly clause: string; readonly text: string };

/** The sentence that suggests a change, and each way to make it. */
export type Hint = readonly [words: string, ...fixes: Fix[]];

export const replacing = (span: Span, text: string): Fix => ({ span, text });

export const before = (span: Span, text: string): Fix =>
  replacing({ ...span, end: span.start }, text);

export const after = (span: Span, text: string): Fix =>
  replacing({ ...span, start: span.end }, text);

export const around = (span: Span, opening: string, closing: string): Fix =>
  replacing(span, opening + textOf(span) + closing);

/** Changes the symbol that stands between two operands. There is none if a definition has brought them together. */
export function between(left: Span, right: Span, text: string): Fix[] {
  const isOneStretch = left.source === right.source && left.via === right.via;
  const gap = isOneStretch ? left.source.text.slice(left.end, right.start) : "";
  const [, lead, symbol] = /^([\s)]*)([^\s()]+)[\s(]*$/.exec(gap) ?? [];
  if (lead === undefined || symbol === undefined) return [];
  const start = left.end + lead.length;
  return [replacing({ ...left, start, end: start + symbol.length }, text)];
}
