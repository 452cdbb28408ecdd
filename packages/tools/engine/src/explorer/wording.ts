// A check's result in words, which the command and the web app share.

import type { Diagnostic } from "@b-machines/kernel";
import { plural } from "@b-machines/language";
import type { CheckResult } from "./verdicts.ts";

/** The verdict in one sentence. After `undecided`, the cuts say why. */
export function describeCheck(machine: string, result: CheckResult): string {
  const { verdict, states, transitions, depth, runs, fault, goal } = result;
  const reduced = result.symmetry?.sets.length ? ", up to symmetry" : "";
  const covered = `${plural(states, "state")} and ${plural(transitions, "transition")}${reduced}`;
  if (fault) return `${machine} fails, after ${covered}.`;
  if (goal) return `${machine} reaches the goal.`;
  if (verdict === "holds" && "formulas" in result)
    return `${machine} holds on every run, after ${covered}.`;
  if (verdict === "holds") return `${machine} holds in all ${covered}.`;
  const guided = runs
    ? `, nor in ${plural(runs.count, "guided run")} of up to ${plural(runs.longest, "step")}, of which ${runs.whole} came to an end`
    : "";
  return `${machine} is undecided. Nothing was found in ${covered}, to depth ${depth}${guided}.`;
}

/** The sizes of the deferred sets that a verdict is for, if there are any. */
export function describeSets(sizes: Readonly<Record<string, number>>): string[] {
  const sets = Object.entries(sizes)
    .filter(([name]) => name !== "MAXINT" && name !== "MININT")
    .map(([name, size]) => `${name} has ${size}`);
  return sets.length > 0 ? [`Deferred sets: ${sets.join(", ")}.`] : [];
}

/** That symmetry was asked for, and there was none to use. */
export function symmetryWarnings({ symmetry }: CheckResult): Diagnostic[] {
  const message = "there is no deferred set, so symmetry leaves out no state";
  return symmetry?.sets.length === 0 ? [{ code: "no-symmetry", severity: "warning", message }] : [];
}

/** The operations that were not enabled, the reports that were not given and the branches that no run took, unless a trace ended the search. */
export function coverageWarnings({
  cuts,
  operationsMissed,
  outputsMissed,
  runs,
  fault,
  goal,
}: CheckResult): Diagnostic[] {
  if (fault?.trace ?? goal ?? (fault && fault.kind !== "goal")) return [];
  const isComplete = cuts.length === 0;
  const warn = (code: string, message: string) => ({ code, message, severity: "warning" }) as const;
  return [
    ...operationsMissed.map((name) =>
      isComplete
        ? warn("never-enabled", `${name} is never enabled`)
        : warn("not-seen", `${name} was not seen to be enabled`),
    ),
    ...outputsMissed.map((name) =>
      isComplete
        ? warn("never-reported", `${name} is never reported`)
        : warn("not-seen", `${name} was not seen as a report`),
    ),
    ...(runs && !isComplete ? runs.branchesMissed : []).map(({ text, ...place }) => ({
      ...warn("not-seen", `no run takes the branch ${text}`),
      ...place,
    })),
  ];
}
