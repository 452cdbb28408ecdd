// Generated classes against the evaluator, which runs the same implementations.

import { modelOf } from "@b-machines/engine";
import { describe, expect, test } from "vitest";
import { ClassWorkshop } from "./classes.js";
import { array, plain, record, spoil, unordered } from "./plain-values.js";

const workshop = new ClassWorkshop("classes");
const CALLS = 300;

const [LINE, BOARD, TABLE] = [array([-1]), array([0, 1]), array(["keys"])];
const POINT = record({ cells: array([1]) });
const SET = Object.assign((value) => unordered(plain(value)), { isSet: true });

/** How each name that is not simply `plain` is held. An output is known by its operation too. */
const LAYOUTS = {
  Scores_i: {},
  Store_i: {
    line: LINE,
    spare: LINE,
    given: LINE,
    order: LINE,
    board: BOARD,
    tally: TABLE,
    counts: TABLE,
    flags: TABLE,
    mixed: array(["keys", "keys", 1]),
    "Read.ll": LINE,
    "Read.bb": BOARD,
    "Read.tt": TABLE,
    "Reversed.rr": LINE,
  },
  Sums_i: { point: POINT, points: array([1], POINT), "Saved.rr": POINT },
  Club_i: { isMember: array([1]), isGuest: array([1]), slots: array([1]) },
  Lockers_i: { isTaken: array([1]), isLocked: array([1]), turned: array([1]) },
  Depot_i: {},
  Array_i: { this: TABLE, "valueOf.table": TABLE },
  Books_i: { "Close.gone": SET, "Entries.entries": array([1]) },
};

function picker(seed) {
  let state = seed;
  return (items) => items[(state = (state * 48271) % 2147483647) % items.length];
}

/** Arguments that are enabled now or were once, some with a number moved, so that many calls are refused. */
function* argumentsFor(setup, state, operation, seen, pick) {
  const enabled = setup.candidates(state, operation).choices;
  seen.push(...(enabled.length > 0 ? [pick(enabled)] : []));
  const args = pick(pick([enabled, enabled, seen])) ?? pick(seen);
  if (!args) return;
  const moved = (value) => (typeof value === "number" ? value + pick([0, 0, 0, 0, 1, -1]) : value);
  yield Object.fromEntries(Object.entries(args).map(([name, value]) => [name, moved(value)]));
}

describe.each(Object.entries(LAYOUTS))("%s", (name, layouts) => {
  const layoutOf = (key) => (Object.hasOwn(layouts, key) ? layouts[key] : plain);

  test.each([false, true])(
    "takes and refuses the evaluator's calls (proved: %s)",
    async (isProved) => {
      const built = await workshop.build(`${name}.imp`, undefined, { isProved });
      expect(built.warnings).toEqual([]);
      const model = modelOf(built.specification);
      const { operations } = model.declarations;
      const [setup] = model.setUp({}).choices;
      const [instance, pick] = [new built.Class(), picker(isProved ? 7 : 11)];
      const seen = new Map(operations.map((each) => [each, each.params.length > 0 ? [] : [{}]]));
      const taken = new Set();
      let [state] = setup.initialise().choices;

      for (let count = 0; count < CALLS; count++) {
        const operation = pick(operations);
        const method = operation.name === "constructor" ? "constructor_" : operation.name;
        for (const args of argumentsFor(setup, state, operation.name, seen.get(operation), pick)) {
          const given = operation.params.map((each) => layoutOf(each.name)(args[each.name]));
          const call = `${operation.name}(${JSON.stringify(given)})`;
          const attempt = setup.call(state, operation.name, args);
          if (attempt.kind !== "outcomes") {
            expect(attempt.kind, `${call}: ${attempt.faults[0].message}`).toBe("disabled");
            expect(() => instance[method](...given), call).toThrow(/the precondition .* is false/);
            continue;
          }
          const result = instance[method](...given);
          const [{ outputs, state: next }] = attempt.choices;
          for (const output of operation.outputs) {
            const layout = layoutOf(`${operation.name}.${output.name}`);
            const got = operation.outputs.length > 1 ? result[output.name] : result;
            expect(layout.isSet ? unordered(got) : got, call).toEqual(layout(outputs[output.name]));
          }
          spoil([given, result]);
          taken.add(operation);
          state = next;
        }
        for (const [variable, value] of Object.entries(setup.variablesOf(state)))
          if (Object.hasOwn(built.Class.prototype, variable))
            expect(instance[variable], variable).toEqual(layoutOf(variable)(value));
      }
      expect(taken.size).toBe(operations.length);
    },
  );
});

test("all of that passes the strict compiler, with only syntax that can be stripped", () => {
  expect(workshop.compile()).toBe("");
});
