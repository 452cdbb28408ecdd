// The part of an abstract operation that changes some of its variables.

import { present, type Declaration } from "@b-machines/language";
import { changedBy, type Substitution } from "@b-machines/system";
import { unsupported } from "../../refusal.ts";
import { refuseChoice } from "./body.ts";
import { reads } from "./reading.ts";

/** Nothing if it changes none of them. Whatever else the slice reads, it reads as it was before the operation. */
export function sliceOf(
  node: Substitution,
  kept: readonly Declaration[],
): Substitution | undefined {
  if (!changedBy(node).some((each) => kept.includes(each))) return undefined;
  const skip: Substitution = { kind: "assign", assignments: [], span: node.span, mayChoose: false };
  const inner = (part: Substitution, also: readonly Declaration[] = []) =>
    sliceOf(part, [...kept, ...also]) ?? skip;
  switch (node.kind) {
    case "assign":
      return {
        ...node,
        assignments: node.assignments.filter(({ variable }) => kept.includes(variable)),
      };
    case "assert":
      return inner(node.body);
    case "any":
      return { ...node, body: inner(node.body) };
    case "local":
      return {
        ...node,
        body: inner(
          node.body,
          node.locals.map(({ variable }) => variable),
        ),
      };
    case "if": {
      const branches = node.branches.map((each) => ({ ...each, body: inner(each.body) }));
      return { ...node, branches, otherwise: node.otherwise && sliceOf(node.otherwise, kept) };
    }
    case "parallel":
      return { ...node, parts: node.parts.flatMap((each) => present(sliceOf(each, kept))) };
    case "sequence": {
      const parts = node.parts.flatMap((each, index) => {
        const slice = sliceOf(each, kept);
        const earlier = node.parts.slice(0, index).flatMap(changedBy);
        const lost = slice && earlier.find((one) => !kept.includes(one) && reads(slice, one));
        if (lost) unsupported(each.span, `it reads ${lost.name} in the middle of a step`);
        return present(slice);
      });
      return { ...node, parts };
    }
    case "call": {
      if (node.outputs.some((each) => kept.includes(each)))
        unsupported(node.span, "it takes a value from an included machine");
      const locals = node.operation.inputs.flatMap(({ declaration: variable }, index) =>
        present(node.args[index]).map((value) => ({ variable, value })),
      );
      return { ...skip, kind: "local", locals, body: inner(node.operation.body) };
    }
    case "while":
      return unsupported(node.span, "an abstract operation has a loop");
    case "element":
    case "choice":
      return refuseChoice(node.span);
  }
}
