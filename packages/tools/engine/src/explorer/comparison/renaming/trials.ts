// A trial is a run of the reference with one more call. It rules out each mapping under which the machines differ on it.

import { canonical } from "@b-machines/kernel";
import type { Call } from "../../call.ts";
import { GuidedSearch } from "../../guided/search.ts";
import { Monitor, pathTo, type Visit } from "../../monitor.ts";
import { PairTerrain } from "../guidance/terrain.ts";
import { Judge } from "../judge.ts";
import type { Side } from "../side.ts";
import { identityOn, Translation } from "../translation.ts";
import type { Terrain } from "../../guided/terrain.ts";
import type { Difference } from "../verdicts.ts";

/** Calls, each with the key of the reference's outputs. Those of the last play no part. */
export type Trial = readonly { readonly call: Call; readonly outputs?: string }[];

const TOUR_WORK = 2_000_000;
/** An enquiry is tried with this many different answers, which tells it from the other enquiries. */
const ANSWERS = 3;
const MAX_TRIALS = 100;

type Steps = ReturnType<typeof pathTo>["steps"];

const trialAlong = (steps: Readonly<Steps>, last: Call): Trial => [
  ...steps.map(({ operation, args, outputs }) => ({
    call: { operation, args },
    outputs: canonical(Object.values(outputs)),
  })),
  { call: last },
];

export function trialOf({ trace, call }: Difference): Trial {
  return call ? trialAlong(trace.steps(), call) : [];
}

/** Short ways to each report of each operation, the shortest and commonest first. The guided search finds them, in the reference alone. */
export function* tourOf(reference: Side, seed: number | undefined): Generator<undefined, Trial[]> {
  const { model, start } = reference;
  if (!start) return [];
  const identity = identityOn(model);
  const judge = new Judge(reference, reference, identity);
  const pairs = new PairTerrain(
    judge,
    new Translation(model, model, identity),
    { reference: start, other: start },
    () => judge.work,
  );
  const ways = new Map<string, Map<string, { at: Visit; call: Call }>>();
  const counts = new Map<string, number>();
  const take: Terrain["take"] = (at, call, seed) => {
    const taken = pairs.take(at, call, seed);
    if (!taken || "found" in taken) return undefined;
    const outputs = Object.values(taken.step.outputs);
    const elements = [...Object.values(call.args), ...outputs].filter(
      (each) => typeof each === "string",
    );
    const kind = [call.operation, ...elements].join(" ");
    const answers = ways.get(kind) ?? new Map<string, { at: Visit; call: Call }>();
    const answer = canonical(outputs);
    const known = answers.get(answer);
    if (known ? at.depth < known.at.depth : answers.size < ANSWERS)
      answers.set(answer, { at, call });
    ways.set(kind, answers);
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    return taken;
  };
  const { forward, probes, gauges, callCost, spent, keyOf, surveyOf } = pairs;
  const terrain = { forward, probes, gauges, callCost, spent, keyOf, surveyOf, take };
  yield* new GuidedSearch(
    new Monitor(model, { seed, deadlock: false }),
    [pairs.start],
    terrain,
  ).search(true, TOUR_WORK);
  return [...ways]
    .flatMap(([kind, answers]) =>
      [...answers.values()].map((way) => ({ ...way, count: counts.get(kind) ?? 0 })),
    )
    .sort((a, b) => a.at.depth - b.at.depth || b.count - a.count)
    .slice(0, MAX_TRIALS)
    .map(({ at, call }) => trialAlong(pathTo(at).steps, call));
}
