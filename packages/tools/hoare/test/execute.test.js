import { expect, test } from "vitest";
import { execute, sampleStart } from "../src/execute.ts";
import { highlightProgram } from "../src/highlight.ts";
import { source } from "./triples.js";

const LOOK_UP = source("[i > 2] r := a[i] [r = 5]");

test.each([
  ["{3: 5, else -1}", "5"],
  ["{ -1: 2 }", "0"],
  ["{}", "0"],
  ["{else index}", "3"],
  ["{0: 1, else index + 4}", "7"],
  ["{else index - 4}", "-1"],
])("the array %s is read as it is written", async (a, r) => {
  const { end, meetsPrecondition, meetsPostcondition } = await execute(LOOK_UP, { a, i: "3" });
  expect([end.r, meetsPrecondition, meetsPostcondition]).toEqual([r, true, r === "5"]);
  expect((await execute(LOOK_UP, { a: end.a, i: 3 })).end).toEqual(end);
});

test.each([{ a: "3" }, { a: "{1: true}" }, { a: "{1, else 0}" }, { i: "" }, { i: true }, { k: 1 }])(
  "the start %j is refused",
  (start) => expect(execute(LOOK_UP, start)).rejects.toMatchObject({ name: "InputError" }),
);

test("a sample start meets the precondition, and takes the loop round", async () => {
  const division = source("[x >= 0 && y > 0] r := x; WHILE r >= y DO r := r - y END [r < y]");
  const { meetsPrecondition, outcome, steps } = await execute(
    division,
    await sampleStart(division),
  );
  expect([meetsPrecondition, outcome, steps.length > 5]).toEqual([true, "ended", true]);
});

test("a program's colours cover its whole text", () => {
  const pieces = highlightProgram("while x>1 // on\n# rest");
  expect(pieces.map(({ kind }) => kind).join()).toBe(
    "keyword,plain,name,symbol,literal,comment,plain",
  );
  expect(pieces.map(({ text }) => text).join("")).toBe("while x>1 // on\n# rest");
});

test("a new word is coloured as a keyword only where it is one", () => {
  const text = "function f(n) = n for n > 0 [sum = sum(k in 1..n, k)] if p then fi := od fi";
  const keywords = highlightProgram(text).filter(({ kind }) => kind === "keyword");
  expect(keywords.map((each) => each.text).join(" ")).toBe("function for sum in if then fi");
});

test.each([
  ["fib(90) = 2880067194370816120", true],
  ["depth(15000) = 15000", true],
  ["catalan(20) = 6564120420", true],
  ["fib(-1) = fib(-1)", false],
  ["depth(1000000000) > 0", undefined],
  ["fib(10000) > 0", undefined],
  ["circle(1) = 0", undefined],
  ["sum(k in 1..100, k) = 5050 && product(k in 1..5, k) = 120", true],
  ["sum(k in 1..0, 1 / 0) = 0 && product(k in 1..0, 0) = 1", true],
  ["sum(k in -1..1, 1 / k) = 0", false],
  ["sum(k in 1..1000000000, k) > 0", undefined],
])("in a run, %s is %s", async (post, truth) => {
  const text = `
    FUNCTION fib(n) = IF n <= 1 THEN n ELSE fib(n - 1) + fib(n - 2) FOR n >= 0
    FUNCTION depth(n) = IF n <= 0 THEN 0 ELSE depth(n - 1) + 1
    FUNCTION catalan(n) = IF n <= 0 THEN 1 ELSE sum(k in 0..n - 1, catalan(k) * catalan(n - 1 - k))
    FUNCTION circle(n) = circle(n) + 1
    skip [${post}]`;
  expect((await execute(source(text))).meetsPostcondition).toBe(truth);
});
