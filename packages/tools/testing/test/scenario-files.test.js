import { expect, test } from "vitest";
import { errorOf, machineOf, run, stack, STACK, stepsIn, written } from "./machines.js";

const only = (text) => ({
  scenarios: [written({ "own.scenario": text })],
  generated: false,
  runs: 0,
});

const OWN = `set most = 2
scenario a number that is seldom drawn
Push(1)
Push(first(items) + 424241)
refused Push(0)
Pop --> 424241 + 1
assert size(items) = 1`;

test("a scenario runs with its own settings, and its formulas", async () => {
  const report = await run(machineOf(STACK), stack({}, { refusals: true }), only(OWN));
  expect(report).toMatchObject({ sequences: 1, accepted: { Push: 2, Pop: 1 }, refused: 1 });
});

test("its refused calls are not made unless refusals are checked", async () => {
  expect(await run(machineOf(STACK), stack(), only(OWN))).toMatchObject({
    verdict: "holds",
    refused: 0,
  });
});

test("a failure names the scenario and is shrunk, and what is printed guards against its return", async () => {
  const wrong = stack({ Pop: ({ items }) => items.pop() % 424242 });
  const error = await errorOf(machineOf(STACK), wrong, only(OWN));
  expect(error.message).toMatch(
    /found by: +the scenario "a number that is seldom drawn", at .*own.scenario:2/,
  );
  expect(stepsIn(error)).toEqual(["Push(424242)", "Pop --> 424242"]);
  expect((await errorOf(machineOf(STACK), wrong, only(error.scenario))).got).toBe("top = 0");
  expect((await run(machineOf(STACK), stack(), only(error.scenario))).verdict).toBe("holds");
});

test.each([
  [
    "scenario wrong\nPush(1)\nPop --> 2",
    /own.scenario:3.*does not hold on M itself: expected 2, but got 1/,
  ],
  ["scenario misspelt\nPusj(1)", /own.scenario:2.*Did you mean Push/],
  ["Push(1)", /own.scenario:1.*before the first scenario/],
])("%j is refused before any code runs", async (text, message) => {
  const error = await errorOf(
    machineOf(STACK),
    stack({}, { create: expect.unreachable }),
    only(text),
  );
  expect([error.name, error.message]).toEqual(["InputError", expect.stringMatching(message)]);
});

test("a scenario that calls an operation which is left out does not pass", async () => {
  const { verdict, message } = await errorOf(machineOf(STACK), stack({ Pop: null }), only(OWN));
  expect([verdict, message]).toEqual(["undecided", expect.stringContaining("leaves Pop out")]);
});
