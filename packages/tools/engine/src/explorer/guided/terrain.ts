// What a guided search needs to know of the thing that it searches: one machine, or two side by side.

import type { Setup } from "@b-machines/kernel";
import type { Program } from "../../evaluator/program.ts";
import { SpecificationSetup } from "../../evaluator/setup.ts";
import type { Call } from "../call.ts";
import type { Discovery, Visit } from "../monitor.ts";
import { keyOf } from "../space.ts";
import type { StatePredicate } from "../verdicts.ts";
import { gaugesOf, type Gauge } from "./gauges.ts";
import { movesOf, take, type Move, type Taken } from "./moves.ts";

export interface Terrain {
  readonly forward: readonly Move[];
  readonly probes: readonly Move[];
  readonly gauges: readonly Gauge[];
  /** The B text whose missed branches are reported. */
  readonly program?: Program | undefined;
  /** The work of a call that `spent` does not count. */
  readonly callCost: number;
  /** The evaluator's steps so far. */
  readonly spent: () => number;
  readonly take: (at: Visit, call: Call, seed: number) => Taken | undefined;
  readonly keyOf: (at: Visit) => string;
  /** Every move that is worth making in a state. It is given where a call can be wrong although the next state is sound. */
  readonly surveyOf?: (at: Visit) => readonly Move[];
  /** It is told of a discovery before that is shortened. */
  readonly onFound?: (found: Discovery) => void;
  readonly shrinkingWork?: number;
}

/** The bookkeeping of a call. A machine in TypeScript counts no steps, so its calls cost more. */
export const callCostOf = (setup: Setup): number =>
  setup instanceof SpecificationSetup ? 100 : 1000;

export function terrainOf(setup: Setup, goal?: StatePredicate): Terrain {
  const program = setup instanceof SpecificationSetup ? setup.program : undefined;
  return {
    ...movesOf(setup),
    gauges: gaugesOf(setup, goal),
    program,
    callCost: callCostOf(setup),
    spent: () => program?.environment.context.fuel.spentInAll ?? 0,
    take,
    keyOf: (at) => keyOf(at.setup, at.state),
  };
}
