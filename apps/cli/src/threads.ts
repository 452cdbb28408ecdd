// A thread takes longer to start than the main one takes to read the command line, so the first can start early.

import { Worker } from "node:worker_threads";

/** Each is an entry point of the bundle, and does nothing until it gets a message. */
type Thread = "worker" | "solver-thread";

let early: Worker | undefined;

/** Starts the thread of the next job. If no job comes, it does not keep the process alive. */
export function expectJob(): void {
  early = startThread("worker");
  early.unref();
}

/** The early thread if it is still free, or else a new one. It waits for its `Order`. */
export function threadForJob(): Worker {
  const thread = early ?? startThread("worker");
  early = undefined;
  thread.ref();
  return thread;
}

export function startThread(name: Thread): Worker {
  // This module is bundled into `chunks`.
  return new Worker(new URL("../thread.js", import.meta.url), { workerData: `./${name}.js` });
}
