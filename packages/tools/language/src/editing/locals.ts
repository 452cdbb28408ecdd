// The names that hold in only a stretch of a file. They are read from the tokens, so an error loses few of them.

import type { Range } from "../syntax/lossless.ts";
import type { NameKind } from "./knowledge.ts";
import type { Leaf } from "./leaves.ts";

export interface Binding extends Range {
  readonly names: readonly (readonly [leaf: Leaf, kind: NameKind])[];
}

const BINDERS = ["!", "#", "%", "SIGMA", "PI", "UNION", "INTER", "ANY", "LET", "VAR", "{"];

/** What the token at an index begins to bind, if anything. */
export function bindingAt(leaves: readonly Leaf[], index: number): Binding | undefined {
  const leaf = leaves[index];
  if (!leaf) return undefined;
  const { kind, start, parent, unit } = leaf;
  if (start === unit.start && (unit.kind === "operation" || unit.kind === "definition"))
    return { start, end: unit.end, names: inHeader(listedFrom(leaves, index, "<--"), unit.kind) };
  if (!BINDERS.includes(kind)) return undefined;
  const listed = listedFrom(leaves, index + 1);
  const next = leaves[index + 1 + listed.length]?.kind;
  // `{a, b}` binds nothing.
  if (kind === "{" && next !== "|" && next !== ".") return undefined;
  const own = kind === "VAR" ? "local variable" : "bound variable";
  const names = listed.filter((each) => each.kind === "name").map((each) => [each, own] as const);
  return { start, end: parent.kind === "error" ? unit.end : parent.end, names };
}

/** The tokens of a list of names, which may be in brackets. */
function listedFrom(leaves: readonly Leaf[], from: number, ...more: string[]): Leaf[] {
  const listed: Leaf[] = [];
  for (let leaf; (leaf = leaves[from + listed.length]); listed.push(leaf)) {
    const followsName = listed.at(-1)?.kind === "name";
    const fits = leaf.kind === "name" ? !followsName : ["(", ")", ",", ...more].includes(leaf.kind);
    if (!fits) break;
  }
  return listed;
}

function inHeader(header: readonly Leaf[], unit: "operation" | "definition"): Binding["names"] {
  const arrow = header.findIndex(({ kind }) => kind === "<--");
  const named = (leaves: readonly Leaf[], kind: NameKind) =>
    leaves.filter((each) => each.kind === "name").map((each) => [each, kind] as const);
  const own = header.slice(arrow + 1, arrow + 2);
  return [
    ...named(header.slice(0, Math.max(0, arrow)), "output"),
    ...named(own, unit),
    ...named(header.slice(arrow + 2), unit === "operation" ? "input" : "definition's parameter"),
  ];
}
