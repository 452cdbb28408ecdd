// The table of model checkers, with the runs themselves made up.

import { expect, test, vi } from "vitest";
import { sideBySide } from "../bench/side-by-side.js";

vi.mock("../bench/checkers.js", () => ({
  CHECKERS: {},
  typical: (runs, file) => ({ bytes: 5e7, output: '{"sizes":{}}', ...runs[file] }),
}));

function table(checkers) {
  const lines = [];
  const disputed = sideBySide(
    Object.keys(checkers.bm),
    {},
    { checkers, print: (line) => lines.push(line) },
  );
  return { disputed, lines: lines.slice(2) };
}

test("the mean is geometric, and leaves out a peer that did not finish", () => {
  const run = (seconds) => ({ seconds, states: 7 });
  expect(
    table({
      bm: { "A.mch": run(1), "B.mch": run(2) },
      TLC: { "A.mch": run(2), "B.mch": run(16) },
      ProB: { "A.mch": run(50), "B.mch": { seconds: 60, isTimedOut: true } },
    }),
  ).toEqual({
    disputed: [],
    lines: [
      "| A | 7 | 1.0 s, 50 MB | 2.0 s, 50 MB | 50.0 s, 50 MB | 2.0× | 50.0× |",
      "| B | 7 | 2.0 s, 50 MB | 16.0 s, 50 MB | over 60 s | 8.0× |  |",
      "| Geometric mean |  |  |  |  | 4.0× | 50.0× |",
    ],
  });
});

test.each([
  [7, 8],
  [undefined, 7],
])("bm's count of %s against a peer's of %s is a dispute", (own, other) => {
  const runs = (states) => ({ "A.mch": { seconds: 1, states } });
  expect(table({ bm: runs(own), TLC: runs(own), ProB: runs(other) }).disputed).toEqual(["A.mch"]);
});
