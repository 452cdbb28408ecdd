// What ten times as many states cost the checker.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../test/workspace.js";
import { CHECKERS, measure } from "./checkers.js";
import { compare, report } from "./timing.js";

const folder = mkdtempSync(join(tmpdir(), "bm-bench-"));
const counter = readFileSync(join(ROOT, "examples/checking/Counter.mch"), "utf8");
const peaks = [];

function counting(states) {
  const file = join(mkdtempSync(join(folder, "machine-")), "Counter.mch");
  writeFileSync(file, counter.replaceAll("999999", states - 1));
  return () => {
    const run = measure(CHECKERS.bm, file, { limit: 600 });
    if (run.states !== states)
      throw new Error(`The counter has ${run.states} states, not ${states}.`);
    peaks.push(run.bytes);
  };
}

compare("checking a counter of 10 million states against one of a million", {
  measured: counting(10_000_000),
  baseline: counting(1_000_000),
  atMost: 12,
  rounds: 5,
});
const peak = Math.max(...peaks);
report(
  "bytes a state at the peak",
  `${(peak / 1e6).toFixed(0)} MB / 10 million`,
  peak / 10_000_000,
  40,
);
rmSync(folder, { recursive: true });
