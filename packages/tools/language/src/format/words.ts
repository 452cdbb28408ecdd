// A file's tokens, each with what its author put before it: comments and line breaks.

import { elementsOf, type SyntaxNode, type SyntaxToken } from "../syntax/lossless.ts";
import { CONVERSES, INFIX } from "../syntax/vocabulary.ts";

/** A token or a comment, where its author put it. */
interface Placed {
  readonly text: string;
  /** The line breaks just before it. Two or more leave a blank line. */
  breaks: number;
  readonly column: number;
}

export type Comment = Placed;

export interface Word extends Placed {
  readonly kind: string;
  comments: readonly Comment[];
}

export const LINE_BREAK = /\r\n|\r|\n/;
const TAB_WIDTH = 4;

export const widthOf = (text: string): number =>
  text.length + (TAB_WIDTH - 1) * (text.split("\t").length - 1);

export const isPragma = ({ text }: Comment): boolean => text.startsWith("/*@");

export const runsToEndOfLine = ({ text }: Comment): boolean => !text.startsWith("/*");

/** Whether the author began a new line anywhere between this word and the one before. */
export const followsBreak = ({ breaks, comments }: Word): boolean =>
  breaks > 0 || comments.some((each) => each.breaks > 0);

export function wordsOf(root: SyntaxNode): Map<SyntaxToken, Word> {
  const words = new Map<SyntaxToken, Word>();
  let [column, breaks] = [0, 0];
  let comments: Comment[] = [];
  let separator: Word | undefined;
  let beginsNode = false;
  for (const element of elementsOf(root)) {
    if ("children" in element) {
      beginsNode = true;
      continue;
    }
    const { kind, text } = element;
    const lines = text.split(LINE_BREAK);
    if ("trivia" in element) {
      // The end of the file ends a line too.
      if (kind === "end") breaks ||= 1;
      const word = { kind, text, breaks, column, comments };
      if (separator) passOn(separator, word);
      words.set(element, word);
      separator = !beginsNode && isSeparator(kind) ? word : undefined;
      [comments, breaks, beginsNode] = [[], 0, false];
    } else if (kind === "comment") {
      const comment = { text: text.trimEnd(), breaks, column };
      comments.push(comment);
      breaks = 0;
    } else {
      // Unicode's own line breaks end a comment too.
      breaks = Math.max(lines.length - 1, Number(/[\u2028\u2029]/.test(text)));
    }
    column = (lines.length > 1 ? 0 : column) + widthOf(lines.at(-1) ?? "");
  }
  return words;
}

const isSeparator = (kind: string) =>
  INFIX.has(kind) || CONVERSES.has(kind) || ["|", ":=", "::", "==", "<--"].includes(kind);

/**
 * An operator ends a line and does not begin one, so a break before it moves to after it, with its
 * comments. A pragma's meaning depends on the token that follows it, so that stays.
 */
function passOn(separator: Word, next: Word): void {
  if (!followsBreak(separator)) return;
  const staying = separator.comments.findLastIndex(isPragma) + 1;
  const first = next.comments[0] ?? next;
  first.breaks = Math.max(first.breaks, separator.breaks);
  next.comments = separator.comments.slice(staying).concat(next.comments);
  separator.comments = separator.comments.slice(0, staying);
  separator.breaks = 0;
}
