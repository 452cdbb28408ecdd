// What a player's own shots have told them of where each of the other side's ships can be.

import type { Square, Strategy } from "@b-machines/battleships";
import { positionsOf } from "./placing.ts";

/** A position is its squares' numbers. */
export type Position = readonly number[];

export interface Knowledge {
  readonly numberOf: (square: Square) => number;
  readonly hits: ReadonlySet<number>;
  /** For each ship, the positions that agree with every shot, taking that ship alone. */
  readonly ships: readonly { readonly isSunk: boolean; readonly positions: readonly Position[] }[];
}

const numbered = new WeakMap<object, readonly Position[]>();

export function knowledgeOf({
  gridSize,
  fleet,
  shots,
  player,
}: Parameters<Strategy>[0]): Knowledge {
  const numberOf = ({ first: column, second: row }: Square) => (row - 1) * gridSize + column - 1;
  // A second shot at a square misses, whatever was there.
  const own = shots.filter(({ by, repeated }) => by === player && !repeated);
  const UNTRIED = own.length;
  const MISSED = own.length + 1;
  const hitAt = new Int32Array(gridSize * gridSize).fill(UNTRIED);
  for (const [time, { target, hit }] of own.entries())
    hitAt[numberOf(target)] = hit ? time : MISSED;

  const ships = fleet.map(({ name, length }) => {
    const all = positionsOf(length, gridSize);
    const positions = numbered.get(all) ?? all.map((squares) => squares.map(numberOf));
    numbered.set(all, positions);
    // A ship sinks at the last hit on it, and one that is afloat has a square that is untried.
    const sinking = own.findIndex(({ sunk }) => sunk !== undefined && sunk === name);
    const last = sinking < 0 ? UNTRIED : sinking;
    return {
      isSunk: sinking >= 0,
      positions: positions.filter(
        (position) =>
          position.reduce((latest, square) => Math.max(latest, hitAt[square] ?? 0), 0) === last,
      ),
    };
  });
  return {
    numberOf,
    hits: new Set(own.filter(({ hit }) => hit).map(({ target }) => numberOf(target))),
    ships,
  };
}
