// Seeded random machines, with every kind of substitution.

import { transitionsOf } from "@b-machines/kernel";
import { checked } from "../evaluator/models.js";
import { RandomB, STORED_KINDS, typingOf } from "./random-b.js";

const CHOICES = [
  "@int : $ints",
  "@colour : $colours & $pred",
  "@bool : BOOL & @int : 0..2 & $pred",
  "@int : 0..2 & @colour : $colours",
  "$pred & @int = $int",
  "@int : NATURAL & @ < 3 & @int : @1..2",
  "@colours <: $colours",
  "@ints <: {1, 2} & $pred",
  "@ints : $family",
  "(@int |-> @int) : {1 |-> 2, 2 |-> 0, 2 |-> 1} & $pred",
  "@int : NAT & @int : NAT & @1 + @ = 2",
];

/** Besides the machine itself: a counter that it may call. */
export const LIBRARY = {
  "Box.mch": `MACHINE Box VARIABLES held INVARIANT held : 0..2 INITIALISATION held := 0 OPERATIONS
    old <-- swap(new) = PRE new : 0..2 THEN old, held := held, new END;
    old <-- shake = BEGIN old := held || held :: 0..1 END END`,
};

export function randomMachine(seed, more) {
  const random = new RandomB(seed, 25, more);
  const { below, pick, some } = random;
  const variables = [["v", "int"], ...some(4, (index) => [`v${index}`, pick(STORED_KINDS)])];
  let locals = 0;

  function choice(names) {
    const { text, names: all } = random.fill(pick(CHOICES), names, 1);
    const declared = all.slice(names.length).map(([name]) => name);
    return {
      predicate: text,
      names: all,
      declared: (below(2) ? declared : declared.reverse()).join(),
    };
  }

  function assignment([name, kind], names) {
    const of = (wanted) => random.formula(wanted, names);
    const parts = {
      int: [
        `${name} :: ${of("ints")}`,
        `${name} := (${name} + 1) mod 5`,
        `${name} :(${name} : 0..3 & ${name} /= ${name}$0)`,
      ],
      colour: [`${name} :: ${of("colours")}`],
      fun: [`${name}(${of("colour")}) := ${of("int")}`],
      graph: [`${name}(${of("colour")}) := ${of("colour")}`],
      rec: [`${name}'n := ${of("int")}`],
      colours: [`${name} :: POW(${of("colours")})`],
    };
    return pick([`${name} := ${of(kind)}`, ...(parts[kind] ?? [])]);
  }

  function substitution(targets, names, depth) {
    const inner = (more = names) => substitution(targets, more, depth - 1);
    const test = () => random.formula("pred", names, 1);
    const local = `t${locals++}`;
    const withLocal = [...names, [local, "int"]];
    const forms = [
      () => `IF ${test()} THEN ${inner()} END`,
      () => `IF ${test()} THEN ${inner()} ELSIF ${test()} THEN ${inner()} ELSE ${inner()} END`,
      () =>
        `SELECT ${test()} THEN ${inner()} WHEN ${test()} THEN ${inner()} ${pick(["", `ELSE ${inner()}`])} END`,
      () => `CHOICE ${inner()} OR ${inner()} OR skip END`,
      () =>
        `CASE ${random.formula("colour", names)} OF EITHER red THEN ${inner()} OR green, blue THEN ${inner()} END END`,
      () => `BEGIN ${inner()} ; ${inner()} END`,
      () => `LET ${local} BE ${local} = ${random.formula("int", names)} IN ${inner(withLocal)} END`,
      () =>
        `VAR ${local} IN IF ${pick(["v < 3", "1 = 1"])} THEN ${local} := v END ; ${inner(withLocal)} END`,
      () => `${pick(["ASSERT", "PRE"])} v /= 4 or ${test()} THEN ${inner()} END`,
      () => `VAR ${local} IN ${local} := 2 ; WHILE ${local} > 0 DO ${inner(withLocal)} ; ${local} := ${local} - 1
             INVARIANT ${local} <= ${local}$0 VARIANT ${pick([local, local, local, "v"])} END END`,
      () => {
        const { predicate, names: more, declared } = choice(names);
        return `ANY ${declared} WHERE ${predicate} THEN ${inner(more)} END`;
      },
      ...(targets.some(([name]) => name === "v")
        ? [
            () =>
              `VAR ${local} IN ${local} <-- ${pick(["shake", "swap(1)", "swap(v mod 4)"])} ; ${inner(withLocal)} END`,
          ]
        : []),
    ];
    if (targets.length > 1 && below(2) === 0)
      return `BEGIN ${substitution(targets.slice(0, 1), names, depth - 1)} || ${substitution(targets.slice(1), names, depth)} END`;
    return depth <= 0 || below(3) === 0 ? assignment(pick(targets), names) : pick(forms)();
  }

  const visible = [...variables, ["k", "int"], ["held", "int"]];
  function operation(index) {
    const { predicate, names, declared } = below(2)
      ? choice(visible)
      : {
          predicate: pick([random.formula("pred", visible), `v = ${below(3)}`, "1 = 1"]),
          names: visible,
        };
    const report = below(3) === 0 ? ` || report := ${random.formula("colour", names)}` : "";
    return `${report && "report <-- "}op${index}${declared ? `(${declared})` : ""} =
      ${pick(["PRE", "SELECT"])} ${predicate} THEN ${substitution(variables, names, 2)}${report} END`;
  }

  const clauses = some(2, () =>
    pick([
      "v : 0..6",
      "v < 40000",
      `(v = 3 => ${random.formula("pred", visible)})`,
      `(${random.formula("pred", visible)} or v /= 9)`,
    ]),
  );
  const text = `MACHINE Random INCLUDES Box SETS COLOUR = {red, green, blue}
    CONSTANTS k PROPERTIES ${pick(["k = 1", "k = 2", "k : 1..2"])}
    VARIABLES ${variables.map(([name]) => name).join()}
    INVARIANT ${[...variables.map(([name, kind]) => `${name} : ${typingOf(kind)}`), ...clauses].join(" &\n")}
    INITIALISATION ${variables.map(([name, kind], index) => `${name} := ${index === 0 ? "0" : random.literal(kind)}`).join(" || ")}
    OPERATIONS ${some(4, operation).join(";\n")}
    END`;
  const limits = pick([{}, {}, {}, { depth: 2 }, { goal: "v = 2 & held > 0" }, { scope: "v < 2" }]);
  return { text, options: { maxStates: 60, deadlock: below(4) === 0, ...limits } };
}

export function withQueries(subject, options) {
  const [goal, scope] = [options.goal, options.scope].map(
    (each) => each && subject.query(each, "predicate"),
  );
  return { ...options, goal, scope };
}

/** All that a check says, as plain data. */
export function wholeResult(subject, options) {
  const result = checked(subject, withQueries(subject, options));
  const [way, fault] = [result.goal ?? result.fault?.trace, result.fault?.message];
  return {
    ...result,
    bytes: 0,
    goal: undefined,
    fault,
    kind: result.fault?.kind,
    way: way && transitionsOf(way),
  };
}
