// Searches that are large enough for other threads to start.

import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { bm, files, launch } from "../test/bm.js";

const piles = (coins, clause = "1 = 1") => `MACHINE Piles
  VARIABLES pile INVARIANT pile : 1..6 --> NATURAL & ${clause}
  INITIALISATION pile := (1..6) * {0} <+ {1 |-> ${coins}}
  OPERATIONS move(aa, bb) = PRE aa : 1..6 & bb : 1..6 & aa /= bb & pile(aa) > 0
    THEN pile := pile <+ {aa |-> pile(aa) - 1, bb |-> pile(bb) + 1} END
  END`;
const ENDLESS = "check Piles.mch --workers 3 --max-states 900000000 --json";

test.each([
  ["holds", piles(30), ""],
  ["fails", piles(30, "pile(6) < 26"), ""],
  ["undecided", piles(30), "--max-states 250001"],
])("a search that %s gives one answer on any number of threads", async (verdict, text, limit) => {
  files.write("Piles.mch", text);
  const on = (count) => bm(`check Piles.mch --json --workers ${count} ${limit}`.trim());
  const alone = await on(1);
  expect(JSON.parse(alone.stdout).verdict).toBe(verdict);
  expect(await on(4)).toEqual(alone);
});

test("--timeout ends all the threads", async () => {
  files.write("Piles.mch", piles(900));
  const running = launch(`${ENDLESS} --timeout 2`);
  expect(await running.exited).toBe(3);
  expect(JSON.parse(running.stdout).cuts).toEqual(["the time limit of 2 s is reached"]);
});

test("Ctrl-C ends all the threads, and the check still answers", async () => {
  files.write("Piles.mch", piles(900));
  const running = launch(ENDLESS);
  await setTimeout(2500);
  running.child.kill("SIGINT");
  expect(await running.exited).toBe(3);
  expect(JSON.parse(running.stdout).cuts).toEqual(["it was interrupted"]);
});

test.each(["0", "65", "two"])("--workers %s is refused", async (count) => {
  const { status, stderr } = await bm(`check Piles.mch --workers ${count}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining("--workers")]);
});
