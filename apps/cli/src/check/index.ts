import { versionsOf } from "@b-machines/catalogue";
import { InputError, inNotation, saveTrace } from "@b-machines/kernel";
import { check as search, coverageWarnings, type StatePredicate } from "@b-machines/tools/explorer";
import { SaveFile } from "@b-machines/tools/node";
import type { OutputOptions } from "../options.ts";
import { diagnosticsOf } from "../refusals.ts";
import { noSpecification } from "../specification/load.ts";
import { loadRunnable } from "../specification/model.ts";
import { writeOutputs } from "../specification/output.ts";
import { titleOf } from "../specification/typecheck.ts";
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
  const target = save === undefined ? undefined : new SaveFile(save);
  if (target?.isOccupied() && (!force || inputs.some((input) => target.isAt(input)))) {
    const message = force
      ? "this is one of the command's own inputs"
      : "this file already exists. To replace it, add --force";
    throw new InputError({ code: "file-exists", file: target.path, message });
  }
  const predicate = (flag: string, formula: string | undefined): StatePredicate | undefined => {
    if (formula === undefined) return undefined;
    if (!text) throw noSpecification(model.name, flag);
    return text.query(formula, "predicate", flag);
  };
  const scope = predicate(
    "--scope",
    options.scope ?? (text?.defines("SCOPE") ? "SCOPE" : undefined),
  );
  const goal = predicate("--goal", options.goal);
  const result = await runInSlices(
    search(model, { ...options, overrides, scope, goal, isUnbounded: timeout !== undefined }),
    timeout,
  );

  const diagnostics = [...warnings, ...(text?.warnings ?? []), ...coverageWarnings(result)];
  const lines = textOf(titleOf(model.name, overrides), result);
  const sizes = text?.sizes ?? {};
  const deferred = Object.entries(sizes).slice(2);
  if (deferred.length > 0)
    lines.push(
      `Deferred sets: ${deferred.map(([name, size]) => `${name} has ${size}`).join(", ")}.`,
    );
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
