// The main thread's part of `bm test --generate`.

import { plural } from "@b-machines/match/plural";
import { isScenarioFile } from "@b-machines/session";
import { unanswered } from "../prove/index.ts";
import { usage } from "../refusals.ts";
import { writeOutputs } from "../specification/output.ts";
import { supervise } from "../supervision/supervise.ts";
import type { Result } from "../verdict.ts";
import type { TestOptions } from "./options.ts";

export async function generate(paths: readonly string[], options: TestOptions): Promise<Result> {
  // Without --generate a file of scenarios stands here, so one is understood as the file to write.
  const outputs = [options.output ?? [], paths.filter((file) => isScenarioFile({ file }))].flat();
  const machines = [...(options.machine ?? []), ...paths.filter((each) => !outputs.includes(each))];
  const [[machine], [output]] = [machines, outputs];
  if (machine === undefined || machines.length > 1 || outputs.length > 1)
    throw usage(
      "--generate takes one machine, as in bm test --generate Lift.mch --output lift.scenario",
    );

  const terms = { seconds: options.timeout, watchesMemory: true };
  const ending = await supervise(
    "scenarios",
    machine,
    { ...options, ...(output && { output }) },
    terms,
  );
  const { value } = ending;
  if (!value) return unanswered(ending, { scenarios: [] });
  const { text, scenarios, unreached, isExhaustive, fault, shortfalls, inputs } = value;
  if (output !== undefined) await writeOutputs([{ file: output, text }], inputs, options.force);

  const reach = value.hasBranches
    ? "operation, branch and report"
    : "operation and report. A machine in TypeScript alone shows no branches";
  const outcome =
    unreached.length === 0
      ? `They reach every ${reach}.`
      : `They leave out the ${unreached.length} above.`;
  return {
    verdict: fault ? "fails" : unreached.length === 0 || isExhaustive ? "holds" : "undecided",
    diagnostics: [...value.warnings, ...shortfalls],
    fields: {
      scenarios: scenarios.map((each) => ({ ...each, machine })),
      unreached: unreached.map(({ message, file, line, column }) => ({
        message,
        file,
        line,
        column,
      })),
      exhaustive: isExhaustive,
      text,
      files: outputs,
    },
    text:
      output === undefined
        ? text
        : `Wrote ${plural(scenarios.length, "scenario")} to ${output}. ${outcome}\n`,
  };
}
