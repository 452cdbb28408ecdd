// A name for each generated scenario, which says what it is there to reach.

import type { Target } from "@b-machines/engine";
import type { Draft } from "./drafts.ts";

const MOST_LISTED = 4;

/** No two are the same. A condition is added only where the reports do not tell two apart. */
export function namesOf(drafts: readonly Draft[]): string[] {
  const plain = drafts.map((draft) => nameOf(draft, false));
  const names = drafts.map((draft, index) =>
    nameOf(draft, plain.filter((each) => each === plain[index]).length > 1),
  );
  return names.map((name, index) => {
    const earlier = names.slice(0, index).filter((each) => each === name).length;
    return earlier === 0 ? name : `${name} (${earlier + 1})`;
  });
}

function nameOf({ operation, targets }: Draft, needsCondition: boolean): string {
  const textsOf = (wanted: Target["kind"]) => [
    ...new Set(targets.filter(({ kind }) => kind === wanted).map(({ text }) => text)),
  ];
  if (targets.every(({ kind }) => kind === "refusal")) return `${operation} is refused`;
  const [reports, outcome] = [textsOf("report"), textsOf("outcome").at(-1)];
  // With a choice, the branches are those of all the outcomes.
  if (outcome !== undefined) return `${operation}${giving(reports)}, in its outcome ${outcome}`;
  const condition = needsCondition || reports.length === 0 ? textsOf("branch").at(-1) : undefined;
  return operation + giving(reports) + (condition === undefined ? "" : ` when ${condition}`);
}

function giving(reports: readonly string[]): string {
  const listed =
    reports.length > MOST_LISTED ? [...reports.slice(0, MOST_LISTED - 1), "others"] : reports;
  return listed.length === 0 ? "" : ` gives ${new Intl.ListFormat("en-GB").format(listed)}`;
}
