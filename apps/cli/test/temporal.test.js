import { expect, test } from "vitest";
import { bm, files, json, jsonLines } from "./bm.js";

const RING = `MACHINE Ring CONSTANTS top PROPERTIES top = 3
VARIABLES n INVARIANT n : 0..top INITIALISATION n := 0
OPERATIONS up = SELECT n < top THEN n := n + 1 END; back = SELECT n = top THEN n := 1 END END`;

test("a loop comes back to the state of the step that it names, and the run opens in the animator", async () => {
  files.write("Ring.mch", RING);
  const { status, fault } = await json("check Ring.mch --save run.prob2trace --ltl", "G F {n = 0}");
  expect([status, fault.kind]).toEqual([1, "ltl"]);
  expect(fault.trace.slice(fault.loop).map(({ name }) => name)).toEqual(["up", "up", "up", "back"]);
  const { stdout } = await bm("animate Ring.mch --resume run.prob2trace --json", ["state"]);
  expect(jsonLines(stdout)).toEqual([{ state: { n: "1" } }]);
});

test("a run that ends has no loop, and its end is no fault", async () => {
  files.write("Ring.mch", RING.replace("n = top", "n > top"));
  expect(await json("check Ring.mch --ltl", "F deadlock")).toMatchObject({ status: 0 });
  const { fault } = await json("check Ring.mch --ltl", "G F [up]");
  expect([fault.kind, "loop" in fault, fault.trace.length]).toEqual(["ltl", false, 2 + 3]);
});

test("a machine in TypeScript is checked with the predicates of its B", async () => {
  expect(await json("check SnakesLadders --ltl", "G {position /= 39}")).toMatchObject({
    status: 1,
    fault: { kind: "ltl" },
  });
});

test.each([["--symmetry"], ["--goal", "n = 1"]])("it is refused with %s", async (...flag) => {
  files.write("Ring.mch", RING);
  expect(await json("check Ring.mch --ltl", "F [up]", ...flag)).toMatchObject({
    status: 2,
    diagnostics: [{ code: "usage" }],
  });
});
