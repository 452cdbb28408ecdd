import type { Basis } from "./basis.ts";
import type { Task } from "./lenses.ts";
import type { Outcome } from "./outcomes.ts";

export const keyOfTask = ({ tool, file, scenario }: Task): string =>
  JSON.stringify([tool, file, scenario]);

/** The outcomes that still stand. One falls as soon as any text that it rests on is changed. */
export class Verdicts {
  readonly #kept = new Map<string, { task: Task; outcome: Outcome; basis: Basis }>();

  keep(task: Task, outcome: Outcome, basis: Basis): void {
    // A run of all the scenarios is also a run of each, and has the marks.
    for (const [scenario, verdict] of outcome.scenarios ?? []) {
      const own = { ...task, scenario };
      this.#kept.set(keyOfTask(own), {
        task: own,
        outcome: { ...outcome, verdict, label: verdict, marks: [] },
        basis,
      });
    }
    this.#kept.set(keyOfTask(task), { task, outcome, basis });
  }

  async standing(): Promise<{ readonly task: Task; readonly outcome: Outcome }[]> {
    for (const basis of new Set([...this.#kept.values()].map((each) => each.basis))) {
      if (await basis.holds()) continue;
      for (const [key, kept] of this.#kept) if (kept.basis === basis) this.#kept.delete(key);
    }
    return [...this.#kept.values()];
  }
}
