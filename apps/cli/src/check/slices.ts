// Runs a long search so that it can be watched and stopped: by time, by memory or by Ctrl-C.

import { setImmediate } from "node:timers/promises";
import { getHeapStatistics } from "node:v8";
import type { Progress } from "@b-machines/tools/explorer";

const SLICE_MS = 50;
const QUIET_MS = 1000;
/**
 * V8's limit counts the young generation, which holds nothing for long. Its size cannot be asked for,
 * so the largest that Node gives it is taken off. The collector also needs room to work. Packed states
 * lie outside the heap, and are allowed as much as it is.
 */
function isMemoryShort({ bytes }: Progress): boolean {
  const { used_heap_size: used, heap_size_limit: limit } = getHeapStatistics();
  return Math.max(used, bytes) > 0.7 * Math.max(limit - 192 * 2 ** 20, limit / 4);
}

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
      if (isMemoryShort(next.value)) reason ??= "memory is running short";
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
