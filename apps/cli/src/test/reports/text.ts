// The results for a terminal.

import { excerpt, type Diagnostic } from "@b-machines/kernel";
import { plural } from "@b-machines/match/plural";
import { detailsOf } from "@b-machines/scenarios";
import { summaryOf, worstOf } from "@b-machines/session";
import type { TestResult } from "../running.ts";
import { groupsOf, tableOf } from "./table.ts";

const MARKS = { holds: ".", fails: "F", undecided: "?", invalid: "!" };

export function textOf(results: readonly TestResult[], unusable: readonly Diagnostic[]): string {
  const groups = groupsOf(results);
  const isTable = groups.length > new Set(groups.map(({ file }) => file)).size;
  const sections = groups.map(({ file, machine, results: own }) => {
    const shown = own.filter(({ verdict }) => !isTable || verdict !== "holds");
    const lines = own[0]?.isUnread
      ? ["invalid   the machine cannot be opened, so nothing was run"]
      : shown.flatMap(linesOf);
    return lines.length > 0 ? [`== ${file} on ${machine}`, ...lines] : [];
  });
  const unread = new Set(unusable.filter(({ severity }) => !severity).map(({ file }) => file)).size;
  const summary = [
    ...(isTable ? [summaryOfMachines(results)] : []),
    summaryOf(
      results.map(({ verdict }) => verdict),
      "scenario",
    ),
    ...(unread > 0 ? [`${plural(unread, "file")} could not be used.`] : []),
  ];
  return [...sections, ...(isTable ? linesOfTable(results) : []), summary]
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join("\n")}\n`)
    .join("\n");
}

function linesOf(result: TestResult): string[] {
  const details = detailsOf(result, result.file).map((line) => `  ${line}`);
  return [`${result.verdict.padEnd(9)} ${excerpt(result.name)}`, ...details];
}

function linesOfTable(results: readonly TestResult[]): string[][] {
  const { headings, rows } = tableOf(results);
  const width = String(headings.length).length;
  const margin = Math.max(...rows.map(({ machine }) => machine.length));
  const line = (label: string, cells: readonly string[], end: string) =>
    [label.padEnd(margin + 1), ...cells.map((cell) => cell.padStart(width)), ` ${end}`].join(" ");
  const numbers = headings.map((_, index) => String(index + 1));
  return [
    headings.map((heading, index) => `${String(index + 1).padStart(width)}  ${excerpt(heading)}`),
    [
      line("", numbers, "hold"),
      ...rows.map(({ machine, verdicts, held }) =>
        line(
          machine,
          verdicts.map((each) => (each ? MARKS[each] : "")),
          `${held} of ${headings.length}`,
        ),
      ),
    ],
    [
      Object.entries(MARKS)
        .map(([verdict, mark]) => `${mark} ${verdict}`)
        .join("   "),
    ],
  ];
}

function summaryOfMachines(results: readonly TestResult[]): string {
  const verdicts = tableOf(results).rows.map((row) =>
    worstOf(row.verdicts.filter((each) => each !== undefined)),
  );
  return summaryOf(verdicts, "machine");
}
