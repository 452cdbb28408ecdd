// Quantifiers and comprehensions, as loops over the sets that their predicates give for their names.

import { InputError } from "@b-machines/kernel";
import {
  conjunctsOf,
  INTEGER,
  isOperation,
  type Binder,
  type Declaration,
  type Formula,
  type Type,
} from "@b-machines/language";
import { carrierOf, declarationIn, integer, mentions, operation } from "@b-machines/system";
import { unsupported } from "../../refusal.ts";
import { allOf, anyOf, negated, shifted, split, type Code } from "../code.ts";
import { attempt, type Site } from "../site.ts";
import { every, mapped, newList, range, some } from "../values/lists.ts";
import { typeText } from "../values/types.ts";
import { plainShape } from "../shapes.ts";
import { endsOf } from "./typing.ts";

/** What to make of the solutions of a predicate. */
interface Fold {
  guarded(test: string, rest: string): string;
  over(list: Code, name: string, rest: (member: Code) => string): string;
  each(): string;
}

/** Values to try for a name, or for a pair of names. */
interface Source {
  readonly pattern: Formula;
  readonly list: Code;
  /** The conjunct that every one of them meets. */
  readonly used?: Formula;
}

export function forAll({ variables, predicate }: Binder, site: Site): string {
  const [premise, conclusion] = isOperation(predicate, "=>")
    ? predicate.operands
    : [undefined, predicate];
  const fold: Fold = {
    guarded: (test, rest) => anyOf(negated(test), rest),
    over: (list, name, rest) => every(list, rest, site, name),
    each: () => site.test(conclusion),
  };
  return solved(variables, conjunctsOf(premise), fold, site);
}

export function exists({ variables, predicate }: Binder, site: Site): string {
  const fold: Fold = {
    guarded: allOf,
    over: (list, name, rest) => some(list, rest, site, name),
    each: () => "true",
  };
  return solved(variables, conjunctsOf(predicate), fold, site);
}

/** A list with one result for each solution. */
export function collected(node: Binder, result: Type, each: () => string, site: Site): Code {
  const fold: Fold = {
    guarded: (test, rest) => `(${test} ? ${rest} : [])`,
    over: (list, name, rest) => mapped(list, "flatMap", result, rest, site, name).text,
    each: () => `[${each()}]`,
  };
  const text = solved(node.variables, conjunctsOf(node.predicate), fold, site);
  const list = newList(text, result);
  return text.startsWith("(")
    ? { ...list, text: `(${text} as ${typeText(plainShape(list.shape.type), site.meanings)})` }
    : list;
}

/** Conjuncts are tested in their order, since a later one may be defined only where an earlier one holds. */
function solved(
  open: Binder["variables"],
  conjuncts: readonly Formula[],
  fold: Fold,
  site: Site,
): string {
  const unknowns = open.map(declarationIn);
  const [next, ...later] = conjuncts;
  if (next && !mentions(next, unknowns))
    return fold.guarded(site.test(next), solved(open, later, fold, site));
  const [first] = open;
  if (!first) return fold.each();
  const source = sourceAmong(open, conjuncts, site);
  if (!source)
    unsupported(first.span, `nothing here gives ${first.name} a finite set of values. Bound it`);
  const { pattern, list, used } = source;
  return fold.over(list, pattern.kind === "name" ? pattern.name : "pair", (member) =>
    site.with(matched(pattern, member), () =>
      solved(
        open.filter((each) => !mentions(pattern, [declarationIn(each)])),
        conjuncts.filter((each) => each !== used),
        fold,
        site,
      ),
    ),
  );
}

function sourceAmong(
  open: Binder["variables"],
  conjuncts: readonly Formula[],
  site: Site,
): Source | undefined {
  const unknowns = open.map(declarationIn);
  const isKnown = (formula: Formula) => !mentions(formula, unknowns);
  const candidates = [
    ...conjuncts.map((used) => () => {
      if (!isOperation(used, ":", "=") || !isKnown(used.operands[1])) return undefined;
      const [pattern, other] = used.operands;
      const names = namesOf(pattern);
      const areOpen = names.every((each) => each && unknowns.includes(each));
      if (!areOpen || new Set(names).size < names.length) return undefined;
      const type: Type = { kind: "set", element: pattern.type ?? INTEGER };
      const list = site.list(used.operator === ":" ? other : operation("{}", type, other));
      return { pattern, list, used };
    }),
    ...open.map((pattern) => () => {
      const list = betweenBounds(declarationIn(pattern), conjuncts, isKnown, site);
      return list && { pattern, list };
    }),
    ...open.map((pattern) => () => ({
      pattern,
      list: site.list(carrierOf(declarationIn(pattern).type)),
    })),
  ];
  for (const candidate of candidates) {
    const source = attempt<Source | undefined>(candidate);
    if (source && !(source instanceof InputError)) return source;
  }
  return undefined;
}

/** With a gap for each part that is not a name. */
function namesOf(pattern: Formula): (Declaration | undefined)[] {
  if (isOperation(pattern, "|->", ",")) return pattern.operands.flatMap(namesOf);
  return [pattern.kind === "name" ? pattern.declaration : undefined];
}

function matched(pattern: Formula, value: Code): (readonly [Declaration, Code])[] {
  if (pattern.kind === "name") return [[declarationIn(pattern), value]];
  if (!isOperation(pattern, "|->", ",")) return [];
  const [first, second] = split(value);
  return [...matched(pattern.operands[0], first), ...matched(pattern.operands[1], second)];
}

/** From conjuncts such as `i : NAT & i < n`. The ends of INT count for nothing, being too far apart. */
function betweenBounds(
  unknown: Declaration,
  conjuncts: readonly Formula[],
  isKnown: (formula: Formula) => boolean,
  site: Site,
): Code | undefined {
  const isIt = (formula: Formula) => formula.kind === "name" && formula.declaration === unknown;
  const [lower, upper]: [string[], string[]] = [[], []];
  const add = (bounds: string[], bound: Formula, by = 0) => {
    if (isKnown(bound) && !isOperation(bound, "MAXINT", "MININT"))
      bounds.push(shifted(site.value(bound).text, by));
  };
  for (const each of conjuncts) {
    if (isOperation(each, "<", "<=", ">", ">=")) {
      const [a, b] = each.operands;
      const [small, large] = each.operator.startsWith("<") ? [a, b] : [b, a];
      const gap = each.operator.endsWith("=") ? 0 : 1;
      if (isIt(small)) add(upper, large, -gap);
      if (isIt(large)) add(lower, small, gap);
    } else if (isOperation(each, ":") && isIt(each.operands[0])) {
      const [, set] = each.operands;
      const [from, to] = endsOf(set, site.meanings) ?? [];
      if (from) add(lower, from);
      if (to) add(upper, to);
      if (isOperation(set, "NATURAL", "NATURAL1")) add(lower, integer(0));
    }
  }
  const [[from], [to]] = [lower, upper];
  return from && to ? range(from, to, unknown.type, site) : undefined;
}
