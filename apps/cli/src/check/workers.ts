// The other threads of a large search. Each reads the machine again, and joins only if its files are unchanged.

import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import type { Brief, Workers } from "@b-machines/engine";
import { assistCheck } from "@b-machines/session";
import { loadRunnable } from "../specification/model.ts";
import type { Supervisor } from "../supervision/jobs.ts";
import type { CheckCommandOptions } from "./index.ts";

interface Assignment extends CheckCommandOptions {
  readonly brief: Brief;
  readonly stamp: string;
}

/** One thread adds all the new states, and more than this many would mostly wait for it. */
const MOST_BY_DEFAULT = 8;
/** A file's times can lag this far behind the clock. */
const LAG_MS = 20;

/** Loads the machine. It has no stamp if a file of it is a pipe, or was changed while it was read. */
export async function loadStamped(name: string, options: CheckCommandOptions) {
  const start = Date.now() - LAG_MS;
  const machine = await loadRunnable(name, options);
  const stamps = machine.inputs.map((file) => {
    const stats = statSync(file, { throwIfNoEntry: false });
    const isSteady =
      stats?.isFile() && (stats.ctimeMs < start || stats.ctimeMs > Date.now() + LAG_MS);
    return isSteady && stats && [file, stats.ino, stats.size, stats.ctimeMs];
  });
  return { machine, stamp: stamps.every(Boolean) ? JSON.stringify(stamps) : undefined };
}

export function workersFor(
  name: string,
  options: CheckCommandOptions,
  stamp: string,
  supervisor: Pick<Supervisor, "enlist">,
): Workers {
  return {
    count: options.workers ?? Math.min(availableParallelism(), MOST_BY_DEFAULT),
    start(brief) {
      const assignment: Assignment = { ...options, brief, stamp };
      supervisor.enlist({ name: "assist", argument: name, options: assignment });
    },
  };
}

export function queriesIn({ scope, goal }: CheckCommandOptions) {
  return { scope: [scope, "--scope"], goal: [goal, "--goal"] } as const;
}

export async function assist(name: string, assignment: Assignment): Promise<void> {
  const { machine, stamp } = await loadStamped(name, assignment);
  if (stamp === assignment.stamp) assistCheck(machine, queriesIn(assignment), assignment.brief);
}
