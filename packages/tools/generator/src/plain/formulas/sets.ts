// The operators that make a set, as a list with nothing in it twice.

import { InputError } from "@b-machines/kernel";
import { isOperation, printFormula, type Formula, type Operation } from "@b-machines/language";
import { elementOf, operation, sidesOf, typeOf } from "@b-machines/system";
import { unsupported } from "../../refusal.ts";
import { isOwned, negated, pairOf, split, type Code } from "../code.ts";
import { plainShape } from "../shapes.ts";
import { attempt, type Site } from "../site.ts";
import { distinct, equal, generalised } from "../values/conversion.ts";
import { filtered, keysOf, mapped, newList, range } from "../values/lists.ts";
import { listedIndices } from "./inverse-images.ts";
import { sideOf } from "./membership.ts";
import { endsOf } from "./typing.ts";

/** As in the modules that run on the kernel. */
const MAX_LISTED = 1_000_000;

/** Nothing for an operator that makes no such list. */
export function listOf(node: Operation, site: Site): Code | undefined {
  const [a = node, b = node] = node.operands;
  const member = elementOf(typeOf(node));
  const where = (set: Formula, test: (each: Code) => string) =>
    filtered(site.list(set), test, site);
  const sideIn = (side: 0 | 1, set: Formula) => (each: Code) => site.has(split(each)[side], set);
  const sideOutside = (side: 0 | 1, set: Formula) => (each: Code) =>
    negated(sideIn(side, set)(each));
  const joined = (...lists: Code[]) => ({
    ...newList(`[${lists.map(itemsOf).join(", ")}]`, member),
    isLiteral: lists.some(({ isLiteral }) => isLiteral),
  });
  const each = (list: Code, body: (one: Code) => string) => mapped(list, "map", member, body, site);
  const all = (list: Code, body: (one: Code) => Code) =>
    mapped(list, "flatMap", member, (one) => body(one).text, site);

  switch (node.operator) {
    case "{}":
      return extension(node, site);
    case "BOOL":
      return keysOf(member, site);
    case "..":
    case "NAT":
    case "NAT1":
    case "INT":
      return interval(node, site);
    case "\\/":
      return distinct(joined(...node.operands.map((part) => site.list(part))), site);
    case "/\\": {
      const left = attempt(() => where(a, (one) => site.has(one, b)));
      return left instanceof InputError ? where(b, (one) => site.has(one, a)) : left;
    }
    case "-":
    case "\\":
      return where(a, (one) => negated(site.has(one, b)));
    case "*":
      return all(site.list(a), (x) => each(site.list(b), (y) => pairOf(x, y).text));
    case "union":
      return distinct(
        all(site.list(a), (one) => one),
        site,
      );
    case "id":
      return each(site.list(a), (one) => pairOf(one, one).text);
    case "dom":
      return listedIndices(node, site) ?? sideOf(site.list(a), 0, site);
    case "ran":
      return sideOf(site.list(a), 1, site);
    case "~":
      return each(site.list(a), (one) => pairOf(split(one)[1], split(one)[0]).text);
    case "image": {
      const keys = listedIndices(node, site);
      if (keys) return keys;
      const pairs = where(a, sideIn(0, b));
      // Pairs that have the same first side differ in their second.
      const isOfOne = isOperation(b, "{}") && b.operands.length === 1;
      return isOfOne ? each(pairs, (one) => split(one)[1].text) : sideOf(pairs, 1, site);
    }
    case "<|":
      return where(b, sideIn(0, a));
    case "<<|":
      return where(b, sideOutside(0, a));
    case "|>":
      return where(a, sideIn(1, b));
    case "|>>":
      return where(a, sideOutside(1, b));
    case "<+": {
      const keys = operation("dom", { kind: "set", element: sidesOf(member)[0] }, b);
      return joined(where(a, sideOutside(0, keys)), site.list(b));
    }
    case ";": {
      const onFrom = (first: Code) =>
        each(
          where(b, (second) => equal(split(first)[1], split(second)[0], site)),
          (second) => pairOf(split(first)[0], split(second)[1]).text,
        );
      return distinct(all(site.list(a), onFrom), site);
    }
    default:
      return undefined;
  }
}

function extension({ operands, type }: Operation, site: Site): Code {
  const members = operands.map((each) => generalised(site.value(each), site));
  const texts = members.map(({ text }) => text);
  const list = {
    text: `[${texts.join(", ")}]`,
    shape: plainShape(type ?? { kind: "boolean" }),
    isFresh: members.every(isOwned),
    isLiteral: true,
  };
  const areDistinct = operands.every(isWrittenOut) && new Set(texts).size === texts.length;
  return areDistinct || operands.length < 2 ? list : distinct(list, site);
}

/** Two of these are equal only if their texts are. */
function isWrittenOut(formula: Formula): boolean {
  if (isOperation(formula, "|->", ",", "TRUE", "FALSE"))
    return formula.operands.every(isWrittenOut);
  if (formula.kind === "name") return formula.declaration?.kind === "set element";
  return formula.kind === "integer" || formula.kind === "string";
}

function interval(node: Operation, site: Site): Code | undefined {
  const ends = endsOf(node, site.meanings);
  if (!ends) return undefined;
  const [from = 0, to = 0] = ends.map((each) => site.meanings.numberOf(each));
  if (to - from > MAX_LISTED)
    unsupported(node.span, `${printFormula(node)} is too large to list. Use a smaller interval`);
  return range(site.value(ends[0]).text, site.value(ends[1]).text, elementOf(typeOf(node)), site);
}

/** What stands for a list inside another's brackets. */
const itemsOf = ({ text, isLiteral }: Code) =>
  isLiteral && /^\[.+\]$/s.test(text) ? text.slice(1, -1) : `...${text}`;
