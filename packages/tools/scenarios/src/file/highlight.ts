import { highlight, type Highlight } from "@b-machines/language";

/** What a scenario file has besides formulas. A name in plain words runs to the end of its line, or to a comment. */
const OWN = new RegExp(
  [
    /(?<comment>\/\/.*|\/\*[^]*?(?:\*\/|(?![^])))/,
    /(?<literal>"(?:[^"\\\n]|\\.)*")/,
    /^(?<heading>[ \t]*(?:scenario|machine))(?![ \t]+-->)(?<prose>[ \t](?:(?!\/[/*]).)*)/,
    /^(?<keyword>[ \t]*(?:(?:set|refused)(?=[ \t]+(?![ \t]|-->))|assert(?=[ \t(])))/,
    /(?<symbol>-->|\b_\b)/,
    /(?<plain>\n)/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gm",
);

const KINDS = {
  comment: "comment",
  literal: "literal",
  heading: "keyword",
  prose: "plain",
  keyword: "keyword",
  symbol: "symbol",
  plain: "plain",
} as const;

/** Each line is coloured by itself, so a mistake in one leaves the next as it was. */
export function highlightScenarios(text: string): Highlight[] {
  const pieces: Highlight[][] = [];
  let at = 0;
  for (const { 0: whole, index, groups = {} } of text.matchAll(OWN)) {
    const own = Object.entries(KINDS).map(([name, kind]) => ({ text: groups[name] ?? "", kind }));
    pieces.push(highlight(text.slice(at, index)), own);
    at = index + whole.length;
  }
  return [...pieces, highlight(text.slice(at))].flat().filter((piece) => piece.text !== "");
}
