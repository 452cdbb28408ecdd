export type { Square } from "@b-machines/grid";
export { BattleshipsGame } from "@b-machines/battleships-game";
export { Match } from "./match.ts";
export { describeShot, describeWin, fleetOf, namesAgainst, type Names } from "./narration.ts";
export { OPPONENTS, type Opponent } from "./opponents.ts";
export { secretsFrom } from "./secrets.ts";
export { columnName, MAX_GRID_SIZE, parseSquares, squareName } from "./squares.ts";
export { enemyOf, marksOn, type Mark, type PlayerName, type Shot, type View } from "./view.ts";
