import { pair, setFrom } from "@b-machines/kernel";
import { expect, test } from "vitest";
import { ClassicBattleships } from "../src/index.ts";

const { initialState, operations } = ClassicBattleships.instantiate();
const LEGAL = {
  carrier: "11 21 31 41 51",
  battleship: "12 22 32 42",
  cruiser: "13 23 33",
  submarine: "97 98 99",
  destroyer: "14 24",
};
const square = ([column, row]) => pair(Number(column), Number(row));
const fleet = (changes) =>
  setFrom(
    Object.entries({ ...LEGAL, ...changes }).flatMap(([ship, squares]) =>
      (squares.match(/\d\d/g) ?? []).map((each) => pair(ship, square(each))),
    ),
  );

test.each([
  ["ship_missing", { destroyer: "" }],
  ["wrong_length", { destroyer: "14 24 34" }],
  ["ship_off_grid", { destroyer: "04 14" }],
  ["ship_not_straight", { cruiser: "55 56 66" }],
  ["ship_not_straight", { cruiser: "55 56 58" }],
  ["ship_not_straight", { destroyer: "55 66" }],
  ["ships_overlap", { destroyer: "13 14" }],
])("%s changes nothing: %j", (report, changes) => {
  expect(operations.Player1_DeployFleet(initialState, { ships: fleet(changes) })).toMatchObject({
    outputs: { report },
    state: initialState,
  });
});

test("each ship is named as it sinks, and the last wins", () => {
  let { state } = operations.Player1_DeployFleet(initialState, { ships: fleet() });
  ({ state } = operations.Player2_DeployFleet(state, { ships: fleet() }));
  const told = Object.values(LEGAL)
    .join(" ")
    .split(" ")
    .map((target) => {
      const { outputs, state: after } = operations.Player1_ShootsAt(state, {
        target: square(target),
      });
      ({ state } = operations.Player2_ShootsAt(after, { target: pair(10, 10) }));
      return `${outputs.report} ${operations.ShipsLeft(state, { player: "player2" }).outputs.shipsCount}`;
    });
  expect(told.filter((each) => !each.startsWith("hit"))).toEqual([
    "carrier_sunk 4",
    "battleship_sunk 3",
    "cruiser_sunk 2",
    "submarine_sunk 1",
    "fleet_sunk_you_win 0",
  ]);
  expect(operations.GameOver(state).outputs.report).toBe("player1_won");
});
