// A file's clauses, each with what it declares.

import { labelIn } from "../syntax/lexer.ts";
import type { Range, SyntaxNode } from "../syntax/lossless.ts";
import { CLAUSES } from "../syntax/vocabulary.ts";
import type { Mention, OutlineItem } from "./knowledge.ts";
import type { Leaf } from "./leaves.ts";
import { LINKS } from "./mentions.ts";

const LISTS = /^((CONCRETE_|ABSTRACT_)?(CONSTANTS|VARIABLES)|SETS|PROMOTES)$/;

export function outlineOf(leaves: readonly Leaf[], mentions: readonly Mention[]): OutlineItem[] {
  const byEnd = new Map(mentions.map((each) => [each.end, each.meaning]));
  const clauses: (OutlineItem & { end: number; children: OutlineItem[] })[] = [];
  const named = new Map<SyntaxNode, OutlineItem[]>();
  for (const leaf of leaves.slice(0, -1)) {
    const { kind, text, start, end, unit, clause } = leaf;
    if (start === unit.start && CLAUSES.some((each) => each === kind) && unit.kind === "clause")
      clauses.push({ ...outlineItem(text, "clause", leaf), children: [] });
    const owner = clauses.at(-1);
    if (!owner || unit.kind === "footer") continue;
    owner.end = end;
    for (const comment of leaf.trivia) {
      const label = comment.start > owner.start && unit.kind === "clause" && labelIn(comment.text);
      if (label) owner.children.push(outlineItem(label, "label", comment));
    }

    const meaning = kind === "name" ? byEnd.get(end) : undefined;
    const [siblings, detail] = [named.get(unit), meaning?.signature ?? ""];
    if (!meaning) continue;
    if (unit.kind === "definition") {
      if (start === unit.start) owner.children.push(outlineItem(text, "definition", leaf, unit));
    } else if (unit.kind === "set" && siblings) {
      siblings.push(outlineItem(text, meaning.kind, leaf));
    } else if (unit.kind === "set" || (unit.kind === "operation" && meaning.kind === "operation")) {
      if (siblings) continue;
      const children: OutlineItem[] = [];
      named.set(unit, children);
      owner.children.push({ ...outlineItem(text, meaning.kind, leaf, unit), detail, children });
    } else if (LINKS.includes(clause) ? start === unit.start : LISTS.test(clause)) {
      owner.children.push({ ...outlineItem(text, meaning.kind, leaf), detail });
    }
  }

  const [keyword, name] = leaves;
  if (keyword?.unit.kind !== "header" || name?.kind !== "name") return clauses;
  const whole = { start: keyword.start, end: leaves.at(-2)?.end ?? name.end };
  return [
    { ...outlineItem(name.text, "machine", name, whole), detail: keyword.text, children: clauses },
  ];
}

export function outlineItem(
  name: string,
  kind: OutlineItem["kind"],
  at: Range,
  whole = at,
): OutlineItem {
  const { start, end } = whole;
  return { name, kind, detail: "", start, end, at: { start: at.start, end: at.end }, children: [] };
}
