// Runs a long search so that it can be watched and stopped: by time, by memory or by Ctrl-C.

import { setImmediate } from "node:timers/promises";
import { getHeapStatistics } from "node:v8";
import type { Progress } from "@b-machines/tools/explorer";

const SLICE_MS = 50;
const QUIET_MS = 1000;
/** The young generation counts towards the limit, and the collector needs room to work. */
const RESERVED_BYTES = 48 * 2 ** 20;
const USABLE_SHARE = 0.7;

export async function runInSlices<T>(
  search: Generator<Progress, T, string | undefined>,
  seconds = Infinity,
): Promise<T> {
  const start = performance.now();
  let reason: string | undefined;
  const interrupt = () => (reason = "it was interrupted");
  const show = (text: string) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  process.once("SIGINT", interrupt);
  try {
    for (let [next, pausedAt] = [search.next(), start]; ; next = search.next(reason)) {
      if (next.done) return next.value;
      const now = performance.now();
      if (now - start > seconds * 1000) reason ??= `the time limit of ${seconds} s is reached`;
      if (now - pausedAt < SLICE_MS) continue;
      pausedAt = now;
      const { used_heap_size: used, heap_size_limit: limit } = getHeapStatistics();
      if (used > (limit - RESERVED_BYTES) * USABLE_SHARE) reason ??= "memory is running short";
      const { states, transitions, depth } = next.value;
      if (now - start > QUIET_MS)
        show(`${states} states, ${transitions} transitions, depth ${depth} (Ctrl-C stops)`);
      await setImmediate();
    }
  } finally {
    process.off("SIGINT", interrupt);
    if (performance.now() - start > QUIET_MS) show("");
  }
}
