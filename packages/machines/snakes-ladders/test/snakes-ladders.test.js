import { itemsOf, pair, sequenceOf, setFrom } from "@b-machines/kernel";
import fc from "fast-check";
import { expect, test } from "vitest";
import { MOVE_REPORT, SnakesLadders } from "../src/index.ts";

const standard = SnakesLadders.instantiate();

function onBoard(lastSquare, snakes, ladders) {
  const asSet = (jumps) => setFrom(jumps.map((jump) => pair(...jump)));
  return SnakesLadders.instantiate({
    lastSquare,
    snakes: asSet(snakes),
    ladders: asSet(ladders),
    numberOfSnakes: snakes.length,
    numberOfLadders: ladders.length,
  });
}

function play(throws, game = standard) {
  const { Move, GameStatistics, VisitedSquares } = game.operations;
  const { state, outputs } = throws.reduce((step, dice) => Move(step.state, { dice }), {
    state: game.initialState,
  });
  const visited = itemsOf(VisitedSquares(state).outputs.squaresVisited);
  return { state, ...GameStatistics(state).outputs, report: outputs?.report, visited, outputs };
}

const TO_99 = [2, 6, 6, 6, 4];

test("a game starts on square 1", () => {
  const fresh = { square: 1, snakeCount: 0, ladderCount: 0, turnCount: 0, visited: [1] };
  expect(play([])).toMatchObject({ ...fresh, state: { lastThrow: 0 } });
});

test.each([
  [[1], "normal_square", 2, { visited: [1, 2], turnCount: 1 }],
  [[2], "up_a_ladder", 39, { visited: [1, 3, 39], ladderCount: 1 }],
  [[6, 6, 3], "down_a_snake", 13, { visited: [1, 7, 13, 16, 13], snakeCount: 1 }],
  [[...TO_99, 2], "too_high", 99, { visited: play(TO_99).visited, turnCount: 6 }],
  [[...TO_99, 1], "won", 100, { turnCount: 6, ladderCount: 2 }],
  [[...TO_99, 1, 5], "game_already_won", 100, { state: play([...TO_99, 1]).state }],
])("throwing %j reports %s on %i", (throws, report, square, rest) => {
  expect(play(throws)).toMatchObject({ outputs: { report, square }, square, ...rest });
});

test("a throw that is too high is recorded", () => {
  expect(play([...TO_99, 2]).state.lastThrow).toBe(2);
});

test("a ladder to the last square wins, and counts as climbed", () => {
  expect(play([1], onBoard(100, [], [[2, 100]]))).toMatchObject({
    report: "won",
    ladderCount: 1,
    visited: [1, 2, 100],
  });
});

test("a new game forgets the old one", () => {
  const { state, outputs } = standard.operations.NewGame(play([6, 6, 3, 2]).state);
  expect([state, outputs]).toEqual([standard.initialState, { report: "new_game_started" }]);
});

test.each([
  ["onBoard", { position: 101, visited: sequenceOf(1, 101) }],
  ["onBoard", { visited: sequenceOf(1, 101, 2), turns: 2 }],
  ["pathFromStartToPosition", { position: 4 }],
  ["pathFromStartToPosition", { visited: sequenceOf(4, 2) }],
  ["notOnSnakeHead", { position: 16, visited: sequenceOf(1, 16) }],
  ["notOnLadderBottom", { position: 3, visited: sequenceOf(1, 3) }],
  ["thrownOnceMoved", { lastThrow: 0 }],
  ["pathHoldsEveryJump", { snakesDescended: 1 }],
  ["pathFitsTurns", { visited: sequenceOf(1, 4, 2) }],
])("the invariant clause %s rules out a state", (name, change) => {
  const broken = standard.clauses({ ...play([1]).state, ...change }).filter(({ fault }) => fault);
  expect(broken.map(({ clause }) => clause)).toEqual([name]);
});

test("an empty path breaks the invariant, and is not ill-defined", () => {
  const clauses = standard.clauses({ ...standard.initialState, visited: sequenceOf() });
  const { fault } = clauses.find(({ clause }) => clause === "pathFromStartToPosition");
  expect(fault.kind).toBe("invariant");
});

test("random calls, legal or not, keep the invariant and agree with a plain model", () => {
  const jumps = { 14: 4, 19: 11, 1: 8, 3: 12, 9: 20 };
  const entries = Object.entries(jumps).map(([from, to]) => [Number(from), to]);
  const game = onBoard(
    20,
    entries.filter(([from, to]) => to < from),
    entries.filter(([from, to]) => to > from),
  );
  const { Move, NewGame, GameStatistics } = game.operations;
  const fresh = () => ({ square: 1, snakeCount: 0, ladderCount: 0, turnCount: 0, path: [1] });

  function plainMove(model, dice) {
    if (model.square === 20) return "game_already_won";
    model.turnCount++;
    const landing = model.square + dice;
    if (landing > 20) return "too_high";
    model.square = jumps[landing] ?? landing;
    model.path.push(...new Set([landing, model.square]));
    if (model.square < landing) model.snakeCount++;
    if (model.square > landing) model.ladderCount++;
    if (model.square === 20) return "won";
    return ["down_a_snake", "normal_square", "up_a_ladder"][Math.sign(model.square - landing) + 1];
  }

  const seen = new Set();
  const calls = fc.array(fc.integer({ min: 0, max: 8 }), { maxLength: 40, size: "max" });
  const property = fc.property(calls, (throws) => {
    let [state, model] = [game.initialState, fresh()];
    for (const dice of throws) {
      if (dice === 8) [state, model] = [NewGame(state).state, fresh()];
      else if (dice < 1 || dice > 6) expect(() => Move(state, { dice })).toThrow("dice : 1..6");
      else {
        const step = Move(state, { dice });
        expect(step.outputs).toEqual({ report: plainMove(model, dice), square: model.square });
        seen.add(step.outputs.report);
        ({ state } = step);
      }
      expect({ ...GameStatistics(state).outputs, path: itemsOf(state.visited) }).toEqual(model);
    }
  });
  fc.assert(property, { seed: 1 });
  expect(seen).toEqual(new Set(MOVE_REPORT.elements));
});
