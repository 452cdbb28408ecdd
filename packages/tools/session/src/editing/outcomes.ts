// A tool's result as an editor shows it: one line, and marks beside the clauses that it is about.

import { describeSets } from "@b-machines/engine";
import { evidenceOf, sentence, type Verification } from "@b-machines/hoare";
import type { Diagnostic, Note } from "@b-machines/kernel";
import { highlight, locate, placed, plural, type Source } from "@b-machines/language";
import { detailsOf, type ScenarioResult } from "@b-machines/scenarios";
import type { CheckReport } from "../jobs/check-report.ts";
import type { ObligationReport } from "../jobs/prove.ts";
import { worstOf, type Verdict } from "../summary.ts";
import { firstLineOf, type Task } from "./lenses.ts";

/** One with no column is about its whole line. */
export interface Mark extends Omit<Note, "message" | "snippet"> {
  readonly verdict: Verdict;
  /** A few words, to stand at the end of the line. */
  readonly label: string;
  /** In full, in lines. */
  readonly details: readonly string[];
}

export interface Outcome {
  readonly verdict: Verdict;
  /** A few words, for the lens. */
  readonly label: string;
  /** A sentence or two. */
  readonly summary: string;
  readonly marks: readonly Mark[];
  readonly warnings: readonly Diagnostic[];
  /** For scenarios: the verdict of each, by the line on which it begins. */
  readonly scenarios?: readonly (readonly [line: number, verdict: Verdict])[];
}

const MOST_STEPS = 20;

const short = (text: string) => (text.length > 40 ? `${text.slice(0, 37)}...` : text);

function placeIn({ file, line, column, length }: Omit<Note, "message">, source: Source) {
  if (file === undefined || line === undefined)
    return { file: source.file, line: firstLineOf(source) };
  return {
    file,
    line,
    ...(column !== undefined && { column }),
    ...(length !== undefined && { length }),
  };
}

/** Its warnings, and each mark of what does not hold. */
export function diagnosticsOfOutcome(
  { tool, file }: Task,
  { marks, warnings }: Outcome,
): Diagnostic[] {
  const found = marks.flatMap(({ verdict, label, details, ...place }): Diagnostic | [] =>
    verdict === "holds"
      ? []
      : {
          code: tool,
          message: details.join("\n") || label,
          ...place,
          ...(verdict === "undecided" && { severity: "warning" }),
        },
  );
  return [...found, ...warnings.map((each) => ({ file, ...each }))];
}

/** The tool has not run, or was stopped before it had anything to say. */
export function outcomeWithout(verdict: "invalid" | "undecided", summary: string): Outcome {
  return { verdict, label: verdict, summary, marks: [], warnings: [] };
}

/** For a search of all the states, which had no goal and no temporal formula. */
export function outcomeOfCheck(source: Source, report: CheckReport): Outcome {
  const { verdict, headline, fault, way, cuts, warnings, states } = report;
  const counted = plural(states, "state");
  const sets = describeSets(report.sizes);
  const summary = [
    headline,
    ...(fault ? [fault.message] : cuts.map((each) => `Undecided: ${each}.`)),
    ...sets,
  ].join("\n");
  if (fault) {
    const steps = way?.steps ?? [];
    const shown = steps.length > MOST_STEPS ? ["...", ...steps.slice(-MOST_STEPS)] : steps;
    const details = [
      fault.message,
      ...(steps.length > 0 ? ["After:", ...shown.map((each) => `  ${each}`)] : []),
    ];
    const label = `fails ${steps.length > 0 ? `after ${plural(steps.length, "step")}` : "at the start"}`;
    return {
      verdict,
      label,
      summary,
      warnings,
      marks: [{ ...placeIn(fault, source), verdict, label, details }],
    };
  }
  const where = sets[0] ? `. ${sets[0].slice(0, -1)}` : "";
  const label =
    verdict === "holds" ? `holds in all ${counted}${where}` : `undecided after ${counted}`;
  const clause = placed(highlight(source.text)).find(
    ({ kind, text }) =>
      kind === "keyword" && /^(INVARIANT|OPERATIONS|INITIALI[SZ]ATION)$/.test(text),
  );
  const line =
    verdict === "holds" && clause?.text === "INVARIANT"
      ? locate({ source, ...clause }).line
      : firstLineOf(source);
  return {
    verdict,
    label,
    summary,
    warnings,
    marks: [{ file: source.file, line, verdict, label, details: summary.split("\n") }],
  };
}

type Decided = Pick<ObligationReport, "name" | "verdict" | "place" | "details">;

const VERDICTS = { proved: "holds", refuted: "fails", undecided: "undecided" } as const;

/** The obligations about one line make one mark. */
function marksOf(obligations: readonly Decided[], source: Source): Mark[] {
  const byLine = new Map<string, Decided[]>();
  for (const each of obligations) {
    const { file, line } = placeIn(each.place, source);
    const key = `${line} ${file}`;
    byLine
      .set(key, byLine.get(key) ?? [])
      .get(key)
      ?.push(each);
  }
  return [...byLine.values()].map((all) => {
    const open = all.filter(({ verdict }) => verdict !== "proved");
    const shown = open.length > 0 ? open : all;
    const worst = shown.find(({ verdict }) => verdict === "refuted") ?? shown[0];
    return {
      ...placeIn(worst?.place ?? {}, source),
      verdict: VERDICTS[worst?.verdict ?? "proved"],
      label: countOf(all),
      details: shown.flatMap(({ verdict, name, details }) => [
        `${verdict}: ${name}`,
        ...details.map((each) => `  ${each}`),
      ]),
    };
  });
}

function countOf(obligations: readonly Decided[]): string {
  const counts = (["refuted", "undecided", "proved"] as const).flatMap((verdict) => {
    const { length } = obligations.filter((each) => each.verdict === verdict);
    return length > 0 ? `${length} ${verdict}` : [];
  });
  return counts.join(", ") || "nothing to prove";
}

interface Proof extends Pick<Outcome, "verdict" | "warnings"> {
  readonly headline: string;
  readonly obligations: readonly Decided[];
}

export function outcomeOfProof(
  source: Source,
  { verdict, headline, obligations, warnings }: Proof,
): Outcome {
  return {
    verdict,
    label: countOf(obligations),
    summary: headline,
    marks: marksOf(obligations, source),
    warnings,
  };
}

export function outcomeOfTriple(source: Source, verification: Verification): Outcome {
  const { verdict, conditions } = verification;
  const summary = verification.summary.map((each) => sentence(each)).join("\n");
  const decided = conditions.map((condition) => {
    const evidence = evidenceOf(condition).map((each) => sentence(each));
    return {
      ...condition,
      details: [`${condition.premise} => ${condition.conclusion}`, ...evidence],
    };
  });
  // A condition can be false while the triple is true, so its verdict is not the triple's.
  const marks = marksOf(decided, source).map((each) =>
    each.verdict === "fails" ? { ...each, verdict } : each,
  );
  return { verdict, label: verdict, summary, marks, warnings: [] };
}

/** The results come with the lines on which their scenarios begin. */
export function outcomeOfTests(
  file: string,
  results: readonly (readonly [ScenarioResult, line: number])[],
): Outcome {
  const verdict = worstOf(results.map(([each]) => each.verdict));
  const passed = results.filter(([each]) => each.verdict === "holds").length;
  const marks = results.map(([result, heading]): Mark => {
    const { verdict: own, line = heading, expected = "", got, name } = result;
    const details = detailsOf({ ...result, line: undefined }, file);
    return {
      file,
      line,
      verdict: own,
      label: got === undefined ? own : `expected ${short(expected)}, got ${short(got)}`,
      details: [`${own}: ${name}`, ...details],
    };
  });
  const label = results.length === 1 ? verdict : `${passed} of ${results.length} hold`;
  const [first] = marks.filter((each) => each.verdict !== "holds");
  const summary = [
    `${passed} of ${plural(results.length, "scenario")} ${passed === 1 ? "holds" : "hold"}.`,
    ...(first?.details ?? []),
  ].join("\n");
  const scenarios = results.map(([each, line]) => [line, each.verdict] as const);
  return { verdict, label, summary, marks, warnings: [], scenarios };
}
