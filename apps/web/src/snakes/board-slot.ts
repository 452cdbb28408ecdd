// The board that is being edited.

import { startTrace } from "@b-machines/kernel";
import { boardFileOf, SnakesLadders } from "@b-machines/snakes";
import { Slot } from "../storage/slot.ts";

export const { constants: standard } = startTrace(SnakesLadders).setup;
export const STANDARD = boardFileOf(standard);

export const boardSlot = new Slot<string>("board", {
  fileName: "board.csv",
  fresh: () => STANDARD,
  parse: (text) => text,
  print: (text) => text,
});
