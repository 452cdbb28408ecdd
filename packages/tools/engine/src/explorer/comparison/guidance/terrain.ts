// Two machines as one, for the guided search: its states are pairs, and its faults are differences.

import {
  equal,
  type Attempt,
  type Bindings,
  type Fault,
  type Outcome,
  type Setup,
} from "@b-machines/kernel";
import type { Gauge } from "../../guided/gauges.ts";
import { take, type Move } from "../../guided/moves.ts";
import type { Terrain } from "../../guided/terrain.ts";
import type { Discovery, Visit } from "../../monitor.ts";
import {
  keyOfPair,
  pairAt,
  type Judge,
  type Judgement,
  type Pair,
  type Parting,
} from "../judge.ts";
import type { Translation } from "../translation.ts";
import { proposalsFor } from "./proposals.ts";

/** An operation with no more calls than this has them all made in a survey. */
const FEW_CALLS = 12;

export class PairTerrain implements Terrain {
  readonly forward: readonly Move[];
  readonly probes: readonly Move[];
  readonly gauges: readonly Gauge[];
  readonly callCost = 50;
  readonly shrinkingWork = 3_000_000;
  /** The difference as it was first met. */
  parting: Parting | undefined;
  readonly spent: () => number;
  readonly start: Visit;
  readonly #judge: Judge;
  /** The operations that have been seen to have more than a few calls. */
  readonly #broad = new Set<string>();

  constructor(judge: Judge, back: Translation, start: Pair, spent: () => number) {
    const { forward, probes, gauges } = proposalsFor(judge, back, start);
    this.forward = forward;
    this.probes = probes;
    this.gauges = gauges;
    this.spent = spent;
    this.start = { setup: setupOf(judge, start), state: start, depth: 0 };
    this.#judge = judge;
  }

  readonly onFound = (found: Discovery): void => {
    this.parting = this.partingAt(found);
  };

  readonly keyOf = (at: Visit): string => keyOfPair(pairAt(at));

  readonly take: Terrain["take"] = (at, call, seed) =>
    take(at, call, seed, () => {
      const judgement = this.#judge.step(pairAt(at), call);
      return { attempt: attemptOf(judgement), branches: [...judgement.branches] };
    });

  readonly surveyOf = (at: Visit): Move[] =>
    this.#judge.reference.model.declarations.operations.flatMap(({ name: operation }) => {
      if (!this.#broad.has(operation)) {
        const { choices, complete } = at.setup.candidates(at.state, operation);
        if (complete && choices.length <= FEW_CALLS)
          return choices.map((args) => ({ operation, propose: () => args }));
        this.#broad.add(operation);
      }
      return [...this.forward, ...this.probes].filter((move) => move.operation === operation);
    });

  partingAt({ at, ...found }: Discovery): Parting | undefined {
    const call = "call" in found ? found.call : undefined;
    return at && call && this.#judge.step(pairAt(at), call).parting;
  }
}

/** Every difference is the same fault, so that a trace may be shortened to any other. */
const DIFFERENCE: Fault = {
  kind: "assertion",
  machine: "",
  clause: "",
  values: {},
  message: "the machines differ",
};

function attemptOf({ parting, next }: Judgement): Attempt<Outcome<Pair>> {
  if (parting) return { kind: "fault", faults: [DIFFERENCE] };
  if (next.length === 0) return { kind: "disabled", faults: [] };
  return {
    kind: "outcomes",
    complete: true,
    choices: next.map(({ outputs, pair }) => ({ outputs, state: pair })),
  };
}

function setupOf(judge: Judge, start: Pair): Setup<Pair> {
  return {
    model: judge.reference.model,
    constants: {},
    overridden: [],
    initialise: () => ({ kind: "outcomes", choices: [start], complete: true }),
    variablesOf,
    stateOf() {
      throw new RangeError("a pair of states cannot be made from variables");
    },
    // The judge reads the clauses as part of each call.
    clauses: () => [],
    candidates({ reference }, operation) {
      const [{ setup, state }] = reference.members;
      return setup.candidates(state, operation);
    },
    call: (pair, operation, args) => attemptOf(judge.step(pair, { operation, args })),
  };
}

/** The other machine's values count only where the reference has none like them, so a pair that has drifted apart is new. */
function variablesOf({ reference, other }: Pair): Bindings {
  const [ours, theirs] = [reference.members[0], other.members[0]];
  if (ours.key === theirs.key) return ours.variables;
  const values = Object.values(ours.variables);
  const apart = Object.entries(theirs.variables).filter(([name, value]) => {
    const namesake = Object.hasOwn(ours.variables, name) ? ours.variables[name] : undefined;
    return !(namesake === undefined ? values : [namesake]).some((each) => equal(each, value));
  });
  return {
    ...ours.variables,
    ...Object.fromEntries(apart.map(([name, value]) => [`other ${name}`, value])),
  };
}
