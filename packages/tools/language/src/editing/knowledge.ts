// What an editor can know of a file, whichever language it is in.

import type { Span } from "../source.ts";
import type { Range } from "../syntax/lossless.ts";
import type { Declaration } from "../typing/scope.ts";

export type NameKind =
  | Declaration["kind"]
  | ("machine" | "prefix" | "operation" | "field" | "file")
  | ("definition" | "definition's parameter" | "function" | "library function");

/** What a name stands for. */
export interface Meaning {
  /** As the file in question writes it, with any prefixes. */
  readonly name: string;
  readonly kind: NameKind;
  /** Such as `afloat : POW(INTEGER * INTEGER)`, or an operation's header. */
  readonly signature: string;
  /** Where it is declared. */
  readonly span: Span;
  /** What the abstraction declares under this name. */
  readonly refines?: Meaning | undefined;
}

/** A place where a name is written. A prefix is a mention of its own. */
export interface Mention extends Range {
  readonly meaning: Meaning;
}

/** Two declarations that must keep one name, such as an operation and its refinement. */
export type Tie = readonly [Meaning, Meaning];

export interface OutlineItem extends Range {
  readonly name: string;
  readonly kind: NameKind | "clause" | "label" | "scenario";
  readonly detail: string;
  /** The part of it that is its name. */
  readonly at: Range;
  readonly children: readonly OutlineItem[];
}

/** One way to complete a word. */
export interface Offer {
  readonly name: string;
  readonly kind: NameKind | "keyword";
  readonly detail: string;
  /** What to write, if that is more than the name. */
  readonly text?: string;
}

/** They take the place of the text from `start` to the cursor. The likeliest come first. */
export interface Offers {
  readonly start: number;
  readonly offers: readonly Offer[];
  /** The names of the machines that the file can find would fit too. */
  readonly wantsMachine?: boolean;
}

/** What a word or a symbol means. */
export interface Explanation extends Range {
  /** In the language of the file. */
  readonly code: string;
  /** Paragraphs of plain text. */
  readonly words: readonly string[];
}

/** It goes as far as the text allows, whatever errors that has. */
export interface Knowledge {
  /** In the order of the text. */
  readonly mentions: readonly Mention[];
  readonly ties: readonly Tie[];
  readonly outline: readonly OutlineItem[];
  /** Nothing inside a comment or a string. */
  offersAt(offset: number): Offers | undefined;
  /** For what is no name. */
  explanationAt(offset: number): Explanation | undefined;
}

/** `afloat` of `p1.afloat` */
export const withoutPrefix = (name: string): string => name.slice(name.lastIndexOf(".") + 1);

/** The same for every mention of one declaration. A library's functions share a place, so the name is part of it. */
export function identityOf({ name, span }: Meaning): string {
  return `${span.source.file}:${span.start}:${withoutPrefix(name)}`;
}

export const offerOf = ({ name, kind, signature }: Meaning): Offer => ({
  name,
  kind,
  detail: signature,
});

/** How a keyword is written, and what it means. */
export type Entry = readonly [form: string, meaning: string];

export const offerOfKeyword = (name: string, entry: Entry | undefined): Offer => ({
  name,
  kind: "keyword",
  detail: entry?.[0] ?? "",
});

export function explanationOfKeyword(
  { start, end }: Range,
  entry: Entry | undefined,
): Explanation | undefined {
  return entry && { start, end, code: entry[0], words: [entry[1]] };
}

/** The item that has the offset in it or, failing that, ends just there. */
export function itemAt<T extends Range>(items: readonly T[], offset: number): T | undefined {
  const item = items.findLast(({ start }) => start <= offset);
  return item && offset <= item.end ? item : undefined;
}

/** Where the word that is being typed begins, with any prefixes. */
export function startOfWord(text: string, offset: number): number {
  const before = text.slice(Math.max(0, offset - 200), offset);
  const [word = ""] = /(?<![\p{L}\d_])\p{L}(?:[\p{L}\p{M}\d_]|\.(?![.\d]))*$/u.exec(before) ?? [];
  return offset - word.length;
}

/** The same, after the word's last dot. */
export function startAfterDot(text: string, offset: number): number {
  const start = startOfWord(text, offset);
  return start + text.slice(start, offset).lastIndexOf(".") + 1;
}
