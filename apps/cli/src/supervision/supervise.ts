// Runs a job in another thread, so that it can be stopped wherever it is: in one long evaluation, or inside Z3.

import { getHeapStatistics } from "node:v8";
import type { Diagnostic } from "@b-machines/kernel";
import type { Solver } from "@b-machines/prover";
import { answerOf, MEMORY_IS_SHORT } from "@b-machines/session";
import { printText } from "../printing.ts";
import { threadForJob } from "../threads.ts";
import { hearInterruption, INTERRUPTED, wasInterrupted } from "./interruption.ts";
import type { Job, JobName, Message, Order } from "./jobs.ts";

export interface Terms<T> {
  /** Answers the job's questions. */
  readonly solver?: Solver;
  readonly seconds?: number | undefined;
  readonly watchesMemory?: boolean;
  /** It hears each report. The time limit is then for the work between two of them. */
  readonly onReport?: (soFar: T) => void;
  /** It is given each line for a person who is watching, in place of the terminal. */
  readonly onStatus?: ((status: string) => void) | undefined;
}

export type ValueOf<Name extends JobName> = Awaited<ReturnType<Job<Name>>>;

interface Ending<T> {
  /** The job's answer or, if it was stopped, the last that it reported. */
  readonly value?: T | undefined;
  readonly refusal?: readonly Diagnostic[] | undefined;
  readonly stopped?: string;
}

const TICK_MS = 25;
/** Reading a machine is not counted against a time limit, unless it takes longer than this. */
const LOADING_MS = 800;
/** A status is shown only once the job has proved slow. */
const QUIET_MS = 1000;
/** What a thread takes before it loads anything, and for its young objects. */
const THREAD_BYTES = 32 * 2 ** 20;

export async function supervise<Name extends JobName>(
  name: Name,
  argument: string,
  options: Parameters<Job<Name>>[1],
  {
    seconds = Infinity,
    watchesMemory = false,
    solver = unexpected,
    onReport,
    onStatus,
  }: Terms<ValueOf<Name>> = {},
): Promise<Ending<ValueOf<Name>>> {
  if (wasInterrupted()) return { stopped: INTERRUPTED };
  const order: Order = { name, argument, options };
  const worker = threadForJob();
  worker.postMessage(order);
  const threads = [worker];
  // The code that prints the result is loaded now, while this thread has nothing else to do.
  void import("../verdict.ts");
  const start = performance.now();
  const memoryAtStart = process.memoryUsage.rss();
  let mostMemory = memoryAtStart + allowedGrowth();
  let memoryOfThread: number | undefined;
  let countsFrom = onReport ? Infinity : start + LOADING_MS;
  let soFar: ValueOf<Name> | undefined;
  let isShowing = false;
  let stop: (reason: string) => void = () => undefined;

  const stopHearing = hearInterruption(() => stop(INTERRUPTED));
  const timer = setInterval(() => {
    if (performance.now() - countsFrom > seconds * 1000)
      stop(`the time limit of ${seconds} s is reached`);
    else if (watchesMemory && process.memoryUsage.rss() > mostMemory) stop(MEMORY_IS_SHORT);
  }, TICK_MS);
  const show = (line: string) => {
    if (!process.stderr.isTTY || performance.now() - start < QUIET_MS) return;
    isShowing = true;
    process.stderr.write(`\r\x1b[K${line.slice(0, process.stderr.columns - 1)}`);
  };

  try {
    return await new Promise((resolve, reject) => {
      stop = (stopped) => resolve({ stopped, value: soFar });
      const fail = (error: NodeJS.ErrnoException) =>
        ["ERR_WORKER_OUT_OF_MEMORY", "ENOMEM"].includes(error.code ?? "")
          ? stop(MEMORY_IS_SHORT)
          : reject(error);
      worker.on("message", (message: Message<ValueOf<Name>>) => {
        if ("status" in message) {
          (onStatus ?? show)(message.status);
          ({ soFar } = message);
          countsFrom = Math.min(onReport ? Infinity : countsFrom, performance.now());
          if (soFar) onReport?.(soFar);
        } else if ("printed" in message) {
          if (isShowing) show("");
          printText(message.printed);
        } else if ("enlisted" in message) {
          // Another thread loads what the first has loaded, and that must not cost the job its own room.
          memoryOfThread ??= process.memoryUsage.rss() - memoryAtStart + THREAD_BYTES;
          mostMemory += memoryOfThread;
          const thread = threadForJob().on("error", fail);
          threads.push(thread);
          thread.postMessage(message.enlisted);
        } else if ("question" in message) {
          const reply = (answer: unknown) => message.reply.postMessage(answer);
          answerOf(() => solver(...message.question)).then(reply, reject);
        } else resolve(message);
      });
      worker.on("error", fail);
      worker.on("exit", (code) =>
        reject(new Error(`${name} ended with code ${code} and no answer`)),
      );
    });
  } finally {
    stopHearing();
    clearInterval(timer);
    worker.removeAllListeners("message");
    // A job that has failed may still be waiting for answers.
    for (const thread of threads) void thread.terminate();
    if (isShowing as boolean) show("");
  }
}

function unexpected(): never {
  throw new RangeError("this job was given no solver");
}

/** Most of what Node lets a heap have, and room for a thread's own code and young objects. */
function allowedGrowth(): number {
  return 0.75 * getHeapStatistics().heap_size_limit + 128 * 2 ** 20;
}
