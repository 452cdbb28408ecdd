import { loadTrace, saveTrace, startTrace } from "@b-machines/kernel";
import { expect, test } from "vitest";
import { boardFromFile, Match, rowsOf, SnakesLadders } from "../src/index.ts";

const start = (seed = 1, board = {}) => Match.from(startTrace(SnakesLadders, board), { seed });
const moved = (throws) => throws.reduce((match, dice) => match.move(dice), start());

function playOut(match, between = (same) => same) {
  let now = match;
  while (!now.isWon) now = between(now.throwDice());
  return now;
}

test("the rows are as on the box", () => {
  const rows = rowsOf(100);
  expect([rows[9][0], rows[9][9], rows[8][9], rows[8][0], rows[0][0]]).toEqual([
    1, 10, 11, 20, 100,
  ]);
  expect(rowsOf(12)[0].slice(-3)).toEqual([undefined, 12, 11]);
});

test("a seed gives one game, also when it is saved and loaded after every throw", () => {
  const board = boardFromFile("40,2\n5,60").constants;
  const reloaded = (match) => {
    const { trace, notes } = loadTrace(SnakesLadders, saveTrace(match.trace, { match }));
    return Match.from(trace, {}, notes.match);
  };
  const { visited } = playOut(start(3, board));
  expect(playOut(start(3, board), reloaded).visited).toEqual(visited);
  expect(playOut(start(4, board)).visited).not.toEqual(visited);
});

test("a save grows by the same amount for every move", () => {
  const size = (loops) => saveTrace(moved([6, 6, ...new Array(loops).fill(3)]).trace).length;
  expect(size(2000) - size(1000)).toBe(size(1000) - size(0));
});

test("the recent turns are those of this game", () => {
  expect(moved([6, 6, 3]).recentTurns(2)).toEqual([
    { number: 2, dice: 6, from: 7, landing: 13, to: 13, report: "normal_square" },
    { number: 3, dice: 3, from: 13, landing: 16, to: 13, report: "down_a_snake" },
  ]);
  expect(moved([6]).newGame().move(1).recentTurns(4)).toMatchObject([{ from: 1, to: 2 }]);
});

test("undo takes back a throw or a new game, and the dice then shows the same", () => {
  const match = moved([2]);
  expect(match.throwDice().undo().throwDice().visited).toEqual(match.throwDice().visited);
  expect(match.newGame().undo().visited).toEqual([1, 3, 39]);
  expect(() => match.undo().undo()).toThrow("nothing to undo");
});

test("a mistake gets a sentence", () => {
  for (const dice of [0, 7, 2.5, NaN]) expect(() => start().move(dice)).toThrow("shows 1 to 6");
  expect(() => playOut(start()).throwDice()).toThrow("This game is won.");
  expect(() => start(1, { lastSquare: 1001 })).toThrow("at most 1000");
});
