// A game in words, the same in a terminal and in a browser.

import { plural } from "@b-machines/match/plural";
import type { Match } from "./match.ts";
import type { BoardConstants } from "./playability.ts";
import type { Turn } from "./turn.ts";

export function describeWin({ statistics }: Match): string {
  return `You won in ${plural(statistics.turnCount, "turn")}!`;
}

export function describeTurn(turn: Turn, { lastSquare }: BoardConstants): string {
  const advice = turn.report === "too_high" ? ` You need exactly ${lastSquare - turn.from}.` : "";
  return `Turn ${turn.number}: ${describeMove(turn)}${advice}`;
}

/** It begins with "threw". */
export function describeMove({ dice, from, landing, to, report }: Turn): string {
  const start = `threw ${dice},`;
  if (report === "too_high") return `${start} too high.`;
  if (to < landing) return `${start} from ${from} to ${landing}, and down a snake to ${to}.`;
  if (to > landing) return `${start} from ${from} to ${landing}, and up a ladder to ${to}!`;
  return `${start} from ${from} to ${to}.`;
}
