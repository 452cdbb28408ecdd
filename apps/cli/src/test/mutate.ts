// The main thread's part of `bm test --mutate`.

import { plural } from "@b-machines/match/plural";
import type { Fate } from "@b-machines/scenarios";
import { EXIT_CODES } from "../exit-codes.ts";
import { usage } from "../refusals.ts";
import { superviseTurns } from "../supervision/turns.ts";
import type { Result } from "../verdict.ts";
import type { Planting } from "./mutating.ts";
import type { TestOptions } from "./options.ts";
import type { Pairing } from "./plan.ts";

/** For a mutant's scenarios, and then for each search. */
const SECONDS = 60;

type Judged = NonNullable<Planting["mutant"]> & Fate;

/** `baseline` is the result of the scenarios on the machine itself. */
export async function mutate(
  pairings: readonly Pairing[],
  baseline: Result,
  options: TestOptions,
): Promise<Result> {
  if (new Set(pairings.map(({ machine }) => machine)).size > 1)
    throw usage("--mutate takes the scenarios of one machine");
  if (baseline.verdict !== "holds") {
    const text = `${baseline.text ?? ""}No faults were planted, since every scenario must first hold on the machine itself.\n`;
    return { ...baseline, fields: { ...baseline.fields, mutants: [] }, text };
  }
  const plantings = await superviseTurns(
    "mutants",
    { ...options, pairings },
    options.timeout ?? SECONDS,
  );
  const mutants = plantings.flatMap(({ mutant, outcome, reason }): Judged[] => {
    const fate = reason === undefined ? outcome : ({ fate: "undecided", reason } as const);
    return mutant && fate ? [{ ...mutant, ...fate }] : [];
  });
  const untried = (plantings[0]?.total ?? 1) - plantings.length;
  const count = (fate: Fate["fate"]) => mutants.filter((each) => each.fate === fate).length;
  const isOpen = count("undecided") > 0 || untried > 0 || mutants.length === 0;
  const summary = [
    `${plural(mutants.length, "fault")} planted.`,
    `  noticed by a scenario     ${count("scenario")}`,
    `  noticed by the invariant  ${count("invariant")}`,
    `  changed no behaviour      ${count("equivalent")}`,
    `  not noticed               ${count("unnoticed")}`,
    `  undecided                 ${count("undecided")}`,
    ...(plantings[0]?.sets ?? []),
    ...(untried > 0 ? [`It was interrupted, with up to ${untried} more to plant.`] : []),
  ];
  return {
    verdict: count("unnoticed") > 0 ? "fails" : isOpen ? "undecided" : "holds",
    exitCode: plantings.some(({ hasCrashed }) => hasCrashed) ? EXIT_CODES.bug : undefined,
    diagnostics: baseline.diagnostics,
    fields: { ...baseline.fields, mutants },
    text: [...mutants.map(linesOf), summary]
      .filter((lines) => lines.length > 0)
      .map((lines) => `${lines.join("\n")}\n`)
      .join("\n"),
  };
}

function linesOf(mutant: Judged): string[] {
  const { file, line, column, before, after, changedLine } = mutant;
  const change = after === "" ? `${before} is left out` : `${before} becomes ${after}`;
  const place = [`${file}:${line}:${column}: ${change}`, `    ${changedLine}`];
  if (mutant.fate === "undecided") return [...place, `  Nothing noticed it, but ${mutant.reason}.`];
  if (mutant.fate !== "unnoticed") return [];
  if (mutant.steps.length === 0)
    return [
      ...place,
      "  Nothing notices it. It only has more choices, which no scenario can forbid.",
    ];
  const settings = mutant.settings.map(({ name, value }) => `${name} = ${value}`).join(", ");
  const advice = `  Nothing notices it. This scenario would${settings && `, with ${settings}`}:`;
  return [...place, advice, ...mutant.steps.map((step) => `    ${step}`)];
}
