import { describeSets, type SpecificationModel } from "@b-machines/engine";
import { startTrace, type Diagnostic, type Model } from "@b-machines/kernel";
import type { ScenarioFile } from "../file/scenario.ts";
import { formatScenarios } from "../file/layout.ts";
import { linesOfSettings, type Settings } from "../file/settings.ts";
import { writeScenarios } from "../file/write.ts";
import { generateScenarios, type Generated, type GenerateOptions } from "./generate.ts";

export interface GeneratedFile extends Pick<Generated, "unreached" | "isExhaustive"> {
  readonly text: string;
  readonly scenarios: readonly { readonly name: string; readonly verdict: "holds" | "fails" }[];
  readonly fault: string | undefined;
  /** What is not reached, and the fault. The text has them too, in a comment. */
  readonly shortfalls: readonly Diagnostic[];
}

/** Throws an `InputError` if the constants that are set break a property. */
export function generateFile(
  model: Model | SpecificationModel,
  machine: ScenarioFile["machine"],
  settings: Settings,
  options: Omit<GenerateOptions, "overrides"> = {},
): GeneratedFile {
  const { overrides } = settings;
  if (Object.keys(overrides).length > 0) startTrace(model, overrides);
  const { unreached, isExhaustive, fault, ...found } = generateScenarios(model, {
    ...options,
    overrides,
  });
  const scenarios = [...found.scenarios, ...(fault?.scenario ? [fault.scenario] : [])];
  const [sets] = "sizes" in model ? describeSets(model.sizes) : [];
  const unreachable = `cannot be reached${sets ? `, at these sizes. ${sets}` : ""}`;
  const shortfalls: Diagnostic[] = unreached.map((each) => ({
    ...each,
    code: isExhaustive ? "unreachable" : "not-reached",
    severity: "warning",
    message: `${each.message} ${isExhaustive ? unreachable : "was not reached"}`,
  }));
  if (fault)
    shortfalls.push({
      code: "fault",
      message: `${fault.scenario ? "the last scenario fails" : "the machine has a fault, which bm check shows"}: ${fault.message}`,
    });
  const comment = shortfalls.map(
    ({ line, message }) => `${line ? `Line ${line}: ` : ""}${message}`,
  );
  const text = writeScenarios({ machine, settings: linesOfSettings(settings), scenarios }, comment);
  return {
    text: formatScenarios({ file: "the generated scenarios", text }),
    scenarios: scenarios.map((each) => ({
      name: each.name,
      verdict: each === fault?.scenario ? "fails" : "holds",
    })),
    fault: fault?.message,
    unreached,
    isExhaustive,
    shortfalls,
  };
}
