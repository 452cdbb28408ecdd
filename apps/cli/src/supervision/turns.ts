// A job of many items, each with a time limit of its own. When one outlasts that, or ends its thread, the rest go on in a new thread.

import { InputError } from "@b-machines/kernel";
import { wasInterrupted } from "./interruption.ts";
import type { Job } from "./jobs.ts";
import { supervise, type ValueOf } from "./supervise.ts";

/** What such a job reports before each piece of work, and answers at its end. */
export interface Turn<Item> {
  /** Since its last report. */
  readonly finished: readonly Item[];
  /** The items that are lost if it is stopped now, as they should then be given. */
  readonly atStake: readonly Item[];
}

/** A job leaves out the items that are `done`. */
export interface InTurns {
  readonly done?: number;
}

/** What is added to an item that was lost. */
export interface Stopped {
  readonly reason?: string;
  /** Its thread ended with an error. */
  readonly hasCrashed?: boolean;
}

type Name = "test" | "mutants";
type ItemOf<N extends Name> = ValueOf<N>["finished"][number];

/** After Ctrl-C it gives the items so far. Throws an `InputError` if the job does. */
export async function superviseTurns<N extends Name>(
  name: N,
  options: Parameters<Job<N>>[1],
  seconds: number,
  onStatus?: (status: string) => void,
): Promise<(ItemOf<N> & Stopped)[]> {
  const items: (ItemOf<N> & Stopped)[] = [];
  for (;;) {
    let atStake: readonly ItemOf<N>[] = [];
    let hasCrashed = false;
    const onReport = (turn: Turn<ItemOf<N>>) => {
      items.push(...turn.finished);
      ({ atStake } = turn);
    };
    const terms = { seconds, watchesMemory: true, onReport, onStatus };
    const { value, refusal, stopped } = await supervise(
      name,
      "",
      { ...options, done: items.length },
      terms,
    ).catch((error: unknown) => {
      if (atStake.length === 0) throw error;
      hasCrashed = true;
      const stopped = `it ended with an error: ${error instanceof Error ? error.message : String(error)}`;
      return { stopped, value: undefined, refusal: undefined };
    });
    if (refusal) throw new InputError(refusal);
    if (stopped === undefined) return [...items, ...(value?.finished ?? [])];
    items.push(...atStake.map((item) => ({ ...item, reason: stopped, hasCrashed })));
    if (wasInterrupted() || atStake.length === 0) return items;
  }
}
