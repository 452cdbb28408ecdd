// Shoots where a ship most probably lies. It lists every way for some of the ships to account for all
// the hits, and weighs each by the number of places left for the others. Those others are counted as
// if they could overlap, which is the one approximation.

import { untried, type Strategy } from "@b-machines/battleships";
import { knowledgeOf, type Knowledge, type Position } from "./knowledge.ts";

/** Hits that are scattered over many ships have too many explanations to list. */
const MAX_EXPLANATIONS = 20_000;

export const density: Strategy = (view, draw) => {
  const knowledge = knowledgeOf(view);
  const weights = weightsOf(knowledge, view.gridSize ** 2);
  const open = untried(view).map((square) => ({
    square,
    weight: weights[knowledge.numberOf(square)] ?? 0,
  }));
  const most = Math.max(...open.map(({ weight }) => weight));
  // Equal weights can differ by rounding.
  const best = open.filter(({ weight }) => weight >= most * (1 - 1e-9));
  return best[draw(best.length)]?.square;
};

function weightsOf({ hits, ships: known }: Knowledge, size: number): Float64Array {
  const weights = new Float64Array(size);
  const add = (position: Position, weight: number) => {
    for (const square of position) weights[square] = (weights[square] ?? 0) + weight;
  };
  const ships = known.map(({ isSunk, positions }) => ({
    isSunk,
    positions,
    clear: positions.filter((position) => !position.some((square) => hits.has(square))),
    weightIfClear: 0,
  }));
  let explanations = 0;

  const explain = (chosen: readonly Position[], others: typeof ships): void => {
    const taken = chosen.flat();
    const wreck = others.find(({ isSunk }) => isSunk);
    const unexplained = [...hits].find((square) => !taken.includes(square));
    if (!wreck && unexplained === undefined) {
      const weight = others.reduce((product, { clear }) => product * clear.length, 1);
      for (const position of chosen) add(position, weight);
      for (const ship of others) ship.weightIfClear += weight && weight / ship.clear.length;
      explanations++;
      return;
    }
    for (const ship of wreck ? [wreck] : others) {
      for (const position of ship.positions) {
        const fits =
          (wreck !== undefined || position.includes(unexplained ?? -1)) &&
          !position.some((square) => taken.includes(square));
        if (fits && explanations < MAX_EXPLANATIONS)
          explain(
            [...chosen, position],
            others.filter((each) => each !== ship),
          );
      }
    }
  };
  explain([], ships);
  for (const { clear, weightIfClear } of ships)
    for (const position of clear) add(position, weightIfClear);
  return weights;
}
