import { Worker } from "node:worker_threads";

/** Each is an entry point of the bundle, and waits for messages. */
type Thread = "worker" | "solver-thread";

export function startThread(name: Thread): Worker {
  // This module is bundled into `chunks`.
  return new Worker(new URL("../thread.js", import.meta.url), { workerData: `./${name}.js` });
}
