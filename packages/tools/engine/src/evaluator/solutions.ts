// Goes through the solutions of a problem, and notes when some may be missing.

import { compare, type Value } from "@b-machines/kernel";
import type { Span } from "@b-machines/language";
import type { Call, Substitution } from "@b-machines/system";
import type { Frame } from "./context.ts";
import { requireDefinedProblem } from "./definedness/index.ts";
import type { Guide } from "./guidance.ts";
import { OUT_OF_FUEL, Undecided } from "./interruptions.ts";
import { LIMITS } from "./limits.ts";
import type { Problem } from "./solver/problem.ts";
import type { Chance } from "./solver/propagation.ts";
import { settled } from "./values/sets.ts";

/** What ran, in order. */
export interface Path {
  /** The guards that were true, and the assignments, calls and skips that were reached. */
  readonly spans: Span[];
  readonly calls: Call[];
  /** The body of each branch that was taken, which may be an `unwrittenElseOf` an IF. */
  readonly branches: Substitution[];
}

const unwritten = new WeakMap<Substitution, Substitution>();

/** The `skip` that an IF takes if no condition holds and it has no ELSE. */
export function unwrittenElseOf(node: Substitution): Substitution {
  const skip = unwritten.get(node) ?? {
    kind: "assign",
    assignments: [],
    span: node.span,
    mayChoose: false,
  };
  unwritten.set(node, skip);
  return skip;
}

export interface Execution {
  /** The state before the substitution. It is left as it was found. */
  readonly frame: Frame;
  /** Why some outcomes may be missing. */
  cut: Undecided | undefined;
  /** While a trace is replayed: what the step is to lead to. */
  readonly guide?: Guide | undefined;
  /** If it is there, it collects the text that runs. */
  readonly path?: Path | undefined;
  /** If it is there, each ANY and `::` takes just one of its values. */
  readonly chance?: Chance | undefined;
  /** For some ANY and `::`, the values to which each of their names is held. */
  readonly held?: ReadonlyMap<Substitution, readonly (readonly Value[])[]> | undefined;
}

/** The outcomes for every solution. If the fuel runs out, those found so far are still real. */
export function forEachSolution<T>(
  problem: Problem,
  execution: Execution,
  outcomes: () => T[],
  goesOn = () => true,
): T[] {
  const all: T[] = [];
  try {
    const cut = problem.solve(execution.frame, () => {
      for (const outcome of outcomes()) all.push(outcome);
      if (all.length <= LIMITS.listed) return goesOn();
      execution.cut ??= new Undecided("too-many-outcomes");
      return false;
    });
    execution.cut ??= cut;
  } catch (error) {
    if (error !== OUT_OF_FUEL) throw error;
    execution.cut ??= OUT_OF_FUEL;
  }
  return all;
}

/**
 * The same, in order of the first unknown's value, then the second's, and so on. A search then does
 * not depend on how the solutions were found. A sample stays in the order in which it was drawn.
 */
export function solutionsInOrder<T>(
  problem: Problem,
  execution: Execution,
  outcomes: () => T[],
): T[] {
  requireDefinedProblem(problem, execution.frame);
  const found = forEachSolution(problem, execution, () => [
    {
      values: problem.unknowns.map(({ slot }) =>
        settled(execution.frame.fuel, execution.frame.slots[slot] ?? 0),
      ),
      outcomes: outcomes(),
    },
  ]);
  if (!execution.cut) found.sort((a, b) => compareLists(a.values, b.values));
  return found.flatMap((each) => each.outcomes);
}

/** The outcomes for one solution that has any. */
export function forOneSolution<T>(
  problem: Problem,
  execution: Execution,
  chance: Chance,
  outcomes: () => T[],
): T[] {
  let found: T[] = [];
  requireDefinedProblem(problem, execution.frame);
  const cut = problem.draw(execution.frame, chance, () => (found = outcomes()).length === 0);
  execution.cut ??= found.length > 0 ? DRAWN : cut;
  return found;
}

const DRAWN = new Undecided("drawn");

export function compareLists(left: readonly Value[], right: readonly Value[]): number {
  for (const [index, value] of left.entries()) {
    const order = compare(value, right[index] ?? value);
    if (order !== 0) return order;
  }
  return 0;
}
