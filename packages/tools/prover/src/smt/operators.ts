// Each of B's operators, on symbolic values. A use that is not well defined, such as `1/0`, gives
// some value of the right type and assumes nothing false. Another obligation shows that it cannot happen.

import { ARROWS } from "@b-machines/engine";
import {
  BOOLEAN,
  INTEGER,
  pair,
  set,
  STRING,
  type Operation,
  type Operator,
} from "@b-machines/language";
import { elementOf, sidesOf, typeOf } from "@b-machines/system";
import type { Closures } from "./closures.ts";
import { encodingsOfExternals } from "./externals.ts";
import type { Instances } from "./instances.ts";
import { Unsupported } from "./limits.ts";
import type { Measures } from "./measures.ts";
import {
  apply,
  compose,
  domainOf,
  functionOf,
  image,
  imagesOf,
  inverse,
  isFunction,
  isInjective,
  markedIfFunction,
  override,
  rangeOf,
  restrictDomain,
  restrictRange,
} from "./relations.ts";
import type { Script } from "./script.ts";
import { sequenceLiteral, sequenceOperators } from "./sequences.ts";
import {
  carrier,
  filtered,
  flatMapped,
  integersFrom,
  intersection,
  interval,
  mapped,
  pairsFrom,
  subsets,
  union,
} from "./sets.ts";
import {
  choose,
  equal,
  firstOf,
  isEmpty,
  isSet,
  literal,
  makeSet,
  partOf,
  secondOf,
  setOf,
  termOf,
  tupleOf,
  type Symbolic,
  type SymbolicSet,
} from "./symbolic.ts";
import {
  allOf,
  and,
  anyOf,
  atMost,
  equals,
  implies,
  less,
  minus,
  not,
  numeral,
  plus,
  quotient,
  remainder,
  times,
  type Term,
} from "./terms.ts";

/** The value of an operation, from the values of its operands. */
export type Encoding = (operands: readonly Symbolic[], node: Operation) => Symbolic;

/** Its parameters are `never` so that each entry can name the kinds of value that it is given. */
type Compute = (a: never, b: never) => Symbolic;
type S = SymbolicSet;

/** For an operator whose result may be a set that another operator made, as that of `f(x)` may. */
const selecting =
  (compute: Compute): Encoding =>
  ([a, ...rest]) =>
    compute(a as never, (rest.length > 0 ? tupleOf(rest) : undefined) as never);

/** For an operator that makes its result. A new set records its origin, which says what lemmas apply to it. */
const making =
  (compute: Compute, operator?: Operator): Encoding =>
  (operands, node) => {
    const value = selecting(compute)(operands, node);
    const origin = { operator: operator ?? node.operator, operands };
    return isSet(value) && !value.origin ? { ...value, origin } : value;
  };

const eachMaking = <Key extends Operator>(all: Record<Key, Compute>) =>
  Object.fromEntries(
    Object.entries<Compute>(all).map(([operator, compute]) => [operator, making(compute)]),
  ) as Record<Key, Encoding>;

const unsupported: Encoding = (_, { operator }) => {
  throw new Unsupported(`the solver is told nothing of ${operator}`);
};

const exceptOnStrings =
  (encode: Encoding): Encoding =>
  (operands, node) => {
    if (isSet(partOf(operands, 0))) return encode(operands, node);
    throw new Unsupported(`the solver is told nothing of ${node.operator} on strings`);
  };

export function encodingsOf(
  script: Script,
  measures: Measures,
  closures: Closures,
  instances: Instances,
): Record<Operator, Encoding> {
  const [maxint, minint] = [numeral(script.universe.maxint), numeral(script.universe.minint)];
  const isSubset = (a: S, b: S) => measures.isSubset(a, b);
  const isProperSubset = (a: S, b: S) => and(isSubset(a, b), not(isSubset(b, a)));
  const areEqual = (a: Symbolic, b: Symbolic) =>
    isSet(a) ? measures.areEqual(a, setOf(b)) : equal(a, b);
  const outside = (a: S) => (x: Symbolic) => not(a.has(x));
  const difference = (a: S, b: S) =>
    a.mapping
      ? restrictDomain(script, a, (x) => not(b.has([x, apply(script, a, x)])))
      : filtered(script, a, outside(b));
  const step = (by: Term) => () =>
    functionOf(script, INTEGER, {
      domain: carrier(script, INTEGER),
      at: (n) => plus(termOf(n), by),
    });
  const subsetsThat = (keeps: (subset: S) => Term) => (a: S) =>
    subsets(
      script,
      a,
      (x) => isSubset(setOf(x), a),
      (x) => keeps(setOf(x)),
    );
  const projection = (side: 0 | 1) => (a: S, b: S) =>
    functionOf(script, (side ? b : a).element, {
      domain: pairsFrom(script, a, b),
      at: side ? secondOf : firstOf,
    });

  const composed = (r: S, q: S) => {
    if (instances.isAtTop && !r.entries()) instances.assume("a composition", r, q);
    return compose(script, r, q);
  };

  const elementTypeOf = (node: Operation) => elementOf(node.type ?? set(typeOf(node)));

  /** Takes an operator into the branches of an IF, so that what is known of `card(r[S])` applies to each. */
  const byCases = (encode: Encoding): Encoding => {
    const inBranches: Encoding = script.nested((operands, node) => {
      const index = operands.findIndex((each) => isSet(each) && each.branches);
      const branches = index < 0 ? undefined : setOf(operands[index]).branches;
      if (!branches) return encode(operands, node);
      const inCase = (chosen: Symbolic) => inBranches(operands.with(index, chosen), node);
      return choose(script, branches[0], inCase(branches[1]), inCase(branches[2]));
    });
    return inBranches;
  };

  const relations = (asks: string) => (a: S, b: S) => {
    const has = (r: S) => {
      const [domain, range] = [domainOf(script, r), rangeOf(script, r)];
      return and(
        isSubset(domain, a),
        isSubset(range, b),
        asks.includes("f") ? isFunction(r) : "true",
        asks.includes("t") ? isSubset(a, domain) : "true",
        asks.includes("i") ? isInjective(r) : "true",
        asks.includes("s") ? isSubset(b, range) : "true",
      );
    };
    return subsets(
      script,
      pairsFrom(script, a, b),
      () => "true",
      (r) => has(setOf(r)),
    );
  };
  const arrow: Encoding = (operands, node) =>
    making(relations(ARROWS.get(node.operator) ?? ""))(operands, node);
  const {
    size,
    rev,
    "^": joined,
    first,
    last,
    conc,
    ...sequences
  } = sequenceOperators(script, measures);

  return {
    "&": (operands) => allOf(operands.map(termOf)),
    or: (operands) => anyOf(operands.map(termOf)),
    IF: (operands) => choose(script, termOf(operands[0]), partOf(operands, 1), partOf(operands, 2)),
    "{}": (operands, node) =>
      markedIfFunction(script, literal(script, elementTypeOf(node), operands)),
    "[]": (operands, node) => sequenceLiteral(script, sidesOf(elementTypeOf(node))[1], operands),
    "\\": making(difference, "-"),
    apply: selecting((f: S, x: Symbolic) => apply(script, f, x)),
    first: selecting(first),
    last: selecting(last),
    dom: byCases(selecting((r: S) => domainOf(script, r))),
    ran: byCases(making((r: S) => rangeOf(script, r))),
    image: byCases(making((r: S, a: S) => image(script, r, a))),
    "~": byCases(making((r: S) => inverse(script, r))),
    size: exceptOnStrings(making(size)),
    rev: exceptOnStrings(making(rev)),
    "^": exceptOnStrings(making(joined)),
    closure: byCases(making((r: S) => closures.reflexive(r))),
    closure1: byCases(making((r: S) => closures.transitive(r))),
    iterate: making((r: S, count: Term) => closures.iterated(r, count)),
    conc: (operands, node) =>
      typeOf(node).kind === "string" ? unsupported(operands, node) : making(conc)(operands, node),
    ...encodingsOfExternals(script),

    "<->": arrow,
    "<<->": arrow,
    "<->>": arrow,
    "<<->>": arrow,
    "+->": arrow,
    "-->": arrow,
    ">+>": arrow,
    ">->": arrow,
    "+->>": arrow,
    "-->>": arrow,
    ">+>>": arrow,
    ">->>": arrow,

    ...eachMaking({
      btrue: () => "true",
      TRUE: () => "true",
      bfalse: () => "false",
      FALSE: () => "false",
      not,
      bool: (p: Term) => p,
      "=>": implies,
      "<=>": equals,
      "=": areEqual,
      "/=": (a: Symbolic, b: Symbolic) => not(areEqual(a, b)),
      ":": (x: Symbolic, a: S) => a.has(x),
      "/:": (x: Symbolic, a: S) => not(a.has(x)),
      "<:": isSubset,
      "/<:": (a: S, b: S) => not(isSubset(a, b)),
      "<<:": isProperSubset,
      "/<<:": (a: S, b: S) => not(isProperSubset(a, b)),
      "<": less,
      "<=": atMost,
      ">": (a: Term, b: Term) => less(b, a),
      ">=": (a: Term, b: Term) => atMost(b, a),

      MAXINT: () => maxint,
      MININT: () => minint,
      BOOL: () => carrier(script, BOOLEAN),
      STRING: () => carrier(script, STRING),
      INTEGER: () => carrier(script, INTEGER),
      INT: () => interval(script, minint, maxint),
      NATURAL: () => integersFrom(script, "0"),
      NATURAL1: () => integersFrom(script, "1"),
      NAT: () => interval(script, "0", maxint),
      NAT1: () => interval(script, "1", maxint),
      succ: step("1"),
      pred: step(numeral(-1)),
      neg: (a: Term) => minus("0", a),
      "+": plus,
      "-": (a: Term | S, b: never) => (isSet(a) ? difference(a, b) : minus(a, b)),
      "*": (a: Term | S, b: never) =>
        isSet(a) ? pairsFrom(script, a, b) : script.ofLimitedDegree(times(a, b)),
      "/": quotient,
      mod: remainder,
      "**": (a: Term, b: Term) => script.ofLimitedDegree(measures.power(a, b)),
      "..": (a: Term, b: Term) => interval(script, a, b),
      min: (a: S) => measures.extreme("min", a),
      max: (a: S) => measures.extreme("max", a),

      card: (a: S) => measures.of(a).size,
      POW: subsetsThat(() => "true"),
      POW1: subsetsThat((a) => not(isEmpty(a))),
      FIN: subsetsThat((a) => measures.isFinite(a)),
      FIN1: subsetsThat((a) => and(measures.isFinite(a), not(isEmpty(a)))),
      "\\/": (a: S, b: S) => union(script, a, b),
      "/\\": (a: S, b: S) => intersection(script, a, b),
      union: (all: S) => flatMapped(script, all, elementOf(all.element), setOf),
      inter: (all: S) =>
        makeSet(script, {
          element: elementOf(all.element),
          has: (x) => all.every((each) => setOf(each).has(x)),
        }),

      "|->": (a: Symbolic, b: Symbolic) => [a, b],
      ",": (a: Symbolic, b: Symbolic) => [a, b],
      id: (a: S) => functionOf(script, a.element, { domain: a, at: (x) => x }),
      "<|": (a: S, r: S) => restrictDomain(script, r, a.has),
      "<<|": (a: S, r: S) => restrictDomain(script, r, outside(a)),
      "|>": (r: S, a: S) => restrictRange(script, r, a.has),
      "|>>": (r: S, a: S) => restrictRange(script, r, outside(a)),
      "<+": (r: S, q: S) => override(script, r, q),
      ";": composed,
      "∘": (r: S, q: S) => composed(q, r),
      "><": (r: S, q: S) => {
        const [[from, one], [, other]] = [sidesOf(r.element), sidesOf(q.element)];
        const element = pair(from, pair(one, other));
        return flatMapped(script, r, element, (p) =>
          mapped(script, imagesOf(script, q, firstOf(p)), element, (z) => [
            firstOf(p),
            [secondOf(p), z],
          ]),
        );
      },
      "||": (r: S, q: S) => {
        const [[a, b], [c, d]] = [sidesOf(r.element), sidesOf(q.element)];
        const crossed = (x: Symbolic) =>
          [firstOf, secondOf].map((side) => [side(firstOf(x)), side(secondOf(x))]);
        const both = pairsFrom(script, r, q);
        return mapped(script, both, pair(pair(a, c), pair(b, d)), crossed, (x) =>
          both.has(crossed(x)),
        );
      },
      "@prj1": firstOf,
      "@prj2": secondOf,
      prj1: projection(0),
      prj2: projection(1),
      fnc: (r: S) =>
        functionOf(script, set(sidesOf(r.element)[1]), {
          domain: domainOf(script, r),
          at: (x) => imagesOf(script, r, x),
        }),
      rel: (r: S) => {
        const [from, to] = sidesOf(r.element);
        const element = pair(from, elementOf(to));
        return flatMapped(script, r, element, (p) =>
          mapped(script, setOf(secondOf(p)), element, (y) => [firstOf(p), y]),
        );
      },

      ...sequences,
    }),
  };
}
