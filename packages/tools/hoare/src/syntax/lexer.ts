// The tokens of a While program. Each has the kind that B gives it, however it is spelt.

import { excerpt } from "@b-machines/kernel";
import { Abandoned, refusalAt, type Source, type Token } from "@b-machines/language";
import { MAX_CHARACTERS } from "../limits.ts";
import { inContext } from "./contextual.ts";

const SPELLINGS = {
  "&": "& && and /\\ ∧",
  or: "or || \\/ ∨",
  not: "not ! ¬",
  "=>": "=> ==> ⇒ ⟹ →",
  "<=>": "<=> <==> ⇔ ⟺ ↔",
  "=": "= ==",
  "/=": "/= != <> ≠",
  "<=": "<= ≤ ⩽",
  ">=": ">= ≥ ⩾",
  "-": "- −",
  "*": "* × ∗",
  "/": "/ ÷",
  mod: "mod %",
  ":=": ":= ≔ ←",
  ".": ". : :: •",
  // Either a quantifier's dot or a product.
  "·": "· ⋅",
  forall: "forall ∀",
  exists: "exists ∃",
  SIGMA: "∑",
  PI: "∏",
  in: "∈",
  true: "true ⊤",
  false: "false ⊥",
};
const PLAIN = "< > + ( ) [ ] { } ; , .. skip IF THEN ELSIF ELSE END WHILE VARIANT DO";

const KINDS = new Map([
  ...Object.entries(SPELLINGS).flatMap(([kind, all]) =>
    all.split(" ").map((each) => [each, kind] as const),
  ),
  ...PLAIN.split(" ").map((kind) => [kind.toLowerCase(), kind] as const),
]);

const SYMBOLS = [...KINDS.keys()]
  .filter((each) => !/^[a-z]/.test(each))
  .sort((one, other) => other.length - one.length)
  .map((each) => each.replace(/[()*+./[\\\]{|}]/g, "\\$&"));

const TOKEN = new RegExp(
  [
    String.raw`(?<blank>\s+|//[^\r\n]*|/\*[^]*?\*/)`,
    String.raw`(?<unclosed>/\*)`,
    String.raw`(?<integer>\d+(?<fraction>\.\d+)?)`,
    String.raw`(?<name>[\p{L}_][\p{L}\p{M}\d_₀-₉'′]*)`,
    ...SYMBOLS,
    "(?<strange>.)",
  ].join("|"),
  "gsu",
);

/** The last is `end`. A `[` that touches a name has the kind `index`. */
export function tokenize(source: Source): Token[] {
  const { text } = source;
  if (text.length > MAX_CHARACTERS)
    throw new Abandoned(
      "too-large",
      { source, start: 0, end: 1 },
      `a file may have at most ${MAX_CHARACTERS} characters`,
    );
  const tokens: Token[] = [];
  for (const { 0: written, index: start, groups = {} } of text.matchAll(TOKEN)) {
    const end = start + written.length;
    const refusal = (code: string, message: string) =>
      refusalAt({ source, start, end }, code, message);
    if (groups["blank"]) continue;
    if (groups["unclosed"]) throw refusal("unclosed", "this comment is never closed by */");
    if (groups["fraction"]) throw refusal("syntax", "the only numbers are integers");
    if (groups["strange"]) throw refusal("bad-character", strangeCharacter(written));
    const previous = tokens.at(-1);
    const isIndex = written === "[" && previous?.kind === "name" && previous.end === start;
    const kind = isIndex
      ? "index"
      : groups["integer"]
        ? "integer"
        : (KINDS.get(written.toLowerCase()) ?? "name");
    tokens.push({ kind, text: written.normalize(), start, end, label: undefined });
  }
  const end = tokens.at(-1)?.end ?? 0;
  return [...inContext(tokens), { kind: "end", text: "", start: end, end, label: undefined }];
}

function strangeCharacter(character: string): string {
  if (character === "\ufffd") return "this character is not UTF-8. Save the file as UTF-8";
  const advice = "–—".includes(character)
    ? ". Use a plain minus: -"
    : character === "^"
      ? ". Write a power as a product, or define it with FUNCTION"
      : "";
  return `"${excerpt(character)}" has no meaning in a While program${advice}`;
}
