import type { Square } from "@b-machines/grid";
import { interval, pair, setFrom } from "@b-machines/kernel";
import type { Strategy } from "./rules.ts";
import type { View } from "./view.ts";

/** Every square, row by row from (1,1). */
export function rowByRow(gridSize: number): Square[] {
  const line = interval(1, gridSize).elements;
  return line.flatMap((row) => line.map((column) => pair(column, row)));
}

/** While the game is on a ship is afloat, so there is always one. */
export function untried({
  gridSize,
  shots,
  player,
}: Pick<View, "gridSize" | "shots" | "player">): Square[] {
  const tried = setFrom(shots.filter(({ by }) => by === player).map((shot) => shot.target));
  return rowByRow(gridSize).filter((square) => !tried.has(square));
}

export const random: Strategy = (view, draw) => {
  const squares = untried(view);
  return squares[draw(squares.length)];
};

export const scan: Strategy = (view) => untried(view)[0];
