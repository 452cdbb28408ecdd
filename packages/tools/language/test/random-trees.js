// Random formulas and substitutions, as abstract trees.

import fc from "fast-check";
import { arityOf } from "../src/operators.ts";
import { FUNCTIONS, INFIX, NULLARY } from "../src/syntax/vocabulary.ts";

const of = (kind, fields) => fc.record({ kind: fc.constantFrom(...[kind].flat()), ...fields });
export const some = (item, minLength = 1, maxLength = 3) =>
  fc.array(item, { minLength, maxLength });
const name = of("name", { name: fc.constantFrom("a", "bb", "p.q") });
const operator = (operators, operands) =>
  of("operation", { operator: fc.constantFrom(...operators), operands });
const withArity = (arity) => [...FUNCTIONS.keys()].filter((each) => arityOf(each) === arity);

export const { formula } = fc.letrec((tie) => ({
  formula: fc.oneof(
    { maxDepth: 4, depthSize: "medium" },
    name,
    of("integer", { text: fc.nat().map(String) }),
    of("string", { text: fc.string() }),
    operator(NULLARY.keys(), fc.constant([])),
    { weight: 6, arbitrary: operator(INFIX.keys(), some(tie("formula"), 2, 2)) },
    operator(["&", "or", "apply", "{}", "[]"], some(tie("formula"), 2)),
    { weight: 2, arbitrary: operator(["neg", "~"], some(tie("formula"), 1, 1)) },
    operator(withArity(1), some(tie("formula"), 1, 1)),
    operator(["image", ...withArity(2)], some(tie("formula"), 2, 2)),
    operator(["IF"], some(tie("formula"), 3, 3)),
    of("binder", {
      binder: fc.constantFrom("!", "#", "{|}"),
      variables: some(name),
      predicate: tie("formula"),
    }),
    of("binder", {
      binder: fc.constantFrom("%", "SIGMA", "UNION", "LET"),
      variables: some(name),
      predicate: tie("formula"),
      body: tie("formula"),
    }),
    of(["rec", "struct"], {
      fields: some(fc.record({ name: fc.constant("f"), value: tie("formula") })),
    }),
    of("field", { record: tie("formula"), field: fc.constant("f") }),
  ),
}));

export const { sequence } = fc.letrec((tie) => {
  const branches = (count) =>
    some(fc.record({ guards: some(formula, 1, 1), body: tie("sequence") }), 1, count);
  const otherwise = fc.option(tie("sequence"), { nil: undefined });
  return {
    sequence: fc.oneof(tie("parallel"), of(";", { parts: some(tie("parallel"), 2, 2) })),
    parallel: fc.oneof(tie("one"), of("||", { parts: some(tie("one"), 2, 2) })),
    one: fc.oneof(
      { maxDepth: 2 },
      of("skip", { parts: fc.constant([]) }),
      of([":=", "::", ":()"], { targets: some(name), values: some(formula, 1, 1) }),
      of("call", { outputs: some(name, 0), operation: name, args: some(formula, 0, 2) }),
      of(["BEGIN", "CHOICE"], { parts: some(tie("sequence"), 1, 1) }),
      of(["PRE", "ASSERT"], { branches: branches(1) }),
      of(["IF", "SELECT"], { branches: branches(2), otherwise }),
      of("CASE", { subject: formula, branches: branches(2), otherwise }),
      of(["ANY", "LET"], { variables: some(name), predicate: formula, body: tie("sequence") }),
      of("VAR", { variables: some(name), body: tie("sequence") }),
      of("WHILE", {
        condition: formula,
        body: tie("sequence"),
        invariant: formula,
        variant: formula,
      }),
    ),
  };
});
