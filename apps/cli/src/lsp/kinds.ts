// The protocol's nearest words for each kind of thing.

import type { NameKind, Offer, OutlineItem } from "@b-machines/language";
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

export const LEGEND = {
  tokenTypes: [...new Set(Object.values(COLOURS).map(([colour]) => colour))],
  tokenModifiers: ["declaration", "readonly"],
};

/** Its type and its modifiers, as numbers in the legend. */
export function tokenOf({
  kind,
  isDeclaration = false,
}: Colour): [type: number, modifiers: number] {
  const modifiers = Number(isDeclaration) + 2 * Number(kind === "constant");
  return [LEGEND.tokenTypes.indexOf(COLOURS[kind][0]), modifiers];
}

export const itemKindOf = ({ kind }: Offer): Item =>
  kind === "keyword" ? Item.Keyword : NAMES[kind][1];

export function symbolKindOf({ kind }: OutlineItem): Symbol {
  if (kind === "clause") return Symbol.Namespace;
  if (kind === "scenario") return Symbol.Method;
  return kind === "label" ? Symbol.Boolean : NAMES[kind][2];
}
