// Concealment, for whatever shows the machine itself: its variables and its calls.

import { PLAYER } from "@b-machines/battleships-game";
import type { Secrets } from "@b-machines/match";
import type { PlayerName, View } from "./view.ts";

const NAMES = {
  player1: { fleet: "p1.afloat", deploy: "Player1_DeployFleet" },
  player2: { fleet: "p2.afloat", deploy: "Player2_DeployFleet" },
};

/** The fleets that a view lacks. With no view, as between two people's turns, both. */
export function secretsFrom(view: View | undefined): Secrets {
  const hidden: readonly PlayerName[] = PLAYER.elements.filter(
    (player) => !view?.sides[player].ships,
  );
  return {
    hidesVariable: (name) => hidden.some((player) => NAMES[player].fleet === name),
    hidesArguments: ({ operation }) => hidden.some((player) => NAMES[player].deploy === operation),
    hidesOutputs: ({ operation, args }) =>
      operation === "LocationOfShips" && hidden.some((player) => args["player"] === player),
  };
}
