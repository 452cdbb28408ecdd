import { contentOf } from "@b-machines/language/test/scrambling.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatScenarios } from "../src/file/layout.ts";
import { parseScenarios } from "../src/file/parse.ts";

const format = (text) => formatScenarios({ file: "test.scenario", text });

const STEPS = [
  ["  Move( 1 )-->_,-1   // why", "Move(1) --> _, -1 // why"],
  ['Say("a  b,c")⟶1', 'Say("a  b,c") ⟶ 1'],
  ["refused   Put({1|->2},/* how */3)", "refused Put({1 |-> 2}, /* how */ 3)"],
  ["assert(x=1&y=2)", "assert (x = 1 & y = 2)"],
  [`assert ${"x=1&".repeat(40)}x=1`, `assert ${"x = 1 & ".repeat(40)}x = 1`],
  ...["Put({1,\n   2})-->3", "Move(1 2)", "scenario:1", "<-- assert(1)"].map((same) => [
    same,
    same,
  ]),
];

test.each(STEPS)("the step %j", (step, expected) => {
  expect(format(`scenario a\n${step}`)).toBe(`scenario a\n${expected}\n`);
});

test("names and paths stay as they are, and a blank line comes before each scenario", () => {
  const text = " machine  my  car-park.mch\nset n={1,2}\n\n\n\nscenario  a+b  (c\n// d\nscenario e";
  expect(format(text.replaceAll("\n", "\r\n"))).toBe(
    "machine my  car-park.mch\r\nset n = {1, 2}\r\n\r\nscenario a+b  (c\r\n\r\n// d\r\nscenario e\r\n",
  );
});

test("a line that cannot be read is thrown", () => {
  expect(() => format("scenario a\nMove(1) -> 2")).toThrow(/write -->/);
});

test("any steps with any comments between them mean the same afterwards", () => {
  const stepsOf = (text) =>
    JSON.stringify(parseScenarios({ file: "", text }), (key, value) =>
      key === "line" ? undefined : value,
    ).replaceAll(" ", "");
  const step = fc.constantFrom("scenario b", ...STEPS.map(([each]) => each));
  const gap = fc.constantFrom("\n", "\n\n\n\t", " /* a */\n", "\n/* a\n b */ ", "\n// a\n\n");
  const property = fc.property(fc.array(fc.tuple(gap, step)), (pairs) => {
    const text = `scenario a${pairs.flat().join("")}`;
    const formatted = format(text);
    expect(stepsOf(formatted)).toBe(stepsOf(text));
    expect(contentOf(formatted)).toEqual(contentOf(text));
    expect(format(formatted)).toBe(formatted);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
