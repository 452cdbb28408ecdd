// JUnit XML has a failure for a wrong result, and an error for a test that gave none. So `undecided` is an error, not a skip.

import { formatDiagnostic, printable, type Diagnostic } from "@b-machines/kernel";
import { detailsOf } from "@b-machines/scenarios";
import { create } from "xmlbuilder";
import type { TestResult } from "../running.ts";
import { groupsOf } from "./table.ts";

export function junitOf(results: readonly TestResult[], unusable: readonly Diagnostic[]): string {
  // A file that could not be run must not look like a pass to whatever reads this.
  const errors = unusable
    .filter(({ severity }) => !severity)
    .map((each): TestResult => ({
      name: "reading the file",
      machine: "",
      file: each.file ?? "",
      verdict: "invalid",
      reason: formatDiagnostic(each),
    }));
  const all = [...results, ...errors];
  const testsuite = groupsOf(all).map(({ file, machine, results: own }) => ({
    "@name": printable(machine ? `${file} on ${machine}` : file),
    ...countsOf(own),
    testcase: own.map(caseOf),
  }));
  const root = create({ testsuites: { ...countsOf(all), testsuite } }, { encoding: "UTF-8" });
  return `${root.end({ pretty: true })}\n`;
}

const countsOf = (results: readonly TestResult[]) => ({
  "@tests": results.length,
  "@failures": results.filter(({ verdict }) => verdict === "fails").length,
  "@errors": results.filter(({ verdict }) => verdict === "invalid" || verdict === "undecided")
    .length,
});

function caseOf(result: TestResult) {
  const { name, machine, file, line, verdict, expected = "", got = "", reason } = result;
  const problem = {
    "@type": verdict,
    "@message": printable(reason ?? `expected ${expected}, got ${got}`),
    "#text": printable(detailsOf(result, file).join("\n")),
  };
  return {
    "@name": printable(name),
    "@classname": printable(machine || file),
    "@file": printable(file),
    ...(line !== undefined && { "@line": line }),
    ...(verdict !== "holds" && { [verdict === "fails" ? "failure" : "error"]: problem }),
  };
}
