/** The values that a user may give each size. */
export const SIZE_RANGES = {
  maxint: { least: 0, most: Number.MAX_SAFE_INTEGER },
  minint: { least: -Number.MAX_SAFE_INTEGER, most: 0 },
  setSize: { least: 1, most: 100_000 },
} as const;
