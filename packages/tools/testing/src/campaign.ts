// The whole of one test: the developer's scenarios, the generated ones, and then random calls.

import { parseCall } from "@b-machines/tools/explorer";
import { generateScenarios, type Scenario } from "@b-machines/tools/scenarios";
import fc from "fast-check";
import type { AnyAdapter } from "./adapter.ts";
import { benchFor, type Bench } from "./bench.ts";
import type { ConformanceError } from "./conformance-error.ts";
import { ifDefined } from "./if-defined.ts";
import { playListed } from "./sequences/listed.ts";
import { playRandom } from "./sequences/random.ts";
import { playWritten } from "./sequences/written.ts";
import { shrink } from "./shrinking.ts";
import type { Target } from "./target.ts";
import { Trial } from "./trial.ts";
import { errorOf, errorOfGap } from "./wording.ts";

/** What a test did, if it found no failure. */
export interface Report {
  /** It is `undecided` only with `allowUndecided`. */
  readonly verdict: "holds" | "undecided";
  /** Why it is undecided. */
  readonly doubts: readonly string[];
  readonly seed: number;
  readonly sequences: number;
  /** How many calls the code accepted, for each operation that is not left out. */
  readonly accepted: Readonly<Record<string, number>>;
  /** How many it rightly refused. */
  readonly refused: number;
  /** The machine's operations, branches and reports for which no sequence could be generated. */
  readonly unreached: readonly string[];
}

export interface Plan {
  readonly written: readonly {
    readonly file: string;
    /** The machine, with the file's own settings. */
    readonly target: Target;
    readonly scenarios: readonly Scenario[];
  }[];
  readonly seed: number;
  readonly generated: boolean;
  readonly runs: number;
  readonly length: number;
  readonly shrinks: number;
  readonly allowUndecided: boolean;
}

interface Sequence {
  readonly origin: string;
  readonly bench: Bench;
  readonly play: (trial: Trial) => Promise<void>;
  /** A scenario that cannot be followed is shown as far as it went, since other calls would not show that. */
  readonly isWritten?: boolean;
}

export async function runCampaign(
  target: Target,
  adapter: AnyAdapter,
  plan: Plan,
): Promise<Report> {
  const { seed } = plan;
  const bench = benchFor(target, adapter);
  const accepted = new Map(bench.driver.operations.map(({ name }) => [name, 0]));
  const unreached: string[] = [];
  let [sequences, refused] = [0, 0];
  // A doubt does not end the test, since a later sequence may show a certain failure.
  let doubt: (() => Promise<ConformanceError>) | undefined;

  for (const sequence of sequencesOf(bench, adapter, plan, unreached)) {
    const { made, finding } = await Trial.run(sequence.bench, sequence.play);
    sequences++;
    for (const { call, isRefused } of made) {
      if (isRefused) refused++;
      else accepted.set(call.operation, (accepted.get(call.operation) ?? 0) + 1);
    }
    if (!finding) continue;
    const isUndecided = finding.verdict === "undecided";
    const explain = async () => {
      const tries = isUndecided && sequence.isWritten ? 0 : plan.shrinks;
      return errorOf(
        await shrink(sequence.bench, finding, tries),
        sequence.bench.target,
        seed,
        sequence.origin,
      );
    };
    if (!isUndecided) throw await explain();
    doubt ??= explain;
  }

  const doubts = doubt ? [await doubt()] : [];
  const uncalled = [...accepted].flatMap(([name, count]) => (count === 0 ? name : []));
  if (uncalled.length === accepted.size) {
    const advice =
      "Check that an operation is enabled and is not left out, and that runs and length are above 0.";
    throw doubts[0] ?? errorOfGap(target, seed, "some calls", "no call was made", advice);
  }
  if (uncalled.length > 0) {
    const advice =
      "Give a scenario that gets there, or more runs, or null in operations to leave it out.";
    doubts.push(
      errorOfGap(
        target,
        seed,
        "a call of each operation",
        `no sequence reached ${uncalled.join(", ")}`,
        advice,
      ),
    );
  }
  if (doubts[0] && !plan.allowUndecided) throw doubts[0];
  return {
    verdict: doubts.length > 0 ? "undecided" : "holds",
    doubts: doubts.map(({ message }) => message),
    seed,
    sequences,
    accepted: Object.fromEntries(accepted),
    refused,
    unreached,
  };
}

/** What cannot be generated is added to `unreached`. */
function* sequencesOf(
  bench: Bench,
  adapter: AnyAdapter,
  plan: Plan,
  unreached: string[],
): Generator<Sequence> {
  const { seed, runs, length } = plan;
  for (const { file, target, scenarios } of plan.written) {
    const own = target === bench.target ? bench : benchFor(target, adapter);
    for (const scenario of scenarios) {
      const origin = `the scenario "${scenario.name}", at ${file}:${scenario.line ?? 1}`;
      yield { origin, bench: own, play: (trial) => playWritten(trial, scenario), isWritten: true };
    }
  }

  if (plan.generated) {
    const { model, overrides } = bench.target;
    const generated = generateScenarios(model, { overrides, seed, assertsState: false });
    unreached.push(...generated.unreached.map(({ message }) => message));
    for (const scenario of [
      ...generated.scenarios,
      ...(generated.fault?.scenario ? [generated.fault.scenario] : []),
    ]) {
      // A call with an infinite argument does not read back, and could not be made anyway.
      const calls = scenario.steps.flatMap((step) =>
        step.kind === "assert" ? [] : (ifDefined(() => parseCall(model, step.call)) ?? []),
      );
      yield { origin: "a generated sequence", bench, play: (trial) => playListed(trial, calls) };
    }
  }

  const seeds =
    runs > 0 ? fc.sample(fc.noBias(fc.integer()), { seed, numRuns: runs, examples: [] }) : [];
  for (const [index, own] of seeds.entries()) {
    const origin = `random sequence ${index + 1} of ${runs}`;
    yield { origin, bench, play: (trial) => playRandom(trial, own, length) };
  }
}
