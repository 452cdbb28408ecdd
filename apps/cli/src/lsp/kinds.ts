// The protocol's nearest words for each kind of thing.

import { OPERATORS, type NameKind, type Offer, type OutlineItem } from "@b-machines/language";
import type { Colour } from "@b-machines/session";
import { CompletionItemKind as Item, SymbolKind as Symbol } from "vscode-languageserver/node";

const NAMES: Record<NameKind, readonly [colour: string, item: Item, symbol: Symbol]> = {
  machine: ["namespace", Item.Module, Symbol.Module],
  prefix: ["namespace", Item.Module, Symbol.Namespace],
  file: ["string", Item.File, Symbol.File],
  set: ["type", Item.Enum, Symbol.Enum],
  "set element": ["enumMember", Item.EnumMember, Symbol.EnumMember],
  parameter: ["typeParameter", Item.TypeParameter, Symbol.TypeParameter],
  constant: ["variable", Item.Constant, Symbol.Constant],
  variable: ["variable", Item.Variable, Symbol.Variable],
  operation: ["function", Item.Function, Symbol.Function],
  function: ["function", Item.Function, Symbol.Function],
  "library function": ["function", Item.Function, Symbol.Function],
  definition: ["macro", Item.Reference, Symbol.Constant],
  "definition's parameter": ["parameter", Item.Variable, Symbol.Variable],
  input: ["parameter", Item.Variable, Symbol.Variable],
  output: ["parameter", Item.Variable, Symbol.Variable],
  "bound variable": ["parameter", Item.Variable, Symbol.Variable],
  "local variable": ["variable", Item.Variable, Symbol.Variable],
  field: ["property", Item.Field, Symbol.Field],
};

const COLOURS: Record<Colour["kind"], readonly [colour: string, ...unknown[]]> = {
  ...NAMES,
  keyword: ["keyword"],
  comment: ["comment"],
  number: ["number"],
  string: ["string"],
  symbol: ["operator"],
};

const FORMS = new Map([
  ["infix", "operator"],
  ["function", "function"],
  ["word", "enumMember"],
]);

/** To the lexer `card`, `TRUE` and `or` are keywords, and in that colour they would hide a machine's structure. */
const BUILT_IN = new Map(
  Object.entries(OPERATORS).flatMap(([usual, { form, also }]) =>
    [usual, ...(also?.split(" ") ?? [])].map((spelling) => [spelling, FORMS.get(form)] as const),
  ),
);

export const LEGEND = {
  tokenTypes: [...new Set(Object.values(COLOURS).map(([colour]) => colour))],
  tokenModifiers: ["declaration", "readonly", "defaultLibrary"],
};

/** Its type and its modifiers, as numbers in the legend. `word` is its text, if that is B. */
export function tokenOf(
  { kind, isDeclaration = false }: Colour,
  word = "",
): [type: number, modifiers: number] {
  const builtIn = kind === "keyword" ? BUILT_IN.get(word) : undefined;
  const modifiers =
    Number(isDeclaration) + 2 * Number(kind === "constant") + 4 * Number(builtIn !== undefined);
  return [LEGEND.tokenTypes.indexOf(builtIn ?? COLOURS[kind][0]), modifiers];
}

export const itemKindOf = ({ kind }: Offer): Item =>
  kind === "keyword" ? Item.Keyword : NAMES[kind][1];

export function symbolKindOf({ kind }: OutlineItem): Symbol {
  if (kind === "clause") return Symbol.Namespace;
  if (kind === "scenario") return Symbol.Method;
  return kind === "label" ? Symbol.Boolean : NAMES[kind][2];
}
