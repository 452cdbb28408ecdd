// A check's result, for a person and for a script.

import { describeSets } from "@b-machines/engine";
import { excerpt, formatDiagnostic } from "@b-machines/kernel";
import { plural } from "@b-machines/match/plural";
import { linesOfTable, type CheckReport, type Way } from "@b-machines/session";
import type { Result } from "../verdict.ts";

export function resultOf(report: CheckReport): Required<Omit<Result, "shown" | "exitCode">> {
  const { verdict, states, transitions, depth, cuts, walkSteps, runs, fault, way, sizes } = report;
  const found = way && { trace: way.transitions, shortest: report.isShortest };
  return {
    verdict,
    diagnostics: report.warnings,
    fields: {
      states,
      transitions,
      depth,
      cuts,
      walkSteps,
      runs: runs && { count: runs.count, whole: runs.whole, longest: runs.longest },
      missed: {
        operations: report.operationsMissed,
        outputs: report.outputsMissed,
        branches: runs?.branchesMissed,
      },
      fault: fault && { ...fault, ...(found ?? (fault.kind !== "goal" && { trace: [] })) },
      goal: fault ? undefined : found,
      formulas: report.formulas,
      symmetry: report.symmetry,
      overrides: report.overrides,
      sizes,
    },
    text: `${[...linesOfFormulas(report), ...textOf(report), ...describeSets(sizes)].join("\n")}\n`,
  };
}

function linesOfFormulas({ formulas = [] }: CheckReport): string[] {
  const lines = formulas.map(({ formula, verdict }) => `${verdict.padEnd(9)} ${excerpt(formula)}`);
  return lines.length > 1 ? [...lines, ""] : [];
}

function textOf(report: CheckReport): string[] {
  const { verdict, headline, cuts, fault, way, isShortest, table, sequel } = report;
  const heading = isShortest ? "A shortest way there:" : "A way there, perhaps not the shortest:";
  if (fault) {
    const advice = fault.kind === "deadlock" ? ". If it is meant to stop, add --no-deadlock" : "";
    return [
      headline,
      formatDiagnostic({ ...fault, code: fault.kind, message: fault.message + advice }),
      ...(way ? ["", sequel ? "A run on which it is false:" : heading, ...linesOf(way)] : []),
      ...(sequel ? [sequel] : []),
      ...(fault.call ? [`  then ${fault.call}`] : []),
      ...(table ? ["", ...linesOfTable(table).map((line) => `  ${line}`)] : []),
    ];
  }
  if (way) return [`${headline} ${heading}`, ...linesOf(way)];
  return verdict === "holds"
    ? [headline]
    : [`${headline} But:`, ...cuts.map((cut) => `  - ${cut}`)];
}

/** Of a long trace, this many steps are shown at each end. */
const ENDS_SHOWN = 250;

export function linesOf(way: Way): string[] {
  const steps = way.steps.map((step, index) => `  ${index + 1}. ${step}`);
  const hidden = steps.length - 2 * ENDS_SHOWN;
  const gap = `  ... ${plural(hidden, "more step")}, which --json gives ...`;
  const line = (heading: "constants" | "initially" | "finally") => {
    const equations = Object.entries(way[heading]).map(
      ([name, value]) => `${name} = ${excerpt(value)}`,
    );
    return equations.length > 0 ? [`  ${heading}: ${equations.join(", ")}`] : [];
  };
  return [
    ...line("constants"),
    ...line("initially"),
    ...(hidden > 0 ? steps.toSpliced(ENDS_SHOWN, hidden, gap) : steps),
    ...(steps.length > 0 ? line("finally") : []),
  ];
}
