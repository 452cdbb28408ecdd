// The same discovery, by fewer of the same calls.

import { pathTo, visitAfter, type Discovery, type Monitor, type Visit } from "../monitor.ts";
import { shrink } from "../shrink.ts";
import type { SeededStep } from "./moves.ts";
import type { Terrain } from "./terrain.ts";

/** `lastSeed` is that of the call that went wrong, if one did. `mayCall` is asked before each call. */
export function shortened(
  found: Discovery,
  lastSeed: number,
  monitor: Monitor,
  take: Terrain["take"],
  mayCall: () => boolean,
): Discovery {
  if (!found.at) return found;
  const { start, steps } = pathTo(found.at);
  const call = found.fault && found.call;
  const lookAt = (at: Visit) => {
    if (found.fault?.kind === "deadlock") return monitor.stuck(at);
    const taken = call && monitor.isInScope(at) === true && take(at, call, lastSeed);
    return monitor.state(at) ?? (taken && "found" in taken ? taken.found : undefined);
  };
  // Attempts that follow each other begin alike, so the states of the last one are kept.
  let last: { wanted: SeededStep; at: Visit }[] = [];
  const endOf = (fewer: readonly SeededStep[]): Visit | undefined => {
    const parting = last.findIndex(({ wanted }, index) => wanted !== fewer[index]);
    if (parting >= 0) last = last.slice(0, parting);
    let at = last.at(-1)?.at ?? start;
    for (const wanted of fewer.slice(last.length)) {
      const { operation, args, seed } = wanted;
      const taken =
        mayCall() && monitor.isInScope(at) === true && take(at, { operation, args }, seed);
      if (!taken || "found" in taken) return undefined;
      at = visitAfter(at, taken.step);
      last.push({ wanted, at });
    }
    return at;
  };
  let best = found;
  const stillFails = (fewer: readonly SeededStep[]) => {
    const end = mayCall() ? endOf(fewer) : undefined;
    const again = end && lookAt(end);
    const isSame =
      again !== undefined &&
      again.fault?.kind === found.fault?.kind &&
      again.fault?.clause === found.fault?.clause;
    if (isSame) best = again;
    return isSame;
  };
  // Often a whole operation has no part in it.
  let needed = steps as SeededStep[];
  for (const name of new Set(steps.map(({ operation }) => operation))) {
    const fewer = needed.filter(({ operation }) => operation !== name);
    if (stillFails(fewer)) needed = fewer;
  }
  shrink(needed, stillFails);
  return best === found ? found : (firstOnTheWay(best.at, monitor) ?? best);
}

/** The shorter way may pass through a state that is itself at fault, where a replay would stop. */
function firstOnTheWay(end: Visit | undefined, monitor: Monitor): Discovery | undefined {
  let first: Discovery | undefined;
  for (let at = end?.from; at; at = at.from) first = monitor.state(at) ?? first;
  return first;
}
