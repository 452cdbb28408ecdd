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
  const times = [[], []];
  for (let round = -1; round < rounds; round++) {
    for (const [index, action] of [measured, baseline].entries()) {
      const start = performance.now();
      action();
      if (round >= 0) times[index].push(performance.now() - start);
    }
  }
  const [time, base] = times.map((all) => all.sort((a, b) => a - b)[rounds >> 1]);
  report(title, `${time.toFixed(0)} ms / ${base.toFixed(0)} ms`, time / base, atMost);
}

export function report(title, fraction, value, atMost) {
  const met = value <= atMost;
  console.log(
    `${title}: ${fraction} = ${value.toFixed(2)} (at most ${atMost}${met ? "" : ": MISSED"})`,
  );
  if (!met) process.exitCode = 1;
}
