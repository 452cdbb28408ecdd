import { loadTrace, saveTrace, startTrace } from "@b-machines/kernel";
import { expect, test } from "vitest";
import { describeTurn, Match, Race } from "../src/index.ts";

const start = (numberOfPlayers, people) =>
  Match.from(startTrace(Race, { numberOfPlayers }), { people, seed: 5 });

test("the computer throws after the last person, and undo takes both back", () => {
  const second = start(4, 2).move(2);
  expect([second.player, second.positions]).toEqual([2, [39, 1, 1, 1]]);
  const round = second.move(1);
  expect(round.recentTurns(9).map((turn) => describeTurn(round, turn).split(" threw")[0])).toEqual([
    "Player 1",
    "Player 2",
    "Computer 3",
    "Computer 4",
  ]);
  expect(round.undo().trace).toBe(second.trace);
  expect(() => round.undo().undo().undo()).toThrow("nothing to undo");
});

test.each([
  [2, 1],
  [3, 1],
  [4, 4],
])(
  "a race of %i with %i people ends the same way, saved after every throw or not",
  (size, people) => {
    let [unbroken, resumed] = [start(size, people), start(size, people)];
    while (!unbroken.winner) {
      unbroken = unbroken.throwDice();
      const { trace, notes } = loadTrace(Race, saveTrace(resumed.trace, { match: resumed }));
      resumed = Match.from(trace, {}, notes.match).throwDice();
    }
    expect(resumed.positions).toEqual(unbroken.positions);
    expect(unbroken.positions[unbroken.winner - 1]).toBe(100);
    expect(() => unbroken.throwDice()).toThrow("This race is won.");
    expect(unbroken.undo().winner).toBeUndefined();
  },
);

test("more people than places are refused", () => {
  expect(() => start(2, 3)).toThrow("room for 1 to 2");
});
