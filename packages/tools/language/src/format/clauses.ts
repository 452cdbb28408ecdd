// The layout of a machine's clauses, definitions and operations.

import { conjunctsLayout, sequenceLayout } from "./blocks.ts";
import { listLayout, phraseLayout, valueLayout } from "./formulas.ts";
import {
  blankLine,
  closing,
  group,
  indent,
  joined,
  kept,
  line,
  newline,
  row,
  space,
  wrap,
  type Layout,
} from "./layout.ts";
import { itemsOf, separated, type Part } from "./parts.ts";

/** The header, the clauses and the last END. */
export const machineLayout = (parts: readonly Part[]): Layout =>
  separated(parts, () => closing(blankLine));

export function headerLayout([keyword, ...rest]: readonly [Part, ...Part[]]): Layout {
  return row([keyword.layout, space, phraseLayout(rest)]);
}

export function clauseLayout([keyword, ...parts]: readonly [Part, ...Part[]]): Layout {
  if (keyword.kind.endsWith("OPERATIONS")) {
    const operations = itemsOf(parts, ";", phraseLayout);
    return row([keyword.layout, indent([blankLine, row(joined(operations, blankLine))])]);
  }
  return group([keyword.layout, indent([line, contentLayout(keyword.kind, parts)])]);
}

function contentLayout(clause: string, parts: readonly Part[]): Layout {
  if (["SETS", "DEFINITIONS", "VALUES", "INITIALISATION"].includes(clause))
    return sequenceLayout(parts);
  if (["CONSTRAINTS", "PROPERTIES", "INVARIANT", "ASSERTIONS"].includes(clause))
    return row(joined(itemsOf(parts, ";", conjunctsLayout), kept(newline)));
  return listLayout(parts, kept(wrap));
}

/** An operation or a definition. A body that is a block, or has several lines, goes below its header. */
export function namedLayout(parts: readonly Part[], sign: "=" | "=="): Layout {
  const at = parts.findIndex(({ kind }) => kind === sign);
  const [{ layout: signLayout }, ...body] = parts.slice(at) as [Part, ...Part[]];
  const header = row([phraseLayout(parts.slice(0, at)), space, signLayout]);
  const kind = body[0]?.kind;
  if (kind === "extension" || kind === "literal") return row([header, valueLayout(body)]);
  const gap = kind === "block" ? newline : line;
  return row([header, group([indent([gap, phraseLayout(body)])])]);
}
