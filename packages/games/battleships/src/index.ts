export type { Square } from "@b-machines/grid";
export { BattleshipsGame } from "@b-machines/battleships-game";
export { Duel, type Asked } from "./duel.ts";
export { Match, OPPONENTS } from "./match.ts";
export {
  describeShot,
  describeWin,
  fleetOf,
  namesAgainst,
  nextShipIn,
  type Names,
} from "./narration.ts";
export { random, untried } from "./opponents.ts";
export type { Battle, PlayerName, Rules, ShipKind, Sides, Strategy } from "./rules.ts";
export { secretsFrom } from "./secrets.ts";
export { columnName, MAX_GRID_SIZE, parseSquares, squareName } from "./squares.ts";
export { enemyOf, isSunk, marksOn, type Mark, type Shot, type View } from "./view.ts";
