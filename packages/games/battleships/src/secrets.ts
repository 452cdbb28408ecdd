// Concealment, for whatever shows the machine itself: its variables and its calls.

import { PLAYER } from "@b-machines/battleships-game";
import type { Secrets } from "@b-machines/match";
import type { PlayerName } from "./rules.ts";
import type { View } from "./view.ts";

/** Only ClassicBattleships has `ships1` and `ships2`. */
const NAMES = {
  player1: { variables: ["p1.afloat", "ships1"], deploy: "Player1_DeployFleet" },
  player2: { variables: ["p2.afloat", "ships2"], deploy: "Player2_DeployFleet" },
};

/** The fleets that a view lacks. With no view, as between two people's turns, both. */
export function secretsFrom(view: View | undefined): Secrets {
  const hidden: readonly PlayerName[] = PLAYER.elements.filter(
    (player) => !view?.sides[player].ships,
  );
  return {
    hidesVariable: (name) => hidden.some((player) => NAMES[player].variables.includes(name)),
    hidesArguments: ({ operation }) => hidden.some((player) => NAMES[player].deploy === operation),
    hidesOutputs: ({ operation, args }) =>
      operation === "LocationOfShips" && hidden.some((player) => args["player"] === player),
  };
}
