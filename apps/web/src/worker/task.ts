// The page's side of a worker: one piece of work at a time, which can be cancelled at once.

import type { Diagnostic } from "@b-machines/kernel";
import { wrap, type Remote } from "comlink";
import { useEffect, useState, useSyncExternalStore } from "react";
import type { Answer, Api } from "./worker.ts";

export interface TaskState<T> {
  readonly status: "idle" | "running" | "cancelled" | "done";
  /** From the latest work that gave one. */
  readonly value?: T | undefined;
  /** Why the latest work gave none. */
  readonly refusal?: readonly Diagnostic[] | undefined;
}

/** Later work waits this long for earlier work, and then takes a new worker. */
const PATIENCE_MS = 1500;

class Task<T> {
  #state: TaskState<T> = { status: "idle" };
  #worker: { handle: Worker; api: Remote<Api> } | undefined;
  /** What was started last. The answers of anything else are dropped. */
  #latest: object | undefined;
  #impatience: ReturnType<typeof setTimeout> | undefined;
  readonly #listeners = new Set<() => void>();
  readonly #isPatient: boolean;

  /** A patient task keeps its worker, for the sake of what that has loaded. */
  constructor(isPatient: boolean) {
    this.#isPatient = isPatient;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly getSnapshot = (): TaskState<T> => this.#state;

  /** `isLatest` says whether this work is still wanted, for its reports of progress. */
  start(work: (api: Remote<Api>, isLatest: () => boolean) => Promise<Answer<T>>): void {
    clearTimeout(this.#impatience);
    if (this.#state.status === "running" && this.#worker && !this.#isPatient) {
      this.#impatience = setTimeout(() => {
        this.#endWorker();
        this.start(work);
      }, PATIENCE_MS);
    }
    const own = (this.#latest = {});
    const isLatest = () => this.#latest === own;
    this.#publish({ ...this.#state, status: "running" });
    work((this.#worker ??= this.#newWorker()).api, isLatest).then(
      (answer) => isLatest() && this.#finish(answer),
      (error: unknown) =>
        isLatest() && this.#fail(`B Machines has a bug. Please report this: ${String(error)}`),
    );
  }

  readonly cancel = (): void => {
    this.#endWorker();
    if (this.#state.status === "running") this.#publish({ ...this.#state, status: "cancelled" });
  };

  #newWorker() {
    const handle = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    handle.onerror = () =>
      this.#fail("the work stopped, or its code could not be fetched. Try again, or reload");
    return { handle, api: wrap<Api>(handle) };
  }

  #endWorker(): void {
    clearTimeout(this.#impatience);
    this.#worker?.handle.terminate();
    this.#worker = this.#latest = undefined;
  }

  #fail(message: string): void {
    this.#endWorker();
    this.#finish({ refusal: [{ code: "worker", message }] });
  }

  #finish({ value = this.#state.value, refusal }: Answer<T>): void {
    clearTimeout(this.#impatience);
    this.#publish({ status: "done", value, refusal });
  }

  #publish(state: TaskState<T>): void {
    this.#state = state;
    for (const listener of this.#listeners) listener();
  }
}

/** What a function of the worker gives. */
export type ResultOf<Name extends keyof Api> = NonNullable<Awaited<ReturnType<Api[Name]>>["value"]>;

export function useTask<Name extends keyof Api>(isPatient = false) {
  const [task] = useState(() => new Task<ResultOf<Name>>(isPatient));
  useEffect(() => task.cancel, [task]);
  return [useSyncExternalStore(task.subscribe, task.getSnapshot), task] as const;
}

const PAUSE_MS = 250;

/** The value as it was at the last pause in typing. */
export function useSettled<T>(value: T): T {
  const [settled, settle] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => settle(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
