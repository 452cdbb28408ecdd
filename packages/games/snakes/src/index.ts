export { SnakesLadders } from "@b-machines/snakes-ladders";
export { boardFromFile } from "./board-check.ts";
export { rowsOf } from "./layout.ts";
export { Match, type Turn } from "./match.ts";
export type { BoardConstants } from "./playability.ts";
