import { expect, test } from "vitest";
import { chanceOf } from "../../src/explorer/space.ts";
import {
  distanceBetween,
  randomAutomaton,
  renamed,
  RENAMINGS,
  textOf,
  varied,
} from "./automata.js";
import { callsOf, compared } from "./comparing.js";

const RUNS = Number(process.env.RANDOM_RUNS ?? 1);

test.each([
  ["that have no choice", false],
  ["that choose", true],
])("agrees with a naive comparison of random machines %s", async (_, mayChoose) => {
  const seen = new Set();
  for (let seed = 1; seed <= 120 * RUNS; seed++) {
    const chance = chanceOf(seed);
    const reference = randomAutomaton(chance, mayChoose);
    const other = varied(reference, chance);
    const distance = distanceBetween(reference, other);
    const isSame = distanceBetween(other, reference) === Infinity;
    const expected = distance < Infinity ? "fails" : isSame ? "same" : "extends";
    const result = await compared(textOf(reference), textOf(other));
    expect(result.relation ?? result.verdict, `seed ${seed}`).toBe(expected);
    if (result.difference)
      expect([callsOf(result).length, result.difference.isShortest], `seed ${seed}`).toEqual([
        distance,
        true,
      ]);
    seen.add(expected);
  }
  expect([...seen].sort()).toEqual(["extends", "fails", "same"]);
});

test("finds a mapping just where trying every one does", async () => {
  const seen = new Set();
  for (let seed = 1; seed <= 24 * RUNS; seed++) {
    const chance = chanceOf(seed);
    const reference = randomAutomaton(chance, seed % 2 === 0);
    const other = renamed(varied(reference, chance), RENAMINGS[chance(RENAMINGS.length)]);
    const works = (names) => distanceBetween(renamed(reference, names), other) === Infinity;
    const { verdict, mapping } = await compared(textOf(reference), textOf(other), { rename: true });
    expect(verdict, `seed ${seed}`).toBe(RENAMINGS.some(works) ? "holds" : "fails");
    const names = Object.fromEntries([...mapping.operations, ...mapping.elements]);
    expect(works(names), `seed ${seed}`).toBe(verdict === "holds");
    seen.add(verdict);
  }
  expect(seen.size).toBe(2);
});
