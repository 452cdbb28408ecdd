// The search against the plain evaluation of a formula on every short run of a small machine.

import { startTrace } from "@b-machines/kernel";
import fc from "fast-check";
import { expect, test } from "vitest";
import { isFalseOn } from "../../src/explorer/temporal/evaluation.ts";
import { parseProperty } from "../../src/explorer/temporal/parse.ts";
import { model } from "../evaluator/models.js";
import { checked } from "./checking.js";

const OPERATIONS = ["aa", "bb", "cc"];
const LONGEST = 6;

const edge = fc.record({
  from: fc.nat(2),
  operation: fc.constantFrom(...OPERATIONS),
  to: fc.nat(2),
});
const graph = fc.uniqueArray(edge, { minLength: 1, maxLength: 6, selector: JSON.stringify });

function textOf(edges) {
  const operations = OPERATIONS.map((name) => {
    const cases = edges
      .filter(({ operation }) => operation === name)
      .map(({ from, to }) => `nn = ${from} THEN nn := ${to}`);
    return `${name} = SELECT ${cases.join(" WHEN ") || "nn < 0 THEN skip"} END`;
  });
  return `VARIABLES nn INVARIANT nn : 0..2 INITIALISATION nn := 0 OPERATIONS ${operations.join("; ")}`;
}

const ATOMS =
  "{nn=0} {nn=1} {nn=2} [aa] [bb] e(aa) e(cc) deadlock sink true controller(aa,bb)".split(" ");
const { formula } = fc.letrec((tie) => ({
  formula: fc.oneof(
    { maxDepth: 4, depthSize: "large" },
    fc.constantFrom(...ATOMS),
    fc
      .tuple(fc.constantFrom("not", ..."XFGYOH", "GF", "FG"), tie("formula"))
      .map(([each, operand]) => `${each} ${operand}`),
    fc
      .tuple(tie("formula"), fc.constantFrom("&", "or", "=>", "<=>", ..."UWRST"), tie("formula"))
      .map((parts) => `(${parts.join(" ")})`),
  ),
}));
const assumptions = fc.array(
  fc.tuple(fc.constantFrom("WF", "SF"), fc.constantFrom(...OPERATIONS)),
  { maxLength: 3 },
);

/** Each is its edges and, unless it ends, the place to which it returns. */
function* runsOf(edges, path = []) {
  const state = path.at(-1)?.to ?? 0;
  const next = edges.filter(({ from }) => from === state);
  if (next.length === 0) yield { path };
  for (const [loop, { from }] of path.entries()) if (from === state) yield { path, loop };
  if (path.length < LONGEST) for (const each of next) yield* runsOf(edges, [...path, each]);
}

function refutes(edges, text, fairness, { path, loop }) {
  const isEnabled = (state, name) =>
    edges.some(({ from, operation }) => from === state && operation === name);
  const cycle = loop === undefined ? [] : path.slice(loop);
  const isFair = fairness.every(
    ([strength, name]) =>
      loop === undefined ||
      cycle.some(({ operation }) => operation === name) ||
      !cycle[strength === "WF" ? "every" : "some"](({ from }) => isEnabled(from, name)),
  );
  const valueAt = (atom, position) => {
    const state = path[position - 1]?.to ?? 0;
    const steps = edges.filter(({ from }) => from === state);
    if (atom.kind === "predicate") return atom.predicate.text === `nn=${state}`;
    if (atom.kind === "taken") return path[position]?.operation === atom.action.text;
    if (atom.kind !== "enabled")
      return steps.every(({ to }) => atom.kind === "sink" && to === state);
    const { length } = atom.actions.filter((each) => isEnabled(state, each.text));
    return atom.least <= length && length <= atom.most;
  };
  const run =
    loop === undefined
      ? { length: path.length + 1, after: "ends" }
      : { length: path.length, after: { loop } };
  return isFair && isFalseOn(text, { ...run, valueAt });
}

test("a formula fails just where a fair run refutes it, with compiled code and without", async () => {
  const verdicts = { holds: 0, fails: 0 };
  await fc.assert(
    fc.asyncProperty(
      graph,
      fc.array(fc.tuple(formula, assumptions), { minLength: 8, maxLength: 8 }),
      async (edges, questions) => {
        const machine = await model(textOf(edges));
        const runs = [...runsOf(edges)];
        for (const [index, [text, fairness]] of questions.entries()) {
          const assumed = fairness.map(([strength, name]) => `${strength}(${name})`).join(" & ");
          const { verdict, fault, lasso } = checked(
            machine,
            assumed ? `${assumed} => ${text}` : text,
            { compile: index % 2 === 0 },
          );
          const parsed = parseProperty(text).formula;
          const isRefutation = (run) => refutes(edges, parsed, fairness, run);
          verdicts[verdict]++;
          if (verdict === "holds") {
            expect(runs.find(isRefutation), `${assumed} => ${text}`).toBeUndefined();
            continue;
          }
          let [from] = startTrace(machine).state;
          const path = fault.trace
            .steps()
            .map(({ operation, state: [to] }) => [{ from, operation, to }, (from = to)][0]);
          expect(edges).toEqual(expect.arrayContaining(path));
          if (lasso.loop === undefined)
            expect(edges.some((each) => each.from === from)).toBe(false);
          else expect(path[lasso.loop].from).toBe(from);
          expect(isRefutation({ path, loop: lasso.loop }), `${assumed} => ${text}`).toBe(true);
        }
      },
    ),
    { seed: 1, numRuns: 150 * Number(process.env.RANDOM_RUNS ?? 1) },
  );
  expect(Math.min(verdicts.holds, verdicts.fails)).toBeGreaterThan(200);
});
