// The compiler and the linter refuse a value that nothing reads. B allows one, so such assignments are left out.

import type { Declaration } from "@b-machines/language";
import { declared, formulasOf, partsOf, type Substitution } from "@b-machines/system";
import { declarationsIn, isPartial } from "../formulas/shapes.ts";
import { everyPartOf, surelyWrites, withInner } from "./parts.ts";

type Live = ReadonlySet<Declaration>;

/** The names whose values matter before a substitution, given those that matter after it. */
function liveBefore(node: Substitution, after: Live): Live {
  if (node.kind === "sequence")
    return node.parts.reduceRight((live, part) => liveBefore(part, live), after);
  return new Set([
    ...[...after].filter((each) => !surelyWrites(node, each)),
    ...formulasOf(node).flatMap((each) => [...declarationsIn(each)]),
    ...partsOf(node).flatMap((each) => [...liveBefore(each, new Set())]),
  ]);
}

/** `live` has the names that are read afterwards. A value that may be ill defined is still worked out. */
export function withoutDeadStores(node: Substitution, live: Live): Substitution {
  const count = (each: Substitution) => everyPartOf(each).flatMap(formulasOf).length;
  const fewer = pruned(node, live);
  // In a loop, to leave one out can make an earlier one dead.
  return count(fewer) < count(node) ? withoutDeadStores(fewer, live) : fewer;
}

function pruned(node: Substitution, live: Live): Substitution {
  const nowhere = ({ name, type }: Declaration) => declared(name, type, "local variable");
  const orNowhere = (each: Declaration) => (live.has(each) ? each : nowhere(each));
  switch (node.kind) {
    case "assign": {
      const changing = node.assignments.filter(
        ({ variable, value }) =>
          value.kind !== "name" || value.declaration !== variable || variable.kind !== "variable",
      );
      const kept = { ...node, assignments: changing.filter(({ variable }) => live.has(variable)) };
      const locals = changing
        .filter(({ variable, value }) => !live.has(variable) && isPartial(value))
        .map(({ variable, value }) => ({
          variable: nowhere(variable),
          value,
        }));
      return locals.length > 0
        ? { kind: "local", span: node.span, mayChoose: false, locals, body: kept }
        : kept;
    }
    case "element":
      return { ...node, variables: node.variables.map(orNowhere) };
    case "call":
      return { ...node, outputs: node.outputs.map(orNowhere) };
    case "any":
    case "local":
    case "assert":
    case "if":
    case "choice":
    case "parallel":
      return withInner(node, (each) => pruned(each, live));
    case "while":
      return withInner(node, (each) => pruned(each, liveBefore(node, live)));
    case "sequence": {
      let after = live;
      const parts = node.parts.toReversed().map((each) => {
        const part = pruned(each, after);
        after = liveBefore(part, after);
        return part;
      });
      return { ...node, parts: parts.reverse() };
    }
  }
}
