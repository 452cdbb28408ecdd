import { plural } from "@b-machines/language";
import type { PlannedFile, TestResult } from "./test.ts";

const WORDS = {
  holds: ["holds", "hold"],
  fails: ["fails", "fail"],
  undecided: ["is undecided", "are undecided"],
  invalid: ["is invalid", "are invalid"],
} as const;

const WORST_FIRST = ["invalid", "fails", "undecided", "holds"] as const;

/** The worst verdict, and a count of each. With no scenario nothing has been shown, so that is undecided. */
export function summaryOfTests(files: readonly PlannedFile[], results: readonly TestResult[]) {
  if (files.length === 0)
    return { verdict: "undecided", headline: "The project has no .scenario file." } as const;
  const verdicts = results.map(({ verdict }) => verdict);
  const counts = Object.entries(WORDS).flatMap(([verdict, [one, many]]) => {
    const count = verdicts.filter((each) => each === verdict).length;
    return count === 0 ? [] : `${count} ${count === 1 ? one : many}`;
  });
  const unread = files.filter(({ scenarios }) => scenarios.length === 0).length;
  const sentences = [
    results.length > 0
      ? `${plural(results.length, "scenario")}: ${counts.join(", ")}.`
      : "No scenario was run.",
    ...(unread > 0 ? [`${plural(unread, "file")} could not be read.`] : []),
  ];
  const worst = WORST_FIRST.find((each) => verdicts.includes(each)) ?? "undecided";
  return { verdict: unread > 0 ? "invalid" : worst, headline: sentences.join(" ") };
}
