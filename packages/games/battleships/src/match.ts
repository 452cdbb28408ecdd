// Battleships with ships of one square.

import type { BattleshipsGame } from "@b-machines/battleships-game";
import { setFrom, type InstanceOf, type StateOf, type Trace } from "@b-machines/kernel";
import { Duel, type Asked } from "./duel.ts";
import { random, rowByRow, scan } from "./opponents.ts";
import type { Rules } from "./rules.ts";

type Game = InstanceOf<typeof BattleshipsGame>;

const STRATEGIES = new Map(Object.entries({ random, scan }));

/** Who can sit in Player 2's place. */
export const OPPONENTS = [...STRATEGIES.keys(), "human"];

function rulesOf({ constants: { gridSize, fleetSize }, operations }: Game): Rules<StateOf<Game>> {
  return {
    fleet: Array.from({ length: fleetSize }, () => ({ length: 1 })),
    strategies: STRATEGIES,
    isShip: () => true,
    chooseShips(placed, draw) {
      const taken = setFrom(placed.flat());
      const free = rowByRow(gridSize).filter((square) => !taken.has(square));
      return Array.from({ length: fleetSize - placed.length }).flatMap(() =>
        free.splice(draw(free.length), 1),
      );
    },
    deploy: (state, player, ships) =>
      (player === "player1" ? operations.Player1_DeployFleet : operations.Player2_DeployFleet)(
        state,
        { ships: setFrom(ships.flat()) },
      ),
  };
}

export const Match = {
  /** Plays on from a trace, new or loaded. `saved` is what `toJSON` gave. */
  from: (trace: Trace<Game>, asked: Asked, saved?: unknown): Duel<StateOf<Game>> =>
    Duel.from(rulesOf(trace.setup), trace, asked, saved),
};
