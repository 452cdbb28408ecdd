import { ROW_LENGTH } from "@b-machines/board";
import { interval } from "@b-machines/kernel";

/** The squares as on the box, top row first: 1 is at the bottom left, and the rows alternate. */
export function rowsOf(lastSquare: number): (number | undefined)[][] {
  const rows = interval(0, Math.ceil(lastSquare / ROW_LENGTH) - 1).elements.map((row) => {
    const squares = interval(row * ROW_LENGTH + 1, (row + 1) * ROW_LENGTH).elements;
    const cells = squares.map((square) => (square <= lastSquare ? square : undefined));
    return row % 2 === 0 ? cells : cells.reverse();
  });
  return rows.reverse();
}
