import { expect, test } from "vitest";
import { Race } from "../src/index.ts";

function race(numberOfPlayers, throws) {
  const { initialState, operations } = Race.instantiate({ numberOfPlayers });
  const last = [...throws].reduce(
    ({ state }, dice) => operations.Throw(state, { dice: Number(dice) }),
    { state: initialState },
  );
  return { ...last, operations };
}

test.each([
  [2, [5, 6, 1, 1]],
  [3, [6, 2, 4, 1]],
  [4, [2, 2, 4, 5]],
])("%i players take turns", (players, squares) => {
  const { p1, p2, p3, p4 } = race(players, "1134").state;
  expect([p1, p2, p3, p4].map(({ position }) => position)).toEqual(squares);
});

test("the first on 100 wins, and then nothing changes", () => {
  const { state, outputs, operations } = race(2, "121416161611");
  expect([outputs.report, operations.Winner(state).outputs.winner]).toEqual(["won", 2]);
  expect(operations.Throw(state, { dice: 1 })).toMatchObject({
    outputs: { report: "game_already_won" },
    state,
  });
});

test("nobody has won at first, and an absent player has no square", () => {
  const { state, operations } = race(2, "");
  expect(operations.Winner(state).outputs.winner).toBe(0);
  expect(() => operations.PositionOf(state, { player: 3 })).toThrow("PositionOf");
});

test.each([1, 5])("%i cannot race", (numberOfPlayers) => {
  expect(() => Race.instantiate({ numberOfPlayers })).toThrow("numberOfPlayers");
});
