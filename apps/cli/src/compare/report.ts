// A comparison's result, for a person and for a script.

import { describeSets } from "@b-machines/engine";
import { excerpt } from "@b-machines/kernel";
import { plural } from "@b-machines/match/plural";
import type { Result } from "../verdict.ts";
import type { Compared } from "./search.ts";

/** If the comparison was `stopped`, the report is the last that it gave. */
export function resultOf(
  reference: string,
  other: string,
  compared: Compared,
  stopped?: string,
): Result {
  const isCut = stopped !== undefined && compared.verdict === "undecided";
  const report = { ...compared, cuts: isCut ? [...compared.cuts, stopped] : compared.cuts };
  const { verdict, warnings, ...fields } = report;
  const lines = [
    ...linesOfVerdict(reference, other, report),
    ...linesOfReferenceFault(report),
    ...linesOfMapping(report),
    ...(report.method === "search" || verdict !== "holds" ? describeSets(report.sizes) : []),
  ];
  return { verdict, diagnostics: warnings, fields, text: `${lines.join("\n")}\n` };
}

export function unanswered(other: string, stopped: string): Result {
  const text = `${other} is undecided: ${stopped}.\n`;
  return { verdict: "undecided", diagnostics: [], fields: { cuts: [stopped] }, text };
}

const indented = (lines: readonly string[]) => lines.map((line) => `  ${line}`);

function linesOfVerdict(reference: string, other: string, report: Compared): string[] {
  const { verdict, relation, method, extension, difference, cuts, states, walkSteps, mapping } =
    report;
  const settings = Object.entries(report.overrides).map(
    ([name, value]) => `${name} = ${excerpt(value)}`,
  );
  const given = settings.length > 0 ? ` (with ${settings.join(", ")})` : "";
  const pairs = `${plural(states, "pair")} of states`;
  if (difference) {
    const { scenario, expected, got, reason, shortest, fault } = difference;
    const way = shortest
      ? "A shortest way to see it:"
      : "A way to see it, perhaps not the shortest:";
    const place = fault?.file === undefined ? "" : ` (${fault.file}:${fault.line})`;
    const [meaning] =
      Object.entries(mapping?.elements ?? {}).find(
        ([ours, theirs]) => theirs === got && ours !== got,
      ) ?? [];
    return [
      `${other} differs from ${reference}${given}${mapping ? ", however it is renamed" : ""}.${scenario.length > 0 ? ` ${way}` : ""}`,
      ...indented(scenario),
      `Expected: ${expected}`,
      `Got:      ${got}${meaning ? `, which stands for ${meaning}` : ""}${reason ? `. ${reason}${place}` : ""}`,
    ];
  }
  if (verdict !== "holds")
    return [
      `${other} is undecided${given}: no difference from ${reference} was found in ${pairs} and ${plural(walkSteps, "guided call")}. But:`,
      ...indented(cuts.map((cut) => `- ${cut}`)),
      ...(extension ? [`The two are not the same, since ${extension}.`] : []),
    ];
  const ground = {
    text: "Their texts show this, for every state.",
    proof: "Their texts show this, and the clauses that only one has are proved.",
    search: `This is so in all ${pairs}.`,
  }[method ?? "search"];
  if (relation === "same") return [`${other} behaves the same as ${reference}${given}. ${ground}`];
  const more = extension ?? "it does all that the reference does, and perhaps more";
  return [`${other} extends ${reference}${given}: ${more}. ${ground}`];
}

function linesOfReferenceFault({ referenceFault }: Compared): string[] {
  if (!referenceFault) return [];
  const { message, scenario } = referenceFault;
  return [
    "",
    `The reference is at fault${scenario.length > 0 ? " after these calls" : ""}. ${message}`,
    ...indented(scenario),
  ];
}

function linesOfMapping({ mapping, verdict }: Compared): string[] {
  if (!mapping) return [];
  const pairs = [mapping.operations, mapping.elements].flatMap((each) => Object.entries(each));
  const renamed = pairs.filter(([ours, theirs]) => ours !== theirs);
  const width = Math.max(0, ...renamed.map(([ours]) => ours.length));
  const heading = verdict === "holds" ? "The mapping" : "The mapping that fits best";
  if (renamed.length === 0) return ["", `${heading} leaves every name as it is.`];
  return [
    "",
    `${heading}${renamed.length < pairs.length ? ", without the names that are the same" : ""}:`,
    ...indented(renamed.map(([ours, theirs]) => `${ours.padEnd(width)} = ${theirs}`)),
  ];
}
