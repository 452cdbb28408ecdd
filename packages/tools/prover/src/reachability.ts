// Some of the states that a machine can reach. They tell a wrong operation from a weak invariant.

import { explore, modelOfSystem, type Valuation } from "@b-machines/engine";
import { canonical, equal, type Bindings, type Setup, type Trace } from "@b-machines/kernel";
import type { Named, System } from "@b-machines/system";
import { deferredIn, searchOf, type Refutation } from "./refuting.ts";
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
  readonly trace: Trace | undefined;
  /** How many states can be reached with its constants, if they were all tried and none refutes the sequent. */
  readonly cleared: number | undefined;
}

const MAX_STEPS = 5000;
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
  survey(system: System, overrides: Bindings, most: number, isLate: () => boolean): Region {
    const attempt = modelOfSystem(system).setUp(overrides, most + 1);
    if (attempt.kind !== "outcomes") return { states: [], isComplete: false };
    const setups = attempt.choices.slice(0, most);
    let steps = MAX_STEPS;
    const regions = setups.map((setup) => {
      const region = isLate() ? NOWHERE : this.#regionOf(system, setup, steps);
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

  /** Looks for a reachable state that refutes the sequent, with the constants of a refutation. */
  of(sequent: Sequent, refutation: Refutation, overrides: Bindings): Reach {
    const { system, values } = refutation;
    const constants = { ...overrides, ...bindingsOf(system.constants, values) };
    const attempt = modelOfSystem(system).setUp(constants, 2);
    const [setup, another] = attempt.kind === "outcomes" ? attempt.choices : [];
    const { states, isComplete } = setup ? this.#regionOf(system, setup, MAX_STEPS) : NOWHERE;
    const isGiven = (state: State) =>
      [...state.values].every(([name, value]) => equal(values.get(name) ?? value, value));
    const search = searchOf(sequent, system);
    let unknown = 0;
    // The nearest come first, so the way that is shown does not pass the same fault.
    for (const state of states) {
      if (isGiven(state)) return { refutation, trace: state.trace, cleared: undefined };
      const found = unknown > MAX_UNKNOWN ? "unknown" : search(state.values, SHARE);
      if (typeof found === "object")
        return { refutation: { system, values: found }, trace: state.trace, cleared: undefined };
      if (found === "unknown") unknown++;
    }
    const isCleared = isComplete && unknown === 0 && !another;
    return { refutation, trace: undefined, cleared: isCleared ? states.length : undefined };
  }

  #regionOf(system: System, setup: Setup, maxSteps: number): Region {
    const sizes = deferredIn(system).map(({ elements }) => elements.length);
    const key = canonical([...sizes, ...Object.values(setup.constants)]);
    const known = this.#regions.get(key);
    if (known) return known;
    const { traces, isComplete } = explore(setup, maxSteps);
    const constants = entriesOf(system.constants, setup.constants);
    const states = traces.map((trace) => {
      const variables = entriesOf(system.variables, setup.variablesOf(trace.state));
      return { system, trace, values: new Map([...constants, ...variables]) };
    });
    this.#regions.set(key, { states, isComplete });
    return { states, isComplete };
  }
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
