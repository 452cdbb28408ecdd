// Small substitutions over numbers from 0 to 3, as data, with a meaning that owes nothing to the evaluator.

export const DIGITS = [0, 1, 2, 3];

const RELATIONS = {
  "=": (a, b) => a === b,
  "/=": (a, b) => a !== b,
  "<=": (a, b) => a <= b,
  "<": (a, b) => a < b,
};

/** A term is a digit, a name, or `[left, right]` for their sum modulo 4. */
const valueOf = (term, names) =>
  Array.isArray(term)
    ? (valueOf(term[0], names) + valueOf(term[1], names)) % 4
    : (names[term] ?? term);

export const holds = ({ left, relation, right }, names) =>
  RELATIONS[relation](valueOf(left, names), valueOf(right, names));

/** Each outcome is what it writes. */
export function outcomesOf(step, names) {
  const of = (inner) => outcomesOf(inner, names);
  const fitting = () => DIGITS.filter((each) => holds(step.test, { ...names, [step.name]: each }));
  const bodyWith = (value) => outcomesOf(step.body, { ...names, [step.name]: value });
  return {
    assign: () => [{ [step.target]: valueOf(step.term, names) }],
    element: () =>
      DIGITS.filter((each) => step.low <= each).map((each) => ({ [step.target]: each })),
    suchThat: () => fitting().map((each) => ({ [step.target]: each })),
    any: () => fitting().flatMap(bodyWith),
    least: () => bodyWith(fitting()[0] ?? 3),
    if: () => of(holds(step.test, names) ? step.first : step.second),
    select: () => (holds(step.test, names) ? of(step.body) : []),
    choice: () => [...of(step.first), ...of(step.second)],
    both: () => of(step.first).flatMap((a) => of(step.second).map((b) => ({ ...a, ...b }))),
    skip: () => [{}],
  }[step.kind]();
}

function randomTerm(chance, names) {
  const atom = () => (names.length === 0 || chance.oneIn(3) ? chance.below(4) : chance.pick(names));
  return chance.oneIn(3) ? [atom(), atom()] : atom();
}

export const randomTest = (chance, left, names) => ({
  left,
  relation: chance.pick(Object.keys(RELATIONS)),
  right: randomTerm(chance, names),
});

/** It writes every one of the targets that is `required`, and may write the others. */
export function randomStep(chance, targets, required, names, depth = 2) {
  const inner = (some = targets, known = names) =>
    randomStep(chance, some, required, known, depth - 1);
  const test = () => randomTest(chance, randomTerm(chance, names), names);
  const [target, ...others] = targets;
  const name = chance.name("vv");
  const compound = [
    () => ({ kind: "if", test: test(), first: inner(), second: inner() }),
    () => ({ kind: "choice", first: inner(), second: inner() }),
    () => {
      const [own, body] = [randomTest(chance, name, names), inner(targets, [...names, name])];
      return { kind: "any", name, test: own, body };
    },
  ];
  if (depth > 0 && chance.oneIn(2)) return chance.write(...compound);
  if (depth > 0 && chance.oneIn(8)) return { kind: "select", test: test(), body: inner() };
  if (others.length > 0) return { kind: "both", first: inner([target]), second: inner(others) };
  return chance.write(
    !required.includes(target) && (() => ({ kind: "skip" })),
    () => ({ kind: "assign", target, term: randomTerm(chance, names) }),
    () => ({ kind: "assign", target, term: randomTerm(chance, names) }),
    () => ({ kind: "element", target, low: chance.below(3) }),
    () => ({ kind: "suchThat", target, name, test: randomTest(chance, name, names) }),
  );
}

const withParts = (step, change) => ({
  ...step,
  ...Object.fromEntries(
    ["first", "second", "body"].filter((key) => step[key]).map((key) => [key, change(step[key])]),
  ),
});

/** With fewer choices, or with none if it is to be code. Code has no guards either, so it may be wrong. */
export function narrowed(chance, step, isCode) {
  const own = withParts(step, (part) => narrowed(chance, part, isCode));
  const { kind, target, name, test } = own;
  if (!isCode && chance.oneIn(2)) return own;
  if (kind === "element")
    return { kind: "assign", target, term: own.low + chance.below(4 - own.low) };
  if (kind === "choice") return chance.pick([own.first, own.second]);
  if (!isCode) return own;
  if (kind === "suchThat")
    return { kind: "least", name, test, body: { kind: "assign", target, term: name } };
  return kind === "any" ? { ...own, kind: "least" } : kind === "select" ? own.body : own;
}

/** Without the writes to one variable. */
export function forgetting(step, target) {
  return step.target === target
    ? { kind: "skip" }
    : withParts(step, (part) => forgetting(part, target));
}

/** With a few slips, or by luck with none. */
export function spoiled(chance, step) {
  const own = withParts(step, (part) => spoiled(chance, part));
  if (!chance.oneIn(6)) return own;
  if (own.kind === "assign") return { ...own, term: [own.term, 1] };
  if (own.kind === "element") return { ...own, low: 0 };
  return own.test ? { ...own, test: { ...own.test, relation: chance.pick(["<=", "/="]) } } : own;
}
