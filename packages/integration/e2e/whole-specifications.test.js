// The evaluator, the compiler, the prover and the exporter, held to each other on whole specifications.

import { expect, test } from "vitest";
import { randomLedger } from "../test/random-ledgers.js";
import { randomDevelopment } from "../test/refinements/developments.js";
import { examine } from "../test/whole-specifications.js";

const COUNT = 60 * Number(process.env.RANDOM_RUNS ?? 1);

test(
  "nothing proved is refuted by a search, and every search counts alike",
  async () => {
    const all = [];
    for (let seed = 0; seed < COUNT; seed++) {
      const examined = await examine(seed);
      expect(examined.disagreements, examined.text).toEqual([]);
      all.push(examined);
    }
    // Tools that gave up on everything would agree too.
    const share = (test) => all.filter(test).length / COUNT;
    expect(share(({ proof }) => proof.verdict === "holds")).toBeGreaterThan(0.1);
    expect(share(({ search }) => search.verdict === "fails")).toBeGreaterThan(0.2);
    expect(share(({ search }) => search.verdict === "undecided")).toBeLessThan(0.2);
    for (const clause of ["SEES", "USES", "INCLUDES", "EXTENDS", "PROMOTES", "CONSTRAINTS"])
      expect(
        share(({ text }) => text.includes(clause)),
        clause,
      ).toBeGreaterThan(0);
  },
  COUNT * 5000,
);

test(
  "nothing proved of sizes, sums and paths is refuted by a search",
  async () => {
    const verdicts = [];
    for (let seed = 0; seed < COUNT / 2; seed++) {
      const { disagreements, text, proof, search } = await examine(seed, randomLedger);
      expect(disagreements, text).toEqual([]);
      verdicts.push(`${proof.verdict} ${search.verdict}`);
    }
    expect(verdicts).toContain("holds holds");
    expect(verdicts).toContain("fails fails");
  },
  COUNT * 10_000,
);

test(
  "refinements, right and wrong, get the verdicts that their generator works out",
  async () => {
    const verdicts = [];
    for (let seed = 0; seed < COUNT; seed++) {
      const { disagreements, text, proof, search } = await examine(seed, randomDevelopment);
      expect(disagreements, text).toEqual([]);
      verdicts.push(`${proof.verdict} ${search.verdict}`);
    }
    expect(verdicts).toEqual(expect.arrayContaining(["holds holds", "fails holds", "fails fails"]));
  },
  COUNT * 10_000,
);
