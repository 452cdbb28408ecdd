// The main thread's part of `bm test --generate`.

import type { Diagnostic } from "@b-machines/kernel";
import { plural } from "@b-machines/match/plural";
import { writeScenarios } from "@b-machines/scenarios";
import { unanswered } from "../prove/index.ts";
import { usage } from "../refusals.ts";
import { writeOutputs } from "../specification/output.ts";
import { supervise, type ValueOf } from "../supervision/supervise.ts";
import type { Result } from "../verdict.ts";
import { isScenarioFile, machineFrom } from "./naming.ts";
import type { TestOptions } from "./options.ts";

export async function generate(paths: readonly string[], options: TestOptions): Promise<Result> {
  // Without --generate a file of scenarios stands here, so one is understood as the file to write.
  const outputs = [options.output ?? [], paths.filter(isScenarioFile)].flat();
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
  const { unreached, isExhaustive, fault, settings, inputs } = value;
  const scenarios = [...value.scenarios, ...(fault ? [fault.scenario] : [])];
  const shortfalls = shortfallsOf(value);
  const comment = shortfalls.map(
    ({ line, message }) => `${line ? `Line ${line}: ` : ""}${message}`,
  );
  const text = writeScenarios(
    { machine: machineFrom(output, machine, inputs), settings, scenarios },
    comment,
  );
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
      scenarios: scenarios.map((each) => ({
        name: each.name,
        machine,
        verdict: each === fault?.scenario ? "fails" : "holds",
      })),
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

function shortfallsOf({ unreached, isExhaustive, fault }: ValueOf<"scenarios">): Diagnostic[] {
  const warnings = unreached.map((each): Diagnostic => ({
    ...each,
    code: isExhaustive ? "unreachable" : "not-reached",
    severity: "warning",
    message: `${each.message} ${isExhaustive ? "cannot be reached" : "was not reached"}`,
  }));
  return fault
    ? [...warnings, { code: "fault", message: `the last scenario fails: ${fault.message}` }]
    : warnings;
}
