import { spawnSync } from "node:child_process";
import { join } from "node:path";

export const BM = join(import.meta.dirname, "../../../apps/cli/dist/bm.js");

/** Runs Node as a whole process, and fails unless it ends with the status expected. */
export function node(args, { status = 0, ...options } = {}) {
  const result = spawnSync(process.execPath, args, { maxBuffer: Infinity, ...options });
  if (result.status !== status) throw new Error(`${args.join(" ")}: ${result.stderr}`);
}

/**
 * Times two actions in turn, so that a busy moment slows both, and prints the ratio of their
 * medians. A ratio over the target fails the run.
 */
export function compare(title, { measured, baseline, atMost, rounds }) {
  const [time, base] = medianTimes([measured, baseline], rounds);
  report(title, `${time.toFixed(0)} ms / ${base.toFixed(0)} ms`, time / base, atMost);
}

/** The same for two ways to play some `moves`, which must give one result. A ratio under the target fails the run. */
export function compareSpeeds(title, { fast, slow, moves, atLeast, rounds }) {
  if (fast() !== slow()) throw new Error(`${title}: the two gave different results`);
  const [high, low] = medianTimes([fast, slow], rounds).map((time) => moves / time / 1000);
  const met = high / low >= atLeast;
  const speeds = `${high.toFixed(2)} / ${low.toFixed(2)} million moves a second`;
  console.log(
    `${title}: ${speeds} = ${(high / low).toFixed(1)} (at least ${atLeast}${met ? "" : ": MISSED"})`,
  );
  if (!met) process.exitCode = 1;
}

function medianTimes(actions, rounds) {
  const times = actions.map(() => []);
  for (let round = -1; round < rounds; round++) {
    for (const [index, action] of actions.entries()) {
      const start = performance.now();
      action();
      if (round >= 0) times[index].push(performance.now() - start);
    }
  }
  return times.map((all) => all.sort((a, b) => a - b)[rounds >> 1]);
}

export function report(title, fraction, value, atMost) {
  const met = value <= atMost;
  console.log(
    `${title}: ${fraction} = ${value.toFixed(2)} (at most ${atMost}${met ? "" : ": MISSED"})`,
  );
  if (!met) process.exitCode = 1;
}
