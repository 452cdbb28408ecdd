// What makes a fleet legal. These are the DEFINITIONS of ClassicBattleships.mch.

import { SQUARE, type Square } from "@b-machines/grid";
import {
  apply,
  enumerated,
  FIN,
  interval,
  pair,
  product,
  ran,
  setFrom,
  type MemberOf,
  type Relation,
} from "@b-machines/kernel";

/** The ships of a fleet. */
export const SHIP = enumerated("SHIP", [
  "carrier",
  "battleship",
  "cruiser",
  "submarine",
  "destroyer",
]);

/** One of the five. */
export type Ship = MemberOf<typeof SHIP>;

/** Which ship lies on which squares. */
export type Ships = Relation<Ship, Square>;

type Lengths = Relation<Ship, number>;

export const FLEETS = FIN(product(SHIP, SQUARE));

export const squaresOf = (ships: Ships, ship: Ship): Square[] =>
  ships.elements.filter(({ first }) => first === ship).map(({ second }) => second);

export const haveRightLengths = (ships: Ships, length: Lengths): boolean =>
  SHIP.elements.every((ship) => squaresOf(ships, ship).length === apply(length, ship));

/** Any two of the squares are in one row or column, and less than `length` apart. */
export function isStraight(squares: readonly Square[], length: number): boolean {
  return squares.every((a) =>
    squares.every(
      (b) =>
        (a.first === b.first || a.second === b.second) &&
        a.first - b.first < length &&
        a.second - b.second < length,
    ),
  );
}

export const areStraight = (ships: Ships, length: Lengths): boolean =>
  SHIP.elements.every((ship) => isStraight(squaresOf(ships, ship), apply(length, ship)));

export const areApart = (ships: Ships): boolean => ran(ships).size === ships.size;

/** A legal fleet, and one for each way of being wrong. */
export function sampleFleets(length: Lengths): Ships[] {
  const onRows = (rowOf: (index: number, column: number) => number) =>
    setFrom(
      SHIP.elements.flatMap((ship, index) =>
        interval(1, apply(length, ship)).elements.map((column) =>
          pair(ship, pair(column, rowOf(index, column))),
        ),
      ),
    );
  const legal = onRows((index) => index + 1);
  return [
    legal,
    setFrom([]),
    legal.with(pair("destroyer", pair(0, 0))),
    onRows((index) => index),
    onRows((index, column) => 1 + ((index + column) % 5)),
    onRows(() => 1),
  ];
}
