// Planted faults are never proved.

import { parseValue } from "@b-machines/kernel";
import { z3 } from "@b-machines/tools/node";
import { prove } from "@b-machines/tools/prover";
import { expect, test } from "vitest";
import { INVARIANT_FAULTS, planted } from "./faults.js";
import { SMALL_BOARD } from "../test/small.js";

const board = Object.fromEntries(
  Object.entries(SMALL_BOARD).map(([name, text]) => [name, parseValue(text)]),
);

async function verdictsOn(clause, main, change, overrides) {
  const only = (name) => name.endsWith(` ${clause}`);
  const { obligations } = await prove(await planted(main, change), {
    solver: z3,
    seconds: Infinity,
    overrides,
    only,
  });
  return obligations.map(({ verdict }) => verdict);
}

// Two of these faults name squares of the small board.
test.each(INVARIANT_FAULTS)(
  "in %s, a fault that breaks %s is refuted",
  async (game, clause, change) => {
    const isBoard = game === "SnakesLadders";
    const overrides = isBoard && /\{\d+\}/.test(change[2]) ? board : {};
    expect(
      await verdictsOn(clause, isBoard ? game : "BattleshipsGame", change, overrides),
    ).toContain("refuted");
  },
);

test.each([
  ["shotsFitTurn", "p1.Fire", "p2.Fire"],
  ["everyLossTookAShot", "p2.Sink(target)", "p1.Sink(target)"],
])("a swapped player is refuted: %s", async (clause, right, wrong) => {
  const specification = await planted("BattleshipsGame", ["BattleshipsGame", right, wrong]);
  const only = (name) =>
    name.startsWith("BattleshipsGame.Player1_ShootsAt") &&
    new RegExp(`${clause}|precondition`).test(name);
  expect((await prove(specification, { solver: z3, seconds: Infinity, only })).verdict).toBe(
    "fails",
  );
});
