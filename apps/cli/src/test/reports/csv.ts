import { printable } from "@b-machines/kernel";
import { stringify } from "csv-stringify/sync";
import type { TestResult } from "../running.ts";
import { tableOf } from "./table.ts";

/** A spreadsheet would run a name that begins with `=`, and needs the byte order mark to read UTF-8. */
export function csvOf(results: readonly TestResult[]): string {
  const { headings, rows } = tableOf(results);
  const records = [
    ["machine", ...headings.map((each) => printable(each)), "hold"],
    ...rows.map(({ machine, verdicts, held }) => [printable(machine), ...verdicts, held]),
  ];
  return stringify(records, {
    escape_formulas: true,
    bom: true,
    quoted_string: true,
    record_delimiter: "windows",
  });
}
