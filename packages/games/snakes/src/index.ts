export { SnakesLadders } from "@b-machines/snakes-ladders";
export { boardFromFile } from "./board-check.ts";
export {
  boardFileOf,
  draftOf,
  jumpsOf,
  withJump,
  withoutLine,
  type BoardDraft,
} from "./board-draft.ts";
export { rowsOf } from "./layout.ts";
export { FACES, Match, type Turn } from "./match.ts";
export { describeTurn, describeWin } from "./narration.ts";
export type { BoardConstants } from "./playability.ts";
