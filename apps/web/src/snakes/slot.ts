// What the game's page and the board editor share.

import { Match, SnakesLadders } from "@b-machines/snakes";
import { matchSlot } from "../game/stored-match.ts";

export const gameSlot = matchSlot("snakes", SnakesLadders, (trace, saved) =>
  Match.from(trace, {}, saved),
);
