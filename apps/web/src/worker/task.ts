// The page's side of a worker: one piece of work at a time, which can be cancelled at once.

import type { Diagnostic } from "@b-machines/kernel";
import type { Answer } from "@b-machines/session";
import { wrap, type Remote } from "comlink";
import { useEffect, useState } from "preact/compat";
import { Store, useStore } from "@b-machines/page-kit/store";
import { NOT_DOWNLOADED, notDownloaded } from "./downloads.ts";
import type { Api } from "./worker.ts";

export interface TaskState<T> {
  readonly status: "idle" | "running" | "cancelled" | "done";
  /** From the latest work that gave one. */
  readonly value?: T | undefined;
  /** Why the latest work gave none. */
  readonly refusal?: readonly Diagnostic[] | undefined;
}

/** Later work waits this long for a worker that is busy, and then takes a new one. */
const PATIENCE_MS = 700;

/** `isLatest` says whether this work is still wanted, for its reports of progress. */
export type Work<T> = (api: Remote<Api>, isLatest: () => boolean) => Promise<Answer<T>>;

export type Question<T> = (api: Remote<Api>) => Promise<Answer<T>>;

const bugIn = (error: unknown) => `B Machines has a bug. Please report this: ${String(error)}`;

export const canRetry = ({ status, refusal }: TaskState<unknown>) =>
  status === "done" && refusal?.[0]?.code === NOT_DOWNLOADED;

class Task<T> extends Store<TaskState<T>> {
  #worker: { handle: Worker; api: Remote<Api> } | undefined;
  #work: Work<T> | undefined;
  /** What was started last. The answers of anything else are dropped. */
  #latest: object | undefined;
  #impatience: ReturnType<typeof setTimeout> | undefined;
  readonly #unanswered = new Set<(refusal: string) => void>();

  start(work: Work<T>): void {
    this.#work = work;
    if (this.getSnapshot().status === "running" || this.#unanswered.size > 0) this.#replaceIfBusy();
    const own = (this.#latest = {});
    const isLatest = () => this.#latest === own;
    this.publish({ ...this.getSnapshot(), status: "running" });
    work((this.#worker ??= this.#newWorker()).api, isLatest).then(
      (answer) => isLatest() && this.#finish(answer),
      (error: unknown) => isLatest() && this.#fail(bugIn(error)),
    );
  }

  /** A question beside the work, for the same worker. It is refused if that worker is ended first. */
  ask<A>(question: Question<A>): Promise<Answer<A>> {
    return new Promise((resolve) => {
      const refuse = (message: string) => resolve({ refusal: [{ code: "worker", message }] });
      this.#unanswered.add(refuse);
      void question((this.#worker ??= this.#newWorker()).api)
        .then(resolve, (error: unknown) => refuse(bugIn(error)))
        .finally(() => this.#unanswered.delete(refuse));
    });
  }

  readonly retry = (): void => this.#work && this.start(this.#work);

  /** A worker that only waits, as for a download, answers the ping and is kept, with all that it has loaded. */
  #replaceIfBusy(): void {
    if (!this.#worker || this.#impatience) return;
    const timer = (this.#impatience = setTimeout(() => {
      this.#endWorker();
      this.retry();
    }, PATIENCE_MS));
    void this.#worker.api.ping().then(() => this.#impatience === timer && this.#stopWaiting());
  }

  #stopWaiting(): void {
    clearTimeout(this.#impatience);
    this.#impatience = undefined;
  }

  readonly cancel = (): void => {
    this.#endWorker();
    const state = this.getSnapshot();
    if (state.status === "running") this.publish({ ...state, status: "cancelled" });
  };

  #newWorker() {
    const handle = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    // Only an error in code that has arrived comes with a message.
    handle.onerror = ({ message }) =>
      message
        ? this.#fail(`The work stopped: ${message}`)
        : this.#finish({ refusal: notDownloaded("The code of the tools").diagnostics });
    return { handle, api: wrap<Api>(handle) };
  }

  #endWorker(): void {
    this.#stopWaiting();
    this.#worker?.handle.terminate();
    this.#worker = this.#latest = undefined;
    for (const refuse of this.#unanswered) refuse("The work was stopped. Try again");
    this.#unanswered.clear();
  }

  #fail(message: string): void {
    this.#endWorker();
    this.#finish({ refusal: [{ code: "worker", message }] });
  }

  #finish({ value = this.getSnapshot().value, refusal }: Answer<T>): void {
    const state = { status: "done", value, refusal } as const;
    // A worker remembers an import that has failed, so another try needs another worker.
    if (canRetry(state)) this.#endWorker();
    this.#stopWaiting();
    this.publish(state);
  }
}

/** What a function of the worker gives. */
export type ResultOf<Name extends keyof Api> = NonNullable<Awaited<ReturnType<Api[Name]>>["value"]>;

export function useTask<Name extends keyof Api>() {
  const [task] = useState(() => new Task<ResultOf<Name>>({ status: "idle" }));
  useEffect(() => task.cancel, [task]);
  return [useStore(task), task] as const;
}
