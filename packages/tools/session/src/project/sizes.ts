import type { TraceSizes } from "@b-machines/kernel";
import { SIZE_RANGES } from "@b-machines/system";

/** The sizes that can be set, and their ranges. No constant can have one of these names. */
export const SIZES = {
  maxint: { name: "MAXINT", ...SIZE_RANGES.maxint },
  minint: { name: "MININT", ...SIZE_RANGES.minint },
  setSize: { name: "Size of a deferred set", ...SIZE_RANGES.setSize },
} as const;

export function sizesIn({ maxint, minint, setSize }: TraceSizes): TraceSizes {
  return { maxint, minint, setSize };
}
