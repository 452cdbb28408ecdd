// Relations and functions. A function is kept as a domain and a value at each point wherever an
// operator allows it, since the solver can then apply it without a quantifier.

import { pair, type Type } from "@b-machines/language";
import { sidesOf } from "@b-machines/system";
import { lookUpOf } from "./look-up.ts";
import { partTypesOf, type Script } from "./script.ts";
import { filtered, flatMapped, mapped, union } from "./sets.ts";
import {
  choose,
  descriptionOf,
  equal,
  firstOf,
  fromTerms,
  listed,
  makeSet,
  secondOf,
  termOf,
  type Mapping,
  type Symbolic,
  type SymbolicSet,
} from "./symbolic.ts";
import { bisected, indexOf, literalKeyOf, sortedByNumber } from "./tables.ts";
import { allOf, and, implies, not, type Term } from "./terms.ts";

export function functionOf(script: Script, range: Type, mapping: Mapping): SymbolicSet {
  const { domain } = mapping;
  const at = script.nested(mapping.at);
  const has = (both: Symbolic) =>
    and(domain.has(firstOf(both)), equal(at(firstOf(both)), secondOf(both)));
  return {
    ...mapped(script, domain, pair(domain.element, range), (x) => [x, at(x)], has),
    mapping: { domain, at },
  };
}

export function domainOf(script: Script, r: SymbolicSet): SymbolicSet {
  const origin = { operator: "dom", operands: [r] } as const;
  return r.mapping?.domain ?? { ...mapped(script, r, sidesOf(r.element)[0], firstOf), origin };
}

export function rangeOf(script: Script, r: SymbolicSet): SymbolicSet {
  return {
    ...mapped(script, r, sidesOf(r.element)[1], secondOf),
    origin: { operator: "ran", operands: [r] },
  };
}

export function inverse(script: Script, r: SymbolicSet): SymbolicSet {
  const [from, to] = sidesOf(r.element);
  const swap = (both: Symbolic) => [secondOf(both), firstOf(both)];
  const swapped = mapped(script, r, pair(to, from), swap, (both) => r.has(swap(both)));
  const table = asTable(script, swapped);
  const [forth, back] = [r.mapping, table?.mapping];
  if (!table || !forth || !back) return table ?? swapped;
  // The solver would have to try every row to see that one table undoes the other.
  const at = (y: Symbolic) => {
    const x = back.at(y);
    script.assume(implies(back.domain.has(y), and(forth.domain.has(x), equal(forth.at(x), y))));
    return x;
  };
  return { ...table, mapping: { ...back, at } };
}

export function restrictDomain(
  script: Script,
  r: SymbolicSet,
  keeps: (x: Symbolic) => Term,
): SymbolicSet {
  if (!r.mapping) return filtered(script, r, (both) => keeps(firstOf(both)));
  return functionOf(script, sidesOf(r.element)[1], {
    ...r.mapping,
    domain: filtered(script, r.mapping.domain, keeps),
  });
}

export function restrictRange(
  script: Script,
  r: SymbolicSet,
  keeps: (y: Symbolic) => Term,
): SymbolicSet {
  const { mapping } = r;
  return mapping
    ? restrictDomain(script, r, (x) => keeps(mapping.at(x)))
    : filtered(script, r, (both) => keeps(secondOf(both)));
}

/** The image of a single value. */
export function imagesOf(script: Script, r: SymbolicSet, x: Symbolic): SymbolicSet {
  const element = sidesOf(r.element)[1];
  if (r.mapping)
    return listed(script, element, [{ value: r.mapping.at(x), guard: r.mapping.domain.has(x) }]);
  return makeSet(script, {
    element,
    has: (y) => r.has([x, y]),
    entries: () =>
      r.entries()?.map(({ value, guard }) => ({
        value: secondOf(value),
        guard: and(guard, equal(firstOf(value), x)),
      })),
  });
}

export function image(script: Script, r: SymbolicSet, source: SymbolicSet): SymbolicSet {
  if (r.entries())
    return mapped(script, restrictDomain(script, r, source.has), sidesOf(r.element)[1], secondOf);
  return flatMapped(script, source, sidesOf(r.element)[1], (x) => imagesOf(script, r, x));
}

/** What a listed function gives outside its domain. It is one value, so no two terms disagree on it. */
export function defaultValueOf(script: Script, type: Type): Symbolic {
  if (type.kind === "pair" || type.kind === "record")
    return partTypesOf(type).map((part) => defaultValueOf(script, part));
  if (type.kind !== "set")
    return termOf(script.valueDeterminedBy("default", script.sortsOf(type), () => undefined)[0]);
  if (type.element.kind !== "pair") return listed(script, type.element, []);
  const [from, to] = sidesOf(type.element);
  const empty = functionOf(script, to, {
    domain: listed(script, from, []),
    at: () => defaultValueOf(script, to),
  });
  return from.kind === "integer" ? { ...empty, length: "0" } : empty;
}

/** Some element of a set if it has one, and otherwise any value. */
function someElement(script: Script, set: SymbolicSet): Symbolic {
  const entries = set.entries();
  if (entries)
    return entries.reduceRight(
      (rest, { value, guard }) => choose(script, guard, value, rest),
      defaultValueOf(script, set.element),
    );
  const valueOf = (terms: Term[]) => fromTerms(script, set.element, terms);
  const chosen = script.valueDeterminedBy(
    `choice ${descriptionOf(script, set)}`,
    script.sortsOf(set.element),
    (terms) => {
      script.assume(set.every(() => set.has(valueOf(terms))));
    },
  );
  return valueOf(chosen);
}

export function apply(script: Script, r: SymbolicSet, x: Symbolic): Symbolic {
  return r.mapping ? r.mapping.at(x) : someElement(script, imagesOf(script, r, x));
}

export function isFunction(r: SymbolicSet): Term {
  return r.mapping ? "true" : determines(r, firstOf, secondOf);
}

export const isInjective = (r: SymbolicSet): Term => determines(r, secondOf, firstOf);

/** Any two pairs of r that are equal on the side `given` are equal on the side `then`. */
function determines(r: SymbolicSet, given: typeof firstOf, then: typeof firstOf): Term {
  const groups = indexOf(r.entries(), ({ value }) => given(value));
  if (!groups)
    return r.every((p) =>
      r.every((q) => implies(equal(given(p), given(q)), equal(then(p), then(q)))),
    );
  return allOf(
    [...groups.values()].map((group) =>
      allOf(
        group.flatMap((p, index) =>
          (group[0]?.guard === "true" ? group.slice(0, 1) : group.slice(0, index)).map((q) =>
            implies(and(p.guard, q.guard), equal(then(p.value), then(q.value))),
          ),
        ),
      ),
    ),
  );
}

/** A long list of maplets from distinct literals, as a function. */
function asTable(script: Script, r: SymbolicSet): SymbolicSet | undefined {
  const entries = r.entries();
  const index = indexOf(entries, ({ value }) => firstOf(value));
  if (!index || index.size !== entries?.length) return undefined;
  const items = new Map([...index].map(([key, [only]]) => [key, only && secondOf(only.value)]));
  const rows = sortedByNumber(index)?.flatMap(([key, same]) =>
    same.map(({ value }) => [key, secondOf(value)] as const),
  );
  const [domain, [from, to]] = [domainOf(script, r), sidesOf(r.element)];
  const spelledOut = (x: Symbolic) =>
    rows
      ? bisected<Symbolic>(rows, termOf(x), (...cases) => choose(script, ...cases))
      : entries
          .map(({ value }) => value)
          .reduce(
            (rest, row) => choose(script, equal(firstOf(row), x), secondOf(row), rest),
            secondOf(entries[0]?.value ?? ""),
          );
  const values = entries.map(({ value }) => secondOf(value));
  const lookUp = lookUpOf(script, from, to, values, spelledOut);
  const at = (x: Symbolic) => {
    const [key, otherwise] = [literalKeyOf(x), defaultValueOf(script, to)];
    const item = key === undefined ? lookUp(x) : (items.get(key) ?? otherwise);
    return choose(script, domain.has(x), item, otherwise);
  };
  return { ...r, mapping: { domain, at } };
}

/** Marks a listed relation as a function where its entries alone show that it is one. */
export function markedIfFunction(script: Script, r: SymbolicSet): SymbolicSet {
  const count = r.entries()?.length ?? Infinity;
  if (r.element.kind !== "pair") return r;
  if (count > script.maxListed) return asTable(script, r) ?? r;
  if (isFunction(r) !== "true") return r;
  return { ...r, mapping: { domain: domainOf(script, r), at: (x) => apply(script, r, x) } };
}

export function override(script: Script, r: SymbolicSet, update: SymbolicSet): SymbolicSet {
  const changed = domainOf(script, update);
  const [f, g] = [r.mapping, update.mapping];
  if (!f || !g)
    return union(
      script,
      restrictDomain(script, r, (x) => not(changed.has(x))),
      update,
    );
  return functionOf(script, sidesOf(r.element)[1], {
    domain: union(script, f.domain, changed),
    at: (x) => choose(script, changed.has(x), g.at(x), f.at(x)),
  });
}

export function compose(script: Script, r: SymbolicSet, q: SymbolicSet): SymbolicSet {
  const [[from], [, to]] = [sidesOf(r.element), sidesOf(q.element)];
  const [f, g] = [r.mapping, q.mapping];
  if (f && g) {
    const domain = filtered(script, f.domain, (x) => g.domain.has(f.at(x)));
    return functionOf(script, to, { domain, at: (x) => g.at(f.at(x)) });
  }
  return flatMapped(
    script,
    r,
    pair(from, to),
    (both) =>
      mapped(script, imagesOf(script, q, secondOf(both)), pair(from, to), (z) => [
        firstOf(both),
        z,
      ]),
    (both) => not(imagesOf(script, r, firstOf(both)).every((y) => not(q.has([y, secondOf(both)])))),
  );
}
