import type { Basis } from "./basis.ts";
import type { Task } from "./lenses.ts";
import type { Outcome } from "./outcomes.ts";

export const keyOfTask = ({ tool, file, scenario }: Task): string =>
  JSON.stringify([tool, file, scenario]);

/** The outcomes that still stand. One falls as soon as any text that it rests on is changed. */
export class Verdicts {
  readonly #kept = new Map<string, { task: Task; outcome: Outcome; basis: Basis }>();

  keep(task: Task, outcome: Outcome, basis: Basis): void {
    this.#kept.set(keyOfTask(task), { task, outcome, basis });
  }

  async standing(): Promise<{ readonly task: Task; readonly outcome: Outcome }[]> {
    for (const [key, kept] of [...this.#kept])
      if (!(await kept.basis.holds()) && this.#kept.get(key) === kept) this.#kept.delete(key);
    return [...this.#kept.values()];
  }
}
