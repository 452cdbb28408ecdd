// Each operator that a machine with no implementation may use, against the evaluator.

import { modelOf } from "@b-machines/engine";
import { equal, format, pair, recordOf, setFrom } from "@b-machines/kernel";
import { expect, test } from "vitest";
import { ClassWorkshop } from "./classes.js";

const EXPRESSIONS = String.raw`
  ss \/ tt, ss /\ tt, NATURAL /\ ss, ss - tt, ss * tt, {nn, 1, 2}, union({ss, tt}), nn..2, BOOL, SHADE
  id(ss), dom(rr), ran(rr), rr~, rr[ss], rr[{nn}], qq~[ss], dom(qq |> ss), rr~[ss], dom(rr |> ss), ss <| rr, ss <<| rr, rr |> tt, rr |>> tt, rr <+ id(ss), (rr ; rr)
  {xx | xx : NAT & xx < nn + 2}, {xx, yy | xx |-> yy : rr & xx < yy}, {xx | nn > 0 & xx : 1..4 / nn}, {bb | bb /= bool(nn = 1)}
  %xx.(xx : ss | xx * nn), UNION(xx).(xx : ss | {xx, 0}), {SIGMA(xx).(xx : ss | nn), PI(xx).(xx : tt | -xx)}
  {card(ss), min(ss \/ {9}), max({nn, 1}), card(nn..1), size(qq)}, IF nn > 0 THEN ss ELSE tt END
  {prj1(INTEGER, INTEGER)(nn, 5), prj2(INTEGER, INTEGER)(nn, 5), (%xx.(xx : INTEGER | xx + 1))(nn), {0 |-> 4, 1 |-> 5, 2 |-> 6}(nn)}
  qq ^ qq, qq <- nn, nn -> qq, rev(qq), front(qq <- 1), tail(1 -> qq), (qq ^ [7, 8]) /|\ nn, (qq ^ [7, 8]) \|/ nn
  {first(qq <- 5), last(5 -> qq), last({1 |-> 2, 2 |-> nn})}, {ss, tt}, {qq, [nn]}, {rec(aa : ss, bb : qq), rec(aa : tt, bb : [])}`;

const PREDICATES = String.raw`
  ss = tt, ss /= {}, qq = [], qq = rr, qq = rev(qq), ss <: tt, ss /<: tt, ss <<: tt, ss /<<: tt, (nn = 1) <=> (ss = tt), nn = 1 => nn = 2
  nn : ss \/ tt, nn : ss /\ tt, nn /: ss - tt, nn |-> 1 : ss * tt, nn : NAT1, nn : NATURAL1, nn : {0, 2}, nn : {xx | xx > 1}
  nn |-> 1 : rr~, nn |-> 1 : ss <| rr, nn |-> 1 : ss <<| rr, nn |-> 1 : rr |> ss, nn |-> 1 : rr |>> ss, nn |-> 1 : qq
  nn : dom(rr), nn : dom(qq), nn : ran(qq), nn : qq~[ss], nn : dom(qq |>> ss), nn : dom(ss <<| rr), nn : dom(tt <| qq |> ss)
  ss : POW(tt), ss : FIN1(tt), rec(aa : nn) : struct(aa : ss), !xx.(xx : ss => xx : tt), #(xx, yy).(xx : ss & yy = xx + 1 & yy : tt)
  qq : seq(ss), qq : seq1(ss), qq : iseq(0..2), qq : iseq1(0..2), qq : perm(ss), rr : seq(0..2), rr : perm(ss)
  ${["<->", "<<->", "<->>", "<<->>", "+->", "-->", ">+>", ">->", "+->>", "-->>", ">+>>", ">->>"].flatMap((arrow) => [`rr : ss ${arrow} tt`, `qq : 1..nn ${arrow} tt`]).join("\n")}`;

/** A comma parts two formulas only outside brackets. */
function formulasIn(text) {
  const formulas = [""];
  let depth = 0;
  for (const character of text.trim()) {
    depth += Number("({[".includes(character)) - Number(")}]".includes(character));
    if (depth === 0 && ",\n".includes(character)) formulas.push("");
    else formulas[formulas.length - 1] += character;
  }
  return formulas.map((each) => each.trim());
}

// A set of sets holds its members as plain lists, whatever shape they had.
const FORMULAS = [
  ...formulasIn(EXPRESSIONS).map((each) => `{${each}}`),
  ...formulasIn(PREDICATES).map((each) => `bool(${each})`),
];
const operations = FORMULAS.map(
  (formula, index) => `result <-- Op${index}(nn, ss, tt, rr, qq) =
    PRE nn : 0..2 & ss <: 0..2 & tt <: 0..2 & rr : 0..2 <-> 0..2 & qq : seq(0..2) THEN result := ${formula} END`,
);
const WRAPPER = {
  "Main.mch": "MACHINE Main EXTENDS Basic END",
  "Main_i.imp": "IMPLEMENTATION Main_i REFINES Main EXTENDS Basic END",
};
const workshop = new ClassWorkshop("class-formulas");
const { Class, specification } = await workshop.build("Main_i.imp", {
  ...WRAPPER,
  "Basic.mch": `MACHINE Basic SETS SHADE = {dark, light} OPERATIONS ${operations.join(";\n")} END`,
});
const [setup] = modelOf(specification).setUp({}).choices;
const [state] = setup.initialise().choices;

const SETS = [[], [1], [0, 1], [2, 1], [0, 1, 2]];
const SEQUENCES = [[], [1], [2, 1], [1, 1], [0, 2, 1]];
const RELATIONS = ["", "11", "11 21", "12 21", "10 11", "01 12 20"].map((text) =>
  (text.match(/\d\d/g) ?? []).map((digits) => [...digits].map(Number)),
);
const CASES = [0, 1, 2].flatMap((nn) =>
  SETS.flatMap((ss, one) =>
    SETS.flatMap((tt, other) =>
      RELATIONS.map((rr, index) => ({ nn, ss, tt, rr, qq: SEQUENCES[(index + one * other) % 5] })),
    ),
  ),
);

/** What the class gave, as a value of B of the type that the evaluator declares. A member that came twice fails. */
function valueOf(given, type) {
  if (type.kind === "pair")
    return pair(valueOf(given[0], type.first), valueOf(given[1], type.second));
  if (type.kind === "record") {
    const fields = Object.entries(type.fields).map(([name, each]) => [
      name,
      valueOf(given[name], each),
    ]);
    return recordOf(Object.fromEntries(fields));
  }
  if (type.kind !== "set") return Object.is(given, -0) ? NaN : given;
  const set = setFrom(given.map((each) => valueOf(each, type.element)));
  expect(set.size).toBe(given.length);
  return set;
}

test.each(FORMULAS.map((formula, index) => [formula, `Op${index}`]))("%s", (_, name) => {
  const { params, outputs } = setup.model.declarations.operations.find(
    (each) => each.name === name,
  );
  for (const given of CASES) {
    const pairs = { ...given, qq: given.qq.map((item, index) => [index + 1, item]) };
    const args = Object.fromEntries(
      params.map((each) => [each.name, valueOf(pairs[each.name], each.type)]),
    );
    const { result } = setup.call(state, name, args).choices[0].outputs;
    const got = valueOf(new Class()[name](...Object.values(given)), outputs[0].type);
    if (!equal(got, result)) expect(format(got), JSON.stringify(given)).toBe(format(result));
  }
});

test("a lambda that marks a set's members is an array, and passes over those outside it", async () => {
  const built = await workshop.build("Main_i.imp", {
    ...WRAPPER,
    "Basic.mch": `MACHINE Basic OPERATIONS marks <-- Marks(rr) = PRE rr : INTEGER <-> BOOL THEN
      marks := %(xx, bb).(xx : 2..3 & bb : BOOL | bool(xx |-> bb : rr)) END END`,
  });
  const members = [1, 3, 4].map((each) => [each, true]);
  expect(new built.Class().Marks(members)).toEqual([
    { false: false, true: false },
    { false: false, true: true },
  ]);
});

test("all of that passes the strict compiler", () => {
  expect(workshop.compile()).toBe("");
});
