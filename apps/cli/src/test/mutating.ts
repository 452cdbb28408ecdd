// The part of `bm test --mutate` that runs in a thread of its own.

import { describeSets } from "@b-machines/engine";
import { InputError, type Diagnostic } from "@b-machines/kernel";
import { fateOf, faultIn, mutantsOf, suiteOf, type Fate, type Mutant } from "@b-machines/scenarios";
import { noSpecification } from "@b-machines/session";
import type { Supervisor } from "../supervision/jobs.ts";
import type { InTurns, Turn } from "../supervision/turns.ts";
import { loadFor } from "./loading.ts";
import type { TestOptions } from "./options.ts";
import type { Pairing } from "./plan.ts";

/** The first stands for the machine itself, and has no mutant. One that is ill typed has no fate. */
export interface Planting {
  readonly mutant?: Omit<Mutant, "specification">;
  readonly outcome?: Fate;
  /** How many plantings there are in all. */
  readonly total: number;
  /** The first says in a line what size each deferred set has. */
  readonly sets?: readonly string[];
}

export async function mutating(
  _: string,
  options: TestOptions & InTurns & { readonly pairings: readonly Pairing[] },
  supervisor: Supervisor<Turn<Planting>>,
): Promise<Turn<Planting>> {
  const { pairings, seed, done = 0 } = options;
  const suites = [];
  const sets = new Set<string>();
  let specification;
  for (const { source, machine } of pairings) {
    const suite = suiteOf(source);
    const loaded = await loadFor(machine, suite, options);
    if (!loaded.text) throw noSpecification(loaded.model.name, "--mutate");
    ({ specification } = loaded);
    for (const line of describeSets(loaded.text.sizes)) sets.add(line);
    suites.push({
      tests: suite.tests,
      settings: { sizes: loaded.sizes, overrides: loaded.overrides },
    });
  }
  if (!specification) return { finished: [], atStake: [] };
  const tested = { specification, suites, seed };
  const mutants = mutantsOf(specification);
  const total = mutants.length + 1;
  let finished: Planting[] = [];
  const report = (status: string, planting: Planting) => {
    supervisor.report(`${status} (Ctrl-C stops)`, { finished, atStake: [planting] });
    finished = [];
  };

  if (done === 0) {
    const first = { total, sets: [...sets] };
    report("checking the machine itself", first);
    const fault = faultIn(tested);
    if (fault !== undefined) throw new InputError(faultyMachine(fault));
    finished.push(first);
  }
  for (const [index, { specification: load, ...mutant }] of mutants.entries()) {
    if (index + 1 < done) continue;
    const tell = () => report(`mutant ${index + 1} of ${mutants.length}`, { mutant, total });
    tell();
    const mutated = await load();
    const outcome = mutated && (await fateOf(tested, mutated, tell));
    finished.push({ mutant, total, ...(outcome && { outcome }) });
  }
  return { finished, atStake: [] };
}

const faultyMachine = (fault: string): Diagnostic => ({
  code: "faulty-machine",
  message: `the machine has a fault of its own, which every mutant would share. bm check shows the way to it: ${fault}`,
});
