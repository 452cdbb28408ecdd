// From a lossless tree to its layout. A tree can be deeper than the call stack, so this does not recurse.

import { CONNECTIVE } from "../operators.ts";
import type { SyntaxNode, SyntaxToken } from "../syntax/lossless.ts";
import { blockLayout, parallelLayout, sequenceLayout, shortBlockLayout } from "./blocks.ts";
import { clauseLayout, headerLayout, machineLayout, namedLayout } from "./clauses.ts";
import { infixLayout, phraseLayout, precedenceOf } from "./formulas.ts";
import { kept, newline, row, wordLayout, type Layout } from "./layout.ts";
import type { Part } from "./parts.ts";
import { wordsOf } from "./words.ts";

type Child = SyntaxNode | SyntaxToken;

/** The layout of a node, from those of its children. */
export type NodeLayout = (kind: SyntaxNode["kind"], parts: readonly [Part, ...Part[]]) => Layout;

export const layoutInB: NodeLayout = (kind, parts) => {
  switch (kind) {
    case "file":
      return machineLayout(parts);
    case "header":
      return headerLayout(parts);
    case "clause":
      return clauseLayout(parts);
    case "operation":
      return namedLayout(parts, "=");
    case "definition":
      return namedLayout(parts, "==");
    case "parallel":
      return parallelLayout(parts);
    case "sequence":
      return sequenceLayout(parts);
    case "block":
      return blockLayout(parts);
    case "conditional":
      return shortBlockLayout(parts);
    case "binder":
      return parts[0].kind === "LET" ? shortBlockLayout(parts) : phraseLayout(parts);
    case "infix":
      return infixLayout(parts);
    default:
      return phraseLayout(parts);
  }
};

export function layoutOf(root: SyntaxNode, layOut: NodeLayout): Layout {
  const parts = new Map<Child, Part>();
  for (const [token, word] of wordsOf(root))
    parts.set(token, { kind: token.kind, layout: wordLayout(word) });
  const partsOf = (children: readonly Child[]) => children.flatMap((each) => parts.get(each) ?? []);

  const nodes: [SyntaxNode, Child[]][] = [[root, root.children.slice(0, -1)]];
  for (const [, children] of nodes)
    for (const child of children) if ("children" in child) nodes.push([child, childrenOf(child)]);
  for (const [node, children] of nodes.toReversed()) {
    const layout = layOut(node.kind, partsOf(children) as [Part, ...Part[]]);
    parts.set(node, { kind: node.kind, layout, operator: operatorOf(node) });
  }
  // The file's last token has no text, and holds the comments at its end.
  const file = partsOf([root, ...root.children.slice(-1)]);
  return row(file.flatMap(({ layout }) => [kept(newline), layout]));
}

const operatorOf = (node: Child | undefined) =>
  node && "children" in node && node.kind === "infix" ? node.children[1]?.kind : undefined;

/** A chain such as `a + b - c` counts as one node, and so does a block with its branches. */
function childrenOf(node: SyntaxNode): Child[] {
  const children: Child[] = [];
  const pending = node.children.toReversed();
  for (let child = pending.pop(); child; child = pending.pop()) {
    const isMerged = isBranch(child) || (children.length === 0 && continuesChain(node, child));
    if (isMerged && "children" in child)
      for (const each of child.children.toReversed()) pending.push(each);
    else children.push(child);
  }
  return children;
}

const isBranch = (child: Child) =>
  child.kind === "branch" || ("children" in child && child.children[0]?.kind === "ELSIF");

/** `&` and `or` share a precedence, but a mixture is easier to read with each as a chain of its own. */
function continuesChain(node: SyntaxNode, left: Child): boolean {
  const [outer, inner] = [node, left].map((each) => precedenceOf(operatorOf(each) ?? ""));
  return outer !== undefined && outer === inner && outer !== CONNECTIVE;
}
