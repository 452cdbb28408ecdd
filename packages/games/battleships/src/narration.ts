// A game in words, the same in a terminal and in a browser.

import { plural } from "@b-machines/match/plural";
import type { PlayerName } from "./rules.ts";
import { squareName } from "./squares.ts";
import type { Shot, View } from "./view.ts";

export type Names = Readonly<Record<PlayerName, string>>;

export function namesAgainst(opponent: string): Names {
  return opponent === "human"
    ? { player1: "Player 1", player2: "Player 2" }
    : { player1: "You", player2: "The computer" };
}

export function fleetOf(owner: PlayerName, names: Names): string {
  return names[owner] === "You" ? "Your fleet" : `${names[owner]}'s fleet`;
}

export function describeShot({ by, target, hit, sunk, repeated }: Shot, names: Names): string {
  const result = sunk ? `hit, and the ${sunk} is sunk!` : hit ? "hit!" : "miss.";
  return `${names[by]} fired at ${squareName(target)}${repeated ? " again" : ""}: ${result}`;
}

export function describeWin(view: View, winner: PlayerName, names: Names): string {
  const shots = plural(view.sides[winner].shotsTaken, "shot");
  return `${names[winner]} won! The whole fleet was sunk in ${shots}.`;
}

/** The next to be placed: `ship 2 of 3`, or `the cruiser (3 squares)`. */
export function nextShipIn({ fleet, placed }: View): string {
  const { name, length = 1 } = fleet[placed] ?? {};
  return name
    ? `the ${name}, of ${plural(length, "square")}`
    : `ship ${placed + 1} of ${fleet.length}`;
}
