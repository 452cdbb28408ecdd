// The parser's place in the tokens, the nodes that it has finished, and the errors that any part of
// the grammar can meet.

import { excerpt } from "@b-machines/kernel";
import { after, replacing, type Hint } from "../fixes.ts";
import { correction } from "../suggestion.ts";
import { MAX_DEPTH } from "../limits.ts";
import { Abandoned, type Remark } from "../reporter.ts";
import { lineStartsOf, locate, type IndexedSource, type Source, type Span } from "../source.ts";
import { tokenize, type Token } from "./lexer.ts";
import type { NodeKind, NodeRange } from "./lossless.ts";
import type { Name } from "./tree.ts";
import { KEYWORDS, UNSUPPORTED_WORDS } from "./vocabulary.ts";

/**
 * By a token that is out of place: what its writer probably meant, and the text to put there. That takes the place of
 * the token, or of the `written` text that it begins.
 */
export type Misuses = ReadonlyMap<
  string,
  readonly [words: string, meant?: string, written?: string]
>;

const LIKELY_MEANT: Misuses = new Map([
  ["==", ["Equality is written =.", "="]],
  [":=", ["In a predicate, equality is written =.", "="]],
  ["!", ["Inequality is written /=, and negation not(...).", "/=", "!="]],
  ["<>", ["Inequality is written /=.", "/="]],
  ["%", ["The remainder is written mod.", "mod"]],
  ["||", ["Disjunction is written or.", "or"]],
  ["<-", ["Outputs are followed by <--.", "<--"]],
  ["in", ["Membership is written with a colon.", ":"]],
  ["and", ["Conjunction is written &.", "&"]],
  ["AND", ["Conjunction is written &.", "&"]],
  ["OR", ["Disjunction is written or.", "or"]],
]);

export class Cursor {
  readonly source: IndexedSource;
  readonly tokens: readonly Token[];
  readonly probOnly: [span: Span, advice: string][] = [];
  /** What the lossless tree is built from. */
  readonly nodes: NodeRange[] = [];
  index = 0;
  /** Atelier B lets a `;` end a sequence, in the kinds of file where it allows sequences. */
  allowsLastSemicolon = false;
  /** From this index on, every token reads as the end. */
  protected limit: number;
  protected depth = 0;
  /** The blocks closed so far, each with its END. */
  #closed: [opener: Token, end: Token][] = [];
  readonly #hints: Misuses;

  /** Another language gives its own tokens, and its own hints for those that are out of place. */
  constructor(source: Source, tokens = tokenize(source), hints = LIKELY_MEANT) {
    this.source = { file: source.file, text: source.text, lineStarts: lineStartsOf(source.text) };
    this.tokens = tokens;
    this.limit = tokens.length;
    this.#hints = hints;
  }

  peek(ahead = 0): Token {
    const index = this.index + ahead;
    const token = (index < this.limit ? this.tokens[index] : undefined) ?? this.tokens.at(-1);
    if (!token) throw new RangeError("the tokens always include the end");
    return token;
  }

  at(...kinds: readonly string[]): boolean {
    return kinds.includes(this.peek().kind);
  }

  next(): Token {
    const token = this.peek();
    if (token.kind !== "end") this.index++;
    return token;
  }

  accept(kind: string): boolean {
    if (this.peek().kind !== kind) return false;
    this.next();
    return true;
  }

  expect(kind: string, context = ""): Token {
    if (this.at(kind)) return this.next();
    const misspelt = this.at("name") ? correction(this.here, [kind]) : undefined;
    const missing: Hint | undefined =
      this.index > 0 && /^[A-Z]/.test(kind) ? ["", after(this.previous, ` ${kind}`)] : undefined;
    return this.expected(
      `${kind}${context && ` ${context}`}`,
      misspelt ?? this.#misuse() ?? missing,
    );
  }

  name(what = "a name"): Name {
    const token = this.peek();
    if (token.kind === "name") {
      const span = this.spanOf(this.next());
      return { kind: "name", name: token.text, span, type: undefined, declaration: undefined };
    }
    const isWord = KEYWORDS.has(token.text) && /^[a-z]/.test(token.text);
    return this.expected(what, isWord ? `${token.text} is a word of B: choose another name.` : "");
  }

  /** One or more items. */
  list<T>(item: () => T, separator = ","): T[] {
    const items = [item()];
    while (this.accept(separator)) items.push(item());
    return items;
  }

  /**
   * Reads something that the rest can do without. After an error in it, a `RecoveringCursor` skips to a
   * token of one of these kinds and gives nothing. This cursor stops at the first error.
   */
  part<T>(read: () => T, resumesAt?: readonly string[]): T | undefined;
  part<T>(read: () => T): T {
    return read();
  }

  /** A list in round brackets, or nothing. */
  optionalList<T>(item: () => T): T[] {
    if (!this.at("(")) return [];
    const opener = this.next();
    if (this.at(")")) {
      const fix = replacing({ ...this.here, start: opener.start }, "");
      this.fail("syntax", "with nothing between them, leave the brackets out", fix);
    }
    return this.closing(opener, ")", this.list(item));
  }

  /** Reads the bracket that closes `opener`, and passes on what was read between them. */
  closing<T>(opener: Token, closer: string, inside: T): T {
    if (this.accept(closer)) return inside;
    const { message, remarks } = this.#mismatch(closer);
    const isAtStop = KEYWORDS.has(this.peek().kind) || this.at(";", "end");
    const fixes = remarks.length === 0 && isAtStop ? [after(this.previous, closer)] : remarks;
    const open: Remark = [this.spanOf(opener), `this ${opener.text} is still open`];
    return this.fail("unclosed", message, open, ...fixes);
  }

  /** Reads the END of a block. */
  end(opener: Token, hint?: string): void {
    if (this.at("END")) {
      this.#closed.push([opener, this.next()]);
      return;
    }
    const culprit = this.misalignedBlock() ?? opener;
    const { message } = this.#mismatch(`the END of ${opener.text}`, hint);
    throw this.unclosed(culprit, message);
  }

  unclosed(opener: Token, evidence: string): Abandoned {
    const message = `this ${opener.text} seems to have no END`;
    return new Abandoned("unclosed", this.spanOf(opener), message, [this.here, evidence]);
  }

  /**
   * A block that lacks its END takes the next one, so the grammar fails only later. This finds the
   * first block whose END is indented less than the line that opened it, which is the likely cause.
   */
  misalignedBlock(): Token | undefined {
    const indent = (token: Token) => {
      const { text, column } = locate(this.spanOf(token));
      const first = text.search(/\S/);
      return {
        width: text.slice(0, first).replace(/\t/g, "    ").length,
        leads: first === column - 1,
      };
    };
    const suspects = this.#closed.slice(-200);
    return suspects.find(
      ([opener, end]) => indent(end).leads && indent(end).width < indent(opener).width,
    )?.[0];
  }

  /** Called at each clause, operation and definition, whose blocks have nothing to do with earlier ones. */
  forgetBlocks(): void {
    this.#closed = [];
    this.depth = 0;
  }

  enter(): void {
    if (++this.depth > MAX_DEPTH) this.fail("too-large", `this is nested over ${MAX_DEPTH} deep`);
  }

  leave(): void {
    this.depth--;
  }

  get here(): Span {
    return this.spanOf(this.peek());
  }

  /** The span of the last token read. */
  get previous(): Span {
    return this.spanOf(this.peek(-1));
  }

  spanOf({ start, end }: Token): Span {
    return { source: this.source, start, end };
  }

  /** From a token to the last one read. */
  since({ start }: Token): Span {
    return { source: this.source, start, end: this.peek(-1).end };
  }

  /** Records a node that runs from a token to the last one read, and gives its span. */
  finish(kind: NodeKind, first: Token): Span {
    const span = this.since(first);
    if (span.start < span.end) this.nodes.push({ kind, start: span.start, end: span.end });
    return span;
  }

  expected(what: string, hint?: string | Hint): never {
    throw this.#mismatch(what, hint);
  }

  fail(code: string, message: string, ...remarks: Remark[]): never {
    throw new Abandoned(code, this.here, message, ...remarks);
  }

  #misuse(): Hint | undefined {
    const { text, start } = this.peek();
    const [words, meant, written = text] = this.#hints.get(text) ?? [];
    if (words === undefined) return undefined;
    if (meant === undefined || !this.source.text.startsWith(written, start)) return [words];
    return [words, replacing({ ...this.here, end: start + written.length }, meant)];
  }

  #mismatch(what: string, hint: string | Hint = this.#misuse() ?? ""): Abandoned {
    const [words, ...fixes] = typeof hint === "string" ? [hint] : hint;
    const { kind, text } = this.peek();
    const refusal = kind === "name" && this.#hints === LIKELY_MEANT && UNSUPPORTED_WORDS.get(text);
    if (refusal) return new Abandoned("unsupported", this.here, refusal);
    const found = kind === "end" ? "the end of the file" : `"${excerpt(text)}"`;
    const message = `expected ${what}, but found ${found}.${words && ` ${words}`}`;
    return new Abandoned("syntax", this.here, message, ...fixes);
  }
}
