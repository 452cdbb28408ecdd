// A layout says where lines may break and how far they are indented, as in Wadler's "prettier printer".
// It holds only a file's own words, with one gap between each two, and the comments lie in the gaps.
// Prettier's printer would not do, since it cannot line items up under an opening bracket.

import { followsBreak, LINE_BREAK, runsToEndOfLine, type Word } from "./words.ts";

export interface Gap {
  /** What it is where it does not break. */
  readonly text: "" | " ";
  readonly breaks: "never" | "with its group" | "when full" | "always";
  /** It breaks if the author broke the line here. */
  readonly keepsBreak?: boolean;
  readonly keepsBlankLine?: boolean;
  /** It ends an indented part, to which its comments may belong. */
  readonly closes?: boolean;
  readonly isBlankLine?: boolean;
}

export const tight: Gap = { text: "", breaks: "never" };
export const space: Gap = { text: " ", breaks: "never" };
export const line: Gap = { text: " ", breaks: "with its group" };
export const wrap: Gap = { text: " ", breaks: "when full" };
export const newline: Gap = { text: " ", breaks: "always" };
export const blankLine: Gap = { ...newline, keepsBlankLine: true, isBlankLine: true };

export const asWritten: Gap = { ...line, keepsBreak: true };

/** Between two items, the author's line break or blank line is kept. */
export const kept = (gap: Gap): Gap => ({ ...gap, keepsBreak: true, keepsBlankLine: true });
export const closing = (gap: Gap): Gap => ({ ...gap, closes: true });

/** Where the printer is. */
export interface Place {
  readonly column: number;
  /** That of the current line. */
  readonly indentation: number;
  /** Whether this much fits on the current line, with whatever must follow it there. */
  readonly fits: (width: number) => boolean;
  /** The same for a line that hangs from the current one. */
  readonly fitsBelow: (width: number) => boolean;
}

interface Measure {
  /** On one line. It is infinite if that cannot be. */
  readonly width: number;
  /** The width up to the first place at which it can break. */
  readonly lead: number;
  readonly canBreak: boolean;
  /** The word with which it begins, unless it begins with a gap. */
  readonly first: Word | undefined;
}

type Container = "row" | "group" | "indent" | "hang" | "align";

export type Layout = Measure &
  (
    | { readonly kind: "word"; readonly text: string }
    | { readonly kind: "gap"; readonly gap: Gap; readonly next: Word }
    | { readonly kind: Container; readonly parts: readonly Layout[] }
    | { readonly kind: "choice"; readonly choose: (place: Place) => Layout; readonly usual: Layout }
  );

export type Item = Layout | Gap;

/** The width of a text's first line. */
const leadOf = (text: string) => LINE_BREAK.exec(text)?.index ?? text.length;

export function wordLayout(word: Word): Layout {
  const { text } = word;
  const lead = leadOf(text);
  const canBreak = lead < text.length;
  return { kind: "word", text, width: canBreak ? Infinity : lead, lead, canBreak, first: word };
}

function gapLayout(gap: Gap, next: Word): Layout {
  const inline = next.comments.reduce((sum, { text }) => sum + leadOf(text) + 1, gap.text.length);
  const width = mustBreak(gap, next) ? Infinity : inline;
  const canBreak = gap.breaks !== "never" || width === Infinity;
  return { kind: "gap", gap, next, width, lead: canBreak ? 0 : width, canBreak, first: undefined };
}

function mustBreak(gap: Gap, next: Word): boolean {
  const { comments } = next;
  if (gap.breaks === "never")
    return comments.some((each) => each.breaks > 0 || runsToEndOfLine(each));
  if (gap.breaks === "always" || comments.some(({ text }) => LINE_BREAK.test(text))) return true;
  return (gap.keepsBreak === true || comments.length > 0) && followsBreak(next);
}

/** Two layouts with no gap given between them touch. */
function container(kind: Container, items: readonly Item[]): Layout {
  const parts: Layout[] = [];
  let gap: Gap | undefined;
  for (const item of items) {
    if (!("kind" in item)) {
      gap = item;
    } else if (item.width > 0 || item.first) {
      if (item.first && (gap || parts.length > 0)) parts.push(gapLayout(gap ?? tight, item.first));
      parts.push(item);
      gap = undefined;
    }
  }
  let [width, lead, canBreak] = [0, 0, false];
  for (const part of parts) {
    width += part.width;
    if (!canBreak) lead += part.lead;
    canBreak ||= part.canBreak;
  }
  return { kind, parts, width, lead, canBreak, first: parts[0]?.first };
}

export const row = (items: readonly Item[]): Layout => container("row", items);

/** It is put on one line if it fits. Otherwise each `line` that is directly in it breaks. */
export const group = (items: readonly Item[]): Layout => container("group", items);

/** Its lines begin one step further in than those around it. */
export const indent = (items: readonly Item[]): Layout => container("indent", items);

/** Its lines begin one step further in than the line on which it starts. */
export const hang = (items: readonly Item[]): Layout => container("hang", items);

/** Its lines begin at the column at which it starts. */
export const align = (items: readonly Item[]): Layout => container("align", items);

/** A group that is never put on one line. */
export const broken = (layout: Layout): Layout => ({ ...layout, width: Infinity });

/** One of several layouts of the same words. In a group that fits on one line, it is the usual one. */
export function choice(usual: Layout, choose: (place: Place) => Layout): Layout {
  const { width, lead, canBreak, first } = usual;
  return { kind: "choice", usual, choose, width, lead, canBreak, first };
}

export const joined = (layouts: readonly Layout[], gap: Gap): Item[] =>
  layouts.flatMap((layout, index) => (index > 0 ? [gap, layout] : [layout]));
