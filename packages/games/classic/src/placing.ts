// Where a long ship can lie.

import { parseSquares, squareName, type ShipKind, type Square } from "@b-machines/battleships";
import { isStraight } from "@b-machines/classic-battleships";
import { interval, pair, setFrom } from "@b-machines/kernel";
import { refusal, type Draw } from "@b-machines/match";

const STEPS = { right: [1, 0], down: [0, -1], left: [-1, 0], up: [0, 1] } as const;

export type Direction = keyof typeof STEPS;

const DIRECTIONS = Object.keys(STEPS) as Direction[];

/** On the grid or not. */
export function shipFrom(
  { first: column, second: row }: Square,
  direction: Direction,
  length: number,
): Square[] {
  const [across, up] = STEPS[direction];
  return Array.from({ length }, (_, index) => pair(column + across * index, row + up * index));
}

/** Reads `B2 right`, `b2 d`, or both ends: `B2 F2`, `B2-F2`. */
export function parseShip(text: string, length: number): Square[] {
  const [, where = text, word = ""] = /^(.*[\d)])\s*([a-z]+)$/i.exec(text) ?? [];
  const [start, end, ...more] = parseSquares(where.replace(/(?<=\d)\s*(-|to)\s*(?=[a-z])/i, " "));
  const direction =
    word === "" ? undefined : DIRECTIONS.find((each) => each.startsWith(word.toLowerCase()));
  if (start && !end && (direction ?? (length === 1 && word === "")))
    return shipFrom(start, direction ?? "right", length);
  if (!start || !end || word !== "" || more.length > 0)
    throw refusal("Give one end and right, left, up or down, as in B2 right; or give both ends.");
  const ship = DIRECTIONS.map((each) => shipFrom(start, each, length)).find((squares) =>
    setFrom(squares.slice(-1)).has(end),
  );
  if (ship) return ship;
  const problem = isStraight([start, end], Infinity)
    ? `is not ${length} squares`
    : "is neither along a row nor along a column";
  throw refusal(`${squareName(start)} to ${squareName(end)} ${problem}.`);
}

const known = new Map<string, readonly (readonly Square[])[]>();

/** Every way for a ship to lie on an empty grid. */
export function positionsOf(length: number, gridSize: number): readonly (readonly Square[])[] {
  const key = `${length} on ${gridSize}`;
  const starts = (columns: number, rows: number) =>
    interval(1, columns).times(interval(1, rows)).elements;
  const room = gridSize - length + 1;
  const positions = known.get(key) ?? [
    ...starts(room, gridSize).map((start) => shipFrom(start, "right", length)),
    ...(length > 1 ? starts(gridSize, room).map((start) => shipFrom(start, "up", length)) : []),
  ];
  known.set(key, positions);
  return positions;
}

const MAX_TRIES = 200_000;

/** The ships after those that are `placed`. Starting again at any overlap makes every legal fleet equally likely. */
export function chooseShips(
  gridSize: number,
  fleet: readonly ShipKind[],
  placed: readonly (readonly Square[])[],
  draw: Draw,
): (readonly Square[])[] {
  const choices = fleet.slice(placed.length).map(({ length }) => positionsOf(length, gridSize));
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const ships = choices.map((positions) => positions[draw(positions.length)] ?? []);
    const squares = [...placed, ...ships]
      .flat()
      .map(({ first, second }) => first * gridSize + second);
    if (new Set(squares).size === squares.length) return ships;
  }
  throw refusal("No room was found for the other ships. Undo one, or place them yourself.");
}
