// Z3 in threads of its own. Questions can then be answered at once, and one that takes too long can be ended.

import { once } from "node:events";
import type { Worker } from "node:worker_threads";
import { InputError } from "@b-machines/kernel";
import type { Solver } from "@b-machines/prover";
import type { Answer } from "@b-machines/session";
import { startThread } from "../threads.ts";

/** Starting Z3 takes longer than most questions. So a thread is added only for one that has waited this long. */
const PATIENCE_MS = 250;
/** Z3's code is compiled as it is first used, and most questions use this much of it. */
const WARM_UP =
  "(declare-const a Int)(declare-const b Int)(assert (or (< 0 (+ a b) 1) (< b (ite (= a b) a b))))(check-sat-using smt)";
/** The prover must find that its time is up when a question is ended, and a timer can be a little early. */
const MARGIN_MS = 10;
const LONGEST_TIMER_MS = 2 ** 30;

export class SolverPool {
  readonly #most: number;
  readonly #all = new Set<Worker>();
  readonly #idle: Worker[] = [];
  readonly #waiting: ((thread: Worker) => void)[] = [];
  /** No question runs out of patience while the first Z3 is starting. */
  readonly #started: Promise<unknown>;

  /** The first Z3 starts at once, and gets ready while the job reads its files. */
  constructor(most: number) {
    this.#most = most;
    this.#started = Promise.resolve(this.solver(WARM_UP)).catch(() => "");
  }

  readonly solver: Solver = async (script, milliseconds = Infinity) => {
    const signal =
      milliseconds < LONGEST_TIMER_MS
        ? AbortSignal.timeout(Math.max(0, Math.ceil(milliseconds)) + MARGIN_MS)
        : undefined;
    const thread = this.#idle.pop() ?? (await this.#next());
    if (signal?.aborted) {
      this.#release(thread);
      return "";
    }
    thread.postMessage(script);
    const [{ value, refusal }] = await this.#answerFrom(thread, signal);
    if (refusal) throw new InputError(refusal);
    return value;
  };

  close(): void {
    this.#waiting.length = 0;
    for (const thread of this.#all) void thread.terminate();
  }

  /** A thread that has failed or run out of time is ended, and another takes its place. */
  async #answerFrom(thread: Worker, signal: AbortSignal | undefined): Promise<[Answer<string>]> {
    try {
      const answer = (await once(thread, "message", { signal })) as [Answer<string>];
      this.#release(thread);
      return answer;
    } catch (error) {
      this.#all.delete(thread);
      void thread.terminate();
      if (this.#waiting.length > 0) this.#release(this.#added());
      if (signal?.aborted) return [{ value: "" }];
      throw error;
    }
  }

  async #next(): Promise<Worker> {
    if (this.#all.size === 0) return this.#added();
    return new Promise((take) => {
      this.#waiting.push(take);
      const grow = () => {
        if (this.#waiting.includes(take) && this.#all.size < this.#most)
          this.#release(this.#added());
      };
      void this.#started.then(() => setTimeout(grow, PATIENCE_MS).unref());
    });
  }

  #release(thread: Worker): void {
    const take = this.#waiting.shift();
    if (take) take(thread);
    else this.#idle.push(thread);
  }

  #added(): Worker {
    const thread = startThread("solver-thread");
    this.#all.add(thread);
    return thread;
  }
}
