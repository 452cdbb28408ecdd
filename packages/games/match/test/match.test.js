import { expect, test } from "vitest";
import { drawsAt, keptSettings, MATCH_FIELDS, readMatch } from "../src/index.ts";

const throwAt = (seed, step) => drawsAt(seed, step)(6) + 1;

test("the draws of a seed never change, because saved games go on with them", () => {
  const throws = (seed) => [0, 1, 2, 3, 4, 5, 6, 7].map((step) => throwAt(seed, step)).join("");
  expect([0, 1, 2 ** 32 - 1].map(throws)).toMatchInlineSnapshot(`
    [
      "63233241",
      "34543352",
      "32612332",
    ]
  `);
});

test.each([
  ["steps", (n) => [throwAt(7, 2 * n), throwAt(7, 2 * n + 1)]],
  ["seeds", (n) => [throwAt(2 * n, 0), throwAt(2 * n + 1, 0)]],
  ["seeds one step apart", (n) => [throwAt(n, 1), throwAt(n + 1, 0)]],
])("throws at neighbouring %s are fair and independent", (_, pairAt) => {
  const counts = new Array(36).fill(0);
  for (let n = 0; n < 3600; n++) {
    const [one, other] = pairAt(n);
    counts[(one - 1) * 6 + other - 1]++;
  }
  // With 35 degrees of freedom, fair dice pass 66.6 once in a thousand times.
  expect(counts.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0)).toBeLessThan(66.6);
});

test("saved settings are read, or refused with the cause", () => {
  const read = (json) => readMatch(MATCH_FIELDS, json);
  expect(read(undefined)).toBeUndefined();
  expect(read({ version: 1, seed: 5 })).toEqual({ version: 1, seed: 5 });
  expect(() => read({ version: 2, seed: 5 })).toThrow("a later version");
  expect(() => read({ version: 1, seed: -1 })).toThrow("damaged: seed is -1");
  expect(() => read(null)).toThrow("damaged: match is null");
});

test("a resumed match keeps its settings", () => {
  expect(keptSettings({ seed: 1 }, { seed: 1 })).toEqual({ seed: 1 });
  expect(() => keptSettings({ seed: 1 }, { seed: 0 })).toThrow("saved with the seed 1");
});
