import { InputError, setFrom, transitionsOf } from "@b-machines/kernel";
import { RUNS } from "@b-machines/language/test/runs.js";
import { describe, expect, test } from "vitest";
import { Codecs } from "../../src/compiler/codes/codecs.ts";
import { Fuel } from "../../src/evaluator/fuel.ts";
import { chanceOf } from "../../src/explorer/space.ts";
import { CanonicalForm } from "../../src/explorer/symmetry/canonical-form.ts";
import { checked, model } from "../evaluator/models.js";
import { countOrbits } from "./orbits.js";
import { randomMachine } from "./random-machines.js";

function answerOf({ verdict, fault, goal }) {
  const way = goal ?? fault?.trace;
  return { verdict, kind: fault?.kind, message: fault?.message, way: way && transitionsOf(way) };
}

/** The count of classes, on which the compiled search and the plain one must agree. */
function classesOf(subject, options) {
  const [fast, plain] = [true, false].map((compile) =>
    checked(subject, { deadlock: false, ...options, symmetry: true, compile }),
  );
  expect([fast.verdict, plain.verdict, plain.states]).toEqual(["holds", "holds", fast.states]);
  return fast.states;
}

test(
  "a random machine keeps its verdict and its trace, and has one state for each orbit",
  async () => {
    const kinds = new Set();
    let counted = 0;
    for (let seed = 0; seed < 120 * RUNS; seed++) {
      const { text, deadlock, goal } = randomMachine(seed);
      const subject = await model(text);
      const options = { deadlock, goal: goal ? subject.query(goal, "predicate") : undefined };
      const whole = checked(subject, { ...options, maxStates: 400 });
      if (whole.cuts.length > 0) continue;
      const orbits = whole.verdict === "holds" && !goal ? countOrbits(subject) : undefined;
      for (const compile of [true, false]) {
        const reduced = checked(subject, { ...options, symmetry: true, compile });
        expect(answerOf(reduced), `seed ${seed}:\n${text}`).toEqual(answerOf(whole));
        if (orbits) expect(reduced.states, `seed ${seed}:\n${text}`).toBe(orbits);
      }
      kinds.add(whole.fault?.kind ?? whole.verdict);
      if (orbits < whole.states) counted++;
    }
    expect([...kinds].sort().join()).toBe("deadlock,goal,holds,invariant,well_definedness");
    expect(counted).toBeGreaterThan(30);
  },
  120_000 * RUNS,
);

describe("the classes of structures that have been counted", () => {
  // prettier-ignore
  test.each([
    ["graphs", 6, 156, "v : S <-> S", "{}", "x /= y THEN v := v \\/ {x |-> y, y |-> x}"],
    ["graphs, as sets of sets", 5, 34, "v <: POW(S)", "{}", "x /= y THEN v := v \\/ {{x, y}}"],
    ["relations", 3, 104, "v : S <-> S", "{}", "x |-> y /: v THEN v := v \\/ {x |-> y}"],
    ["functions", 5, 47, "v : S --> S", "id(S)", "v(x) /= y THEN v(x) := y"],
    ["permutations", 8, 22, "v : S >->> S", "id(S)", "x /= y THEN v := v <+ {x |-> v(y), y |-> v(x)}"],
    ["matchings", 14, 8, "v <: POW(S)", "{}", "x /= y & {x, y} /\\ union(v) = {} THEN v := v \\/ {{x, y}}"],
    ["subsets", 32, 33, "v <: S", "{}", "x = y THEN v := v \\/ {x}"],
  ])("%s on %i elements: %i", async (_, setSize, count, type, start, step) => {
    const subject = await model(
      `SETS S VARIABLES v INVARIANT ${type} INITIALISATION v := ${start}
       OPERATIONS op = ANY x, y WHERE x : S & y : S & ${step} END`,
      { setSize },
    );
    expect(classesOf(subject)).toBe(count);
  });
});

describe("graphs in which all elements look alike", () => {
  const cycles = (...lengths) => {
    let end = 0;
    return lengths.flatMap((length) => {
      const start = (end += length) - length;
      return Array.from({ length }, (_, step) => [start + step, start + ((step + 1) % length)]);
    });
  };
  const onTorus = (moves) =>
    Array.from({ length: 16 }, (_, from) =>
      moves.map(([x, y]) => [from, ((from + x) % 4) + 4 * (((from >> 2) + y) % 4)]),
    ).flat();
  // prettier-ignore
  const graphs = [
    cycles(24), cycles(12, 12), cycles(3, 3, 4, 4, 5, 5), cycles(3, 3, 3, 3, 6, 6),
    cycles(...Array(8).fill(3)), cycles(...Array(12).fill(2)),
    // The rook's graph and Shrikhande's, which refinement alone cannot tell apart.
    onTorus([[1, 0], [2, 0], [0, 1], [0, 2]]), onTorus([[1, 0], [0, 1], [1, 1]]),
  ];

  test("have one form each under any names, found with little work", () => {
    const elements = Array.from({ length: 24 }, (_, index) => `S${index}`);
    const edge = { kind: "set", element: { kind: "given", name: "S", elements } };
    const types = [{ kind: "set", element: edge }];
    const form = new CanonicalForm(new Codecs(new Fuel()), [{ name: "S", elements }], types);
    const below = chanceOf(1);
    const forms = graphs.map((edges) => {
      const found = new Set();
      for (let round = 0; round < 20; round++) {
        const rest = [...elements];
        const names = elements.map(() => rest.splice(below(rest.length), 1)[0]);
        const value = setFrom(edges.map((ends) => setFrom(ends.map((end) => names[end]))));
        const result = new Int32Array(1);
        form.of(form.encode([value]), result);
        found.add(result[0]);
        expect(form.last.work).toBeLessThan(3_000_000);
      }
      return [...found];
    });
    expect(forms.map(({ length }) => length)).toEqual(graphs.map(() => 1));
    expect(new Set(forms.flat()).size).toBe(graphs.length);
  });
});

describe("constants", () => {
  const growing = (constants, properties) =>
    model(
      `SETS S CONSTANTS ${constants} PROPERTIES ${properties}
       VARIABLES v INVARIANT v <: S INITIALISATION v := {}
       OPERATIONS add(x) = PRE x : S THEN v := v \\/ {x} END`,
      { setSize: 4 },
    );

  // prettier-ignore
  test.each([
    ["a chosen element stays where it is", "c", "c : S", 2 * 4],
    ["a ring may only turn", "c", "c : S >->> S & closure1(c) = S * S", 6],
    ["an order leaves nothing to permute", "c", "c : perm(S)", 16],
    ["one that is infinite follows from the others", "c, f", "c : S & f = %n.(n : NATURAL | c)", 2 * 4],
    ["two that define each other both count", "c, d", "c <: S & d <: S & c = d & d = c", 35],
  ])("%s", async (_, constants, properties, count) => {
    expect(classesOf(await growing(constants, properties))).toBe(count);
  });

  test("choices are not joined where an infinite one cannot be compared, but their states are", async () => {
    const recursive = "f = %n.(n : NATURAL | IF n = 0 THEN 0 ELSE f(n - 1) END)";
    expect(classesOf(await growing("c, f", `c : S & ${recursive}`))).toBe(4 * 2 * 4);
  });
});

test("a set parameter is permuted too", async () => {
  const subject = await model(
    `MACHINE Main(ITEM) VARIABLES v INVARIANT v <: ITEM INITIALISATION v :: POW(ITEM) END`,
    { setSize: 5 },
  );
  expect(classesOf(subject)).toBe(6);
});

test("states that fit no row are reduced, and those with no codes are kept as they are", async () => {
  const machine = (type, value) =>
    model(
      `SETS S VARIABLES v, n INVARIANT v <: S & n : ${type} INITIALISATION v := {} || n := ${value}
       OPERATIONS add(x) = PRE x : S THEN v := v \\/ {x} END`,
      { setSize: 4 },
    );
  expect(classesOf(await machine("INTEGER", "2**70"))).toBe(5);
  expect(classesOf(await machine("S --> INTEGER", "S * {2**70}"))).toBe(16);
});

test("limits count classes", async () => {
  const subject = await model(
    `SETS S VARIABLES v INVARIANT v <: S INITIALISATION v := {}
     OPERATIONS add(x) = PRE x : S THEN v := v \\/ {x} END`,
    { setSize: 6 },
  );
  const under = (limit) => {
    const { verdict, states } = checked(subject, { symmetry: true, ...limit });
    return `${verdict} ${states}`;
  };
  const limits = [{ maxStates: 7 }, { maxStates: 6 }, { depth: 6 }, { depth: 2 }];
  expect(limits.map(under)).toEqual(["holds 7", "undecided 6", "holds 7", "undecided 3"]);
});

describe("what tells elements apart is refused", () => {
  function refusalsOf(subject, options) {
    try {
      checked(subject, { ...options, symmetry: true });
      return [];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return error.diagnostics.map(({ code, message, file, line }) =>
        [code, file, line, message].join(" "),
      );
    }
  }
  const LIBRARIES = `DEFINITIONS "CHOOSE.def"; "SORT.def"; "LibraryStrings.def"`;

  test.each([
    ["CHOOSE(S) : S", "CHOOSE"],
    ["CHOOSE({1} * S) : {1} * S", "CHOOSE"],
    ["size(SORT(S)) = 2", "SORT"],
    [`!x.(x : S => TO_STRING(x) /= "")`, "TO_STRING"],
    [`!x.(x : S => FORMAT_TO_STRING("~w", [x]) /= "")`, "FORMAT_TO_STRING"],
    [`STRING_TO_ENUM("S1") : S`, "STRING_TO_ENUM"],
    [`TYPED_STRING_TO_ENUM(S, "S1") : S`, "TYPED_STRING_TO_ENUM"],
  ])("%s", async (formula, name) => {
    const subject = await model(`MACHINE Main SETS S ${LIBRARIES}\nASSERTIONS ${formula} END`);
    expect(refusalsOf(subject)).toEqual([
      expect.stringMatching(`^not-symmetric Main.mch 2 .*: ${name} sees .* of S$`),
    ]);
  });

  test("but not those functions on other values", async () => {
    const subject = await model(`MACHINE Main SETS S; E = {a, b} ${LIBRARIES}
      ASSERTIONS CHOOSE(E) = a & TO_STRING(card(S)) = "2" & !x.(x : S => MU({x}) = x) END`);
    expect(classesOf(subject)).toBe(1);
  });

  test("in an operation that is called, and in an abstraction", async () => {
    const text = `MACHINE Box SETS S ${LIBRARIES} OPERATIONS x <-- take = x := CHOOSE(S) END`;
    const files = { "Box.mch": text };
    const caller = "MACHINE Main INCLUDES Box OPERATIONS y <-- op = y <-- take END";
    expect(refusalsOf(await model(caller, { files }))).toEqual([expect.stringMatching("Box.mch")]);
    const refinement = "REFINEMENT Main REFINES Box OPERATIONS x <-- take = x :: S END";
    expect(refusalsOf(await model(refinement, { files }))).toEqual([
      expect.stringMatching("Box.mch"),
    ]);
  });

  test("a set that VALUES numbers", async () => {
    const files = { "Box.mch": "MACHINE Box SETS S END" };
    const subject = await model("IMPLEMENTATION Main REFINES Box VALUES S = 1..3 END", { files });
    expect(refusalsOf(subject)).toEqual([expect.stringMatching("VALUES gives S")]);
  });

  test("a goal, a scope, a constant that is set, and code", async () => {
    const subject = await model(`SETS S CONSTANTS c, n PROPERTIES c <: S & n : 1..2`);
    const named = subject.query("S1 : c", "predicate", "query");
    const cases = [
      [{ goal: named }, "query 1 .* S1 names one element of S"],
      [{ scope: named }, "query 1 .* S1 names one element of S"],
      [{ goal: () => true }, "the goal is not a query of this model"],
      [{ overrides: { c: setFrom(["S2"]) } }, "set for c names the element S2"],
    ];
    for (const [options, reason] of cases)
      expect(refusalsOf(subject, options)).toEqual([expect.stringMatching(reason)]);
    expect(refusalsOf(subject, { overrides: { c: setFrom([]), n: 2 } })).toEqual([]);
    const { name, declarations, setUp } = subject;
    expect(refusalsOf({ name, declarations, setUp })).toEqual([
      expect.stringMatching("written in TypeScript"),
    ]);
  });
});
