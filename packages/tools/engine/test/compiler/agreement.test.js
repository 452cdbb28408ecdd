// Compiled code against the evaluator, which says what B means.

import { equal, startTrace } from "@b-machines/kernel";
import { afterEach, expect, test, vi } from "vitest";
import { Compilation } from "../../src/compiler/compilation.ts";
import { value } from "../../src/compiler/fallback.ts";
import { formula } from "../../src/compiler/formulas.ts";
import { isBailOut } from "../../src/compiler/index.ts";
import { compiledOf } from "../../src/evaluator/model.ts";
import { Budget } from "../../src/explorer/budget.ts";
import { model } from "../evaluator/models.js";
import { FOR_THE_COMPILER, RandomB, STORED_KINDS, typingOf } from "./random-b.js";
import { LIBRARY, randomMachine, wholeResult } from "./random-machines.js";
import { RUNS } from "@b-machines/language/test/runs.js";

const seeds = (count) => Array.from({ length: count * RUNS }, (_, seed) => seed);

afterEach(() => vi.restoreAllMocks());

test(
  "a compiled formula has the evaluator's value, and has none where that has none",
  async () => {
    const names = STORED_KINDS.flatMap((kind) => [1, 2].map((n) => [`${kind}_${n}`, kind]));
    const subject =
      await model(`SETS COLOUR = {red, green, blue} VARIABLES ${names.map(([name]) => name).join()}
    INVARIANT ${names.map(([name, kind]) => `${name} : ${typingOf(kind)}`).join(" & ")}
    INITIALISATION ${names.map(([name, kind]) => `${name} := ${new RandomB(0).literal(kind)}`).join(" || ")}`);
    const { setup, state: initial } = startTrace(subject);
    const source = new RandomB(1, 0, FOR_THE_COMPILER);
    const states = Array.from({ length: 12 }, () =>
      names.map(([, kind]) => subject.query(source.literal(kind))(setup, initial)),
    );
    const tally = { values: 0, bailedOut: 0, faults: 0 };

    for (const seed of seeds(1500)) {
      const random = new RandomB(seed, 6, FOR_THE_COMPILER);
      const text = random.formula(
        random.pick([...STORED_KINDS, ...Array(8).fill("pred")]),
        names,
        3,
      );
      const query = subject.query(text);
      const compilation = new Compilation(setup.program.environment, [setup.slots], formula);
      const binding = compilation.script.newBinding();
      const variables = setup.program.variables.map(({ slot, type }, index) => [
        slot,
        { js: `codes[${index}]`, codec: compilation.codecs.of(type), binding },
      ]);
      const { js, codec } = value(compilation, compiledOf(query).term, new Map(variables));
      const run = compilation.script.run(`(codes) => {${binding.mark} return +${js};}`);
      for (const state of states) {
        const expected = outcomeOf(
          () => query(setup, state),
          (error) => error.faults,
        );
        compilation.fuel.refill();
        const codes = variables.map(([, variable], index) => variable.codec.encode(state[index]));
        const actual = outcomeOf(() => codec.decode(run(codes)), isBailOut);
        if (expected.error?.faults[0].kind === "limit") continue;
        tally[expected.error ? "faults" : actual.error ? "bailedOut" : "values"]++;
        if (!actual.error && (expected.error || !equal(actual.value, expected.value)))
          expect.fail(
            `${text} gives ${actual.value}, not ${expected.value ?? expected.error} (seed ${seed})`,
          );
      }
    }
    // Bailing out of everything would agree too.
    expect(tally.faults).toBeGreaterThan(tally.values / 50);
    expect(tally.bailedOut).toBeLessThan(tally.values / 20);
  },
  60_000 * RUNS,
);

function outcomeOf(action, isExpected) {
  try {
    return { value: action() };
  } catch (error) {
    if (!isExpected(error)) throw error;
    return { error };
  }
}

test(
  "random machines have one result, trace and all, whether or not they are compiled",
  async () => {
    const byEvaluator = vi.spyOn(Budget.prototype, "spendOnState");
    const kinds = new Set();
    const tally = { states: 0, evaluated: 0 };
    for (const seed of seeds(250)) {
      const { text, options } = randomMachine(seed, FOR_THE_COMPILER);
      const subject = await model(text, { files: LIBRARY });
      const [plain, fast] = [false, true].map((compile) => {
        byEvaluator.mockClear();
        return wholeResult(subject, { ...options, compile });
      });
      expect(fast, `seed ${seed}:\n${text}`).toEqual(plain);
      kinds.add(plain.kind ?? plain.verdict);
      tally.states += fast.states;
      tally.evaluated += byEvaluator.mock.calls.length;
    }
    expect([...kinds].sort().join()).toBe(
      "assertion,deadlock,goal,holds,invariant,precondition,undecided,well_definedness",
    );
    expect(tally.evaluated).toBeLessThan(tally.states / 4);
  },
  120_000 * RUNS,
);
