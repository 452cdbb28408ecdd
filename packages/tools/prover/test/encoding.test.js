// What the solver is told, held against the evaluator on random values.

import fc from "fast-check";
import { expect, test } from "vitest";
import { and, conjunctsIn, elaborate } from "@b-machines/system";
import { z3 } from "../src/node/z3.ts";
import { whyUnproved } from "../src/deciding.ts";
import { shown } from "@b-machines/engine/test/evaluator/models.js";
import { check, machine } from "@b-machines/language/test/machines.js";
import { RUNS } from "@b-machines/language/test/runs.js";
import { func, number, relation, sequence, set } from "./values.js";

const VALUES = {
  x: number,
  y: number,
  s: set,
  t: set,
  r: relation,
  q: relation,
  f: func,
  u: sequence,
  v: sequence,
};
const TYPES = {
  x: "INTEGER",
  y: "INTEGER",
  s: "POW(INTEGER)",
  t: "POW(INTEGER)",
  r: "INTEGER <-> INTEGER",
  q: "INTEGER <-> INTEGER",
  f: "INTEGER +-> INTEGER",
  u: "seq(INTEGER)",
  v: "seq(INTEGER)",
};
const ARROWS = "<-> +-> --> >+> >-> +->> -->> >->>".split(" ");
const EXPRESSIONS = [
  ...["x / y", "x mod y", "x ** y", "x..y", "card(x..y)", "succ(x) * pred(y)", "min(s)", "max(s)"],
  ...[
    "s \\/ t",
    "s /\\ t",
    "s - t",
    "s * t",
    "card(s)",
    "card(s \\/ t)",
    "card(s - t)",
    "card(s * t)",
    "union({s, t})",
    "inter({s, t})",
  ],
  ...[
    "bool(s <: t)",
    "bool(s <<: t)",
    "bool(s : POW1(t))",
    "bool(s : FIN(t))",
    "{n | n : s & n > x}",
    "UNION(n).(n : s | {n, x})",
  ],
  ...[
    "bool(!n.(n : s => n < x))",
    "bool(#n.(n : s & n + 1 : t))",
    "%n.(n : s | n + x)",
    "SIGMA(n).(n : {x, y} | n)",
  ],
  ...[
    "dom(r)",
    "ran(r)",
    "r~",
    "r[s]",
    "id(s)",
    "s <| r",
    "s <<| r",
    "r |> s",
    "r |>> s",
    "r <+ q",
    "(r ; q)",
    "r >< q",
    "(r || q)",
    "fnc(r)",
  ],
  ...[
    "card(dom(r))",
    "card(ran(f))",
    "card(f)",
    "card(s <<| f)",
    "f(x)",
    "f <+ {x |-> y}",
    "(f ; f)",
    "f |> s",
    "f - r",
    "prj1(s, t)",
  ],
  ...[
    "SIGMA(n).(n : s | n * n)",
    "SIGMA(n).(n : dom(f) | f(n))",
    "SIGMA(n, m).(n |-> m : r | n - m)",
    "PI(n).(n : s | n + x)",
    "closure1(r)",
    "closure(r)[s]",
    "iterate(r, 2)",
    "iterate(r, 3)[s]",
    "conc([u, v, u])",
  ],
  ...ARROWS.map((arrow) => `bool(r : s ${arrow} t)`),
  ...ARROWS.map((arrow) => `bool(f : dom(f) ${arrow} ran(f))`),
  ...[
    "size(u)",
    "first(u)",
    "last(u)",
    "front(u)",
    "tail(u)",
    "rev(u)",
    "u ^ v",
    "x -> u",
    "u <- x",
    "u /|\\ x",
    "u \\|/ x",
    "u(x)",
    "ran(u)",
  ],
  ...[
    "bool(u : iseq(s))",
    "bool(u : perm(ran(u)))",
    "bool(u : seq1(s))",
    "bool(f : seq(INTEGER))",
    "rec(a: x, b: s)'b",
  ],
];

/** With values given by equations the encoder lists the sets, and by membership it cannot. */
async function proves(values, goal, isHidden) {
  const names = Object.keys(values);
  const facts = names.map(
    (name) =>
      `${name} : ${TYPES[name]} & ${isHidden ? `${name} : {${values[name]}}` : `${name} = ${values[name]}`}`,
  );
  const { specification, diagnostics } = await check(
    machine(`CONSTANTS ${names} PROPERTIES ${facts.join(" & ")} ASSERTIONS ${goal}`),
  );
  expect(diagnostics.filter(({ severity }) => !severity)).toEqual([]);
  const system = elaborate(specification);
  const conjuncts = (kind) => conjunctsIn(system, system.main, kind);
  const sequent = { hypotheses: conjuncts("property"), goal: and(...conjuncts("assertion")) };
  return !(await whyUnproved(
    sequent,
    { sets: new Map(), maxint: 9, minint: -9 },
    { solver: z3, effort: 30_000 },
  ));
}

test.each(EXPRESSIONS)(
  "the solver proves the value of %s, and nothing else of it",
  async (expression) => {
    const names = [...new Set(expression.match(/\b[xystrqfuv]\b/g))];
    const values = fc.record(Object.fromEntries(names.map((name) => [name, VALUES[name]])));
    const property = fc.asyncProperty(values, async (given) => {
      const value = shown(expression.replace(/\b[xystrqfuv]\b/g, (name) => given[name]));
      // An ill-defined use must not make the hypotheses contradict each other.
      const isDefined = value !== "well_definedness";
      const falsehood = isDefined ? `(${expression}) /= ${value}` : `card({${expression}}) = 2`;
      if (isDefined)
        expect(await proves(given, `(${expression}) = ${value}`, false), value).toBe(true);
      for (const isHidden of [false, true])
        expect(await proves(given, falsehood, isHidden), falsehood).toBe(false);
    });
    await fc.assert(property, {
      seed: 1,
      numRuns: RUNS,
      endOnFailure: true,
    });
  },
);
