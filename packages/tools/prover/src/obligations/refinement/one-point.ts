// The one-point rule: `#x.(x = E & P)` is P with E for x. It finds most of an abstraction's choices, since the
// concrete step has settled the outputs and the glue often defines the abstract variables.

import { conjunctsOf, isOperation, type Declaration, type Formula } from "@b-machines/language";
import { and, isTrue, mentions } from "@b-machines/system";
import { freeNamesOf, replaced } from "../../sequent.ts";
import { isDefined } from "../partial-operators.ts";
import type { Demand } from "../point.ts";

export type Goal = Pick<Demand, "name" | "goal" | "span">;

/** Goals that some values of the unknowns must meet together. */
export interface Existence {
  readonly unknowns: readonly Declaration[];
  readonly goals: readonly Goal[];
}

/** The same claim with as few unknowns as the rule leaves. No name in it stands for a formula that has one. */
export function withFewestUnknowns({ unknowns, goals }: Existence): Existence {
  let left = [...unknowns];
  let current = withValues(goals, definitionsOver(unknowns, goals));
  for (let found = equationIn(current, left); found; found = equationIn(current, left)) {
    const { unknown, value, owner, equation } = found;
    const rest = current.map((each) =>
      each === owner
        ? { ...each, goal: and(...conjunctsOf(each.goal).filter((part) => part !== equation)) }
        : each,
    );
    // The value now stands before the conjuncts that used to guard it.
    const defined = { ...owner, goal: isDefined(value) };
    current = withValues([defined, ...rest], new Map([[unknown, value]]));
    left = left.filter((each) => each !== unknown);
  }
  const open = current.filter(({ goal }) => !isTrue(goal));
  return {
    goals: open,
    unknowns: left.filter((each) => open.some(({ goal }) => mentions(goal, [each]))),
  };
}

const withValues = (goals: readonly Goal[], values: ReadonlyMap<Declaration, Formula>) =>
  goals.map((each) => ({ ...each, goal: replaced(each.goal, values) }));

/** A quantifier cannot bind a name inside what another name stands for, so those are written out. */
function definitionsOver(unknowns: readonly Declaration[], goals: readonly Goal[]) {
  const definitions = new Map<Declaration, Formula>();
  for (const name of freeNamesOf(goals.map(({ goal }) => goal)))
    if (name.standsFor && mentions(name.standsFor, [...unknowns, ...definitions.keys()]))
      definitions.set(name, replaced(name.standsFor, definitions));
  return definitions;
}

function equationIn(goals: readonly Goal[], unknowns: readonly Declaration[]) {
  for (const owner of goals) {
    for (const equation of conjunctsOf(owner.goal)) {
      if (!isOperation(equation, "=")) continue;
      const [left, right] = equation.operands;
      for (const [name, value] of [[left, right] as const, [right, left] as const]) {
        const unknown = unknowns.find((each) => name.kind === "name" && name.declaration === each);
        if (unknown && !mentions(value, [unknown])) return { unknown, value, owner, equation };
      }
    }
  }
  return undefined;
}
