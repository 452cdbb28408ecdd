import { modelOf } from "@b-machines/engine";
import { formatDiagnostic } from "@b-machines/kernel";
import { typecheck } from "@b-machines/language";
import { parseScenarios, runScenario, subjectOf } from "../src/index.ts";

export const LIFT = `MACHINE Lift
SETS REPORT = {moved, at_roof, at_ground}
CONSTANTS roof PROPERTIES roof = 3
VARIABLES level INVARIANT level : 0..roof INITIALISATION level := 0
OPERATIONS
  report, now <-- Up(by) = PRE by : 1..2 THEN
    IF level + by > roof THEN report := at_roof || now := level
    ELSE level := level + by || report := moved || now := level + by END
  END;
  report <-- Down = IF level = 0 THEN report := at_ground ELSE level := level - 1 || report := moved END
END`;

async function specificationOf(text) {
  const file = `${/MACHINE (\w+)/.exec(text)[1]}.mch`;
  const { specification, diagnostics } = await typecheck({ file, text });
  if (!specification) throw new Error(diagnostics.map(formatDiagnostic).join("\n"));
  return specification;
}

export async function subjectFor(text, overrides = {}) {
  const model = modelOf(await specificationOf(text), {}, overrides);
  return subjectOf({ model, text: model, overrides });
}

export const parse = (text) => parseScenarios({ file: "test.scenario", text });

/** The first step is on line 2. */
export const runSteps = (subject, steps, options) =>
  runScenario(subject, parse(`scenario it\n${steps}`).scenarios[0], options);
