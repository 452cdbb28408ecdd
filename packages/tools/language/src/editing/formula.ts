// A formula that stands inside other text, such as a comment or a scenario, and is given here as a text of its own.

import { Reporter } from "../reporter.ts";
import type { Source } from "../source.ts";
import { parseFormula } from "../syntax/formulas.ts";
import { buildTree } from "../syntax/lossless.ts";
import { RecoveringCursor } from "../syntax/recovery.ts";
import { explanationAt } from "./explanations.ts";
import type { Knowledge } from "./knowledge.ts";
import { leavesOf, type Leaf } from "./leaves.ts";
import type { Meanings } from "./meanings.ts";
import { Mentions } from "./mentions.ts";

function leavesIn(source: Source): Leaf[] {
  const cursor = new RecoveringCursor(source, new Reporter());
  cursor.unit("clause", () => parseFormula(cursor));
  cursor.skipRest();
  return leavesOf(buildTree(source.text, cursor.tokens, cursor.nodes));
}

export function knowledgeOfFormula(
  source: Source,
  reader: Meanings | undefined,
): Pick<Knowledge, "mentions" | "explanationAt"> {
  const leaves = leavesIn(source);
  return {
    mentions: new Mentions(source, leaves, reader ? [reader] : []).all,
    explanationAt: (offset) => explanationAt(offset, leaves),
  };
}

/** Those that it does not bind, and that are no fields. */
export function freeNamesIn(text: string): Leaf[] {
  const source = { file: "", text };
  const leaves = leavesIn(source);
  const own = new Set(new Mentions(source, leaves, []).all.map(({ end }) => end));
  return leaves.filter(({ kind, end }) => kind === "name" && !own.has(end));
}
