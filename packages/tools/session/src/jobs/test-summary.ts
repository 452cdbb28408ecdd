import { plural } from "@b-machines/language";
import { summaryOf, worstOf } from "../summary.ts";
import type { PlannedFile, TestResult } from "./test.ts";

/** The worst verdict, and a count of each. With no scenario nothing has been shown, so that is undecided. */
export function summaryOfTests(files: readonly PlannedFile[], results: readonly TestResult[]) {
  if (files.length === 0)
    return { verdict: "undecided", headline: "The project has no .scenario file." } as const;
  const verdicts = results.map(({ verdict }) => verdict);
  const unread = files.filter(({ scenarios }) => scenarios.length === 0).length;
  const sentences = [
    results.length > 0 ? summaryOf(verdicts, "scenario") : "No scenario was run.",
    ...(unread > 0 ? [`${plural(unread, "file")} could not be read.`] : []),
  ];
  const worst = results.length > 0 ? worstOf(verdicts) : "undecided";
  return { verdict: unread > 0 ? "invalid" : worst, headline: sentences.join(" ") };
}
