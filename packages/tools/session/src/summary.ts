// One verdict and one sentence for many results, which every command that takes several words alike.

import { plural } from "@b-machines/language";

export type Verdict = "holds" | "fails" | "invalid" | "undecided";

const WORST_FIRST = ["invalid", "fails", "undecided", "holds"] as const;

export function worstOf(verdicts: readonly Verdict[]): Verdict {
  return WORST_FIRST.find((verdict) => verdicts.includes(verdict)) ?? "holds";
}

const WORDS: Record<Verdict, readonly [one: string, many: string]> = {
  holds: ["holds", "hold"],
  fails: ["fails", "fail"],
  undecided: ["is undecided", "are undecided"],
  invalid: ["is invalid", "are invalid"],
};

/** `4 files: 2 hold, 1 fails, 1 is invalid.` */
export function summaryOf(verdicts: readonly Verdict[], noun: string): string {
  const counts = Object.entries(WORDS).flatMap(([verdict, [one, many]]) => {
    const count = verdicts.filter((each) => each === verdict).length;
    return count === 0 ? [] : `${count} ${count === 1 ? one : many}`;
  });
  return `${plural(verdicts.length, noun)}${counts.length > 0 ? ": " : ""}${counts.join(", ")}.`;
}
