// The branches of an operation and of those that it calls, each with its condition in words.

import { outermost, quoted, type Formula, type Span } from "@b-machines/language";
import { partsOf, type Branching, type Substitution } from "@b-machines/system";
import { unwrittenElseOf } from "../../evaluator/solutions.ts";
import { placeKeyOf } from "../branches.ts";

export interface Fork {
  /** Copies of one text, as in a definition or a machine that is included twice, have one key. */
  readonly key: string;
  readonly condition: string;
  readonly body: Substitution;
  /** The bodies of all the branches of its IF or its CHOICE. */
  readonly rivals: readonly Substitution[];
  /** The machine may choose between those. */
  readonly isChoice: boolean;
}

/** Each comes before those inside it. */
export function forksOf(root: Substitution): Fork[] {
  const seen = new Set<Substitution>();
  // The `subject` is what a CASE looks at.
  const visit = (node: Substitution, subject?: Formula): Fork[] => {
    if (seen.size === seen.add(node).size) return [];
    const parts = node.kind === "call" ? [node.operation.body] : partsOf(node);
    if (node.kind !== "if" && node.kind !== "choice")
      return parts.flatMap((part) =>
        visit(part, node.kind === "local" ? node.locals[0]?.value : undefined),
      );
    const isChoice = node.kind === "choice";
    const rivals = isChoice || node.otherwise ? parts : [...parts, unwrittenElseOf(node)];
    return rivals.flatMap((body, index): Fork[] => {
      const key = (parts.includes(body) ? "" : "else ") + placeKeyOf(body);
      const condition = conditionOf(node, index, subject);
      return [{ key, condition, body, rivals, isChoice }, ...visit(body)];
    });
  };
  return visit(root);
}

function conditionOf(node: Branching, index: number, subject?: Formula): string {
  const textOf = (span: Span) => quoted(node.span.via ? span : outermost(span));
  const branch = node.branches[index];
  if (!branch)
    return node.branches.length === 1
      ? `not(${conditionOf(node, 0, subject)})`
      : "no other condition holds";
  if (!branch.guard) return `choice ${index + 1} is made`;
  const written = branch.guardSpans.map(textOf).join(" or ");
  return subject ? `${textOf(subject.span)} is ${written}` : written;
}
