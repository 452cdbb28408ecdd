// The ways in which B0 writes a whole array: `(1..n) * {0}`, a list of maplets, and a lambda over its indices.

import { isOperation, type Formula, type Name } from "@b-machines/language";
import { declarationIn, elementOf, sidesOf, typeOf } from "@b-machines/system";
import { object } from "../../text.ts";
import { plain, type Code } from "../code.ts";
import {
  haveSameStarts,
  memberShape,
  plainShape,
  rowShape,
  type ArrayShape,
  type Dimension,
  type Shape,
} from "../shapes.ts";
import type { Site } from "../site.ts";
import { itemAt, tabulated } from "../values/arrays.ts";
import { owned } from "../values/conversion.ts";
import { typeText } from "../values/types.ts";
import { lengthOf } from "./membership.ts";
import {
  arrayShapeOn,
  domainOf,
  expanded,
  factorsOf,
  shapeOfMembers,
  TOTAL_FUNCTIONS,
} from "./typing.ts";

/** An array that is given by its sets of indices, and a rule for the item at each. */
interface Rule {
  readonly domain: Formula;
  readonly item: Formula;
  readonly indices: readonly Name[];
}

function ruleOf(node: Formula, site: Site): Rule | undefined {
  if (isOperation(node, "*") && typeOf(node).kind === "set") {
    const [domain, items] = [node.operands[0], site.expanded(node.operands[1])];
    if (!isOperation(items, "{}") || items.operands.length !== 1) return undefined;
    return { domain, item: items.operands[0], indices: [] };
  }
  if (node.kind !== "binder" || node.binder !== "%" || !node.body) return undefined;
  const domain = domainOf(node.variables, node.predicate);
  // Each name must be one index, and not a pair of them.
  if (!domain || factorsOf(domain, site.meanings).length !== node.variables.length)
    return undefined;
  return { domain, item: node.body, indices: node.variables };
}

/** The shape of the array that a formula writes, for a name that nothing else gives one. */
export function arrayShapeOf(written: Formula, site: Site): ArrayShape | undefined {
  const node = site.expanded(written);
  const type = typeOf(node);
  const rule = ruleOf(node, site);
  if (rule) {
    const item = arrayShapeOf(rule.item, site) ?? plainShape(typeOf(rule.item));
    return arrayShapeOn(rule.domain, type, item, site.meanings);
  }
  const maplets = mapletsOf(node, site);
  const [first, ...rest] = (maplets?.[0]?.keys ?? []).map((key, depth): Dimension => {
    const numbers = (maplets ?? []).map(({ keys }) => site.meanings.numberOf(keys[depth] ?? key));
    const from = numbers.reduce<number>((least, each) => Math.min(least, each ?? NaN), Infinity);
    return Number.isNaN(from)
      ? { kind: "keys", type: typeOf(key) }
      : { kind: "interval", type: typeOf(key), from };
  });
  if (!first || !maplets) return undefined;
  const item = plainShape(sidesOf(elementOf(type))[1]);
  const shape: ArrayShape = { kind: "array", type, dimensions: [first, ...rest], item };
  return literal(maplets, shape, 0, site) === undefined ? undefined : shape;
}

/** Nothing if the formula is not written as an array of this shape. */
export function arrayOf(node: Formula, shape: ArrayShape, site: Site): Code | undefined {
  const rule = ruleOf(node, site);
  const own = rule && arrayShapeOn(rule.domain, shape.type, shape.item, site.meanings);
  if (rule && own && haveSameStarts(own.dimensions, shape.dimensions)) {
    const marks = marksOf(rule, shape, site);
    if (marks) return marks;
    const itemFor = (indices: readonly Code[]) => {
      const bindings = rule.indices.flatMap((name, depth) =>
        indices[depth] ? [[declarationIn(name), indices[depth]] as const] : [],
      );
      return site.with(bindings, () => site.value(rule.item, shape.item));
    };
    const sets = factorsOf(rule.domain, site.meanings);
    return {
      text: rows(shape, sets, [], itemFor, rule.indices.length === 0, site),
      shape,
      isFresh: true,
    };
  }
  const maplets = mapletsOf(node, site);
  const text = maplets && literal(maplets, shape, 0, site);
  return text === undefined ? undefined : { text, shape, isFresh: true, isLiteral: true };
}

/** `%x.(x : D | bool(x : s))` for a list s. Marking each of its members is quicker than searching it for each index. */
function marksOf({ domain, item, indices }: Rule, shape: ArrayShape, site: Site): Code | undefined {
  const [test] = isOperation(item, "bool") ? item.operands : [];
  if (!test || !isOperation(test, ":") || indices.length === 0) return undefined;
  const [key, set] = [flattened(test.operands[0]), site.expanded(test.operands[1])];
  const isIndex = (each: Formula, depth: number) =>
    each.kind === "name" && each.declaration === indices[depth]?.declaration;
  if (key.length !== indices.length || !key.every(isIndex) || set.kind !== "name") return undefined;
  const unmarked = () => plain("false", shape.item.type);
  const blank = rows(shape, factorsOf(domain, site.meanings), [], unmarked, true, site);
  const members = site.list(set);
  const array = { text: site.claim("array"), shape };
  const member = { text: site.claim("member"), shape: memberShape(members.shape) };
  const mark = `if (${site.has(member, domain)}) ${itemAt(array, member, site).text} = true;`;
  const change = `(${array.text}) => { for (const ${member.text} of ${members.text}) ${mark} }`;
  return { text: `${site.file.support("changed")}(${blank}, ${change})`, shape, isFresh: true };
}

/** An array to fill in item by item. B0 lets code do that before the whole has a value. */
export function blankIn(set: Formula, site: Site): string | undefined {
  const [node, shape] = [expanded(set, site.meanings), shapeOfMembers(set, site.meanings)];
  if (shape.kind !== "array" || !isOperation(node, ...TOTAL_FUNCTIONS)) return undefined;
  const { type } = shape.item;
  const carrier = site.meanings.carrierOf(type);
  const item =
    carrier?.kind === "enumerated"
      ? `${site.meanings.identifierOf(carrier)}[0]`
      : type.kind === "boolean"
        ? "false"
        : type.kind === "integer" || carrier?.kind === "interval"
          ? "0"
          : undefined;
  const sets = factorsOf(node.operands[0], site.meanings);
  return item && rows(shape, sets, [], () => plain(item, type), true, site);
}

function rows(
  shape: Shape,
  [set, ...inner]: readonly Formula[],
  outer: readonly Code[],
  itemFor: (indices: readonly Code[]) => Code,
  isUniform: boolean,
  site: Site,
): string {
  if (!set || shape.kind !== "array") return owned(itemFor(outer), site);
  const row = rowShape(shape);
  const length = isUniform && row.kind === "scalar" ? lengthOf(set, site) : undefined;
  if (length)
    return `${site.file.support("filled")}<${typeText(row, site.meanings)}>(${length}, ${itemFor(outer).text})`;
  const rowFor = (index: Code) => rows(row, inner, [...outer, index], itemFor, isUniform, site);
  return tabulated(shape, site.list(set), rowFor, site).text;
}

interface Maplet {
  readonly keys: readonly Formula[];
  readonly item: Formula;
}

/** The parts of `a |-> b |-> c`. */
const flattened = (key: Formula): Formula[] =>
  isOperation(key, "|->", ",") ? [...flattened(key.operands[0]), key.operands[1]] : [key];

function mapletsOf(node: Formula, site: Site): Maplet[] | undefined {
  if (!isOperation(node, "{}")) return undefined;
  const maplets = node.operands.flatMap((each) =>
    isOperation(each, "|->", ",")
      ? {
          keys: flattened(each.operands[0]).map((key) => site.expanded(key)),
          item: each.operands[1],
        }
      : [],
  );
  return maplets.length === node.operands.length ? maplets : undefined;
}

/** Nothing unless the keys are known, and are just those of an array of this shape. */
function literal(
  maplets: readonly Maplet[],
  shape: Shape,
  depth: number,
  site: Site,
): string | undefined {
  const [first] = maplets;
  if (first?.keys.length === depth)
    return maplets.length === 1 ? owned(site.value(first.item, shape), site) : undefined;
  if (shape.kind !== "array" || (!first && depth > 0)) return undefined;
  const groups = new Map<string | undefined, Maplet[]>();
  for (const each of maplets) {
    const key = keyOf(each.keys[depth], site);
    groups.set(key, [...(groups.get(key) ?? []), each]);
  }
  const [dimension] = shape.dimensions;
  const carrier = site.meanings.carrierOf(dimension.type);
  const keys =
    dimension.kind === "interval"
      ? Array.from(groups, (_, index) => String(dimension.from + index))
      : carrier?.kind === "enumerated"
        ? carrier.elements
        : ["false", "true"];
  const texts = keys.map((key) => literal(groups.get(key) ?? [], rowShape(shape), depth + 1, site));
  if (keys.length !== groups.size || !texts.every((each) => each !== undefined)) return undefined;
  if (dimension.kind === "keys")
    return `(${object(keys.map((key, index) => [key, texts[index] ?? ""]))})`;
  // The rows of an array all have the same length.
  const sizes = new Set([...groups.values()].map(({ length }) => length));
  return sizes.size > 1 ? undefined : `[${texts.join(", ")}]`;
}

function keyOf(key: Formula | undefined, site: Site): string | undefined {
  if (!key) return undefined;
  if (isOperation(key, "TRUE", "FALSE")) return key.operator.toLowerCase();
  if (key.kind === "name" && key.declaration?.kind === "set element") return key.declaration.name;
  return site.meanings.numberOf(key)?.toString();
}
