// Some words are keywords only where a name could not stand, so a variable may be called `fi` or `sum`.

import type { Token } from "@b-machines/language";

const SERIES = new Map([
  ...["sum", "σ"].map((word) => [word, "SIGMA"] as const),
  ...["product", "prod", "π"].map((word) => [word, "PI"] as const),
]);

const OPENING = ["(", "[", "index", "{"];
const CLOSING = [")", "]", "}"];
/** An operand or a statement ends with one of these, so no operand can come next. */
const ENDINGS = ["name", "integer", "true", "false", "skip", "END", ...CLOSING];
const BEFORE_BLOCK = ["THEN", "ELSE", "DO"];

const wordOf = (token: Token | undefined) =>
  token?.kind === "name" ? token.text.toLowerCase() : "";
const isCloser = (token: Token | undefined) => ["fi", "od"].includes(wordOf(token));

export const seriesNamedBy = (token: Token): string | undefined => SERIES.get(wordOf(token));

/** The same tokens, with the kinds that their places give them. `fi` and `od` have the kind of END. */
export function inContext(written: readonly Token[]): Token[] {
  const tokens = [...written];
  const kindAt = (at: number) => tokens[at]?.kind ?? "";
  const change = (at: number, kind: string) => {
    const token = tokens[at];
    if (token) tokens[at] = { ...token, kind };
  };
  const partners = partnersIn(tokens);
  const isAssigned = (at: number) =>
    kindAt((kindAt(at + 1) === "index" ? (partners.get(at + 1) ?? at) : at) + 1) === ":=";
  const isRange = (at: number) =>
    kindAt(at) === "(" &&
    kindAt(at + 1) === "name" &&
    (["in", "=", "."].includes(kindAt(at + 2)) || wordOf(tokens[at + 2]) === "in");

  let [depth, hasFunction] = [0, false];
  for (const [at, token] of tokens.entries()) {
    const [word, previous] = [wordOf(token), kindAt(at - 1)];
    depth += Number(OPENING.includes(token.kind)) - Number(CLOSING.includes(token.kind));
    // Within brackets, THEN and ELSE are those of an expression.
    const isBetweenStatements =
      previous === ";" || (depth === 0 && BEFORE_BLOCK.includes(previous));
    const series = seriesNamedBy(token) ?? token.kind;
    if (isCloser(token) && (ENDINGS.includes(previous) || isBetweenStatements) && !isAssigned(at)) {
      change(at, "END");
      if (kindAt(at + 1) === "index") change(at + 1, "[");
    } else if (word === "function" && kindAt(at + 1) === "name" && !isCloser(tokens[at + 1])) {
      change(at, "FUNCTION");
      hasFunction = true;
    } else if (word === "for" && hasFunction && ENDINGS.includes(previous) && !isAssigned(at)) {
      change(at, "FOR");
    } else if ((series === "SIGMA" || series === "PI") && isRange(at + 1)) {
      change(at, series);
      change(at + 3, "in");
    }
  }
  return tokens;
}

/** For each opening bracket, the place of the one that closes it. */
function partnersIn(tokens: readonly Token[]): Map<number | undefined, number> {
  const [partners, open] = [new Map<number | undefined, number>(), new Array<number>()];
  for (const [at, { kind }] of tokens.entries()) {
    if (OPENING.includes(kind)) open.push(at);
    else if (CLOSING.includes(kind)) partners.set(open.pop(), at);
  }
  return partners;
}
