import {
  FIN,
  INTEGER,
  interval,
  machine,
  NATURAL1,
  product,
  type Domain,
  type Pair,
} from "@b-machines/kernel";

/** `column |-> row`, whether or not it is on the grid. */
export type Square = Pair<number, number>;

/** `INTEGER * INTEGER` */
export const SQUARE: Domain<Square> = product(INTEGER, INTEGER);

/** The sea on which Battleships is played. */
export const Grid = machine("Grid")
  .constant("gridSize", NATURAL1, 10)
  .constant("squares", FIN(SQUARE), ({ gridSize }) =>
    interval(1, gridSize).times(interval(1, gridSize)),
  )
  .end();
