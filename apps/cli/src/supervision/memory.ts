import { getHeapStatistics } from "node:v8";

/**
 * Only this thread can see its heap. V8's limit includes the young generation, whose size cannot be asked for,
 * so the largest that Node gives it is taken off. The collector needs room to work, so only 70% of the rest is
 * used. Packed states lie outside the heap, and are allowed the same amount.
 */
export function isMemoryShort(bytesOfStates: number): boolean {
  const { used_heap_size: used, heap_size_limit: limit } = getHeapStatistics();
  return Math.max(used, bytesOfStates) > 0.7 * Math.max(limit - 192 * 2 ** 20, limit / 4);
}
