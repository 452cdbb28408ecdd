// An outcome of a substitution, as the list of what it writes.

import type { Value } from "@b-machines/kernel";
import type { Frame } from "./context.ts";
import type { Execution } from "./solutions.ts";

/** Later writes to a slot win. */
export type Writes = readonly (readonly [slot: number, value: Value | undefined])[];

export type Action = (execution: Execution) => Writes[];

/** Looks at the frame as it would be after some writes. */
export function after<T>(writes: Writes, { slots }: Frame, look: () => T): T {
  const saved = writes.map(([slot]) => [slot, slots[slot]] as const);
  for (const [slot, value] of writes) slots[slot] = value;
  try {
    return look();
  } finally {
    for (const [slot, value] of saved) slots[slot] = value;
  }
}
