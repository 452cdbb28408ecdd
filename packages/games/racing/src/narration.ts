// A race in words, the same in a terminal and in a browser.

import { plural } from "@b-machines/match/plural";
import { describeMove } from "@b-machines/snakes";
import type { Match, RaceTurn } from "./match.ts";

export function nameOf({ settings: { people }, positions }: Match, player: number): string {
  if (player <= people) return people === 1 ? "You" : `Player ${player}`;
  return positions.length - people === 1 ? "The computer" : `Computer ${player}`;
}

export const describeTurn = (match: Match, turn: RaceTurn): string =>
  `${nameOf(match, turn.player)} ${describeMove(turn)}`;

export function describeWin(match: Match, winner: number): string {
  return `${nameOf(match, winner)} won in ${plural(match.recentTurns(1)[0]?.number ?? 0, "turn")}!`;
}
