import { animateCall, alternativesTo, parseCall } from "@b-machines/engine";
import { startTrace } from "@b-machines/kernel";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runScenario, scenarioOf, writeScenarios } from "../src/index.ts";
import { LIFT, parse, runSteps, subjectFor } from "./machines.js";

const lift = await subjectFor(LIFT);

test("calls, outputs, refusals and asserts that fit hold", () => {
  const steps = `Up(2) --> moved, 2
Up(level) --> at_roof, _
Up(1) --> _, level
refused Up(3)
Down
assert level = roof - 1`;
  expect(runSteps(lift, steps)).toEqual({ name: "it", verdict: "holds" });
});

test.each([
  ["Up(2) --> moved, 3", "moved, 3", "moved, 2", "2"],
  ["Up(2) --> risen, _", "risen, _", "moved, 2", "2"],
  ["Up(2) --> moved, TRUE", "moved, TRUE", "moved, 2", "2"],
  ["Up(3)", "accepted", expect.stringMatching(/^refused: .*precondition of Up is false/), "0"],
  ["refused Up(1)", "refused", "accepted, with moved, 1", "0"],
  ["assert level = roof", "level = roof", "roof = 3, level = 0", "0"],
  ["assert 1 / level = 1", "1 / level = 1", expect.stringMatching(/zero|0/), "0"],
])("%s fails, with what was expected, what came and the state", (step, expected, got, level) => {
  expect(runSteps(lift, `Down\n${step}\nDown`)).toEqual({
    ...{ name: "it", verdict: "fails", line: 3, step, expected, got },
    state: { level },
  });
});

test.each([
  ["Upp(1)", /no operation Upp. Did you mean Up/],
  ["refused Upp(1)", /no operation Upp/],
  ["refused Up(TRUE)", /by must be in/],
  ["refused Up(1, 2)", /takes 1 argument/],
  ["Up(1) --> moved", /has 2 outputs, not 1. For any value, write _/],
  ["Up(1) --> moved, levl + 1", /levl/],
  ["assert levl = 0", /levl/],
  ["assert level", /predicate/],
])("%s makes no sense on the machine", (step, reason) => {
  expect(runSteps(lift, step)).toMatchObject({
    verdict: "invalid",
    line: 2,
    reason: expect.stringMatching(reason),
  });
});

test("the invariant is checked at the start and after every call", async () => {
  const runaway = await subjectFor(LIFT.replace("> roof", "> roof + 1"));
  expect(runSteps(runaway, "Up(2)\nUp(2)\nDown")).toMatchObject({
    ...{ verdict: "fails", line: 3, expected: "the invariant to hold" },
    state: { level: "4" },
  });
  const sunk = await subjectFor(LIFT.replace("level := 0", "level := -1"));
  expect(runSteps(sunk, "")).toMatchObject({ verdict: "fails", line: 1, state: { level: "-1" } });
});

test("a fault in a call is no refusal", async () => {
  const dividing = await subjectFor(LIFT.replace("level - 1", "1 / (level - 1)"));
  expect(runSteps(dividing, "Up(1)\nrefused Down")).toMatchObject({
    verdict: "fails",
    got: expect.stringMatching(/^a fault/),
  });
});

test("a transcript has what came and what changed, up to a failure", () => {
  const { transcript } = runSteps(lift, "Up(1) --> _, 1\nassert level = 1\nDown\nUp(9)", {
    transcript: true,
  });
  expect(transcript).toEqual([
    { step: "Up(1)", outputs: "moved, 1", changes: { level: "1" } },
    { step: "assert level = 1", outputs: "", changes: {} },
    { step: "Down", outputs: "moved", changes: { level: "0" } },
  ]);
});

describe("where the machine may choose", async () => {
  const secret = await subjectFor(`MACHINE Secret
CONSTANTS step PROPERTIES step : 1..3
VARIABLES x INVARIANT x : NATURAL INITIALISATION x :: 0..1
OPERATIONS
  Add = CHOICE x := x + step OR skip END;
  Any = x :: NATURAL;
  Halve = SELECT x mod 2 = 0 THEN x := x / 2 END;
  y <-- Show = y := x
END`);

  test("a later step picks among the earlier choices", () => {
    expect(runSteps(secret, "Add\nAdd\nShow --> 7").verdict).toBe("holds");
    expect(runSteps(secret, "refused Halve\nShow --> 1").verdict).toBe("holds");
  });

  test("one choice must fit all the steps", () => {
    expect(runSteps(secret, "Show --> 0\nrefused Halve")).toMatchObject({
      verdict: "fails",
      line: 3,
    });
    expect(runSteps(secret, "Show --> 2")).toMatchObject({ verdict: "fails", got: "0 or 1" });
    expect(runSteps(secret, "Show --> 0\nAdd\nShow --> 2\nAdd\nShow --> 5").verdict).toBe("fails");
  });

  test("many choices in a row do not multiply", () => {
    expect(runSteps(secret, `${"Add\n".repeat(40)}Show --> 200`).verdict).toBe("fails");
  });

  test("among endless choices, an assert says where to look, and a miss is undecided", () => {
    expect(runSteps(secret, "Any\nassert x = 123456789\nShow --> 123456789").verdict).toBe("holds");
    expect(runSteps(secret, "Any\nShow --> 123456789").verdict).toBe("undecided");
  });

  test("an assert picks among endless constants, but never replaces a definition", async () => {
    const free = await subjectFor(
      "MACHINE Free CONSTANTS n, m PROPERTIES n : NATURAL & m = n + 1 END",
    );
    expect(runSteps(free, "assert n = 987654321\nassert m = 987654322").verdict).toBe("holds");
    expect(runSteps(free, "assert n = 987654321 & m = 0").verdict).toBe("undecided");
  });

  test("any run, written as a scenario, holds and ends in the same state", () => {
    const move = fc.tuple(fc.constantFrom("Add", "Halve", "Show"), fc.nat(5));
    const among = (trace, index) => {
      const { choices } = alternativesTo(trace);
      return choices[index % choices.length];
    };
    fc.assert(
      fc.property(fc.nat(5), fc.array(move), (start, moves) => {
        const trace = moves.reduce(
          (before, [name, index]) => {
            const after = animateCall(before, parseCall(secret.model, name)).trace;
            return after === before ? before : among(after, index);
          },
          among(startTrace(secret.model), start),
        );
        const text = writeScenarios({ settings: [], scenarios: [scenarioOf(trace, "a run")] });
        const [x] = trace.state;
        expect(runScenario(secret, parse(text).scenarios[0]).verdict).toBe("holds");
        expect(runScenario(secret, parse(`${text}assert x /= ${x}`).scenarios[0]).verdict).toBe(
          "fails",
        );
      }),
      { seed: 2, numRuns: 50 },
    );
  });
});
