// The main thread's part of `bm test`: it plans the work, watches it, and writes the reports.

import { InputError, type Diagnostic } from "@b-machines/kernel";
import { diagnosticsOf, worstOf } from "@b-machines/session";
import { SaveFile } from "@b-machines/session/node";
import { EXIT_CODES } from "../exit-codes.ts";
import { usage } from "../refusals.ts";
import { isModule } from "../specification/module-name.ts";
import { refusalToReplace, writeOutputs } from "../specification/output.ts";
import { INTERRUPTED } from "../supervision/interruption.ts";
import { superviseTurns } from "../supervision/turns.ts";
import { settingsUsedByNone } from "../unused-settings.ts";
import type { Result } from "../verdict.ts";
import { SECONDS_FOR_A_SCENARIO, type TestOptions } from "./options.ts";
import { planOf, type Pairing } from "./plan.ts";
import { textOf } from "./reports/text.ts";
import type { TestResult } from "./running.ts";

const REPORTS = [
  ["junit", async () => (await import("./reports/junit.ts")).junitOf],
  ["markdown", async () => (await import("./reports/markdown.ts")).markdownOf],
  ["csv", async () => (await import("./reports/csv.ts")).csvOf],
] as const;

export async function test(paths: readonly string[], options: TestOptions): Promise<Result> {
  if (options.generate) return (await import("./generate.ts")).generate(paths, options);
  if (options.output !== undefined || !options.state)
    throw usage(`${options.state ? "--output" : "--no-state"} goes with --generate`);
  const { pairings, diagnostics: unusable } = await planOf(paths, options.machine);
  const result = await run(pairings, unusable, options);
  return options.mutate ? (await import("./mutate.ts")).mutate(pairings, result, options) : result;
}

async function run(
  pairings: readonly Pairing[],
  unusable: readonly Diagnostic[],
  options: TestOptions,
): Promise<Result> {
  const files = pairings.flatMap(({ source, machine }) => [source.file, machine]);
  requireRoomForReports(files, options);

  const results = await resultsOf(pairings, options);
  const readings = results.flatMap(({ reading }) => reading ?? []);
  const misuses = settingsUsedByNone(readings);
  const diagnostics = [...unusable, ...readings.flatMap((each) => each.diagnostics), ...misuses];
  try {
    const outputs = [];
    for (const [flag, load] of REPORTS) {
      const file = options[flag];
      if (file !== undefined) outputs.push({ file, text: (await load())(results, unusable) });
    }
    await writeOutputs(
      outputs,
      [...files, ...readings.flatMap(({ inputs }) => inputs)],
      options.force,
    );
  } catch (error) {
    diagnostics.push(...diagnosticsOf(error));
  }
  // Only a module runs code that is not ours.
  const hasMetBug = results.some(({ hasCrashed, machine }) => hasCrashed && !isModule(machine));
  const hasError = diagnostics.some(({ severity }) => !severity);
  return {
    verdict: hasError ? "invalid" : worstOf(results.map(({ verdict }) => verdict)),
    diagnostics: [...new Map(diagnostics.map((each) => [JSON.stringify(each), each])).values()],
    exitCode: hasMetBug ? EXIT_CODES.bug : undefined,
    fields: { scenarios: results.map(inJson) },
    text: results.length > 0 ? textOf(results, unusable) : "",
  };
}

/** A long run should not end in a refusal to write its reports. */
function requireRoomForReports(inputs: readonly string[], options: TestOptions): void {
  const targets = REPORTS.flatMap(([flag]) => options[flag] ?? []).map(
    (path) => new SaveFile(path),
  );
  if (
    targets.some((target, index) => targets.slice(0, index).some(({ path }) => target.isAt(path)))
  )
    throw usage("each report needs a file of its own");
  const refusals = targets.flatMap(
    (target) => refusalToReplace(target, inputs, options.force) ?? [],
  );
  if (refusals.length > 0) throw new InputError(refusals);
}

async function resultsOf(
  pairings: readonly Pairing[],
  options: TestOptions,
): Promise<TestResult[]> {
  const isOneOfSeveral = new Set(pairings.map(({ machine }) => machine)).size > 1;
  const results = await superviseTurns(
    "test",
    { ...options, pairings, isOneOfSeveral },
    options.timeout ?? SECONDS_FOR_A_SCENARIO,
  );
  const planned = pairings.flatMap(({ source: { file }, machine, names }) =>
    names.map((name) => ({ name, machine, file })),
  );
  return planned.map(
    (each, index) => results[index] ?? { ...each, verdict: "undecided", reason: INTERRUPTED },
  );
}

function inJson({
  name,
  machine,
  verdict,
  file,
  line,
  step,
  expected,
  got,
  reason,
  state,
}: TestResult) {
  return { name, machine, verdict, file, line, step, expected, got, reason, state };
}
