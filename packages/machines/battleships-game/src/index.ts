import { Grid, SQUARE, type Square } from "@b-machines/grid";
import {
  enumerated,
  FIN,
  machine,
  NATURAL,
  NATURAL1,
  pair,
  setFrom,
  type BSet,
} from "@b-machines/kernel";
import { Player } from "@b-machines/player";

/** The two sides. */
export const PLAYER = enumerated("PLAYER", ["player1", "player2"]);

/** What deploying a fleet reports. */
export const DEPLOY_REPORT = enumerated("DEPLOY_REPORT", [
  "already_deployed",
  "too_few_ships",
  "too_many_ships",
  "ship_off_grid",
  "fleet_deployed",
]);

/** What a shot reports. */
export const SHOT_REPORT = enumerated("SHOT_REPORT", [
  "fleets_not_deployed",
  "game_already_over",
  "not_your_turn",
  "target_off_grid",
  "miss",
  "fleet_sunk_you_win",
  "hit",
]);

/** What `GameOver` reports. */
export const GAME_REPORT = enumerated("GAME_REPORT", [
  "game_not_over",
  "player1_won",
  "player2_won",
]);

interface Side {
  readonly deployed: boolean;
  readonly afloat: BSet<Square>;
}

const bothDeployed = (p1: Side, p2: Side) => p1.deployed && p2.deployed;
const beats = (side: Side, enemy: Side) => bothDeployed(side, enemy) && enemy.afloat.size === 0;

/** Battleships for two, with ships of one square. A wrong call is reported and changes nothing. */
export const BattleshipsGame = machine("BattleshipsGame")
  .sees(Grid)
  .includes("p1", Player)
  .includes("p2", Player)
  .sets(PLAYER, DEPLOY_REPORT, SHOT_REPORT, GAME_REPORT)
  .constant("fleetSize", NATURAL1, 3)
  .properties({ fleetFitsGrid: ({ fleetSize, squares }) => fleetSize <= squares.size })
  .variables({ turn: PLAYER })
  .invariant({
    fleetsWithinSize: ({ p1, p2, fleetSize }) =>
      p1.afloat.size <= fleetSize && p2.afloat.size <= fleetSize,
    noShotBeforeBothDeploy: ({ p1, p2 }) =>
      bothDeployed(p1, p2) || (p1.shots === 0 && p2.shots === 0),
    shotsFitTurn: ({ p1, p2, turn }) => p1.shots === p2.shots + (turn === "player1" ? 0 : 1),
    everyLossTookAShot: ({ p1, p2, fleetSize }) =>
      (!p1.deployed || fleetSize <= p1.afloat.size + p2.shots) &&
      (!p2.deployed || fleetSize <= p2.afloat.size + p1.shots),
    atMostOneWinner: ({ p1, p2 }) => !(beats(p1, p2) && beats(p2, p1)),
    winnerShotLast: ({ p1, p2, turn }) =>
      (!beats(p1, p2) || turn === "player2") && (!beats(p2, p1) || turn === "player1"),
  })
  .initialisation(() => ({ turn: "player1" }))
  .operations(
    { Player1_DeployFleet: { player: "player1" }, Player2_DeployFleet: { player: "player2" } },
    {
      params: { ships: FIN(SQUARE) },
      outputs: { report: DEPLOY_REPORT },
      body: ({ player, ships, p1, p2, fleetSize, squares }) => {
        const side = player === "player1" ? p1 : p2;
        if (side.deployed) return { report: "already_deployed" };
        if (ships.size < fleetSize) return { report: "too_few_ships" };
        if (ships.size > fleetSize) return { report: "too_many_ships" };
        if (!ships.isSubsetOf(squares)) return { report: "ship_off_grid" };
        side.Deploy({ ships });
        return { report: "fleet_deployed" };
      },
      samples: ({ squares, fleetSize }) => {
        const fleet = setFrom(squares.elements.slice(0, fleetSize));
        const oneShort = setFrom(fleet.elements.slice(1));
        const offGrid = pair(0, 0);
        return [fleet, oneShort, fleet.with(offGrid), oneShort.with(offGrid)].map((ships) => ({
          ships,
        }));
      },
    },
  )
  .operations(
    { Player1_ShootsAt: { player: "player1" }, Player2_ShootsAt: { player: "player2" } },
    {
      params: { target: SQUARE },
      outputs: { report: SHOT_REPORT },
      body: ({ player, target, p1, p2, turn, squares }, assign) => {
        const [side, enemy] = player === "player1" ? [p1, p2] : [p2, p1];
        if (!bothDeployed(p1, p2)) return { report: "fleets_not_deployed" };
        if (beats(p1, p2) || beats(p2, p1)) return { report: "game_already_over" };
        if (turn !== player) return { report: "not_your_turn" };
        if (!squares.has(target)) return { report: "target_off_grid" };
        side.Fire();
        assign({ turn: player === "player1" ? "player2" : "player1" });
        if (!enemy.afloat.has(target)) return { report: "miss" };
        enemy.Sink({ target });
        return { report: enemy.afloat.size === 1 ? "fleet_sunk_you_win" : "hit" };
      },
      samples: ({ squares }) => [...squares, pair(0, 0)].map((target) => ({ target })),
    },
  )
  .operation("LocationOfShips", {
    params: { player: PLAYER },
    outputs: { shipsquares: FIN(SQUARE) },
    body: ({ player, p1, p2 }) => ({ shipsquares: (player === "player1" ? p1 : p2).afloat }),
  })
  .operation("ShipsLeft", {
    params: { player: PLAYER },
    outputs: { shipsCount: NATURAL },
    body: ({ player, p1, p2 }) => ({ shipsCount: (player === "player1" ? p1 : p2).afloat.size }),
  })
  .operation("ShotsTaken", {
    params: { player: PLAYER },
    outputs: { shotCount: NATURAL },
    body: ({ player, p1, p2 }) => ({ shotCount: (player === "player1" ? p1 : p2).shots }),
  })
  .operation("GameOver", {
    outputs: { report: GAME_REPORT },
    body: ({ p1, p2 }) => {
      if (beats(p1, p2)) return { report: "player1_won" };
      if (beats(p2, p1)) return { report: "player2_won" };
      return { report: "game_not_over" };
    },
  })
  .end();
