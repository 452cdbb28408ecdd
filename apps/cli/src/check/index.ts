import { versionsOf } from "@b-machines/catalogue";
import { InputError, inNotation, saveTrace } from "@b-machines/kernel";
import { check as search, type StatePredicate } from "@b-machines/tools/explorer";
import { coverageWarnings, describeSets } from "@b-machines/tools/internal/check-wording";
import { SaveFile } from "@b-machines/tools/internal/files";
import { titleOf } from "../constants.ts";
import type { OutputOptions } from "../options.ts";
import { diagnosticsOf } from "../refusals.ts";
import { noSpecification } from "../specification/load.ts";
import { loadRunnable } from "../specification/model.ts";
import { refusalToReplace, writeOutputs } from "../specification/output.ts";
import type { Result } from "../verdict.ts";
import { fieldsOf, textOf } from "./report.ts";
import { runInSlices } from "./slices.ts";

export interface CheckCommandOptions extends OutputOptions {
  readonly deadlock: boolean;
  readonly depth?: number;
  readonly maxStates?: number;
  readonly timeout?: number;
  readonly scope?: string;
  readonly goal?: string;
  readonly seed?: number;
  readonly save?: string;
}

export async function check(machine: string, options: CheckCommandOptions): Promise<Result> {
  const { model, text, isBuiltIn, overrides, warnings, inputs } = await loadRunnable(
    machine,
    options,
  );
  const { save, force, timeout } = options;
  // A long search should not end in a refusal to save it.
  const refusal =
    save === undefined ? undefined : refusalToReplace(new SaveFile(save), inputs, force);
  if (refusal) throw new InputError(refusal);

  const predicate = (flag: string, formula: string | undefined): StatePredicate | undefined => {
    if (formula === undefined) return undefined;
    if (!text) throw noSpecification(model.name, flag);
    return text.query(formula, "predicate", flag);
  };
  // A TypeScript machine has the scope of its B.
  const scope = predicate("--scope", options.scope) ?? text?.scope();
  const goal = predicate("--goal", options.goal);
  const result = await runInSlices(
    search(model, { ...options, overrides, scope, goal, isUnbounded: timeout !== undefined }),
    timeout,
  );

  const diagnostics = [...warnings, ...(text?.warnings ?? []), ...coverageWarnings(result)];
  const sizes = text?.sizes ?? {};
  const lines = [...textOf(titleOf(model.name, overrides), result), ...describeSets(sizes)];

  const trace = result.fault?.trace ?? result.goal;
  if (trace && save !== undefined) {
    try {
      writeOutputs(
        [
          {
            file: save,
            text: saveTrace(trace, { versions: isBuiltIn ? versionsOf(model.name) : {} }),
          },
        ],
        inputs,
        force,
      );
      lines.push(`Saved. To look at it, run bm animate with --resume ${save} and the same sizes.`);
    } catch (error) {
      diagnostics.push(...diagnosticsOf(error));
    }
  }
  const fields = { ...fieldsOf(result), overrides: inNotation(overrides), sizes };
  return { verdict: result.verdict, diagnostics, fields, text: `${lines.join("\n")}\n` };
}
