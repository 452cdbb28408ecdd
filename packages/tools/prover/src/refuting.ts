// Looks for values that make a sequent false. The solver suggests them, and only the evaluator confirms them.

import { witnessSearch, type Valuation, type WitnessSearch } from "@b-machines/engine";
import { isOperation, someLeaf, type Formula } from "@b-machines/language";
import { not, resized, typeOf, type GivenSet, type System } from "@b-machines/system";
import { searchAgainst } from "./deciding.ts";
import { freeNamesOf, hasOpenChoice, partsIn, type Sequent } from "./sequent.ts";
import type { Universe } from "./smt/script.ts";
import { isLate, type Means } from "./solver.ts";

/** Values under which a sequent is false, with the System at the sizes that they need. */
export interface Refutation {
  readonly values: Valuation;
  readonly system: System;
}

/** In turn: how much each deferred set grows, and how many elements an unknown set may have. */
const SEARCHES = [
  [0, 2],
  [1, 4],
  [-1, 4],
  [6, 8],
] as const;

export const deferredIn = ({ sets }: System): GivenSet[] =>
  sets.filter(({ isDeferred }) => isDeferred);

/** The solver takes any set that is not among these to be of any size. */
export function universeOf({ maxint, minint }: System, sets: readonly GivenSet[]): Universe {
  return { maxint, minint, sets: new Map(sets.map(({ name, elements }) => [name, elements])) };
}

export function grown(system: System, growth: number, sets = deferredIn(system)): System {
  const sizes = sets.map(
    ({ name, elements }) => [name, Math.max(1, elements.length + growth)] as const,
  );
  return resized(system, new Map(sizes));
}

/** The evaluator's search for values that meet the hypotheses and not the goal. */
export function searchOf({ hypotheses, goal }: Sequent, system: System): WitnessSearch {
  const predicates = [...hypotheses, not(goal)];
  return witnessSearch(system, freeNamesOf(predicates), predicates);
}

/** `true` only if every value has been tried, and no other size of a set or choice of CHOOSE could matter. */
export function evaluated(
  sequent: Sequent,
  system: System,
  share: number,
  deadline?: number,
): Refutation | boolean {
  const values = searchOf(sequent, system)(new Map(), share, deadline);
  if (typeof values === "object") return { values, system };
  return values === "none" && isAtEverySize(sequent, system);
}

export function isAtEverySize(sequent: Sequent, system: System): boolean {
  const { hypotheses, goal } = sequent;
  const types = partsIn([...hypotheses, goal])
    .flatMap((each): Formula[] => [each, ...(each.kind === "binder" ? each.variables : [])])
    .map(typeOf);
  const isMentioned = ({ name }: GivenSet) =>
    types.some((type) => someLeaf(type, (leaf) => leaf.kind === "given" && leaf.name === name));
  const open = deferredIn(system).filter((set) => !hypotheses.some((each) => fixes(each, set)));
  return !open.some(isMentioned) && !hasOpenChoice(sequent);
}

/** Whether it is `card(S) = n`, with the size that S has here. */
function fixes(hypothesis: Formula, { name, elements }: GivenSet): boolean {
  if (!isOperation(hypothesis, "=")) return false;
  const isSize = (side: Formula) => {
    const set = isOperation(side, "card") ? side.operands[0] : undefined;
    const { kind, type } = (set?.kind === "name" ? set.declaration : undefined) ?? {};
    const element = kind === "set" && type?.kind === "set" ? type.element : undefined;
    return element?.kind === "given" && element.name === name;
  };
  const isCount = (side: Formula) => side.kind === "integer" && side.text === `${elements.length}`;
  return hypothesis.operands.some(isSize) && hypothesis.operands.some(isCount);
}

/** The solver's searches of one sequent, at a few sizes. Each call goes on with those that were cut short. */
export class Refuter {
  readonly #sequent: Sequent;
  #left: { readonly system: System; readonly slots: number }[];

  constructor(sequent: Sequent, system: System) {
    const deferred = deferredIn(system);
    // The PROPERTIES may fix one set's size, and leave another's free.
    const alone = deferred.length > 1 ? deferred.slice(0, 4) : [];
    this.#sequent = sequent;
    this.#left = [
      ...SEARCHES.filter(([growth]) => growth >= 0 || deferred.length > 0).map(
        ([growth, slots]) => ({ system: grown(system, growth), slots }),
      ),
      ...alone.map((set) => ({ system: grown(system, 1, [set]), slots: 4 })),
    ];
  }

  async next(means: Means): Promise<Refutation | undefined> {
    const [sequent, searches] = [this.#sequent, this.#left];
    this.#left = [];
    for (const search of searches) {
      const { system, slots } = search;
      const universe = { ...universeOf(system, system.sets), slots };
      const given = await searchAgainst(sequent, universe, means);
      if (given === "cut") this.#left.push(search);
      if (typeof given !== "object" || isLate(means)) continue;
      const values = searchOf(sequent, system)(given, 1, means.deadline);
      if (typeof values === "object") return { values, system };
    }
    return undefined;
  }
}
