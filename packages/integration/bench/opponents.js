// The mean number of shots that each ClassicBattleships opponent needs to sink a uniformly random fleet.

import { chooseShips, ClassicBattleships, Match, STRATEGIES } from "@b-machines/classic";
import { startTrace } from "@b-machines/kernel";
import { drawsAt } from "@b-machines/match";

const { gridSize, fleet } = Match.from(startTrace(ClassicBattleships), {}).view;

/** One side of a game, without the machine, which would take most of the time. A test holds the two together. */
export function shotsToSink(ships, strategy, drawAt) {
  const afloat = ships.map((squares) => new Set(squares.map(String)));
  const shots = [];
  for (let left = ships.length; left > 0;) {
    const target = strategy({ player: "player2", gridSize, fleet, shots }, drawAt(shots.length));
    const index = afloat.findIndex((ship) => ship.delete(String(target)));
    const isSunk = afloat[index]?.size === 0;
    if (isSunk) left--;
    shots.push({
      by: "player2",
      target,
      hit: index >= 0,
      repeated: false,
      ...(isSunk && left > 0 && { sunk: fleet[index].name }),
    });
  }
  return shots;
}

/** With the half-width of its 95% confidence interval, and the time of a move. */
export function meanShots(name, games) {
  const start = performance.now();
  const counts = Array.from({ length: games }, (_, seed) => {
    const draw = drawsAt(seed, 1);
    return shotsToSink(
      chooseShips(gridSize, fleet, [], drawsAt(seed, 0)),
      STRATEGIES.get(name),
      () => draw,
    ).length;
  });
  const mean = counts.reduce((sum, count) => sum + count) / games;
  const variance = counts.reduce((sum, count) => sum + (count - mean) ** 2, 0) / (games - 1);
  return {
    mean,
    margin: 1.96 * Math.sqrt(variance / games),
    milliseconds: (performance.now() - start) / (mean * games),
  };
}
