// Membership and inclusion follow the form of the set, so that `NAT`, `POW(S)` or `S --> T` is never listed.

import type { Term } from "../evaluator/term.ts";
import { ARROWS } from "../evaluator/values/relation-spaces.ts";
import { isExact, isType, sizeOf as sizeOfValue, type AnySet } from "../evaluator/values/sets.ts";
import { satisfies } from "./binders.ts";
import { BOOLEAN } from "./codes/codecs.ts";
import { domainSize, hasPart, rangeSize } from "./codes/relation-operators.ts";
import { PLAIN } from "./codes/scalars.ts";
import { isSequence } from "./codes/sequence-operators.ts";
import {
  attempt,
  mayFail,
  UNCOMPILED,
  type Coded,
  type Compilation,
  type Scope,
} from "./compilation.ts";
import { evaluatedMember } from "./fallback.ts";
import { integer, numberOf, rangeOf } from "./integers.ts";
import { memoised } from "./memo.ts";
import {
  fieldsOf,
  has,
  loopOver,
  operated,
  partsOf,
  setCodecOf,
  shared,
  sizeOf,
  SUBSETS,
} from "./structures.ts";

/** What each kind of sequence asks: to be non-empty, injective, surjective. */
const SEQUENCES = new Map(
  Object.entries({ seq: "", seq1: "n", iseq: "i", iseq1: "ni", perm: "is" }),
);
const COMBINATIONS = new Map(
  Object.entries({ "\\/": "||", "/\\": "&&", "-": "&& !", "\\": "&& !" }),
);
const MAX_ALTERNATIVES = 8;

export function isMember(compilation: Compilation, item: Coded, set: Term, scope: Scope): string {
  return (
    satisfies(compilation, set, item, scope) ??
    shared(compilation, item, (known) =>
      strictly(compilation, set, scope, member(compilation, known, set, scope)),
    )
  );
}

export function isSubset(compilation: Compilation, inner: Coded, set: Term, scope: Scope): string {
  return shared(compilation, inner, (known) =>
    strictly(compilation, set, scope, subset(compilation, known, set, scope)),
  );
}

const hasForm = ({ operator, node }: Term) =>
  operator === undefined
    ? node.kind === "struct"
    : [ARROWS, SEQUENCES, SUBSETS, COMBINATIONS].some((kinds) => kinds.has(operator)) ||
      ["*", "..", "{}"].includes(operator);

/** A test can pass over parts of a set, which must have values all the same. */
function strictly(compilation: Compilation, set: Term, scope: Scope, test: string): string {
  const risks = (term: Term): string[] => {
    if (!mayFail(term)) return [];
    const isTakenApart = term.node.type?.kind === "set" && hasForm(term) && term.operator !== "{}";
    return isTakenApart ? term.parts.flatMap(risks) : [compilation.formula(term, scope).js];
  };
  return hasForm(set) ? `(${[...risks(set), test].join(", ")})` : test;
}

function isEverything(
  compilation: Compilation,
  set: Term,
  { codec }: Pick<Coded, "codec">,
): boolean {
  const constant = compilation.constantOf(set) as AnySet | undefined;
  return constant?.kind === "set"
    ? constant.size === codec.count
    : constant !== undefined && isType(constant);
}

const all = (tests: readonly (string | false)[]) =>
  `(${tests.filter((test) => test && test !== "(true)").join(" && ") || "true"})`;

/** If only integers that are their own codes lie between the ends, the code is tested as it is. */
function isWithin(compilation: Compilation, item: Coded, [low, high]: readonly [number, number]) {
  const { js } = low >= -PLAIN && high < 2 ** 31 ? item : numberOf(compilation, item);
  return all([low > -Infinity && `${js} >= ${low}`, high < Infinity && `${js} <= ${high}`]);
}

/** The item's code may be mentioned any number of times. */
function member(compilation: Compilation, item: Coded, set: Term, scope: Scope): string {
  if (isEverything(compilation, set, item)) return all([]);
  const { operator = "", parts, node } = set;
  const [a, b] = parts;
  const inPart = (part: Term, value = item) => member(compilation, value, part, scope);
  const range = rangeOf(compilation, set);
  if (range) return isWithin(compilation, item, range);
  if (a && b && operator === "..") {
    const [low, high] = [a, b].map((end) => integer(compilation, end, scope).js);
    const { js } = numberOf(compilation, item);
    return all([`${js} >= ${low}`, `${js} <= ${high}`]);
  }

  const subsets = SUBSETS.get(operator);
  if (a && subsets !== undefined)
    return all([subsets === "n" && `${item.js} !== 0`, subset(compilation, item, a, scope)]);
  if (ARROWS.has(operator) || SEQUENCES.has(operator))
    return relation(compilation, item, set, scope);
  if (operator === "*")
    return all(
      partsOf(compilation, item, 2).map((part, index) => inPart(parts[index] ?? set, part)),
    );
  if (node.kind === "struct") {
    const fields = fieldsOf(compilation, item);
    return all(
      node.fields.map(({ name = "" }, index) => inPart(parts[index] ?? set, fields.get(name))),
    );
  }
  if (operator === "{}" && parts.length <= MAX_ALTERNATIVES) {
    const equations = parts.map((part) => `${item.js} === ${compilation.formula(part, scope).js}`);
    return `(${equations.join(" || ") || "false"})`;
  }
  const combination = COMBINATIONS.get(operator);
  if (a && b && combination) return `(${inPart(a)} ${combination}${inPart(b)})`;
  const listed = attempt(() => compilation.formula(set, scope));
  if (listed) return inShortRelation(compilation, item, set, scope, has(compilation, listed, item));
  // A loop over no elements would never ask, and so miss a fault in the set.
  if (mayFail(set)) throw UNCOMPILED;
  return evaluatedMember(compilation, item, set, scope);
}

/** For `dom(r)` and `ran(r)`: going through a few pairs is quicker than interning the set of their parts. */
function inShortRelation(
  compilation: Compilation,
  item: Coded,
  set: Term,
  scope: Scope,
  otherwise: string,
): string {
  const { script } = compilation;
  const {
    operator,
    parts: [relation],
  } = set;
  const isInterned = setCodecOf({ codec: compilation.codecOf(set) }).bitFields === "none";
  const r =
    isInterned &&
    (operator === "dom" || operator === "ran") &&
    relation?.slot !== undefined &&
    scope.get(relation.slot);
  if (!r) return otherwise;
  const test = script.call(hasPart, script.use(r.codec), r.js, item.js, `${operator === "dom"}`);
  return `(${sizeOf(compilation, r)} <= ${MAX_ALTERNATIVES} ? ${test} : ${otherwise})`;
}

function subset(compilation: Compilation, inner: Coded, set: Term, scope: Scope): string {
  const { element } = setCodecOf(inner);
  if (isEverything(compilation, set, { codec: element })) return all([]);
  const isSpace = set.operator === ".." || set.operator === "*" || rangeOf(compilation, set);
  const outer = isSpace ? undefined : attempt(() => compilation.formula(set, scope));
  if (outer) return operated(compilation, "<:", BOOLEAN, [inner, outer]).js;
  const tests = (own: Scope, js: string) =>
    `${failingUnless(compilation, { js, codec: inner.codec }, (item) => member(compilation, item, set, own))}return true;`;
  return memoised(compilation, set, scope, tests, { js: inner.js, purpose: "includes" });
}

/** Statements that answer false unless every element passes a test. */
function failingUnless(compilation: Compilation, set: Coded, test: (item: Coded) => string) {
  const { open, item } = loopOver(compilation, set);
  const holds = test(item);
  return holds === all([]) ? "" : `${open}if (!${holds}) return false;}\n`;
}

/** Membership of a set of relations, functions or sequences. */
function relation(compilation: Compilation, item: Coded, space: Term, outer: Scope): string {
  const { script } = compilation;
  const { operator = "", parts } = space;
  const asks = (flag: string) =>
    (ARROWS.get(operator) ?? SEQUENCES.get(operator))?.includes(flag) === true;
  const [from, to] = ARROWS.has(operator) ? parts : [undefined, ...parts];

  const tests = (scope: Scope, js: string) => {
    const r = { js, codec: item.codec };
    const size = sizeOf(compilation, r);
    const [, second = r] = partsOf(compilation, { js, codec: setCodecOf(r).element }, 2);
    const ranges = script.use(compilation.codecs.set(second.codec));
    const count = (side: typeof rangeSize) => script.call(side, script.use(r.codec), js, ranges);
    const sizeOfSet = (set: Term) => {
      const constant = compilation.constantOf(set) as AnySet | undefined;
      return constant && isExact(constant)
        ? `${Math.round(sizeOfValue(compilation.fuel, constant))}`
        : sizeOf(compilation, compilation.formula(set, scope));
    };
    const inBoth = (pair: Coded) =>
      all(
        partsOf(compilation, pair, 2).map((part, side) => {
          const set = side === 0 ? from : to;
          return set ? member(compilation, part, set, scope) : false;
        }),
      );
    // Once every pair is in the two sets, counting shows whether it covers them.
    return `${failingUnless(compilation, r, inBoth)}return ${all([
      !from && script.call(isSequence, script.use(r.codec), js),
      asks("n") && `${js} !== 0`,
      asks("f") && `${count(domainSize)} === ${size}`,
      asks("i") && `${count(rangeSize)} === ${size}`,
      asks("t") &&
        from !== undefined &&
        `${asks("f") ? size : count(domainSize)} === ${sizeOfSet(from)}`,
      asks("s") &&
        to !== undefined &&
        `${asks("i") ? size : count(rangeSize)} === ${sizeOfSet(to)}`,
    ])};`;
  };
  return memoised(compilation, space, outer, tests, { js: item.js, purpose: "has" });
}
