// What a guided search tries to bring to 0: the distance to a false clause, to the goal, or to a branch's guard.

import type { Setup } from "@b-machines/kernel";
import { allOf, distanceTo, type Distance } from "../../evaluator/distance.ts";
import { Broken, Undecided } from "../../evaluator/interruptions.ts";
import { compiledOf } from "../../evaluator/model.ts";
import { routesOf } from "../../evaluator/routes/index.ts";
import { SpecificationSetup, type State } from "../../evaluator/setup.ts";
import type { Route } from "../../evaluator/routes/route.ts";
import { conjuncts } from "../../evaluator/term.ts";
import type { Visit } from "../monitor.ts";
import type { StatePredicate } from "../verdicts.ts";

const STEPS = 20_000;
const MAX_GUARDS = 100;

export class Gauge {
  /** The least distance so far, and where it was met. */
  best: { readonly at: Visit; readonly distance: number } | undefined;
  /** Only a gauge that has shown two different distances can be followed. */
  hasMoved = false;
  readonly #distance: Distance;
  readonly #subjectOf: (at: Visit) => Visit;

  /** Where a state is made of several machines' states, `subjectOf` gives the one to measure. */
  constructor(distance: Distance, subjectOf = (at: Visit) => at) {
    this.#distance = distance;
    this.#subjectOf = subjectOf;
  }

  get isMet(): boolean {
    return this.best?.distance === 0;
  }

  read(at: Visit): number {
    const distance = this.#measure(this.#subjectOf(at));
    const { best } = this;
    this.hasMoved ||= best !== undefined && distance !== best.distance;
    if (!best || distance < best.distance) this.best = { at, distance };
    return distance;
  }

  #measure({ setup, state }: Visit): number {
    if (!(setup instanceof SpecificationSetup)) return Infinity;
    const frame = setup.frameToLookAt(state as State);
    try {
      return frame.fuel.aside(STEPS, () => this.#distance(frame));
    } catch (error) {
      if (error instanceof Broken || error instanceof Undecided) return Infinity;
      throw error;
    }
  }
}

export const distanceToGuards = ({ guards }: Route): Distance =>
  allOf(guards.map((term) => distanceTo(true, term)));

/** A machine that is written in TypeScript has none, since its clauses cannot be taken apart. */
export function gaugesOf(setup: Setup, goal: StatePredicate | undefined): Gauge[] {
  if (!(setup instanceof SpecificationSetup)) return [];
  const { program } = setup;
  const compiled = compiledOf(goal);
  const guards = [...program.operations.values()]
    .flatMap((operation) => routesOf(program, operation).paths)
    .filter((route) => route.guards.length > 0)
    .slice(0, MAX_GUARDS);
  return [
    ...(compiled?.program === program && compiled.term ? [distanceTo(true, compiled.term)] : []),
    ...program.clauses
      .flatMap(({ term, isStatic }) => (isStatic ? [] : conjuncts(term)))
      .map((term) => distanceTo(false, term)),
    ...guards.map(distanceToGuards),
  ].map((distance) => new Gauge(distance));
}
