// As most people play: search on a chequered pattern and, after a hit, try the squares next to it.

import { untried, type Square, type Strategy } from "@b-machines/battleships";
import { pair } from "@b-machines/kernel";
import { knowledgeOf } from "./knowledge.ts";

export const hunt: Strategy = (view, draw) => {
  const { numberOf, hits, ships } = knowledgeOf(view);
  const isWreck = (square: number) =>
    ships.some(
      ({ isSunk, positions }) => isSunk && positions.every((position) => position.includes(square)),
    );
  const isWound = ({ first, second }: Square) =>
    Math.min(first, second) >= 1 &&
    Math.max(first, second) <= view.gridSize &&
    hits.has(numberOf(pair(first, second))) &&
    !isWreck(numberOf(pair(first, second)));
  const followsWounds =
    (count: number) =>
    ({ first: column, second: row }: Square) =>
      [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ].some(([across = 0, up = 0]) =>
        [1, 2]
          .slice(0, count)
          .every((step) => isWound(pair(column + across * step, row + up * step))),
      );
  const isChequered = ({ first, second }: Square) => (first + second) % 2 === 0;

  const open = untried(view);
  const best =
    [followsWounds(2), followsWounds(1), isChequered]
      .map((test) => open.filter(test))
      .find(({ length }) => length > 0) ?? open;
  return best[draw(best.length)];
};
