// The lossless tree of a file. It holds every character, whether or not the text is valid B, so that
// tools can change one part and leave the rest as it was written.

import type { Row } from "../row.ts";
import { triviaIn, type Token, type Trivia } from "./lexer.ts";

/** An operator's node has the operator's form as its kind. An `error` holds what could not be read. */
export type NodeKind =
  | ("file" | "header" | "clause" | "footer" | "reference" | "set" | "definition" | "operation")
  | (Row["form"] | "name" | "literal" | "brackets" | "binder" | "substituted")
  | ("record" | "recordField" | "fieldAccess")
  | ("skip" | "assignment" | "call" | "parallel" | "sequence" | "block" | "branch")
  | "error";

/** Offsets in a file's text. Those of a node or a token leave out the trivia before it. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

/** What the parser records each time that it finishes a node. */
export interface NodeRange extends Range {
  readonly kind: NodeKind;
}

export interface SyntaxNode extends NodeRange {
  readonly children: readonly (SyntaxNode | SyntaxToken)[];
}

/** The last token of a file has the kind `end` and no text, and holds the trivia at the file's end. */
export interface SyntaxToken extends Range {
  readonly kind: Token["kind"];
  /** Exactly as it is written. */
  readonly text: string;
  /** The white space and comments between the token before and this one. */
  readonly trivia: readonly Trivia[];
}

export type SyntaxElement = SyntaxNode | SyntaxToken | Trivia;

/** The nodes are in the order in which they were finished, so each comes after its children. */
export function buildTree(
  text: string,
  tokens: readonly Token[],
  nodes: readonly NodeRange[],
): SyntaxNode {
  const leaves = tokens.map((token, index): SyntaxToken => {
    const { start, end } = token.kind === "end" ? { start: text.length, end: text.length } : token;
    const trivia = triviaIn(text, tokens[index - 1]?.end ?? 0, start);
    return { kind: token.kind, text: text.slice(start, end), start, end, trivia };
  });
  const orphans: (SyntaxNode | SyntaxToken)[] = [];
  let next = 0;
  for (const node of nodes) {
    for (let leaf; (leaf = leaves[next]) && leaf.start < node.end; next++) orphans.push(leaf);
    const children = orphans.splice(orphans.findLastIndex(({ start }) => start < node.start) + 1);
    orphans.push({ kind: node.kind, start: node.start, end: node.end, children });
  }
  const children = [...orphans, ...leaves.slice(next)];
  return { kind: "file", start: children[0]?.start ?? 0, end: text.length, children };
}

/** A tree's nodes, trivia and tokens in the order of the text, each node before its children. */
export function* elementsOf(root: SyntaxNode): Generator<SyntaxElement> {
  // `1 + 1 + ...` can be deeper than the call stack, so this does not recurse.
  const pending: (SyntaxNode | SyntaxToken)[] = [root];
  for (let element = pending.pop(); element; element = pending.pop()) {
    if ("children" in element)
      for (const child of element.children.toReversed()) pending.push(child);
    else yield* element.trivia;
    yield element;
  }
}
