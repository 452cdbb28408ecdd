import type { Square } from "@b-machines/grid";
import { interval, pair, setFrom } from "@b-machines/kernel";
import type { Draw } from "@b-machines/match";
import type { View } from "./view.ts";

/** Who sits in Player 2's place. */
export const OPPONENTS = ["random", "scan", "human"] as const;

export type Opponent = (typeof OPPONENTS)[number];

/** Every square, row by row from (1,1). */
function rowByRow({ gridSize }: View): Square[] {
  const line = interval(1, gridSize).elements;
  return line.flatMap((row) => line.map((column) => pair(column, row)));
}

/** Neither repeats a shot. While the game is on a ship is afloat, so some square is untried. */
export function chooseTarget(opponent: Exclude<Opponent, "human">, view: View, draw: Draw): Square {
  const tried = setFrom(
    view.shots.filter(({ by }) => by === view.player).map((shot) => shot.target),
  );
  const untried = rowByRow(view).filter((square) => !tried.has(square));
  const target = untried[opponent === "scan" ? 0 : draw(untried.length)];
  if (!target) throw new RangeError("there is no square left to shoot at");
  return target;
}

/** The squares that complete the fleet which the view's player is placing, chosen uniformly. */
export function chooseShips(view: View, draw: Draw): Square[] {
  const placed = view.sides[view.player].ships ?? setFrom([]);
  const free = rowByRow(view).filter((square) => !placed.has(square));
  const missing = interval(placed.size + 1, view.fleetSize).elements;
  return missing.flatMap(() => free.splice(draw(free.length), 1));
}
