// Seeded random machines over two deferred sets, with their elements in every kind of value.

import { chanceOf, pickBy } from "../../src/explorer/space.ts";

/** `@` is the variable. Its changes and tests may use x and y, which are in P, and r, which is in R. */
// prettier-ignore
const KINDS = [
  { type: "@ : P", start: "@ :: P", changes: ["@ := x", "@ :: P - {x}"], tests: ["@ = x", "@ /= y"], facts: ["card({@}) = 1"] },
  { type: "@ <: P", changes: ["@ := @ \\/ {x}", "@ := @ - {y}", "@ := P - @", "@ :: POW({x, y})"], tests: ["x : @", "y /: @"], facts: ["card(@) < 3"] },
  { type: "@ : P +-> R", changes: ["@(x) := r", "@ := {x} <<| @", "@ := @ |>> {r}"], tests: ["x /: dom(@)", "r /: ran(@)", "@(x) = r"], facts: ["@ : P >+> R", "card(@) < 3"] },
  { type: "@ : P +-> P", changes: ["@(x) := y", "@ := (@ ; @)", "@ := {y} <<| @"], tests: ["x /: dom(@)", "y /: ran(@)"], facts: ["closure1(@) /\\ id(P) = {}", "card(@) < 3"] },
  { type: "@ : P <-> P", changes: ["@ := @ \\/ {x |-> y, y |-> x}", "@ := @~ - {x |-> y}"], tests: ["x /: dom(@)", "card(@) < 4"], facts: ["card(@) < 5"] },
  { type: "@ : P --> 0..2", start: "@ := P * {0}", changes: ["@(x) := (@(x) + 1) mod 3", "@(x) := @(y)"], tests: ["@(x) <= @(y)"], facts: ["SIGMA z.(z : P | @(z)) < 5"] },
  { type: "@ : seq(P)", changes: ["@ := (@ <- x) /|\\ min({size(@) + 1, 3})", "@ := rev(@)", "IF @ /= [] THEN @ := tail(@) END"], tests: ["x /: ran(@)"], facts: ["@ : iseq(P)"] },
  { type: "@ <: POW(P)", changes: ["@ := @ \\/ {{x, y}}", "@ := {z | z : @ & x /: z}"], tests: ["x /: union(@)", "card(@) < 2"], facts: ["card(@) < 3"] },
  { type: "@ : R +-> POW(P)", changes: ["@(r) := {x, y}", "@ := {r} <<| @"], tests: ["r /: dom(@)"], facts: ["card(union(ran(@))) < 3"] },
  { type: "@ <: struct(who : P, on : BOOL, what : R)", changes: ["@ := {rec(who : x, on : bool(x = y), what : r)}", "@ := {}"], tests: ["@ = {}"], facts: ["card(@) < 2"] },
  { type: "@ : 0..2", start: "@ := 0", changes: ["@ := (@ + 1) mod 3", "@ := card({x, y})"], tests: ["@ < 2"], facts: ["@ >= 0"] },
];

// prettier-ignore
const CONSTANTS = [
  { property: "k = 1", tests: ["k = 1"] },
  { property: "k : 1..2", tests: ["card({x, y}) = k"] },
  { property: "k : P", tests: ["x /= k", "y = k"] },
  { property: "k <: P", tests: ["x : k", "y /: k"] },
  { property: "k : P >->> P", tests: ["y = k(x)", "k(x) /= x"] },
  { property: "k : P -->> R", tests: ["r = k(x)", "k(x) = k(y)"] },
];

export function randomMachine(seed) {
  const below = chanceOf(seed);
  const pick = pickBy(below);
  const constant = pick(CONSTANTS);
  const variables = ["a", "b"].slice(below(2)).map((name) => ({ name, ...pick(KINDS) }));
  const about = ({ name }, text) => text.replaceAll("@", name);
  const one = (part, variable = pick(variables)) => about(variable, pick(variable[part]));
  const operations = [0, 1, 2].map((index) => {
    const guards = [one("tests"), pick(constant.tests), "x /= y"].filter(() => below(2) === 0);
    const guard = ["x : P & y : P & r : R", ...guards].join(" & ");
    const body = one("changes", variables[index]);
    return below(2) === 0
      ? `op${index}(x, y, r) = PRE ${guard} THEN ${body} END`
      : `op${index} = ANY x, y, r WHERE ${guard} THEN ${body} END`;
  });
  const clauses = variables.map((each) => about(each, each.type));
  if (below(3) === 0) clauses.push(one("facts"));
  const text = `MACHINE Random SETS P; R
    DEFINITIONS scope_P == ${variables.length === 1 ? pick([3, 4]) : pick([2, 3])}; scope_R == 2
    CONSTANTS k PROPERTIES ${constant.property}
    VARIABLES ${variables.map(({ name }) => name).join()}
    INVARIANT ${clauses.join(" & ")}
    INITIALISATION ${variables.map((each) => about(each, each.start ?? "@ := {}")).join(" || ")}
    OPERATIONS ${operations.join(";\n")}
    END`;
  return { text, deadlock: below(3) === 0, goal: below(5) === 0 && `not(${one("facts")})` };
}
