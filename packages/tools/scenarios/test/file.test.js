import fc from "fast-check";
import { expect, test } from "vitest";
import { settingsOfScenarios, writeScenarios } from "../src/index.ts";
import { parse } from "./machines.js";

const stepsOf = (text) => parse(`scenario it\n${text}`).scenarios[0].steps;

function refusalOf(text) {
  try {
    parse(text);
  } catch (error) {
    return error.diagnostics.map(({ line, message }) => `${line}: ${message}`);
  }
  return [];
}

test("a file has a machine, settings and scenarios, each with its line", () => {
  const file = parse(`// A comment.
machine ../my machines/Lift.mch  // Another.
set roof = 5
set MAXINT = 9

scenario the lift's "top (floor
Up(2) --> moved, _
refused Up(3)
assert level = 2
Down`);
  expect(file.machine).toEqual({ name: "../my machines/Lift.mch", line: 2 });
  expect(settingsOfScenarios(file)).toEqual({ sizes: { maxint: 9 }, overrides: { roof: 5 } });
  expect(file.scenarios).toEqual([
    {
      name: `the lift's "top (floor`,
      line: 6,
      steps: [
        { kind: "call", call: "Up(2)", outputs: ["moved", "_"], line: 7 },
        { kind: "refused", call: "Up(3)", line: 8 },
        { kind: "assert", predicate: "level = 2", line: 9 },
        { kind: "call", call: "Down", line: 10 },
      ],
    },
  ]);
});

test("commas, arrows and comment marks inside brackets and strings are text", () => {
  expect(stepsOf(`Put(A --> B, "a --> b // c") --> {1, 2}, "x, /* y", (1, 2)`)).toMatchObject([
    { call: `Put(A --> B, "a --> b // c")`, outputs: ["{1, 2}", `"x, /* y"`, "(1, 2)"] },
  ]);
  expect(stepsOf("Get → 1 |-> 2")).toMatchObject([{ call: "Get", outputs: ["1 |-> 2"] }]);
  expect(stepsOf("assert f : A --> B")).toMatchObject([{ predicate: "f : A --> B" }]);
});

test.each(["\n", "\r\n", "\r"])("a line goes on inside brackets, with the ending %j", (end) => {
  const text = "/* one\n two */ Put({1, // first\n 2})\nGet /* a\n b */ Drop".replaceAll("\n", end);
  expect(stepsOf(text).map(({ line, call }) => [line, call.replace(/ +/g, " ")])).toEqual([
    [3, "Put({1, 2})"],
    [5, "Get"],
    [6, "Drop"],
  ]);
});

test("an operation may have a keyword's name", () => {
  const steps = stepsOf("set(1)\nset (1)\nmachine --> 2\nrefused(3)\n<-- assert(4)\nassert(x = 1)");
  expect(steps.map(({ kind }) => kind)).toEqual([...Array(5).fill("call"), "assert"]);
});

test.each([
  ["", /no scenario/],
  ["machine M\nUp(1)\nscenario a", /^2: Up\(1\) comes before the first scenario/],
  ["Scenario one\nscenario two", /^1: .*Did you mean scenario/],
  ["scenario a\nasert x = 1", /^2: .*Did you mean assert/],
  ["scenario a\nscenario\nUp", /^2: a scenario needs a name/],
  ["scenario a\nUp(1\nDown\n", /^2: a bracket on this line is never closed/],
  ["scenario a\n/*/\nUp", /^2: this comment is never closed/],
  ["scenario a\nrefused Up --> 1", /^2: a call that is refused has no outputs/],
  ["scenario a\nUp --> 1,", /^2: an output is missing/],
  ["scenario a\nUp -->", /^2: an output is missing/],
  ["scenario a\nUp\n--> 1", /^3: --> must follow a call/],
  ["scenario a\npoor <-- Pay(1)", /^2: .*go after the call: Pay\(1\) --> poor/],
  ["scenario a\nPay(1 |-> 2) -> ok", /^2: write -->/],
  ["scenario a\nassert x = 1 &", /^2: .*put it in brackets/],
  ["scenario a /* b\nPay(1)\n/* c */", /^1: \/\* opens a comment here/],
  ["scenario a\nset x = 1", /^2: "set" must come before the first scenario/],
  ["machine A\nmachine B\nscenario a", /^2: a file names only one machine/],
  ["set x = 1\nset x = 2\nscenario a", /^2: x is set twice/],
  ["set MAXINT = -1\nscenario a", /^1: MAXINT must be a whole number from 0/],
  ["set x = 1 +\nscenario a", /^1: x must be a value/],
])("%j is refused", (text, message) => {
  expect(refusalOf(text)).toEqual([expect.stringMatching(message)]);
});

test("whatever a scenario's name or a comment holds, the steps read back", () => {
  const unit = fc.constantFrom(...'/*"`([-> \n\u2028a', "-->", "//", "scenario");
  const steps = [
    { kind: "call", call: "assert(1)", outputs: ["2"] },
    { kind: "refused", call: "Up" },
  ];
  fc.assert(
    fc.property(fc.string({ unit }), (name) => {
      const scenarios = [{ name, steps }];
      const text = writeScenarios({ settings: [], scenarios }, [name]);
      expect(parse(text).scenarios).toMatchObject([
        { steps: [{ ...steps[0], call: "<-- assert(1)" }, steps[1]] },
      ]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
