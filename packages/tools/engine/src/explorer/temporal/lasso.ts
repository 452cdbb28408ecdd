// A way through the graph, taken again by the evaluator and confirmed as a counterexample.

import { visitAfter, type Visit } from "../monitor.ts";
import { isFalseOn } from "./evaluation.ts";
import { Tally, type Demands } from "./fairness.ts";
import type { Ltl } from "./formula.ts";
import type { Graph, Survey } from "./graph.ts";
import type { Labelling } from "./labelling.ts";

/** A path, and what comes after it: a cycle, the run's end, or anything at all. */
export interface Lasso {
  readonly start: number;
  readonly path: readonly number[];
  readonly after: "ends" | "unknown" | readonly number[];
}

/** The automaton may need more steps than the machine does to come round. */
export function tightened({ start, path, after }: Lasso): Lasso {
  if (typeof after === "string") return { start, path, after };
  const isPeriod = (period: number) =>
    after.length % period === 0 && after.every((edge, index) => edge === after[index % period]);
  const cycle = after.slice(0, 1 + after.findIndex((_, index) => isPeriod(index + 1)));
  let shared = 0;
  while (shared < path.length && path.at(-1 - shared) === cycle.at(-1 - (shared % cycle.length)))
    shared++;
  const turn = cycle.length - (shared % cycle.length);
  return {
    start,
    path: path.slice(0, path.length - shared),
    after: [...cycle.slice(turn), ...cycle.slice(0, turn)],
  };
}

export interface Position {
  readonly survey: Survey;
  readonly taken: Survey["steps"][number];
}

export function* replayed(
  graph: Graph,
  start: number,
  edges: readonly number[],
): Generator<undefined, { end: Visit; positions: Position[] }> {
  const positions: Position[] = [];
  let [at, state]: [Visit, number] = [graph.states.at(start, 0), start];
  for (const edge of edges) {
    const [from, parent, survey] = [at, state, graph.survey(at)];
    state = graph.targets.at(edge);
    const fits = ({ step, kind }: Position["taken"]) =>
      graph.numberOfKind(kind) === graph.kindOf.at(edge) &&
      graph.numberOf(visitAfter(from, step), parent) === state;
    const taken = "steps" in survey ? survey.steps.find(fits) : undefined;
    if (!taken || !("steps" in survey))
      throw new RangeError("compiled code took a step that the evaluator does not");
    positions.push({ survey, taken });
    at = visitAfter(at, taken.step);
    yield;
  }
  return { end: at, positions };
}

/** Whether the run is fair, and the formula is false on it by its plain meaning. `last` is its last state. */
export function isConfirmed(
  { path, after }: Lasso,
  positions: readonly Position[],
  last: Survey,
  {
    formula,
    labelling,
    fairness,
  }: { formula: Ltl; labelling: Labelling; fairness: readonly Demands[] },
): boolean {
  const all: readonly { survey: Survey; taken?: Position["taken"] }[] =
    after === "ends" ? [...positions, { survey: last }] : positions;
  if (all.some(({ survey }) => !survey.label) || (after === "ends" && !last.label?.isDeadlock))
    return false;
  const isFair = (demands: Demands) => {
    const tally = new Tally();
    for (const { survey, taken } of positions.slice(path.length)) {
      tally.addState();
      for (const { kind } of survey.steps) tally.enable(demands.metBy(kind));
      tally.take(demands.metBy(taken.kind));
    }
    return tally.unmet.length === 0;
  };
  return (
    fairness.some(isFair) &&
    isFalseOn(formula, {
      length: all.length,
      after: typeof after === "string" ? after : { loop: path.length },
      valueAt(atom, position) {
        const { survey, taken } = all[position] ?? {};
        return !!survey?.label && labelling.valueOf(atom, survey.label, taken?.kind);
      },
    })
  );
}
