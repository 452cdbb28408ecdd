// The comment that says what a declared name is for.

import { locate, type Span } from "../source.ts";
import { scan, triviaIn, type Token, type Trivia } from "../syntax/lexer.ts";
import type { Meaning } from "./knowledge.ts";

const GLOBAL = ["machine", "set", "constant", "variable", "operation", "definition", "function"];
const BREAK = /\r\n|\r|\n/;

/** The one beside its declaration or above it, or else that of what it refines. */
export function commentOn(meaning: Meaning): string | undefined {
  const { kind, span, refines } = meaning;
  const { tokens } = scan(span.source);
  const index = tokens.findIndex(({ start }) => start === span.start);
  const gap = (at: number) => gapBefore(span, tokens, at);
  const lineStart = span.start - locate(span).column + 1;
  const first = tokens.findIndex(({ start }) => start >= lineStart);
  const last = tokens.findIndex(
    (_, at) => at >= index && gap(at + 1).some(({ text }) => BREAK.test(text)),
  );
  const isSeparated = [",", ";"].includes(tokens[index + 1]?.kind ?? "");
  // A line's comment is about the operation or the set on it, and not about an input or an element.
  const ownsLine = GLOBAL.includes(kind) || first === index;
  const candidates = [
    beside(gap(index + 1)),
    isSeparated && last === index + 1 ? beside(gap(index + 2)) : [],
    first < index ? gap(index) : [],
    ownsLine ? above(gap(first), first === 0) : [],
    ownsLine && last >= 0 ? beside(gap(last + 1)) : [],
  ];
  const own = index < 0 ? undefined : candidates.map(wordsOf).find(Boolean);
  return own ?? (refines && commentOn(refines));
}

function gapBefore({ source }: Span, tokens: readonly Token[], at: number): Trivia[] {
  const token = tokens[at];
  const end = token && token.kind !== "end" ? token.start : source.text.length;
  return triviaIn(source.text, tokens[at - 1]?.end ?? 0, end);
}

const breaksIn = ({ kind, text }: Trivia) =>
  kind === "whitespace" ? text.split(BREAK).length - 1 : 0;

/** Those that begin on the line of the token before them. */
function beside(gap: readonly Trivia[]): readonly Trivia[] {
  const end = gap.findIndex((each) => breaksIn(each) > 0);
  return end < 0 ? gap : gap.slice(0, end);
}

/** Those that no blank line parts from the token after them. */
function above(gap: readonly Trivia[], beginsFile: boolean): readonly Trivia[] {
  const own = gap.slice(beginsFile ? 0 : beside(gap).length);
  // A file's first comment is about its machine, however far above it.
  return beginsFile ? own : own.slice(own.findLastIndex((each) => breaksIn(each) > 1) + 1);
}

/** Without the comments' marks, and with each paragraph on one line. Of pragmas, only `@desc` is for people. */
function wordsOf(trivia: readonly Trivia[]): string {
  const lines = trivia.flatMap(({ kind, text }) => {
    const [, described] = /^\/\*@\s*desc\s+"?([^]*?)"?\s*\*\/$/.exec(text) ?? [];
    if (kind !== "comment" || (described === undefined && /^(#!|\/[/*]\s*@)/.test(text))) return [];
    const inside = described ?? text.replace(/^\/\/+|^\/\*+|\*+\/$/g, "");
    return inside.split(BREAK).map((line) => line.replace(/^\s*\*(?=\s|$)/, "").trim());
  });
  return lines
    .join("\n")
    .trim()
    .replace(/(?<!\n)\n(?!\n)/g, " ");
}
