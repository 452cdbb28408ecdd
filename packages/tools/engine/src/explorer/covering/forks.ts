// The branches of an operation and of those that it calls, each with its condition in words.

import { outermost, quoted, type Formula, type Span } from "@b-machines/language";
import { partsOf, type Branching, type Substitution } from "@b-machines/system";
import { placeKeyOf } from "../branches.ts";

export interface Fork {
  /** Copies of one text, as in a definition or a machine that is included twice, have one key. */
  readonly key: string;
  readonly condition: string;
  readonly span: Span;
  readonly isTakenBy: (entered: ReadonlySet<Substitution>) => boolean;
  /** The branches among which the machine may choose, if this is one of them. */
  readonly rivals: readonly Substitution[];
}

interface Surroundings {
  /** The branches that lead here. */
  readonly within: readonly Substitution[];
  readonly isInLoop: boolean;
  /** What the CASE looks at, if this is its body. */
  readonly subject?: Formula | undefined;
}

/** Each comes before those inside it. */
export function forksOf(root: Substitution): Fork[] {
  const seen = new Set<Substitution>();
  const visit = (node: Substitution, around: Surroundings): Fork[] => {
    if (seen.size === seen.add(node).size) return [];
    const { within } = around;
    const isInLoop = around.isInLoop || node.kind === "while";
    const parts = node.kind === "call" ? [node.operation.body] : partsOf(node);
    if (node.kind !== "if" && node.kind !== "choice") {
      const subject = node.kind === "local" ? node.locals[0]?.value : undefined;
      return parts.flatMap((part) => visit(part, { within, isInLoop, subject }));
    }
    const written = parts.flatMap((body, index): Fork[] => [
      {
        key: placeKeyOf(body),
        condition: conditionOf(node, index, around),
        span: body.span,
        rivals: node.kind === "choice" ? parts : [],
        isTakenBy: (entered) => entered.has(body),
      },
      ...visit(body, { within: [...within, body], isInLoop }),
    ]);
    // An ELSE that is not written leaves no mark, so it is known by the others' absence. A loop would blur that.
    if (node.kind === "choice" || node.otherwise || isInLoop) return written;
    const unwritten: Fork = {
      key: `else ${placeKeyOf(node)}`,
      condition: conditionOf(node, parts.length, around),
      span: node.span,
      rivals: [],
      isTakenBy: (entered) =>
        within.every((each) => entered.has(each)) && !parts.some((each) => entered.has(each)),
    };
    return [...written, unwritten];
  };
  return visit(root, { within: [], isInLoop: false });
}

function conditionOf(node: Branching, index: number, around: Surroundings): string {
  const { subject } = around;
  const textOf = (span: Span) => quoted(node.span.via ? span : outermost(span));
  const branch = node.branches[index];
  if (!branch)
    return node.branches.length === 1
      ? `not(${conditionOf(node, 0, around)})`
      : "no other condition holds";
  if (!branch.guard) return `choice ${index + 1} is made`;
  const written = branch.guardSpans.map(textOf).join(" or ");
  return subject ? `${textOf(subject.span)} is ${written}` : written;
}
