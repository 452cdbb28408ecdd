// Checks states for the breadth-first search and the guided one, and keeps their cuts and coverage.

import {
  MachineError,
  traceFrom,
  type Fault,
  type Model,
  type Setup,
  type Step,
  type Trace,
} from "@b-machines/kernel";
import type { Call } from "./call.ts";
import { Coverage } from "./coverage.ts";
import { Cuts, incomplete } from "./cuts.ts";
import { findingsOf, type Finding } from "./space.ts";
import type { CheckOptions, Counterexample, StatePredicate } from "./verdicts.ts";

/** A reachable state, and how it was first reached. */
export interface Visit {
  readonly setup: Setup;
  readonly state: unknown;
  readonly depth: number;
  readonly from?: Visit;
  readonly step?: Step;
}

/** What ends a search. */
export type Discovery = { readonly at: Visit | undefined } & (
  | { readonly fault: Omit<Counterexample, "trace" | "call">; readonly call?: Call | undefined }
  | { readonly fault?: undefined }
);

export class Monitor {
  readonly cuts = new Cuts();
  readonly coverage: Coverage;
  readonly options: CheckOptions;
  /** A machine with no operations only states facts, so it is not expected to go on. */
  readonly mayDeadlock: boolean;

  constructor(model: Model, options: CheckOptions) {
    this.coverage = new Coverage(model);
    this.options = options;
    this.mayDeadlock =
      options.deadlock === false ||
      options.goal !== undefined ||
      model.declarations.operations.length === 0;
  }

  /** The first real fault. One that only says that something is unknown is a cut. */
  among(faults: readonly Fault[], at?: Visit): Discovery | undefined {
    for (const fault of faults) {
      if (fault.kind !== "limit") return { fault, at };
      this.cuts.note(incomplete(fault));
    }
    return undefined;
  }

  /** A broken clause, or the goal. */
  state(at: Visit): Discovery | undefined {
    const broken = this.among(
      at.setup.clauses(at.state).flatMap(({ fault }) => fault ?? []),
      at,
    );
    const { goal } = this.options;
    if (broken || !goal) return broken;
    const reached = this.#ask(goal, at);
    return reached === true ? { at } : reached || undefined;
  }

  isInScope(at: Visit): boolean | Discovery {
    const answer = this.options.scope ? this.#ask(this.options.scope, at) : true;
    if (answer === false) this.cuts.note({ kind: "scope" });
    return answer;
  }

  deadlock(at: Visit): Discovery | undefined {
    if (this.mayDeadlock) return undefined;
    const machine = at.setup.model.name;
    const message = `${machine}: no operation is enabled, which is a deadlock`;
    return { at, fault: { kind: "deadlock", machine, clause: "OPERATIONS", values: {}, message } };
  }

  /** A deadlock, if the state is searched on from and is known to have nothing enabled. */
  stuck(at: Visit): Discovery | undefined {
    if (this.mayDeadlock || this.isInScope(at) !== true) return undefined;
    return findingsOf(at.setup, at.state).next().done ? this.deadlock(at) : undefined;
  }

  #ask(predicate: StatePredicate, at: Visit): boolean | Discovery {
    try {
      return predicate(at.setup, at.state) === true;
    } catch (error) {
      if (!(error instanceof MachineError)) throw error;
      return this.among(error.faults, at) ?? false;
    }
  }
}

export function pathTo(end: Visit): { start: Visit; steps: Step[] } {
  const steps: Step[] = [];
  let start = end;
  for (; start.from && start.step; start = start.from) steps.push(start.step);
  return { start, steps: steps.reverse() };
}

export function traceTo(end: Visit): Trace {
  const { start, steps } = pathTo(end);
  return steps.reduce((trace, step) => trace.record(step), traceFrom(start.setup, start.state));
}

export function visitAfter(from: Visit, step: Step): Visit {
  return { setup: from.setup, state: step.state, depth: from.depth + 1, from, step };
}

export function faultAmong(findings: Iterable<Finding>, at: Visit): Discovery | undefined {
  for (const finding of findings) if ("fault" in finding) return { ...finding, at };
  return undefined;
}
