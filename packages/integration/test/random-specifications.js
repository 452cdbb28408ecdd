// Seeded whole specifications: a few small machines, composed by every clause that B has for it.

import { Chance } from "./chance.js";

/** Each is a set of integers that cannot be listed. Some are one set, spelled in two ways. */
const INFINITE = [
  "NATURAL",
  "NATURAL1",
  "NATURAL - {0}",
  "INTEGER - {2}",
  "{nn | nn : INTEGER & nn > 0}",
  "{nn | nn : NATURAL & nn mod 2 = 0}",
];

/** The files, the last of which is the main machine's, and the constants that are set. */
export function randomSpecification(seed) {
  const chance = new Chance(seed);
  const machines = plan(chance);
  const files = machines.map((each) => ({ file: `${each.name}.mch`, text: textOf(each, chance) }));
  const constants = machines.flatMap(({ constant }) => constant ?? []);
  const isSet = constants.length > 0 && chance.oneIn(3);
  return {
    files,
    overrides: isSet ? { [chance.pick(constants)]: chance.pick([0, 1, 1, 2, 2, 4]) } : {},
  };
}

/** Who includes, sees and uses whom. Every machine is named by one above it. */
function plan({ below, oneIn, pick }) {
  const machines = Array.from({ length: 2 + below(3) }, (_, index) => ({
    index,
    name: `Part${index}`,
    constant: oneIn(4) ? undefined : `kk${index}`,
    links: [],
  }));
  for (const target of machines.slice(0, -1)) {
    const above = machines.slice(target.index + 1);
    const owner = pick(above);
    const clause = pick(["INCLUDES", "INCLUDES", "EXTENDS", "SEES", "USES"]);
    const isIncluded = clause === "INCLUDES" || clause === "EXTENDS";
    const prefixes = isIncluded && oneIn(4) ? pick([["aa."], ["aa.", "bb."]]) : [""];
    if (isIncluded && oneIn(4)) target.parameter = `pp${target.index}`;
    for (const prefix of prefixes) owner.links.push({ clause, prefix, target, isIncluded });
    const viewer = pick(above);
    if (viewer !== owner && prefixes[0] === "" && !target.parameter && !oneIn(3))
      viewer.links.push({ clause: pick(["SEES", "USES"]), prefix: "", target });
  }
  return machines;
}

/** It also notes in the machine what those above it can name. */
function textOf(machine, chance) {
  const { index, name, links, constant, parameter } = machine;
  const { below, oneIn, pick } = chance;
  const [count, items, token] = [`vv${index}`, oneIn(3) && `ss${index}`, oneIn(5) && `tt${index}`];
  const included = links.filter(({ isIncluded }) => isIncluded);
  const variablesOf = (some) =>
    some.flatMap(({ prefix, target }) => target.variables.map((each) => prefix + each));
  const linked = (clause) => links.filter((each) => each.clause === clause);
  machine.variables = [count, ...variablesOf(included)];

  const lower = [...new Set(links.flatMap(({ target }) => target.constant ?? []))];
  const constants = [...lower, ...(constant ? [constant] : [])];
  const wide = oneIn(4) && `wide${index}`;
  const fixed = { numbers: [...constants, ...(parameter ? [parameter] : [])], wide };
  const within = (variables) =>
    new Text(chance, { ...fixed, numbers: [...fixed.numbers, ...variables], items });
  const all = within([
    ...machine.variables,
    ...variablesOf([...linked("SEES"), ...linked("USES")]),
  ]);
  const owned = within([...machine.variables, ...variablesOf(linked("USES"))]);
  const early = new Text(chance, {
    ...fixed,
    numbers: [...fixed.numbers, ...(oneIn(4) ? variablesOf(included) : [])],
  });

  const properties = [
    constant &&
      `${constant} : ${pick(["0..2", "1..2", "NATURAL & _ < 3", "INTEGER & _ = 1", "INTEGER & _ = 2", `INTEGER & _ = ${pick([...lower, 1])} + 1`]).replace("_", constant)}`,
    lower.length > 0 && oneIn(4) && `${pick(lower)} ${pick(["= 1", "= 2", "> 0", "< 3"])}`,
    wide && `${wide} = ${pick(INFINITE)}`,
  ];
  const invariant = [
    `${count} : 0..3`,
    items && `${items} <: 0..1`,
    token && `${token} : KIND${index}`,
    oneIn(2) && `(${owned.claim(count)})`,
  ];
  const initialisation = [
    early.start(count),
    items && `${items} := {}`,
    token && `${token} :: KIND${index}`,
  ];

  const callable = included.flatMap(({ prefix, target, clause }) =>
    target.operations.map((each) => ({
      ...each,
      name: prefix + each.name,
      isPromoted: clause === "EXTENDS",
    })),
  );
  const queries = linked("SEES").flatMap(({ target }) =>
    target.operations.filter(({ isQuery }) => isQuery),
  );
  const promotes = callable.filter(({ isPromoted }) => !isPromoted && oneIn(4));
  const own = Array.from({ length: 1 + below(2) }, (_, number) =>
    all.operation(`op${index}${number}`, count, [...callable, ...queries]),
  );
  if (oneIn(3))
    own.push({ name: `get${index}`, isQuery: true, text: `rr <-- get${index} = rr := ${count}` });
  machine.operations = [
    ...own,
    ...callable.filter((each) => each.isPromoted || promotes.includes(each)),
  ];

  const reference = ({ prefix, target }) =>
    prefix + target.name + (target.parameter ? `(${pick([0, 1, 2, ...constants])})` : "");
  const clause = (keyword, parts, separator = ", ") =>
    parts.some(Boolean) ? `${keyword} ${parts.filter(Boolean).join(separator)}\n` : "";
  return [
    `MACHINE ${name}${parameter ? `(${parameter})` : ""}\n`,
    clause("CONSTRAINTS", [parameter && `${parameter} : ${pick(["0..2", "0..9", "NATURAL"])}`]),
    ...["SEES", "USES", "INCLUDES", "EXTENDS"].map((each) =>
      clause(each, linked(each).map(reference)),
    ),
    clause(
      "PROMOTES",
      promotes.map((each) => each.name),
    ),
    clause("SETS", [token && `KIND${index}${oneIn(2) ? ` = {this${index}, that${index}}` : ""}`]),
    clause("CONSTANTS", [constant]),
    clause("ABSTRACT_CONSTANTS", [wide]),
    clause("PROPERTIES", properties, " & "),
    clause("VARIABLES", [count, items, token]),
    clause("INVARIANT", invariant, " & "),
    clause("ASSERTIONS", [oneIn(8) && owned.claim(count)]),
    clause("INITIALISATION", initialisation, " || "),
    clause(
      "OPERATIONS",
      own.map(({ text }) => `\n  ${text}`),
      ";",
    ),
    "END\n",
  ].join("");
}

/** Formulas and substitutions over some names. Most are harmless, so that many machines hold. */
class Text {
  #chance;
  #names;

  constructor(chance, names) {
    this.#chance = chance;
    this.#names = names;
  }

  #with(number) {
    return new Text(this.#chance, {
      ...this.#names,
      numbers: [...this.#names.numbers, number, number],
    });
  }

  #atom() {
    const { pick, below, oneIn } = this.#chance;
    const { numbers } = this.#names;
    return numbers.length === 0 || oneIn(4) ? below(4) : pick(numbers);
  }

  /** It is never negative. */
  number() {
    const { write, oneIn, name } = this.#chance;
    const [a, b, x] = [this.#atom(), this.#atom(), name("xx")];
    if (oneIn(25))
      return write(
        () => `6 / ${a}`,
        () => `(%${x}.(${x} : ${a}..3 | 6 / ${x}))(3)`,
        () => `card({${x} | ${x} : 0..3 & 6 / (${x} + ${a}) > 2})`,
        () => `max({${x} | ${x} : 0..2 & ${x} > ${a}})`,
      );
    return write(
      () => a,
      () => a,
      () => `${a} + 1`,
      () => `${a} + ${b}`,
      () => `6 / (${a} + 1)`,
      () => `(%${x}.(${x} : INTEGER | ${x} + 1))(${a})`,
      this.#names.items && (() => `card(${this.#names.items})`),
    );
  }

  test() {
    const { write, pick, name } = this.#chance;
    const { items, wide } = this.#names;
    const [a, b, x] = [this.#atom(), this.#atom(), name("xx")];
    return write(
      () => `${a} ${pick(["<", "<=", "=", "/=", ">"])} ${this.number()}`,
      () => `${a} ${pick(["<", "<=", "/="])} ${b}`,
      () => `${a} < 3`,
      () => `${a} ${pick([":", "/:"])} ${wide || pick(INFINITE)}`,
      () => `#${x}.(${x} : 0..2 & ${x} + ${a} = ${b})`,
      () => `!${x}.(${x} : 1..${a} => ${x} /= ${b})`,
      items && (() => `${a} /: ${items}`),
    );
  }

  claim(count) {
    const { write, oneIn, pick } = this.#chance;
    const a = this.#atom();
    if (oneIn(20)) return `card({${pick(INFINITE)}, ${pick(INFINITE)}}) = ${pick([1, 2])}`;
    return write(
      () => `${a} <= 4`,
      () => `${count} <= ${a} + 2`,
      () => `${count} <= ${a}`,
      () => `${count} + ${a} <= 6`,
      () => `${a} : NATURAL`,
      () => `${count} = 0 or ${this.test()}`,
    );
  }

  start(count) {
    const { write, oneIn } = this.#chance;
    if (!oneIn(4)) return `${count} := 0`;
    return write(
      () => `${count} :: 0..1`,
      () => `${count} := ${this.#atom()}`,
      () => `${count} :: 1..${this.#atom()}`,
      () => `SELECT ${this.test()} THEN ${count} := 0 END`,
      () => this.change(count),
    );
  }

  change(count, depth = 1) {
    const { write, oneIn, name } = this.#chance;
    const inner = (text = this) => text.change(count, depth - 1);
    const x = name("xx");
    if (depth === 0 || oneIn(2))
      return oneIn(6)
        ? `${count} := ${this.number()}`
        : `${count} := (${this.number()}) mod ${oneIn(2) ? 4 : 2}`;
    return write(
      () => `IF ${this.test()} THEN ${inner()} ELSE ${inner()} END`,
      () => `SELECT ${this.test()} THEN ${inner()} WHEN ${this.test()} THEN ${inner()} END`,
      () => `CHOICE ${inner()} OR ${inner()} END`,
      () => `ANY ${x} WHERE ${x} : 0..2 & ${this.#with(x).test()} THEN ${inner(this.#with(x))} END`,
      () => `LET ${x} BE ${x} = ${this.number()} IN ${inner(this.#with(x))} END`,
      () =>
        `${count} :(${count} : 0..2 & ${count} /= ${this.#atom()})`.replace(`/= ${count}`, "/= 1"),
    );
  }

  operation(name, count, callable) {
    const { oneIn, pick, below } = this.#chance;
    const input = oneIn(3) && this.#chance.name("in");
    const text = input ? this.#with(input) : this;
    const { items } = this.#names;
    const called = callable.length > 0 && !oneIn(3) && pick(callable);
    const argument = called.hasInput ? `(${oneIn(4) ? text.#atom() : below(2)})` : "";
    const parts = [
      called.isQuery ? `${count} <-- ${called.name}` : text.change(count),
      called && !called.isQuery && called.name + argument,
      items && oneIn(2) && `${items} := ${items} ${pick(["\\/", "-"])} {${input || below(2)}}`,
    ];
    const body = parts.filter(Boolean).join(" || ");
    const guarded = oneIn(2) ? `SELECT ${text.test()} THEN ${body} END` : `BEGIN ${body} END`;
    const precondition = [input && `${input} : 0..1`, oneIn(6) && text.test()]
      .filter(Boolean)
      .join(" & ");
    const whole = precondition ? `PRE ${precondition} THEN ${guarded} END` : guarded;
    return {
      name,
      hasInput: Boolean(input),
      text: `${name}${input ? `(${input})` : ""} = ${whole}`,
    };
  }
}
