// A game in words, the same in a terminal and in a browser.

import { plural } from "@b-machines/match/plural";
import type { Match, Turn } from "./match.ts";
import type { BoardConstants } from "./playability.ts";

export function describeWin({ statistics }: Match): string {
  return `You won in ${plural(statistics.turnCount, "turn")}!`;
}

export function describeTurn(turn: Turn, { lastSquare }: BoardConstants): string {
  const { number, dice, from, landing, to, report } = turn;
  const start = `Turn ${number}: threw ${dice},`;
  if (report === "too_high") return `${start} too high. You need exactly ${lastSquare - from}.`;
  if (to < landing) return `${start} from ${from} to ${landing}, and down a snake to ${to}.`;
  if (to > landing) return `${start} from ${from} to ${landing}, and up a ladder to ${to}!`;
  return `${start} from ${from} to ${to}.`;
}
