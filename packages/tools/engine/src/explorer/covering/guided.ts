// The guided search, watched for the targets that its calls reach.

import type { Substitution } from "@b-machines/system";
import { take, type SeededStep } from "../guided/moves.ts";
import { GuidedSearch } from "../guided/search.ts";
import { terrainOf, type Terrain } from "../guided/terrain.ts";
import { pathTo, visitAfter, type Discovery, type Monitor, type Visit } from "../monitor.ts";
import { shrink } from "../shrink.ts";
import type { Targets } from "./targets.ts";
import type { Witnesses } from "./witnesses.ts";

const SHRINKING_CALLS = 20_000;

/** Gives the fault that ended the search, if one did. */
export function guidedWitnesses(
  monitor: Monitor,
  starts: readonly Visit[],
  targets: Targets,
  witnesses: Witnesses,
): Discovery | undefined {
  const [start] = starts;
  if (!start) return undefined;

  /** Takes the steps again, and notes what each reaches. */
  const replayed = (from: Visit, steps: readonly SeededStep[]): Visit | undefined => {
    let at = from;
    for (const { operation, args, seed } of steps) {
      const taken = take(at, { operation, args }, seed);
      if (!taken || "found" in taken) return undefined;
      at = visitAfter(at, taken.step);
      if (monitor.state(at)) return undefined;
      witnesses.note(at, targets.reachedBy(taken.step, taken.branches));
    }
    return at;
  };

  const watch = (at: Visit, step: SeededStep, branches: readonly Substitution[]) => {
    const reached = targets.reachedBy(step, branches);
    const fresh = witnesses.missed.find(({ key }) => reached.some((each) => each.key === key));
    if (!fresh) return;
    const way = pathTo(at);
    const stillReaches = (fewer: readonly SeededStep[]) => {
      const end = replayed(way.start, [...fewer, step]);
      return !!end && witnesses.reachedAt(end).some(({ key }) => key === fresh.key);
    };
    const steps = way.steps as SeededStep[];
    if (stillReaches(steps)) shrink(steps, stillReaches, SHRINKING_CALLS);
  };

  const watched: Terrain = {
    ...terrainOf(start.setup),
    take(at, call, seed) {
      const taken = take(at, call, seed);
      if (taken && "step" in taken) watch(at, taken.step, taken.branches);
      return taken;
    },
  };

  const slices = new GuidedSearch(monitor, starts, watched).search(true);
  for (let next = slices.next(); !witnesses.areComplete; next = slices.next())
    if (next.done) return next.value;
  return undefined;
}
