// Strengthens each machine in turn, from the bottom up. What is found is pasted into the machine's
// text and read again, so the proof that follows is the one that its author will get.

import { satisfiable } from "@b-machines/engine";
import { edited, internalsOf, type Specification } from "@b-machines/language";
import { elaborateEach } from "@b-machines/system";
import pLimit from "p-limit";
import { Discharger, type Resources } from "../discharge.ts";
import type { Addition, ProveOptions } from "../verdicts.ts";
import { isLoose, pasted } from "./pasting.ts";
import { clausesFor } from "./search.ts";

export async function strengthened(
  written: Specification,
  options: ProveOptions,
  resources: Resources,
): Promise<{ specification: Specification; additions: Addition[] }> {
  const { map } = pLimit(options.concurrency ?? 1);
  const subsystemsOf = (each: Specification) => [
    ...elaborateEach(each, options, options.overrides ?? {}),
  ];
  const additions: Addition[] = [];
  let [specification, subsystems] = [written, subsystemsOf(written)];
  for (const [index, { name, tree }] of internalsOf(written).loader.machines.entries()) {
    const subsystem = subsystems[index];
    if (!subsystem) continue;
    const { system, overrides } = subsystem;
    const discharger = new Discharger(satisfiable(system, overrides).system, overrides, resources);
    const clauses = await clausesFor(subsystem, discharger, resources.seconds, map);
    if (clauses.length === 0) continue;
    const next = await edited(specification, pasted(specification, index, clauses, true));
    if (!next.specification) continue;
    [specification, subsystems] = [next.specification, subsystemsOf(next.specification)];
    const { file, text: before } = tree.name.span.source;
    const after = pasted(written, index, clauses, false).text;
    const needsBrackets = isLoose(tree.invariant);
    additions.push({ machine: name, clauses, needsBrackets, file, before, after });
  }
  return { specification, additions };
}
