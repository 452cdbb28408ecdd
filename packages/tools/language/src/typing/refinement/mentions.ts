// Some of an abstraction's names stay in scope for the sake of what is inherited, and are out of bounds to
// the refinement's own text (reference manual 7.3 and 7.8).

import { replacing, type Fix } from "../../fixes.ts";
import type { Reporter } from "../../reporter.ts";
import { executedIn, rootsOf } from "../../syntax/code.ts";
import type { MachineTree } from "../../syntax/tree.ts";
import { nodesIn } from "../../syntax/walk.ts";
import type { Inheritance } from "./inheritance.ts";

export function checkMentions(
  written: MachineTree,
  { abstraction, unseen }: Inheritance,
  reporter: Reporter,
): void {
  const executed = new Set(executedIn(written));
  for (const node of nodesIn(rootsOf(written))) {
    if (node.kind !== "name" || !node.declaration) continue;
    const { name, kind, link, machine, isConcrete } = node.declaration;
    const refuse = (reason: string, ...fixes: Fix[]) =>
      reporter.error("not-visible", node.span, `${name} cannot be used here: ${reason}`, ...fixes);
    if (unseen.has(node.declaration))
      refuse(`${abstraction.name} sees it, and does not pass it on. Add SEES ${machine}`, {
        clause: "SEES",
        text: machine,
      });
    else if (node.before && link === "REFINES")
      refuse(
        `it is a variable of the abstraction ${machine}, which no loop changes. Leave out $0`,
        replacing(node.span, name),
      );
    else if (kind === "constant" && link === "REFINES" && !isConcrete && executed.has(node))
      refuse(
        `it is an abstract constant of ${machine}, so only properties, invariants and assertions may mention it. To keep it, declare it again`,
      );
  }
}
