import type { SyntaxNode, SyntaxToken } from "../syntax/lossless.ts";

/** A token, and where in the lossless tree it stands. */
export interface Leaf extends SyntaxToken {
  readonly parent: SyntaxNode;
  /** The operation, definition, set or reference that it is in, or else the clause or the header. */
  readonly unit: SyntaxNode;
  /** The keyword that begins its clause or header. */
  readonly clause: string;
}

const UNITS = ["header", "clause", "footer", "operation", "definition", "set", "reference"];

/** In the order of the text. The last has the kind `end`. */
export function leavesOf(root: SyntaxNode): Leaf[] {
  const leaves: Leaf[] = [];
  let clause = "";
  // A tree can be deeper than the call stack, so this does not recurse.
  const path = [{ node: root, unit: root, next: 0 }];
  for (let top = path.at(-1); top; top = path.at(-1)) {
    const { node: parent, unit } = top;
    const child = parent.children[top.next++];
    if (!child) path.pop();
    else if ("children" in child)
      path.push({ node: child, unit: UNITS.includes(child.kind) ? child : unit, next: 0 });
    else {
      const opens =
        child.start === unit.start && (unit.kind === "clause" || unit.kind === "header");
      if (opens && child.kind !== "name") clause = child.kind;
      const { kind, text, start, end, trivia } = child;
      leaves.push({ kind, text, start, end, trivia, parent, unit, clause });
    }
  }
  return leaves;
}
