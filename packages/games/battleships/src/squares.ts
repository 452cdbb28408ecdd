// Squares as people write them. A letter is a column, and row 1 is at the bottom.

import type { Square } from "@b-machines/grid";
import { excerpt, pair } from "@b-machines/kernel";
import { refusal } from "@b-machines/match";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Each column needs a letter. */
export const MAX_GRID_SIZE = LETTERS.length;

const BETWEEN = /[\s,;(){}[\]]*/y;
const SQUARE = /(?:([a-z])[\s,]*|(-?\d{1,9})(?:\s*(?:,|\|->|↦)\s*|\s+))(-?\d{1,9})(?![\d.])/iy;

export function columnName(column: number): string {
  return LETTERS.charAt(column - 1);
}

export function squareName({ first: column, second: row }: Square): string {
  const letter = columnName(column);
  return letter !== "" && row >= 0 ? `${letter}${row}` : `(${column},${row})`;
}

/** Reads `F8`, `f8`, `6,8`, `6 8`, `(6,8)` or `6|->8`, or several of them, on the grid or not. */
export function parseSquares(text: string): Square[] {
  const squares: Square[] = [];
  for (let at = skip(text, 0); at < text.length; at = skip(text, SQUARE.lastIndex)) {
    SQUARE.lastIndex = at;
    const [, letter, column, row] = SQUARE.exec(text) ?? [];
    if (row === undefined) {
      throw refusal(
        `"${excerpt(text.slice(at))}" is not a square. Give a column and a row, as in B2 or 2,2.`,
      );
    }
    const lettered = letter === undefined ? undefined : LETTERS.indexOf(letter.toUpperCase()) + 1;
    squares.push(pair(lettered ?? Number(column), Number(row)));
  }
  return squares;
}

function skip(text: string, from: number): number {
  BETWEEN.lastIndex = from;
  BETWEEN.exec(text);
  return BETWEEN.lastIndex;
}
