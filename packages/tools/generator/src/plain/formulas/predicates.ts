// Predicates, as tests that are read from the left.

import { isEmptyLiteral, isOperation, printFormula, type Formula } from "@b-machines/language";
import { unsupported } from "../../refusal.ts";
import { allOf, anyOf, negated, plain } from "../code.ts";
import type { Site } from "../site.ts";
import { isArray } from "../values/arrays.ts";
import { equal } from "../values/conversion.ts";
import { every } from "../values/lists.ts";
import { exists, forAll } from "./binders.ts";
import { hasEveryIndex } from "./inverse-images.ts";

export function test(node: Formula, site: Site): string {
  if (node.kind === "binder" && node.binder === "!") return forAll(node, site);
  if (node.kind === "binder" && node.binder === "#") return exists(node, site);
  if (node.kind !== "operation") return refuse(node);
  const [a = node, b = node, c = node] = node.operands;
  switch (node.operator) {
    case "btrue":
      return "true";
    case "bfalse":
      return "false";
    case "&":
      return allOf(...node.operands.map((each) => site.test(each)));
    case "or":
      return anyOf(...alternatives(node.operands, site));
    case "=>":
      return anyOf(negated(site.test(a)), site.test(b));
    case "<=>": {
      const truthOf = (each: Formula) => plain(site.test(each), { kind: "boolean" });
      return equal(truthOf(a), truthOf(b), site);
    }
    case "not":
      return negated(site.test(a));
    case "IF":
      return `(${site.test(a)} ? ${site.test(b)} : ${site.test(c)})`;
    case "=":
      return equality(a, b, site);
    case "/=":
      return negated(equality(a, b, site));
    case ":":
      return site.has(site.value(a), b);
    case "/:":
      return negated(site.has(site.value(a), b));
    case "<:":
      return inclusion(a, b, site);
    case "/<:":
      return negated(inclusion(a, b, site));
    case "<<:":
      return allOf(inclusion(a, b, site), negated(inclusion(b, a, site)));
    case "/<<:":
      return anyOf(negated(inclusion(a, b, site)), inclusion(b, a, site));
    case "<":
    case "<=":
    case ">":
    case ">=":
      return `(${site.value(a).text} ${node.operator} ${site.value(b).text})`;
    default:
      return refuse(node);
  }
}

/** The operands of `or`, or the conditions of an IF. */
export function alternatives(predicates: readonly Formula[], site: Site): string[] {
  const areDistinct = new Set(predicates.map(printFormula)).size === predicates.length;
  const rulesOutOne = (each: Formula) =>
    areDistinct && isOperation(each, "=") && isLiteral(each.operands[1]);
  return site.narrowing.alternatives(predicates, (each) => site.test(each), rulesOutOne);
}

const isLiteral = (formula: Formula) =>
  formula.kind === "integer" ||
  (formula.kind === "name" && formula.declaration?.kind === "set element");

function equality(a: Formula, b: Formula, site: Site): string {
  if (isEmptyLiteral(a) && !isEmptyLiteral(b)) return equality(b, a, site);
  const isWhole = hasEveryIndex(a, b, site) ?? hasEveryIndex(b, a, site);
  if (isWhole) return isWhole;
  const left = site.value(a);
  if (!isEmptyLiteral(b)) {
    const right = site.value(b);
    // Inclusion can test a set by its form, where comparing two lists would search one for each member of the other.
    const areLists = left.shape.kind === "set" && right.shape.kind === "set";
    return areLists
      ? allOf(inclusion(b, a, site), inclusion(a, b, site))
      : equal(left, right, site);
  }
  const isFlat =
    isArray(left) && left.shape.dimensions.map(({ kind }) => kind).join() === "interval";
  return `(${(isFlat ? left : site.list(a)).text}.length === 0)`;
}

const inclusion = (a: Formula, b: Formula, site: Site) =>
  every(site.list(a), (each) => site.has(each, b), site);

export function refuse(node: Formula): never {
  const what =
    node.kind === "operation" ? node.operator : node.kind === "binder" ? node.binder : node.kind;
  unsupported(
    node.span,
    `this use of ${what} has no plain form. Compute it with a loop in an implementation`,
  );
}
