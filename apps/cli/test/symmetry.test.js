import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bm, files, json } from "./bm.js";

const LENDING = readFileSync(
  new URL("../../../examples/symmetry/Lending.mch", import.meta.url),
  "utf8",
);
const LOCK = `MACHINE Lock SETS USER CONSTANTS owner PROPERTIES owner : USER
VARIABLES inside INVARIANT inside <: USER & card(inside - {owner}) < 2
INITIALISATION inside := {}
OPERATIONS enter(user) = PRE user : USER THEN inside := inside \\/ {user} END END`;

test("six members give over a hundred times fewer states", async () => {
  files.write("Lending.mch", LENDING.replace("scope_BOOK == 3", "scope_BOOK == 2"));
  const whole = await json("check Lending.mch");
  const reduced = await json("check Lending.mch --symmetry");
  expect(reduced).toMatchObject({ status: 0, symmetry: { sets: ["MEMBER", "BOOK"] } });
  expect(whole.symmetry).toBeUndefined();
  expect(whole.states / reduced.states).toBeGreaterThan(100);
});

test("a counterexample is that of the full search, and replays", async () => {
  files.write("Lock.mch", LOCK);
  const whole = await json("check Lock.mch --set-size 5");
  const reduced = await json("check Lock.mch --set-size 5 --symmetry --save fault");
  expect([reduced.status, reduced.fault]).toEqual([1, whole.fault]);
  const opened = await bm("animate Lock.mch --set-size 5 --resume fault --json");
  expect(JSON.parse(opened.stdout)).toMatchObject({ error: { code: "invariant" } });
});

test("a goal, a scope or a constant that names an element is refused", async () => {
  files.write("Lock.mch", LOCK);
  for (const [flag, value, file] of [
    ["--goal", "USER1 : inside", "--goal"],
    ["--scope", "USER1 /: inside", "--scope"],
    ["--set", "owner=USER1", "Lock.mch"],
  ]) {
    expect(await json("check Lock.mch --symmetry", flag, value)).toMatchObject({
      verdict: "invalid",
      diagnostics: [{ code: "not-symmetric", file, message: expect.stringContaining("USER1") }],
    });
  }
});

test("a machine with no deferred set gets a warning", async () => {
  files.write("Plain.mch", "MACHINE Plain SETS COLOUR = {red, green} END");
  expect(await json("check Plain.mch --symmetry")).toMatchObject({
    verdict: "holds",
    diagnostics: [{ code: "no-symmetry", severity: "warning" }],
  });
});
