// Carries a file's comments over. Each is given out once, to the part of the machine that it stands by.

import { elementsOf, outermost, syntaxTreeOf, type Source, type Span } from "@b-machines/language";

interface Piece {
  readonly isComment: boolean;
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

const PRAGMA = /^\/\*@\s*(label|file|symbolic|generated|package|import-package)\b|^#!/;
/** What may stand between a comment and the thing that it is about. */
const LEAD_IN = /^([(&,;]|\|\||<--|[A-Z_]{2,})$/;
/** What would make a comment an order to the compiler, the linter, the formatter or a bundler. */
const DIRECTIVE = /^(?=\s*([@#/!]|(eslint|global|exported|prettier|tslint|istanbul|[cv]8)\b))/i;

export class Comments {
  readonly #source: Source;
  readonly #pieces: Piece[] = [];
  readonly #indexAt = new Map<number, number>();
  readonly #waiting = new Set<Piece>();
  readonly #isKeyword = new Set<Piece>();

  constructor(source: Source) {
    this.#source = source;
    for (const element of elementsOf(syntaxTreeOf(source))) {
      if ("children" in element || element.kind === "whitespace") continue;
      const { kind, text, start, end } = element;
      const piece = { isComment: kind === "comment", text, start, end };
      this.#indexAt.set(start, this.#pieces.push(piece) - 1);
      if (piece.isComment && !PRAGMA.test(text)) this.#waiting.add(piece);
      if (kind !== "name" && kind !== "END" && LEAD_IN.test(text)) this.#isKeyword.add(piece);
    }
  }

  /** Those just above a span, or before it on its line. */
  above(span: Span): string[] {
    const { source, start } = outermost(span);
    const found: Piece[] = [];
    let index = source.file === this.#source.file ? (this.#indexAt.get(start) ?? 0) : 0;
    for (let piece; (piece = this.#pieces[--index]);) {
      if (!piece.isComment && !this.#isKeyword.has(piece)) break;
      const before = this.#pieces[index - 1];
      const endsLineOfOther =
        before && !this.#hasBreak(before.end, piece.start) && this.#hasBreak(piece.end, start);
      if (!endsLineOfOther || (this.#isKeyword.has(before) && /^[A-Z]/.test(before.text)))
        found.unshift(piece);
    }
    return this.#take(found);
  }

  /** Those above a span, inside it, and after it on its last line. */
  of(span: Span): string[] {
    const { source, start, end } = outermost(span);
    if (source.file !== this.#source.file || this.#waiting.size === 0) return [];
    const found: Piece[] = [];
    let index = this.#indexAt.get(start) ?? Infinity;
    for (let piece; (piece = this.#pieces[index]); index++) {
      const isAfter = piece.start >= end;
      if (isAfter && this.#hasBreak(end, piece.start)) break;
      if (isAfter && !piece.isComment && !/^([)&,;]|\|\|)$/.test(piece.text)) break;
      // One that stands between a separator and the next thing on its line is about that thing.
      const [before, next] = [this.#pieces[index - 1], this.#pieces[index + 1]];
      const leadsOn =
        before &&
        next &&
        before.start >= end &&
        !/^[)&,;|]|^$|^END$/.test(next.text) &&
        !this.#hasBreak(piece.end, next.start);
      if (isAfter && piece.isComment && leadsOn) break;
      found.push(piece);
    }
    return [...this.above(span), ...this.#take(found)];
  }

  /** Those that nothing has taken. */
  rest(): string[] {
    return this.#take([...this.#waiting]);
  }

  #hasBreak(from: number, to: number): boolean {
    return /[\n\r]/.test(this.#source.text.slice(from, to));
  }

  #take(pieces: readonly Piece[]): string[] {
    return pieces.filter((each) => this.#waiting.delete(each)).flatMap(({ text }) => linesOf(text));
  }
}

/** A comment's words, as lines that start with `//`, which no text can break out of. */
export function linesOf(comment: string): string[] {
  const words = comment.startsWith("/*")
    ? comment.replace(/^\/\*+(@\s*desc\b)?|\*+\/$/g, "")
    : comment.replace(/^\/+/, "");
  const [head = "", ...rest] = words.split(/\r\n|[\n\r\u2028\u2029]/).map((line) =>
    line
      .replace(/[\p{C}\p{Z}\s]/gu, " ")
      .replace(/^\s*\*(?=\s|$)/, "")
      .trimEnd(),
  );
  const margin = Math.min(...rest.filter(Boolean).map((line) => line.search(/\S/)));
  const text = [head.trim(), ...rest.map((line) => line.slice(margin))]
    .join("\n")
    .replace(/^\n+|\n+$/g, "");
  if (text === "") return [];
  return text.split("\n").map((line) => `// ${line.replace(DIRECTIVE, "B: ")}`.trimEnd());
}

/** The same lines as a documentation comment, which editors show where a name is used. */
export function documentation(lines: readonly string[]): string[] {
  const texts = lines.map((line) => line.slice(2).replaceAll("*/", "*\\/").replaceAll("@", "\\@"));
  if (texts.length <= 1) return texts.map((text) => `/**${text} */`);
  return ["/**", ...texts.map((text) => ` *${text}`), " */"];
}
