import { describe, expect, test } from "vitest";
import { model } from "../evaluator/models.js";
import { checked, runOf } from "./checking.js";

const counter = (operations, invariant = "nn : 0..3") =>
  model(`VARIABLES nn INVARIANT ${invariant} INITIALISATION nn := 0 OPERATIONS ${operations}`);

const ending = await counter(
  "aa = SELECT nn = 0 THEN nn := 1 END; bb(pp) = SELECT nn = 1 & pp : 2..3 THEN nn := pp END",
);
const waiting = await counter(
  "go(pp) = SELECT nn = 0 & pp : 0..1 THEN nn := pp END; stay = SELECT nn = 1 THEN skip END",
);

const answerOn = (machine, formula, options) => {
  const result = checked(machine, formula, options);
  return result.lasso ? runOf(result) : result.verdict;
};

test.each([
  ["F deadlock", "holds"],
  ["F G {nn > 1}", "holds"],
  ["G X {nn < 9}", "aa bb(2)"],
  ["X X not X {nn < 9}", "holds"],
  ["X controller(aa, bb) & X not controller(bb(2), bb(3))", "holds"],
  ["X (e(bb(nn + 1)) & [bb(_)] & deadlock(aa))", "holds"],
  ["X [bb(2)]", "aa bb(3)"],
  ["not Y true & X Y [aa] & G ({nn = 3} => O [aa])", "holds"],
  ["G (increasing({nn}) or deadlock) & not F decreasing({nn}) & G not unchanged({nn})", "holds"],
  ["SF(bb) => G F {nn = 0}", "aa bb(2)"],
  ["true or true & false", "aa bb(2)"],
  ["false => false => false", "aa bb(2)"],
  ["□ ¬ {nn = 4} ∧ always eventually deadlock", "holds"],
])("on runs that end, %s gives %s", (formula, answer) => {
  expect(answerOn(ending, formula)).toBe(answer);
});

test.each([
  ["F {nn = 1}", "(go(0))"],
  ["WF(go) => F {nn = 1}", "(go(0))"],
  ["WF(go(1)) => F {nn = 1}", "holds"],
  ["(WF(go(0)) or WF(go(1))) => F {nn = 1}", "(go(0))"],
  ["WEF => F {nn = 1}", "holds"],
  ["SEF => G {nn = 0}", "go(1) (stay)"],
  ["G ({nn = 1} <=> sink)", "holds"],
])("with a loop, %s gives %s", (formula, answer) => {
  expect(answerOn(waiting, formula)).toBe(answer);
});

test("strong fairness forces what is enabled again and again, and weak fairness does not", async () => {
  const blinking = await counter(
    "flip = SELECT nn < 2 THEN nn := 1 - nn END; leave = SELECT nn = 1 THEN nn := 2 END",
  );
  expect(answerOn(blinking, "WF(leave) => F {nn = 2}")).toBe("(flip flip)");
  expect(answerOn(blinking, "SF(leave) => F {nn = 2}")).toBe("holds");
});

describe("among endless states", async () => {
  const rising = await counter("up = nn := nn + 1", "nn : NATURAL");

  test("a near counterexample is found", async () => {
    const resting = await counter(
      "up = nn := nn + 1; rest = SELECT nn = 3 THEN skip END",
      "nn : NATURAL",
    );
    expect(answerOn(resting, "F {nn = 5}")).toBe("up up up (rest)");
  });

  test("a path after which the formula cannot be true is enough", () => {
    expect(answerOn(rising, "G {nn < 2}", { maxStates: 100 })).toBe("up up up ...");
  });

  test("a formula holds only if no more states could matter", () => {
    expect(answerOn(rising, "F {nn = 5}")).toBe("holds");
    expect(checked(rising, "G F {nn > 5}", { maxStates: 100 })).toMatchObject({
      verdict: "undecided",
      cuts: ["the limit of 100 states is reached"],
    });
  });

  test("an operation whose arguments are sampled is not taken to be disabled", async () => {
    const hidden = await counter(
      "pick(pp) = SELECT pp : NATURAL & (pp ** 5 + 7) mod 1000003 = 4711 THEN nn := 1 END; rest = skip",
    );
    expect(answerOn(hidden, "G e(pick)")).not.toMatch(/rest/);
    expect(answerOn(hidden, "G {nn = 0}")).not.toBe("holds");
  });
});

test("an infinite set is not taken to have changed because it reads differently", async () => {
  const same =
    await model(`VARIABLES ff INVARIANT ff : NATURAL --> NATURAL INITIALISATION ff := %nn.(nn : NATURAL | nn)
    OPERATIONS again = ff := %mm.(mm : NATURAL | mm)`);
  for (const formula of ["G unchanged({ff})", "F changed({ff})", "G sink"])
    expect(checked(same, formula)).toMatchObject({
      verdict: "undecided",
      cuts: expect.arrayContaining([expect.stringContaining("changes an infinite set")]),
    });
});

test("a fault of the machine is reported, with the way to it", async () => {
  const { verdict, fault, lasso } = checked(await counter("up = nn := nn + 1"), "G F [up]");
  expect([verdict, fault.kind, fault.trace.length, lasso]).toEqual([
    "fails",
    "invariant",
    4,
    undefined,
  ]);
  expect(checked(ending, "G {1 / (nn - 1) < 9}").fault.kind).toBe("well_definedness");
});

test("each of several formulas gets its verdict, and a definition may hold one", async () => {
  const defined = await model(
    `DEFINITIONS ASSERT_LTL == "G {nn = 0}" VARIABLES nn INVARIANT nn : 0..1 INITIALISATION nn := 0 OPERATIONS flip = nn := 1 - nn`,
  );
  const result = checked(defined, ["G F {nn = 0}", "ASSERT_LTL", "G [flip]"]);
  expect(result.formulas.map(({ verdict }) => verdict)).toEqual(["holds", "fails", "holds"]);
  expect([result.fault.clause, runOf(result)]).toEqual(["ASSERT_LTL", "(flip flip)"]);
});

test.each([
  ["G nn = 0", 3, /expected a formula, such as \{x = 1\}/],
  ["G {nm = 0}", 4, /nm/],
  ["F ({nn = 0}", 12, /expected "\)"/],
  ["F {nn = 0", 3, /never closed/],
  ["F e(ab)", 5, /no operation ab/],
  ["F [bb(1, 2)]", 4, /does not fit bb\(pp\)/],
  ["F [bb(TRUE)]", 7, /pp must be in/],
  ["G (WF(aa) => F [aa])", 4, /fairness goes before the whole formula/],
  ["WF(aa) & F [aa]", 10, /expected WF/],
  ["true or [bb(TRUE)]", 13, /pp must be in/],
  ["[] {nn = 0}", 1, /G for/],
  ["G current", 3, /not supported/],
  [`${"X ".repeat(300)}true`, expect.any(Number), /nested at most/],
])("%s is refused", (formula, column, message) => {
  expect(() => checked(ending, formula)).toThrow(
    expect.objectContaining({
      diagnostics: [expect.objectContaining({ column, message: expect.stringMatching(message) })],
    }),
  );
});
