import { format, pair, parseValue, setFrom, setOf } from "@b-machines/kernel";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BattleshipsGame, DEPLOY_REPORT, GAME_REPORT, SHOT_REPORT } from "../src/index.ts";

/** A game whose operations take and give B notation. */
function start(constants) {
  const game = BattleshipsGame.instantiate(constants);
  const session = {
    state: game.initialState,
    call(name, argument) {
      const [param] = BattleshipsGame.declarations.operations.find((o) => o.name === name).params;
      const step = game.operations[name](
        session.state,
        param && { [param.name]: parseValue(argument) },
      );
      session.state = step.state;
      return format(Object.values(step.outputs)[0]);
    },
    refuses(name, argument, report) {
      const before = session.state;
      expect(session.call(name, argument)).toBe(report);
      expect(session.state).toEqual(before);
    },
  };
  return session;
}

const FLEET = "{(1,6),(6,8),(8,3)}";

function deployed() {
  const game = start();
  game.call("Player1_DeployFleet", FLEET);
  game.call("Player2_DeployFleet", FLEET);
  return game;
}

test("against (1,6), (6,8), (8,3), a shot at (8,3) hits and one at (4,4) misses", () => {
  const { call } = deployed();
  expect(call("Player1_ShootsAt", "8|->3")).toBe("hit");
  expect(call("LocationOfShips", "player2")).toBe("{(1|->6),(6|->8)}");
  expect(call("Player2_ShootsAt", "4|->4")).toBe("miss");
  expect([call("ShipsLeft", "player1"), call("ShipsLeft", "player2")]).toEqual(["3", "2"]);
  expect([call("ShotsTaken", "player1"), call("ShotsTaken", "player2")]).toEqual(["1", "1"]);
});

describe.each([
  ["Player1", "Player2", "player1"],
  ["Player2", "Player1", "player2"],
])("%s", (me, other, player) => {
  test("may deploy first, and gets the first report that applies", () => {
    const { call, refuses } = start();
    const deploy = `${me}_DeployFleet`;
    refuses(deploy, "{(0,0),(1,1),(1,1)}", "too_few_ships");
    refuses(deploy, "{(0,0),(1,1),(2,2),(3,3)}", "too_many_ships");
    refuses(deploy, "{(1,11),(1,1),(2,2)}", "ship_off_grid");
    expect(call("LocationOfShips", player)).toBe("{}");
    expect(call(deploy, FLEET)).toBe("fleet_deployed");
    refuses(deploy, "{}", "already_deployed");
    refuses(`${me}_ShootsAt`, "0|->0", "fleets_not_deployed");
    refuses(`${other}_ShootsAt`, "1|->6", "fleets_not_deployed");
    expect(call("GameOver")).toBe("game_not_over");
  });

  test("shoots in turn, and wins", () => {
    const { call, refuses } = deployed();
    const shoot = `${me}_ShootsAt`;
    const pass = () => expect(call(`${other}_ShootsAt`, "4|->4")).toBe("miss");
    if (me === "Player2") pass();
    refuses(`${other}_ShootsAt`, "0|->0", "not_your_turn");
    refuses(shoot, "11|->1", "target_off_grid");
    refuses(shoot, "1|->99999999999999999999", "target_off_grid");
    for (const [target, report] of [
      ["1|->6", "hit"],
      ["1|->6", "miss"],
      ["6|->8", "hit"],
    ]) {
      expect(call(shoot, target)).toBe(report);
      pass();
    }
    expect(call("GameOver")).toBe("game_not_over");
    expect(call(shoot, "8|->3")).toBe("fleet_sunk_you_win");
    expect([call("GameOver"), call("ShotsTaken", player)]).toEqual([`${player}_won`, "4"]);
    refuses(shoot, "0|->0", "game_already_over");
    refuses(`${other}_ShootsAt`, "1|->6", "game_already_over");
  });
});

test("a fleet has a ship, and fits the grid", () => {
  expect(() => start({ fleetSize: 0 })).toThrow("fleetSize : NATURAL1 is false");
  expect(() => start({ gridSize: 2, fleetSize: 5 })).toThrow("the property fleetFitsGrid is false");
  expect(start({ gridSize: 2, fleetSize: 4 }).call("GameOver")).toBe("game_not_over");
});

const side = (ships, shots, isDeployed = true) => ({
  deployed: isDeployed,
  afloat: setFrom(Array.from({ length: ships }, (_, index) => pair(1, index + 1))),
  shots,
});

test.each([
  ["fleetsWithinSize", side(4, 0), side(3, 0), "player1"],
  ["fleetsWithinSize", side(3, 0), side(4, 0), "player1"],
  ["noShotBeforeBothDeploy", side(3, 1), side(0, 0, false), "player2"],
  ["shotsFitTurn", side(3, 1), side(3, 0), "player1"],
  ["shotsFitTurn", side(3, 1), side(3, 1), "player2"],
  ["everyLossTookAShot", side(2, 1), side(3, 0), "player2"],
  ["everyLossTookAShot", side(3, 1), side(1, 1), "player1"],
  ["atMostOneWinner", side(0, 3), side(0, 3), "player1"],
  ["winnerShotLast", side(3, 3), side(0, 3), "player1"],
  ["winnerShotLast", side(0, 4), side(3, 3), "player2"],
])("the invariant clause %s rules out a state", (name, p1, p2, turn) => {
  const clauses = BattleshipsGame.instantiate().clauses({ p1, p2, turn });
  expect(clauses.filter(({ fault }) => fault).map(({ clause }) => clause)).toContain(name);
});

test("the sample fleets are legal and illegal in every way", () => {
  const game = BattleshipsGame.instantiate();
  const reports = game
    .candidates(game.initialState, "Player1_DeployFleet")
    .choices.map(
      (args) => game.operations.Player1_DeployFleet(game.initialState, args).outputs.report,
    );
  expect(reports).toEqual(["fleet_deployed", "too_few_ships", "too_many_ships", "ship_off_grid"]);
  expect(game.initialState.p1.afloat).toEqual(setOf());
});

test("the sample targets are every square, and one off the grid", () => {
  const game = BattleshipsGame.instantiate({ gridSize: 2 });
  const { choices } = game.candidates(game.initialState, "Player1_ShootsAt");
  const targets = setFrom(choices.map(({ target }) => target));
  expect(targets.intersection(game.constants.squares).size).toBe(4);
  expect(targets.size).toBe(5);
});

/** The rules once more, with nothing of the kernel. Squares are strings, and the grid is 2 by 2. */
function plainGame() {
  const [fleets, shots] = [[], [0, 0]];
  const onGrid = (square) => /^\([12]\|->[12]\)$/.test(square);
  const ready = () => fleets[0] && fleets[1];
  const winner = () => [0, 1].find((me) => ready() && fleets[1 - me].size === 0);
  return {
    deploy(me, squares) {
      const ships = new Set(squares);
      if (fleets[me]) return "already_deployed";
      if (ships.size !== 2) return ships.size < 2 ? "too_few_ships" : "too_many_ships";
      if (!squares.every(onGrid)) return "ship_off_grid";
      fleets[me] = ships;
      return "fleet_deployed";
    },
    shoot(me, square) {
      if (!ready()) return "fleets_not_deployed";
      if (winner() !== undefined) return "game_already_over";
      if ((shots[0] + shots[1]) % 2 !== me) return "not_your_turn";
      if (!onGrid(square)) return "target_off_grid";
      shots[me]++;
      if (!fleets[1 - me].delete(square)) return "miss";
      return winner() === me ? "fleet_sunk_you_win" : "hit";
    },
    enquiries(me) {
      const ships = [...(fleets[me] ?? [])].sort();
      const status = ["player1_won", "player2_won"][winner()] ?? "game_not_over";
      return [`{${ships.join(",")}}`, String(ships.length), String(shots[me]), status];
    },
  };
}

test("random calls, legal or not, keep the invariant and agree with a plain model", () => {
  const coordinate = fc.constantFrom(1, 2, 1, 2, 1, 2, 1, 2, 0, 3);
  const square = fc.tuple(coordinate, coordinate).map(([column, row]) => `(${column}|->${row})`);
  const action = fc.tuple(fc.nat(1), fc.oneof(square, fc.array(square, { maxLength: 3 })));
  const seen = new Set();
  const property = fc.property(fc.array(action, { maxLength: 120, size: "max" }), (actions) => {
    const [{ call }, plain] = [start({ gridSize: 2, fleetSize: 2 }), plainGame()];
    for (const [me, squares] of actions) {
      const [report, expected] = Array.isArray(squares)
        ? [call(`Player${me + 1}_DeployFleet`, `{${squares}}`), plain.deploy(me, squares)]
        : [call(`Player${me + 1}_ShootsAt`, squares), plain.shoot(me, squares)];
      const answers = ["LocationOfShips", "ShipsLeft", "ShotsTaken", "GameOver"].map((enquiry) =>
        call(enquiry, `player${me + 1}`),
      );
      expect([report, ...answers]).toEqual([expected, ...plain.enquiries(me)]);
      seen.add(report).add(answers[3]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
  expect(seen).toEqual(
    new Set([DEPLOY_REPORT, SHOT_REPORT, GAME_REPORT].flatMap((s) => s.elements)),
  );
});
