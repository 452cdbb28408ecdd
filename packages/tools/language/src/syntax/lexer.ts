import { excerpt, printable } from "@b-machines/kernel";
import { replacing } from "../fixes.ts";
import { MAX_DIAGNOSTICS, MAX_LENGTH } from "../limits.ts";
import { Abandoned } from "../reporter.ts";
import { textOf, type Source, type Span } from "../source.ts";
import type { Range } from "./lossless.ts";
import type { Literal } from "./tree.ts";
import { closingQuote, PLAIN_WORD, QUOTED_WORD, unescaped, usualSpelling } from "./strings.ts";
import {
  CONVERSES,
  INFIX,
  KEYWORDS,
  POSTFIX,
  PUNCTUATION,
  SYNONYMS,
  UNSUPPORTED_SYMBOLS,
} from "./vocabulary.ts";

export interface Token extends Range {
  /** A keyword or symbol in its usual spelling, or one of: name, integer, real, string, error, end. */
  readonly kind: string;
  /** As written, except that a string is its content, and a name has its usual spelling. */
  readonly text: string;
  /** From a `@label` comment just before it. */
  readonly label: string | undefined;
  /** A `@file` comment just before it, which is about the machine that is named before that. */
  readonly file?: Literal | undefined;
}

/** White space or a comment. */
export interface Trivia extends Range {
  readonly kind: "whitespace" | "comment";
  readonly text: string;
}

const SYMBOLS = [
  ...INFIX.keys(),
  ...POSTFIX.keys(),
  ...PUNCTUATION,
  ...SYNONYMS.keys(),
  ...CONVERSES.keys(),
  ...UNSUPPORTED_SYMBOLS.keys(),
]
  .filter((symbol) => !/^[a-z]/i.test(symbol))
  .sort((one, other) => other.length - one.length)
  .map((symbol) => symbol.replace(/[$()*+./?[\\\]^{|}]/g, "\\$&"));

const WORD = `(?:${PLAIN_WORD}|${QUOTED_WORD})`;
const SYMBOL = new RegExp(SYMBOLS.join("|"), "uy");
const NAME = new RegExp(`${WORD}(?:\\.${WORD})*`, "uy");
const NUMBER = /0x[\da-fA-F]+|\d+(?:\.\d+(?:[eE][-+]?\d+)?)?/y;
// As in ProB, Unicode's own line breaks end a comment too.
const BLANK = /\s+|\/\/.*/y;
const REST_OF_LINE = /.+/y;
const SHEBANG = /#!.*/y;
const TRIVIA = new RegExp(`${BLANK.source}|${SHEBANG.source}|/\\*[^]*?\\*/`, "g");
const LABEL = /^\/\*@\s*label\s+"?(.*?)"?\s*\*\/$/;
const FILE = /^\/\*@\s*file\s+(?:"([^"]+)"|([^\s"*]+))\s*\*\/$/;

/** The tokens of a source, the last being `end`. Throws at the first text that is no token. */
export function tokenize(source: Source): Token[] {
  const { tokens, error } = scan(source);
  if (error) throw error;
  return tokens;
}

/** The name that a `@label` comment gives. */
export const labelIn = (comment: string): string | undefined =>
  LABEL.exec(comment.slice(0, 200))?.[1];

/** The offset that follows the white space and the comments with which a text begins. */
export function startOfCode(text: string): number {
  const matches = [...text.matchAll(new RegExp(TRIVIA, "gy"))];
  return matches.reduce((length, [each]) => length + each.length, 0);
}

/** Splits the text between two tokens. */
export function triviaIn(text: string, from: number, to: number): Trivia[] {
  const gap = text.slice(from, to);
  // Few gaps have a comment, and matching takes most of the time of building a tree.
  if (gap.trim() === "")
    return gap ? [{ kind: "whitespace", text: gap, start: from, end: to }] : [];
  return Array.from(gap.matchAll(TRIVIA), ({ 0: written, index }) => ({
    kind: written.trim() ? "comment" : "whitespace",
    text: written,
    start: from + index,
    end: from + index + written.length,
  }));
}

/** Text that is no token becomes one of the kind `error`, and the error is that of the first. */
export function scan(source: Source): { tokens: Token[]; error: Abandoned | undefined } {
  const { text } = source;
  const tokens: Token[] = [];
  let at = 0;
  let label: string | undefined;
  let file: Literal | undefined;
  let error: Abandoned | undefined;
  let errors = 0;

  const match = (pattern: RegExp) => {
    pattern.lastIndex = at;
    return pattern.test(text) ? text.slice(at, pattern.lastIndex) : undefined;
  };
  const emit = (kind: string, content: string, length = content.length) => {
    tokens.push({ kind, text: content, start: at, end: (at += length), label, file });
    label = file = undefined;
  };
  /** The message marks `length` characters. After many errors, the token takes all that is left. */
  const fail = (code: string, message: string, length: number, end = at + length) => {
    error ??= refusalAt({ source, start: at, end: at + length }, code, message);
    emit("error", text.slice(at, ++errors < MAX_DIAGNOSTICS ? end : undefined));
  };
  const comment = () => {
    const end = text.indexOf("*/", at + 2);
    if (end < 0) {
      fail("unclosed", "this comment is never closed by */", 2, text.length);
      return;
    }
    const start = at;
    const pragma = text[at + 2] === "@" ? text.slice(at, Math.min(end + 2, at + 1000)) : "";
    at = end + 2;
    label = labelIn(pragma) ?? label;
    const [, quoted, bare] = FILE.exec(pragma) ?? [];
    const path = quoted ?? bare;
    if (path) file = { kind: "string", text: path, span: { source, start, end: at } };
  };
  const string = (quote: string, whenUnclosed: string) => {
    const start = at + quote.length;
    const end = closingQuote(text, start, quote, quote === '"');
    if (end >= 0) emit("string", unescaped(text.slice(start, end)), end + quote.length - at);
    else fail("unclosed", whenUnclosed, quote.length, at + (match(REST_OF_LINE)?.length ?? 1));
  };
  const name = (written: string) => {
    if (!written.includes("`")) {
      emit(SYNONYMS.get(written) ?? (KEYWORDS.has(written) ? written : "name"), written);
      return;
    }
    const quoted = written.match(new RegExp(QUOTED_WORD, "gu"))?.join("") ?? "";
    if (quoted.includes(".") || printable(quoted) !== quoted) {
      const message = "a name in back quotes may hold no dot, and no character that cannot be seen";
      fail("bad-character", message, written.length);
    } else {
      emit("name", usualSpelling(written), written.length);
    }
  };

  if (text.length > MAX_LENGTH)
    fail("too-large", `a file may have at most ${MAX_LENGTH} characters`, 1, text.length);
  while (at < text.length) {
    let found: string | undefined;
    // Most tokens are words, and only a name or a keyword begins with one of these letters.
    if (isPlainLetter(text.charCodeAt(at)) && (found = match(NAME))) {
      name(found);
    } else if ((found = match(BLANK) ?? (tokens.length === 0 ? match(SHEBANG) : undefined))) {
      at += found.length;
    } else if (text.startsWith("/*", at)) {
      comment();
    } else if (text.startsWith("'''", at)) {
      string("'''", "this string is never closed by '''");
    } else if (text[at] === '"') {
      string('"', "this string is not closed on its line");
    } else if ((found = match(NUMBER))) {
      emit(found.includes(".") ? "real" : "integer", found);
    } else if ((found = match(SYMBOL))) {
      const refusal = UNSUPPORTED_SYMBOLS.get(found);
      if (refusal) fail("unsupported", refusal, found.length);
      else emit(SYNONYMS.get(found) ?? found, found);
    } else if ((found = match(NAME))) {
      name(found);
    } else {
      const character = String.fromCodePoint(text.codePointAt(at) ?? 0);
      fail("bad-character", strangeCharacter(character), 1, at + character.length);
    }
  }
  // Just after the last token, where a reader would look for what is missing.
  at = tokens.at(-1)?.end ?? 0;
  emit("end", "");
  return { tokens, error };
}

const isPlainLetter = (code: number) => (code | 32) >= 97 && (code | 32) <= 122;

/** A word processor's quotes and dashes can be mended. */
export function refusalAt(span: Span, code: string, message: string): Abandoned {
  const plain = textOf(span).replace(/[“”]/, '"').replace(/[–—]/, "-");
  const fixes = plain === textOf(span) ? [] : [replacing(span, plain)];
  return new Abandoned(code, span, message, ...fixes);
}

function strangeCharacter(character: string): string {
  if (character === "\ufffd") return "this character is not UTF-8. Save the file as UTF-8";
  const advice = new Map([
    ["`", "A name in back quotes is closed on its line"],
    ["_", "A name begins with a letter"],
    ["$", "The value before a substitution is written x$0"],
    ...["“", "”"].map((quote) => [quote, 'Use plain quotes: "'] as const),
    ...["–", "—"].map((dash) => [dash, "Use a plain minus: -"] as const),
  ]).get(character);
  return `"${excerpt(character)}" has no meaning in B${advice ? `. ${advice}` : ""}`;
}
