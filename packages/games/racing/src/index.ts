export { Race } from "@b-machines/race";
export { Match, type RaceTurn } from "./match.ts";
export { describeTurn, describeWin, nameOf } from "./narration.ts";
