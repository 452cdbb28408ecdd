// The branches that calls take, and those that none has taken.

import type { Setup } from "@b-machines/kernel";
import type { Span } from "@b-machines/language";
import { partsOf, type Substitution } from "@b-machines/system";
import type { Environment } from "../evaluator/environment.ts";
import { SpecificationSetup, type State } from "../evaluator/setup.ts";
import type { Path } from "../evaluator/solutions.ts";
import type { Chance } from "../evaluator/solver/propagation.ts";
import type { Call } from "./call.ts";

/** With chance, a call in B gives one outcome of each ANY and `::`. A machine in TypeScript shows no branches. */
export function attemptWithBranches(
  setup: Setup,
  state: unknown,
  { operation, args }: Call,
  chance?: Chance,
) {
  const path: Path = { spans: [], calls: [], branches: [] };
  const attempt =
    setup instanceof SpecificationSetup
      ? setup.call(state as State, operation, args, undefined, { path, chance })
      : setup.call(state, operation, args);
  return { attempt, branches: path.branches };
}

export class Branches {
  /** Each branch that was taken has a number. */
  readonly #numbers = new Map<Substitution, number>();

  /** Gives a name for this set of branches. */
  note(taken: readonly Substitution[]): string {
    const numbers = taken.map((each) => {
      const number = this.#numbers.get(each) ?? this.#numbers.size;
      this.#numbers.set(each, number);
      return number;
    });
    return [...new Set(numbers)].join();
  }
}

export const placeKeyOf = ({ span }: Substitution): string =>
  `${span.source.file}:${span.start}:${span.end}`;

/** The outermost branches that the evaluator has not entered, in the given operations and those that they call. Copies of one text count as one. */
export function branchesMissed(
  { system, context }: Environment,
  operations: readonly string[],
): Span[] {
  const taken = new Set([...context.branchesEntered].map(placeKeyOf));
  const missed = new Map<string, Span>();
  const seen = new Set<Substitution>();
  const visit = (node: Substitution): void => {
    if (seen.size === seen.add(node).size) return;
    const isBranching = node.kind === "if" || node.kind === "choice";
    for (const part of node.kind === "call" ? [node.operation.body] : partsOf(node))
      if (isBranching && !taken.has(placeKeyOf(part))) missed.set(placeKeyOf(part), part.span);
      else visit(part);
  };
  for (const [name, { body }] of system.operations) if (operations.includes(name)) visit(body);
  return [...missed.values()];
}
