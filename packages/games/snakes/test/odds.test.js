import { startTrace } from "@b-machines/kernel";
import { drawsAt } from "@b-machines/match";
import { expect, test } from "vitest";
import { boardFromFile, SnakesLadders } from "../src/index.ts";
import { histogramOf, oddsOf } from "../src/odds.ts";

const gameOn = (file, others) =>
  startTrace(SnakesLadders, file ? boardFromFile(file, others).constants : {}).setup;
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

test("the standard board takes 29.5795917418 turns, and 6 at the fewest", () => {
  const { operations, initialState } = gameOn();
  const { expectedTurns, expectedTurnsFrom, shortestGame, lengths } = oddsOf(gameOn());
  expect(expectedTurns).toBeCloseTo(29.5795917418, 9);
  expect([99, 100, 97].map((square) => expectedTurnsFrom.get(square))).toEqual([
    expect.closeTo(6, 9),
    0,
    undefined,
  ]);
  expect(shortestGame).toHaveLength(6);
  expect(
    shortestGame.reduce((state, dice) => operations.Move(state, { dice }).state, initialState)
      .position,
  ).toBe(100);
  expect(lengths.findIndex((chance) => chance > 0)).toBe(5);
  expect(sum(lengths.map((chance, index) => chance * (index + 1)))).toBeCloseTo(expectedTurns, 5);
});

test.each([
  ["the standard board", undefined, undefined],
  [
    "a board with a ladder to the end, and one from the start",
    "1,8\n5,20\n17,3",
    { lastSquare: 20 },
  ],
])("on %s, a seeded simulation agrees within four standard errors", (_, file, others) => {
  const GAMES = 1500;
  const game = gameOn(file, others);
  const odds = oddsOf(game);
  const draw = drawsAt(1, 0);
  const ends = Array.from({ length: GAMES }, () => {
    let state = game.initialState;
    while (state.position !== game.constants.lastSquare)
      state = game.call(state, "Move", { dice: draw(6) + 1 }).choices[0].state;
    return {
      turns: state.turns,
      squares: new Set(state.visited.elements.map(({ second }) => second)),
    };
  });
  const agrees = (chance, happens) => {
    const error = Math.sqrt(Math.abs(chance * (1 - chance)) / GAMES);
    expect(Math.abs(ends.filter(happens).length / GAMES - chance)).toBeLessThanOrEqual(
      4 * error + 1e-9,
    );
  };
  for (let square = 1; square <= game.constants.lastSquare; square++)
    agrees(odds.visitChances.get(square) ?? 0, ({ squares }) => squares.has(square));
  for (const { from, to = Infinity, chance } of histogramOf(odds, 10))
    agrees(chance, ({ turns }) => turns >= from && turns <= to);
  const variance = sum(ends.map(({ turns }) => (turns - odds.expectedTurns) ** 2)) / GAMES;
  expect(Math.abs(sum(ends.map(({ turns }) => turns)) / GAMES - odds.expectedTurns)).toBeLessThan(
    4 * Math.sqrt(variance / GAMES),
  );
});

test("a board of one square takes no turns", () => {
  expect(oddsOf(gameOn("from,to", { lastSquare: 1 }))).toMatchObject({
    expectedTurns: 0,
    shortestGame: [],
    lengths: [],
  });
});

test("a board that takes too long to work out exactly is refused", () => {
  // Each run of five snakes lets one throw in six by.
  const snakes = Array.from(
    { length: 150 },
    (_, index) => `${200 + index + Math.floor(index / 5)},${2 + index}`,
  );
  expect(() => oddsOf(gameOn(snakes.join("\n"), { lastSquare: 400 }))).toThrow("billion turns");
});
