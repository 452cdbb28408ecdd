// The results as a table of machines by scenarios.

import type { TestResult } from "../running.ts";

export interface Table {
  /** The scenarios' names, with their files if there are several. */
  readonly headings: readonly string[];
  readonly rows: readonly {
    readonly machine: string;
    /** There is none where a file was not run on this machine. */
    readonly verdicts: readonly (TestResult["verdict"] | undefined)[];
    readonly held: number;
  }[];
}

/** The results of one file on one machine, which stand together. */
export function groupsOf(results: readonly TestResult[]) {
  const groups: { file: string; machine: string; results: TestResult[] }[] = [];
  for (const result of results) {
    const [{ file, machine }, last] = [result, groups.at(-1)];
    if (last?.file === file && last.machine === machine) last.results.push(result);
    else groups.push({ file, machine, results: [result] });
  }
  return groups;
}

export function tableOf(results: readonly TestResult[]): Table {
  const groups = groupsOf(results);
  const files = [...new Map(groups.map((group) => [group.file, group])).values()];
  const headings = files.flatMap((group) =>
    group.results.map(({ file, name }) => (files.length > 1 ? `${file}: ${name}` : name)),
  );
  const rows = [...new Set(groups.map(({ machine }) => machine))].map((machine) => {
    const verdicts = files.flatMap(({ file, results: columns }) => {
      const own = groups.find((each) => each.file === file && each.machine === machine);
      return columns.map((_, index) => own?.results[index]?.verdict);
    });
    return { machine, verdicts, held: verdicts.filter((each) => each === "holds").length };
  });
  return { headings, rows };
}
