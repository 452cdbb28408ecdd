import { excerpt } from "@b-machines/kernel";
import { MAX_LENGTH } from "../limits.ts";
import { Abandoned } from "../reporter.ts";
import type { Source } from "../source.ts";
import { KEYWORDS, PRIORITIES, PUNCTUATION, SYNONYMS } from "./vocabulary.ts";

export interface Token {
  /** A keyword or symbol in its usual spelling, or one of: name, integer, real, string, end. */
  readonly kind: string;
  /** As written, except that a string is its content. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** From a `@label` comment just before it. */
  readonly label: string | undefined;
}

const SYMBOLS = [...PRIORITIES.keys(), ...PUNCTUATION, ...SYNONYMS.keys(), "∅"]
  .filter((symbol) => !/^[a-z]/i.test(symbol))
  .sort((one, other) => other.length - one.length)
  .map((symbol) => symbol.replace(/[$()*+./?[\\\]^{|}]/g, "\\$&"));

// Lambda is a letter to Unicode, and an operator to B.
const WORD = "[^\\P{L}λ](?:[^\\P{L}λ]|[\\d_₀-₉′])*";
const SYMBOL = new RegExp(SYMBOLS.join("|"), "uy");
const NAME = new RegExp(`${WORD}(?:\\.${WORD})*`, "uy");
const NUMBER = /0x[\da-fA-F]+|\d+(\.\d+(?:[eE][-+]?\d+)?)?/y;
const BLANK = /\s+|\/\/[^\r\n]*/y;
const LABEL = /^\/\*@\s*label\s+"?(.*?)"?\s*\*\/$/;
const STRING_PIECE = /[^"\\\r\n]+|\\.|"/y;
const ESCAPES = new Map(
  Object.entries({ n: "\n", r: "\r", t: "\t", '"': '"', "'": "'", "\\": "\\" }),
);

/** The tokens of a source, the last being `end`. */
export function tokenize(source: Source): Token[] {
  const { text } = source;
  const tokens: Token[] = [];
  let at = 0;
  let label: string | undefined;

  const fail = (code: string, message: string, length = 1): never => {
    throw new Abandoned(code, { source, start: at, end: at + length }, message);
  };
  const match = (pattern: RegExp, from = at) => {
    pattern.lastIndex = from;
    return pattern.exec(text) ?? undefined;
  };
  const emit = (kind: string, content: string, length = content.length) => {
    tokens.push({ kind, text: content, start: at, end: (at += length), label });
    label = undefined;
  };
  const through = (open: string, close: string, what: string) => {
    const end = text.indexOf(close, at + open.length);
    if (end < 0) fail("unclosed", `this ${what} is never closed by ${close}`, open.length);
    return text.slice(at, end + close.length);
  };
  const string = () => {
    let [content, end] = ["", at + 1];
    for (;;) {
      const piece =
        match(STRING_PIECE, end)?.[0] ?? fail("unclosed", "this string is not closed on its line");
      end += piece.length;
      if (piece === '"') break;
      content += piece.startsWith("\\") ? (ESCAPES.get(piece.charAt(1)) ?? piece) : piece;
    }
    emit("string", content, end - at);
  };

  if (text.length > MAX_LENGTH)
    fail("too-large", `a file may have at most ${MAX_LENGTH} characters`);
  while (at < text.length) {
    let found: RegExpExecArray | undefined;
    if ((found = match(BLANK))) {
      at += found[0].length;
    } else if (text.startsWith("/*", at)) {
      const comment = through("/*", "*/", "comment");
      if (comment.startsWith("/*@")) label = LABEL.exec(comment.slice(0, 200))?.[1] ?? label;
      at += comment.length;
    } else if (text.startsWith("'''", at)) {
      const written = through("'''", "'''", "string");
      emit("string", written.slice(3, -3), written.length);
    } else if (text[at] === '"') {
      string();
    } else if ((found = match(NUMBER))) {
      emit(found[1] === undefined ? "integer" : "real", found[0]);
    } else if ((found = match(SYMBOL))) {
      emit(SYNONYMS.get(found[0]) ?? found[0], found[0]);
    } else if ((found = match(NAME))) {
      emit(SYNONYMS.get(found[0]) ?? (KEYWORDS.has(found[0]) ? found[0] : "name"), found[0]);
    } else {
      fail("bad-character", strangeCharacter(String.fromCodePoint(text.codePointAt(at) ?? 0)));
    }
  }
  // Just after the last token, where a reader would look for what is missing.
  at = tokens.at(-1)?.end ?? 0;
  emit("end", "");
  return tokens;
}

function strangeCharacter(character: string): string {
  if (character === "\ufffd") return "this character is not UTF-8. Save the file as UTF-8";
  const advice = new Map([
    ["_", "A name begins with a letter"],
    ["$", "The value before a substitution is written x$0"],
    ...["“", "”"].map((quote) => [quote, 'Use plain quotes: "'] as const),
    ...["–", "—"].map((dash) => [dash, "Use a plain minus: -"] as const),
  ]).get(character);
  return `"${excerpt(character)}" has no meaning in B${advice ? `. ${advice}` : ""}`;
}
