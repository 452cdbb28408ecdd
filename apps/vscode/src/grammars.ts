// The TextMate grammars, which the build writes out. They colour a file until the server has answered, and the code
// in a hover. B's words and operators come from the language's own table.

import { OPERATORS, RESERVED_WORDS } from "@b-machines/language";

const rule = (name: string, match: string) => ({ name, match });
const escaped = (text: string) => text.replace(/[$()*+./?[\\\]^{|}]/g, "\\$&");

// To B, lambda is an operator, and a letter only inside a name.
const LETTER = String.raw`[\p{L}&&[^λ𝜆]]`;
const IN_NAME = String.raw`[\p{L}\d_₀-₉′‘’]`;

/** The longest comes first, and a word does not match the start of a name. */
function anyOf(spellings: readonly string[]): string {
  return spellings
    .toSorted((one, other) => other.length - one.length)
    .map((each) => escaped(each) + (/^[a-z]/i.test(each) ? `(?!${IN_NAME})` : ""))
    .join("|");
}

function spellingsOf(...forms: string[]): string[] {
  return Object.entries(OPERATORS)
    .filter(([, { form }]) => forms.includes(form))
    .flatMap(([usual, { written, also, converse }]) => [
      ...(written === undefined ? [usual] : []),
      ...(also?.split(" ") ?? []),
      ...(converse === undefined ? [] : [converse]),
    ]);
}

const OPERATOR_SPELLINGS = spellingsOf("infix", "prefix", "postfix").filter((each) => each !== ",");
const ESCAPE = rule("constant.character.escape.b", String.raw`\\.`);

const COMMENTS = [
  rule("comment.line.double-slash.b", "//.*"),
  {
    name: "comment.block.b",
    begin: String.raw`/\*(@\s*\w+)?`,
    beginCaptures: { 1: { name: "storage.type.pragma.b" } },
    end: String.raw`\*/`,
  },
];

// A name is taken whole, so that no word or number is found inside it.
const FORMULAS = [
  ...COMMENTS,
  { name: "string.quoted.triple.b", begin: "'''", end: "'''", patterns: [ESCAPE] },
  { name: "string.quoted.double.b", begin: '"', end: '"|$', patterns: [ESCAPE] },
  rule("constant.numeric.b", String.raw`0x\h+|\d+(?:\.\d+(?:[eE][-+]?\d+)?)?`),
  rule("constant.language.b", anyOf(spellingsOf("word", "extension"))),
  rule("support.function.b", anyOf(spellingsOf("function"))),
  rule("keyword.operator.b", `:=|::|==|<--|\\$0|${anyOf(OPERATOR_SPELLINGS)}`),
  rule("keyword.control.b", anyOf(RESERVED_WORDS)),
  rule("keyword.operator.b", String.raw`[\p{Sm}!#%λ𝜆]`),
  rule("meta.name.b", `${LETTER}${IN_NAME}*|\`(?:[^\`\\\\]|\\\\.)+\``),
];

/** The words that are keywords only in some places, such as `sum`, are left to the server. */
const TRIPLES = [
  ...COMMENTS,
  rule("constant.numeric.b", String.raw`\d+`),
  rule("constant.language.b", String.raw`(?i:true|false)\b|[⊤⊥]`),
  rule("keyword.control.b", String.raw`(?i:if|then|elsif|else|end|while|variant|do|skip)\b`),
  rule("keyword.control.b", String.raw`(?:FI|OD|FUNCTION|FOR)\b`),
  rule("keyword.operator.b", String.raw`(?i:and|or|not|mod|forall|exists)\b|[\p{Sm}!%&*/:\\-]`),
  rule("meta.name.b", String.raw`[\p{L}_][\p{L}\p{M}\d_₀-₉'′]*`),
];

// An operation may have the name of a keyword, and is then followed by its outputs.
const SCENARIOS = [
  {
    match: String.raw`^\s*(scenario|machine)(?!\s+-->)(\s(?:(?!/[/*]).)*)`,
    captures: { 1: { name: "keyword.control.b" }, 2: { name: "entity.name.section.b" } },
  },
  {
    match: String.raw`^\s*((?:set|refused)(?=[ \t]+(?![ \t]|-->))|assert(?=[ \t(]))`,
    captures: { 1: { name: "keyword.control.b" } },
  },
  ...FORMULAS,
];

/** By language. */
export const GRAMMARS = {
  b: { scopeName: "source.b", patterns: FORMULAS },
  "b-hoare": { scopeName: "source.b-hoare", patterns: TRIPLES },
  "b-scenario": { scopeName: "source.b-scenario", patterns: SCENARIOS },
};
