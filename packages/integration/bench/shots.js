import { meanShots } from "./opponents.js";

const GAMES = 10_000;

/** The last of 17 squares, in a random order of 100. */
const RANDOM = (17 * 101) / 18;

for (const [name, target, isMet] of [
  [
    "random",
    `exactly ${RANDOM.toFixed(2)}`,
    ({ mean, margin }) => Math.abs(mean - RANDOM) <= margin,
  ],
  ["hunt"],
  ["density", "at most 45.0", ({ mean }) => mean <= 45],
]) {
  const result = meanShots(name, GAMES);
  const { mean, margin, milliseconds } = result;
  const isMissed = isMet !== undefined && !isMet(result);
  const verdict = target ? ` (${target}${isMissed ? ": MISSED" : ""})` : "";
  console.log(
    `${name}: ${mean.toFixed(2)} ± ${margin.toFixed(2)} shots, ${milliseconds.toFixed(2)} ms a move${verdict}`,
  );
  if (isMissed) process.exitCode = 1;
}
