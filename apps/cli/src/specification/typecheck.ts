import { inNotation } from "@b-machines/kernel";
import { gather } from "@b-machines/system";
import { answerOf } from "@b-machines/session";
import { withOverrides } from "../constants.ts";
import type { LanguageOptions } from "../options.ts";
import { MACHINES, onlyOneOf, runOnEach } from "../several.ts";
import type { Result } from "../verdict.ts";
import { loadSpecification, locate } from "./load.ts";

export async function typecheck(
  names: readonly string[],
  options: LanguageOptions & { readonly json?: boolean },
): Promise<Result> {
  const only = await onlyOneOf(names, MACHINES);
  if (only !== undefined) return typecheckOne(only, options);
  const { results, ...all } = await runOnEach(
    names,
    MACHINES,
    (machine) => typecheckOne(machine, { ...options, isOneOfSeveral: true }),
    { json: options.json, isQuick: true },
  );
  const machines = results.flatMap(
    ({ file, verdict, fields }) =>
      fields?.["machines"] ?? { machine: file, verdict, overrides: {} },
  );
  return { ...all, fields: { machines, ...all.fields } };
}

async function typecheckOne(machine: string, options: LanguageOptions): Promise<Result> {
  const { value, refusal = [] } = await answerOf(() => load(machine, options));
  const { overrides = {}, warnings = [] } = value ?? {};
  const verdict = value ? "holds" : "invalid";
  const rules = options.atelierB ? ", by Atelier B's rules too" : "";
  const distinct = new Map([...refusal, ...warnings].map((each) => [JSON.stringify(each), each]));
  return {
    verdict,
    diagnostics: [...distinct.values()],
    fields: { machines: [{ machine, verdict, overrides: inNotation(overrides) }] },
    text: value ? `${machine}: well typed${rules}${withOverrides(overrides)}\n` : "",
  };
}

async function load(machine: string, options: LanguageOptions) {
  const loaded = await loadSpecification(await locate(machine), options);
  if (Object.keys(loaded.overrides).length > 0)
    await gather(loaded.specification, loaded.overrides);
  return loaded;
}
