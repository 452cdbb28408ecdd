// `x : S`, by the form of S wherever that spares listing it.

import { isOperation, type Formula, type Operation } from "@b-machines/language";
import { declarationIn, elementOf, operation, sidesOf, typeOf } from "@b-machines/system";
import { allOf, anyOf, negated, pairOf, shifted, split, unpacked, type Code } from "../code.ts";
import { haveSameStarts, isSequence, sequenceShape } from "../shapes.ts";
import type { Site } from "../site.ts";
import { everyRow, fieldOf, hasKey, isArray, itemAt, type ArrayCode } from "../values/arrays.ts";
import { contains, distinct, equal, generalised } from "../values/conversion.ts";
import { every, mapped, some } from "../values/lists.ts";
import {
  arrayShapeOn,
  endsOf,
  factorsOf,
  isWholeType,
  SEQUENCES,
  TOTAL_FUNCTIONS,
} from "./typing.ts";

const PARTIAL_FUNCTIONS = ["+->", ">+>", "+->>", ">+>>"] as const;
const RELATIONS = ["<->", "<<->", "<->>", "<<->>"] as const;

export function membership(element: Code, written: Formula, site: Site): string {
  const set = site.expanded(written);
  const { text } = element;
  const ends = endsOf(set, site.meanings);
  if (ends)
    return `(${site.value(ends[0]).text} <= ${text} && ${text} <= ${site.value(ends[1]).text})`;
  // A value has its type already, and a set parameter's argument may be only a part of that.
  if (isWholeType(set, site.meanings) || isOperation(set, "INTEGER", "STRING")) return "true";
  if (set.kind === "name" && set.declaration?.kind === "set") {
    const carrier = site.meanings.carrierOf(elementOf(typeOf(set)));
    if (carrier?.kind === "parameter") return `this.#${carrier.identifier}.has(${text})`;
  }
  if (set.kind === "struct")
    return allOf(
      ...set.fields.map(({ name = "", value }) => site.has(fieldOf(element, name, site), value)),
    );
  if (set.kind === "binder" && set.binder === "{|}") {
    const values = unpacked(element, set.variables.length);
    const bindings = set.variables.map(
      (each, index) => [declarationIn(each), values[index] ?? element] as const,
    );
    return site.with(bindings, () => site.test(set.predicate));
  }
  const byForm = set.kind === "operation" ? byOperator(element, set, site) : undefined;
  if (byForm !== undefined) return byForm;
  const held = site.value(set);
  if (!isArray(held)) return contains(held, element, site);
  const [key, item] = split(element);
  return allOf(hasKey(held, key, site), equal(itemAt(held, key, site), item, site));
}

function byOperator(element: Code, set: Operation, site: Site): string | undefined {
  const [a = set, b = set] = set.operands;
  const has = (part: Formula) => site.has(element, part);
  const sideIn = (side: 0 | 1, part: Formula) => site.has(split(element)[side], part);
  if (isOperation(set, ...SEQUENCES)) return inSequences(element, set, site);
  if (isOperation(set, ...TOTAL_FUNCTIONS, ...PARTIAL_FUNCTIONS, ...RELATIONS))
    return inRelations(element, set, site);
  switch (set.operator) {
    case "NATURAL":
      return `(${element.text} >= 0)`;
    case "NATURAL1":
      return `(${element.text} >= 1)`;
    case "{}": {
      const texts = set.operands.map((each) => site.value(each).text);
      const isOnce = (each: Formula) =>
        site.value(each).isLiteral === true && new Set(texts).size === texts.length;
      const test = (each: Formula) => equal(element, site.value(each), site);
      return anyOf(...site.narrowing.alternatives(set.operands, test, isOnce));
    }
    case "\\/":
      return anyOf(...set.operands.map(has));
    case "/\\":
      return allOf(...set.operands.map(has));
    case "-":
    case "\\":
      return allOf(has(a), negated(has(b)));
    case "*":
      return allOf(sideIn(0, a), sideIn(1, b));
    case "POW":
    case "FIN":
    case "POW1":
    case "FIN1": {
      const members = generalised(element, site);
      const isFilled = set.operator.endsWith("1") ? `(${members.text}.length > 0)` : "true";
      return allOf(
        isFilled,
        every(members, (each) => site.has(each, a), site),
      );
    }
    case "~":
      return site.has(pairOf(split(element)[1], split(element)[0]), a);
    case "<|":
      return allOf(sideIn(0, a), has(b));
    case "<<|":
      return allOf(negated(sideIn(0, a)), has(b));
    case "|>":
      return allOf(sideIn(1, b), has(a));
    case "|>>":
      return allOf(negated(sideIn(1, b)), has(a));
    case "dom":
      return leadsTo(element, a, () => "true", site);
    case "ran":
      return some(site.list(a), (each) => equal(split(each)[1], element, site), site);
    case "image": {
      const relation = site.expanded(a);
      if (!isOperation(relation, "~")) return undefined;
      return leadsTo(element, relation.operands[0], (item) => site.has(item, b), site);
    }
    default:
      return undefined;
  }
}

/** Whether a relation takes a key to something that passes a test. In an array, that is one look. */
function leadsTo(key: Code, written: Formula, test: (item: Code) => string, site: Site): string {
  const relation = site.expanded(written);
  if (isOperation(relation, "|>", "|>>", "<|", "<<|")) {
    const [a, b] = relation.operands;
    const passes = (code: Code, set: Formula) =>
      relation.operator.length === 2 ? site.has(code, set) : negated(site.has(code, set));
    return relation.operator.startsWith("|")
      ? leadsTo(key, a, (item) => allOf(passes(item, b), test(item)), site)
      : allOf(passes(key, a), leadsTo(key, b, test, site));
  }
  const held = site.value(relation);
  if (isArray(held)) return allOf(hasKey(held, key, site), test(itemAt(held, key, site)));
  return some(held, (each) => allOf(equal(split(each)[0], key, site), test(split(each)[1])), site);
}

function inSequences(element: Code, set: Operation, site: Site): string {
  const [items = set] = set.operands;
  const pairs = () => generalised(element, site);
  const size = `${(isSequence(element.shape) ? element : pairs()).text}.length`;
  const isIndex = ({ text }: Code) => `(1 <= ${text} && ${text} <= ${size})`;
  const typing =
    isArray(element) && isSequence(element.shape)
      ? everyRow(element, (item) => site.has(item, items), site)
      : allOf(
          isUnique(pairs(), 0, site),
          every(
            pairs(),
            (each) => allOf(isIndex(split(each)[0]), site.has(split(each)[1], items)),
            site,
          ),
        );
  return allOf(
    typing,
    set.operator.endsWith("1") ? `(${size} > 0)` : "true",
    set.operator.startsWith("seq") ? "true" : isUnique(pairs(), 1, site),
    set.operator === "perm" ? covers(pairs(), 1, items, site) : "true",
  );
}

function inRelations(element: Code, set: Operation, site: Site): string {
  const { operator } = set;
  const [from = set, to = set] = set.operands;
  const pairs = () => generalised(element, site);
  const isTotal = isOperation(set, ...TOTAL_FUNCTIONS, "<<->", "<<->>");
  const { type } = element.shape;
  const wanted = isTotal && arrayShapeOn(from, type, sequenceShape(type).item, site.meanings);
  const isBetween = (each: Code) =>
    allOf(site.has(split(each)[0], from), site.has(split(each)[1], to));
  const typing =
    wanted && isArray(element) && haveSameStarts(wanted.dimensions, element.shape.dimensions)
      ? isArrayOn(element, factorsOf(from, site.meanings), to, site)
      : allOf(
          every(pairs(), isBetween, site),
          operator.startsWith("<") ? "true" : isUnique(pairs(), 0, site),
          isTotal ? covers(pairs(), 0, from, site) : "true",
        );
  return allOf(
    typing,
    operator.startsWith(">") ? isUnique(pairs(), 1, site) : "true",
    operator.endsWith(">>") ? covers(pairs(), 1, to, site) : "true",
  );
}

function isArrayOn(
  array: ArrayCode,
  [indices, ...inner]: readonly Formula[],
  items: Formula,
  site: Site,
): string {
  const test = (row: Code) =>
    inner.length > 0 && isArray(row) ? isArrayOn(row, inner, items, site) : site.has(row, items);
  const length = indices && lengthOf(indices, site);
  return allOf(
    length ? `(${array.text}.length === ${length})` : "true",
    everyRow(array, test, site),
  );
}

/** The number of integers in a set, if it is an interval. */
export function lengthOf(set: Formula, site: Site): string | undefined {
  const ends = endsOf(set, site.meanings);
  if (!ends) return undefined;
  const [from, to] = ends.map((each) => site.meanings.numberOf(each));
  const last = site.value(ends[1]).text;
  if (from === undefined)
    return `Math.max(0, ${site.value(operation("-", typeOf(ends[1]), ends[1], ends[0])).text} + 1)`;
  const length = shifted(last, 1 - from);
  return to !== undefined && to >= from ? length : `Math.max(0, ${length})`;
}

function isUnique(pairs: Code, side: 0 | 1, site: Site): string {
  return `(${sideOf(pairs, side, site).text}.length === ${pairs.text}.length)`;
}

function covers(pairs: Code, side: 0 | 1, set: Formula, site: Site): string {
  const isMet = (wanted: Code) =>
    some(pairs, (each) => equal(split(each)[side], wanted, site), site);
  return every(site.list(set), isMet, site, "wanted");
}

/** A relation's domain or range. */
export function sideOf(pairs: Code, side: 0 | 1, site: Site): Code {
  const type = sidesOf(elementOf(pairs.shape.type))[side];
  return distinct(
    mapped(pairs, "map", type, (each) => split(each)[side].text, site),
    site,
  );
}
