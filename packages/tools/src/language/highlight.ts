import { Abandoned } from "./reporter.ts";
import { tokenize } from "./syntax/lexer.ts";
import { KEYWORDS } from "./syntax/vocabulary.ts";

/** A stretch of B text. Together, in order, they are the whole text. */
export interface Highlight {
  readonly text: string;
  readonly kind: "keyword" | "name" | "literal" | "symbol" | "comment" | "plain";
}

/** From the first character that B has no use for, the rest is plain. */
export function highlight(text: string): Highlight[] {
  try {
    return piecesOf(text);
  } catch (error) {
    if (!(error instanceof Abandoned)) throw error;
    const { start } = error.span;
    return [
      ...(start > 0 ? piecesOf(text.slice(0, start)) : []),
      { text: text.slice(start), kind: "plain" },
    ];
  }
}

function piecesOf(text: string): Highlight[] {
  let at = 0;
  const pieces = tokenize({ file: "", text }).flatMap(({ kind, start, end }): Highlight[] => {
    const isEnd = kind === "end";
    const gap = text.slice(at, isEnd ? undefined : start);
    at = end;
    return [
      { text: gap, kind: gap.trim() ? "comment" : "plain" },
      { text: text.slice(start, end), kind: kindOf(kind) },
    ];
  });
  return pieces.filter((piece) => piece.text !== "");
}

function kindOf(token: string): Highlight["kind"] {
  if (token === "name") return "name";
  return ["integer", "real", "string"].includes(token)
    ? "literal"
    : KEYWORDS.has(token)
      ? "keyword"
      : "symbol";
}
