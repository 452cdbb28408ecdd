import { MAX_DIAGNOSTICS } from "./limits.ts";
import { Abandoned } from "./reporter.ts";
import type { Source } from "./source.ts";
import { tokenize, type Token } from "./syntax/lexer.ts";
import type { Range } from "./syntax/lossless.ts";
import { KEYWORDS } from "./syntax/vocabulary.ts";

/** A stretch of B text. Together, in order, they are the whole text. */
export interface Highlight {
  readonly text: string;
  readonly kind: "keyword" | "name" | "literal" | "symbol" | "comment" | "plain";
}

/** From text that is no token of B, the rest of the line is plain. */
export function highlight(text: string): Highlight[] {
  return highlightWith(text, tokenize, ({ kind }) => {
    if (kind === "name") return "name";
    if (["integer", "real", "string"].includes(kind)) return "literal";
    return KEYWORDS.has(kind) ? "keyword" : "symbol";
  });
}

export interface Piece extends Highlight, Range {}

/** With their offsets, counted `from` that of the first. */
export function placed(pieces: readonly Highlight[], from = 0): Piece[] {
  let end = from;
  return pieces.map(({ kind, text }) => ({ kind, text, start: end, end: (end += text.length) }));
}

export function highlightWith(
  text: string,
  lexer: (source: Source) => Token[],
  kindOf: (token: Token) => Highlight["kind"],
): Highlight[] {
  const piecesOf = (readable: string) => {
    const pieces: Highlight[] = [];
    let at = 0;
    for (const token of lexer({ file: "", text: readable })) {
      const { kind, start, end } = token;
      const gap = readable.slice(at, kind === "end" ? undefined : start);
      if (gap !== "") pieces.push({ text: gap, kind: gap.trim() ? "comment" : "plain" });
      if (end > start) pieces.push({ text: readable.slice(start, end), kind: kindOf(token) });
      at = end;
    }
    return pieces;
  };
  let all: Highlight[] = [];
  let rest = text;
  for (let errors = 0; rest !== "" && errors < MAX_DIAGNOSTICS; errors++) {
    try {
      all = all.concat(piecesOf(rest));
      rest = "";
    } catch (error) {
      if (!(error instanceof Abandoned)) throw error;
      const { start } = error.span;
      const [line = ""] = /[^].*/.exec(rest.slice(start)) ?? [];
      const end = error.code === "too-large" ? rest.length : start + line.length;
      all = all.concat(piecesOf(rest.slice(0, start)), {
        text: rest.slice(start, end),
        kind: "plain",
      });
      rest = rest.slice(end);
    }
  }
  return rest ? all.concat({ text: rest, kind: "plain" }) : all;
}
