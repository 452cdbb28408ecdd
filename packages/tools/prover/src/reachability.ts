// Some of the states that a machine can reach. They tell a wrong operation from a weak invariant.

import { explore, modelOfSystem, type Valuation, type WitnessSearch } from "@b-machines/engine";
import { canonical, equal, type Bindings, type Setup, type Trace } from "@b-machines/kernel";
import type { Named, System } from "@b-machines/system";
import { deferredIn, grown, searchOf, type Refutation } from "./refuting.ts";
import type { Sequent } from "./sequent.ts";

/** The constants and the variables of one state, and the System at the sizes that they need. */
export interface State extends Refutation {
  readonly trace?: Trace;
}

/** The states that were found with one choice of constants. */
export interface Region {
  readonly states: readonly State[];
  readonly isComplete: boolean;
}

export interface Reach {
  /** One in a reachable state if there is one, and otherwise the one that was given. */
  readonly refutation: Refutation;
  readonly trace?: Trace | undefined;
  /** How many states can be reached with its constants, if they were all tried and none refutes the sequent. */
  readonly cleared?: number | undefined;
  /** Whether the same goes for every choice of constants and sizes. */
  readonly isAlwaysTrue?: boolean;
}

const MAX_STEPS = 5000;
/** The way to a counterexample is looked for this long, even if finding it has used up the time. */
const LEAST_MS = 2000;
const MAX_SETUPS = 12;
/** Of one evaluation's fuel, for trying a sequent in one state. */
const SHARE = 0.002;
/** After this many states in which the evaluator has given up, it is not asked again. */
const MAX_UNKNOWN = 20;

export class Reachability {
  readonly #regions = new Map<string, Region>();

  /** All that have been found so far. */
  get states(): State[] {
    return [...this.#regions.values()].flatMap(({ states }) => states);
  }

  /** For the first few choices of constants. `isComplete` if those are all, and each was searched in full. */
  survey(system: System, overrides: Bindings, most: number, deadline: number): Region {
    const attempt = modelOfSystem(system).setUp(overrides, most + 1);
    if (attempt.kind !== "outcomes") return { states: [], isComplete: false };
    const setups = attempt.choices.slice(0, most);
    let steps = MAX_STEPS;
    const regions = setups.map((setup) => {
      const region =
        Date.now() > deadline ? NOWHERE : this.#regionOf(system, setup, steps, deadline);
      // Where one search does not end, the others will not either, and are only for variety.
      if (!region.isComplete) steps = MAX_STEPS / setups.length;
      return region;
    });
    return {
      states: regions.flatMap(({ states }) => states),
      isComplete:
        attempt.complete &&
        attempt.choices.length <= most &&
        regions.every(({ isComplete }) => isComplete),
    };
  }

  /** Looks for a reachable state that refutes the sequent, first with the constants of a refutation. */
  of(sequent: Sequent, refutation: Refutation, overrides: Bindings, deadline: number): Reach {
    const { system, values } = refutation;
    const constants = { ...overrides, ...bindingsOf(system.constants, values) };
    const own = this.survey(system, constants, 1, Math.max(deadline, Date.now() + LEAST_MS));
    const found = reachIn(own, sequent, refutation, deadline);
    if (typeof found === "object") return found;

    const isDeferred = deferredIn(system).length > 0;
    const seen = new Set(own.states);
    let isClear = found === "clear";
    const cleared = isClear ? own.states.length : undefined;
    for (const sized of isDeferred ? [system, grown(system, 1), grown(system, 2)] : [system]) {
      const others = this.survey(sized, overrides, MAX_SETUPS, deadline);
      const fresh = { ...others, states: others.states.filter((each) => !seen.has(each)) };
      const elsewhere = reachIn(fresh, sequent, undefined, deadline);
      if (typeof elsewhere === "object") return elsewhere;
      isClear &&= elsewhere === "clear";
    }
    return { refutation, cleared, isAlwaysTrue: isClear && !isDeferred };
  }

  #regionOf(system: System, setup: Setup, maxSteps: number, deadline: number): Region {
    const sizes = deferredIn(system).map(({ elements }) => elements.length);
    const key = canonical([...sizes, ...Object.values(setup.constants)]);
    const known = this.#regions.get(key);
    if (known) return known;
    const { traces, isComplete } = explore(setup, maxSteps, deadline);
    const constants = entriesOf(system.constants, setup.constants);
    const states = traces.map((trace) => {
      const variables = entriesOf(system.variables, setup.variablesOf(trace.state));
      return { system, trace, values: new Map([...constants, ...variables]) };
    });
    this.#regions.set(key, { states, isComplete });
    return { states, isComplete };
  }
}

/** The nearest states come first, so the way to one does not pass the same fault. */
function reachIn(
  { states, isComplete }: Region,
  sequent: Sequent,
  known: Refutation | undefined,
  deadline: number,
): Reach | "clear" | "unknown" {
  let search: WitnessSearch | undefined;
  let unknown = 0;
  for (const { system, values, trace } of states) {
    if (
      known &&
      [...values].every(([name, value]) => equal(known.values.get(name) ?? value, value))
    )
      return { refutation: known, trace };
    search ??= searchOf(sequent, system);
    const found = unknown > MAX_UNKNOWN ? "unknown" : search(values, SHARE, deadline);
    if (typeof found === "object") return { refutation: { system, values: found }, trace };
    if (found === "unknown") unknown++;
  }
  return isComplete && unknown === 0 ? "clear" : "unknown";
}

const NOWHERE: Region = { states: [], isComplete: false };

const entriesOf = (names: readonly Named[], values: Bindings) =>
  names.map(({ name, declaration }) => [declaration, values[name] ?? 0] as const);

function bindingsOf(names: readonly Named[], values: Valuation): Bindings {
  const entries = names.flatMap(({ name, declaration }) => {
    const value = values.get(declaration);
    return value === undefined ? [] : [[name, value] as const];
  });
  return Object.fromEntries(entries);
}
