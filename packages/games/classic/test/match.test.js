import { squareName } from "@b-machines/battleships";
import { loadTrace, pair, saveTrace, startTrace } from "@b-machines/kernel";
import { drawsAt } from "@b-machines/match";
import { expect, test } from "vitest";
import { chooseShips, ClassicBattleships, Match, parseShip, STRATEGIES } from "../src/index.ts";

const start = (opponent) => Match.from(startTrace(ClassicBattleships), { opponent, seed: 1 });

test.each([
  ["B2 right", "B2 C2 D2"],
  ["b4d", "B4 B3 B2"],
  ["(2,2) UP", "B2 B3 B4"],
  ["D2-B2", "D2 C2 B2"],
  ["b2 to b4", "B2 B3 B4"],
])("%s is %s", (text, squares) => {
  expect(parseShip(text, 3).map(squareName).join(" ")).toBe(squares);
});

test.each([
  ["B2", "Give one end"],
  ["B2 sideways", "Give one end"],
  ["B2 D4", "neither along a row nor along a column"],
  ["B2 C2", "is not 4 squares"],
  ["H2 right", "K2 is off the grid"],
  ["C3 down", "C1 is repeated"],
])("after a carrier on row 1, %s is refused", (text, reason) => {
  expect(() => start().place(parseShip("A1 right", 5)).place(parseShip(text, 4))).toThrow(reason);
});

test("a half-placed fleet is saved, and undone a ship at a time", () => {
  const match = start().place(parseShip("A1 right", 5)).place(parseShip("A2 up", 4));
  const { trace, notes } = loadTrace(ClassicBattleships, saveTrace(match.trace, { match }));
  const resumed = Match.from(trace, {}, notes.match);
  expect([resumed.view.placed, resumed.undo().view.sides.player1.ships.size]).toEqual([2, 5]);
  expect(() => resumed.place([pair(5, 5), pair(7, 5), pair(9, 5)])).toThrow("straight");
});

test("every legal fleet is equally likely", () => {
  // On 3 x 3, a ship of three and one of two lie in 36 ways. Placed in turn, a middle ship would be favoured.
  const counts = new Map();
  const draw = drawsAt(1, 0);
  for (let round = 0; round < 18_000; round++) {
    const key = String(chooseShips(3, [{ length: 3 }, { length: 2 }], [], draw));
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(counts.size).toBe(36);
  // 66.6 is chi-squared with 35 degrees of freedom, at one in a thousand.
  expect(
    [...counts.values()].reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0),
  ).toBeLessThan(66.6);
});

const shot = (name, result) => ({
  by: "player2",
  target: parseShip(name, 1)[0],
  hit: result !== "miss",
  repeated: false,
  ...(result.length > 4 && { sunk: result }),
});
const choice = (name, ...shots) =>
  squareName(STRATEGIES.get(name)({ ...start().view, player: "player2", shots }, () => 0));

test.each(["hunt", "density"])(
  "%s follows a line of hits, and a hit that no sunk ship explains",
  (name) => {
    expect(choice(name, shot("E5", "hit"), shot("F5", "hit"), shot("G5", "miss"))).toBe("D5");
    expect(choice(name, shot("A1", "hit"), shot("B1", "hit"), shot("C1", "destroyer"))).toMatch(
      /^A[23]$/,
    );
  },
);
