// Text between quotes: strings, and names in back quotes.

import { KEYWORDS, SYNONYMS } from "./vocabulary.ts";

// Lambda is a letter to Unicode, and at the start of a word an operator to B.
export const PLAIN_WORD = "[^\\P{L}λ][\\p{L}\\d_₀-₉′‘’]*";
export const QUOTED_WORD = "`(?:[^`\\\\\\r\\n]|\\\\.)+`";

const ESCAPES = new Map(
  Object.entries({ n: "\n", r: "\r", t: "\t", '"': '"', "'": "'", "\\": "\\" }),
);

/** An unknown escape stands for itself. A line ends in the same way however the file was saved. */
export function unescaped(written: string): string {
  return written.replace(/\\([^\r])|\r\n?/gu, (whole, escaped?: string) =>
    escaped === undefined ? "\n" : (ESCAPES.get(escaped) ?? whole),
  );
}

/** Where the quote that closes some text begins, or -1. */
export function closingQuote(
  text: string,
  from: number,
  quote: string,
  isOneLine: boolean,
): number {
  for (let at = from, isEscaped = false; at < text.length; at++) {
    if (isOneLine && (text[at] === "\n" || text[at] === "\r")) break;
    if (!isEscaped && text.startsWith(quote, at)) return at;
    isEscaped = !isEscaped && text[at] === "\\";
  }
  return -1;
}

// Unicode's letters are slow to load, and few texts have back quotes, so this pattern is made only for those.
const isPlain = (word: string) => new RegExp(`^${PLAIN_WORD}$`, "u").test(word);

/** A name keeps its back quotes just where it needs them, so that it has one spelling and prints as B. */
export function usualSpelling(name: string): string {
  return name.replace(new RegExp(QUOTED_WORD, "gu"), (quoted) => {
    const word = quoted.slice(1, -1);
    return isPlain(word) && !KEYWORDS.has(word) && !SYNONYMS.has(word) ? word : quoted;
  });
}

export function suffixed(name: string, suffix: string): string {
  return name.endsWith("`") ? usualSpelling(`${name.slice(0, -1)}${suffix}\``) : name + suffix;
}
