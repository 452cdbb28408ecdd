// Expressions, each in the shape that it most directly has.

import { isOperation, type Binder, type Formula, type Operation } from "@b-machines/language";
import { declarationIn, elementOf, tupleOf, typeOf } from "@b-machines/system";
import { unsupported } from "../../refusal.ts";
import { object, quoted } from "../../text.ts";
import { numeral, pairOf, plain, split, unpacked, type Code } from "../code.ts";
import { fieldShape, isSameShape, plainShape, type Shape } from "../shapes.ts";
import type { Site } from "../site.ts";
import { fieldOf, isArray, itemAt } from "../values/arrays.ts";
import { converted, distinct, generalised, lookedUp, owned } from "../values/conversion.ts";
import { mapped } from "../values/lists.ts";
import { checked, product } from "./arithmetic.ts";
import { arrayOf } from "./array-forms.ts";
import { collected } from "./binders.ts";
import { lengthOf } from "./membership.ts";
import { refuse } from "./predicates.ts";
import { filled, onSequences } from "./sequences.ts";
import { listOf } from "./sets.ts";

/** `wanted` is a hint, which spares a conversion where it is taken. */
export function expression(
  node: Exclude<Formula, { kind: "name" }>,
  wanted: Shape | undefined,
  site: Site,
): Code {
  const array = wanted?.kind === "array" ? arrayOf(node, wanted, site) : undefined;
  if (array) return array;
  switch (node.kind) {
    case "integer":
      return numeral(
        site.meanings.numberOf(node) ??
          unsupported(node.span, "a number cannot hold this integer exactly. Keep within 2 ** 53"),
      );
    case "string":
      return { ...plain(quoted(node.text), typeOf(node)), isLiteral: true };
    case "field":
      return fieldOf(site.value(node.record), node.field, site);
    case "rec": {
      const type = typeOf(node);
      const labels = type.kind === "record" ? [...type.fields.keys()] : [];
      const fields = node.fields.map(({ name, value }, index) => {
        const label = name ?? labels[index] ?? "";
        return [label, site.value(value, wanted && fieldShape(wanted, label))] as const;
      });
      return {
        text: `(${object(fields.map(([name, code]) => [name, owned(code, site)]))})`,
        shape: {
          kind: "record",
          type,
          fields: new Map(fields.map(([name, { shape }]) => [name, shape])),
        },
        isFresh: true,
        isLiteral: true,
      };
    }
    case "binder":
      return bound(node, site);
    case "operation":
      return (
        onSequences(node, wanted, site) ??
        (typeOf(node).kind === "set" ? listOf(node, site) : undefined) ??
        operated(node, wanted, site)
      );
    case "real":
    case "struct":
      return refuse(node);
  }
}

function operated(node: Operation, wanted: Shape | undefined, site: Site): Code {
  const [a = node, b = node, c = node] = node.operands;
  const text = (formula: Formula) => site.value(formula).text;
  const call = (name: "divide" | "modulo" | "power") =>
    plain(`${site.file.support(name)}(${text(a)}, ${text(b)})`);
  switch (node.operator) {
    case "TRUE":
    case "FALSE":
      return plain(node.operator.toLowerCase(), typeOf(node));
    case "bool":
      return plain(site.test(a), typeOf(node));
    case "MAXINT":
      return numeral(site.meanings.system.maxint);
    case "MININT":
      return numeral(site.meanings.system.minint);
    case "neg":
      // JavaScript's own negation of 0 is -0.
      return a.kind === "integer" ? numeral(0 - Number(text(a))) : plain(`(0 - ${text(a)})`);
    case "+":
    case "-":
      return checked(`${text(a)} ${node.operator} ${text(b)}`, node, site);
    case "*":
      return checked(product(text(a), text(b), site), node, site);
    case "/":
      return call("divide");
    case "mod":
      return call("modulo");
    case "**":
      return call("power");
    case "card":
      return plain(lengthOf(a, site) ?? `${site.list(a).text}.length`);
    case "min":
    case "max": {
      const set = site.expanded(a);
      const math = `Math.${node.operator}`;
      if (isOperation(set, "{}") && set.operands.length > 0)
        return plain(`${math}(${set.operands.map(text).join(", ")})`);
      return plain(`${filled(site.list(a), site)}.reduce((a, b) => ${math}(a, b))`);
    }
    case "|->":
    case ",":
      return pairOf(generalised(site.value(a), site), generalised(site.value(b), site));
    case "@prj1":
      return split(site.value(a))[0];
    case "@prj2":
      return split(site.value(a))[1];
    case "apply":
      return applied(node, site);
    case "IF": {
      const [condition, first, second] = [
        site.test(a),
        site.value(b, wanted),
        site.value(c, wanted),
      ];
      const shape = isSameShape(first.shape, second.shape) ? first.shape : plainShape(typeOf(node));
      const [yes, no] = [first, second].map((each) => converted(each, shape, site).text);
      return { text: `(${condition} ? ${yes ?? ""} : ${no ?? ""})`, shape, isLiteral: true };
    }
    case "INTEGER":
    case "NATURAL":
    case "NATURAL1":
    case "STRING":
      return unsupported(
        node.span,
        `${node.operator} is infinite, so it cannot be listed. Bound it`,
      );
    default:
      return refuse(node);
  }
}

function applied(node: Operation, site: Site): Code {
  const [written = node, ...args] = node.operands;
  const [f, key] = [site.expanded(written), generalised(site.value(tupleOf(args)), site)];
  if (isOperation(f, "succ", "pred"))
    return checked(`${key.text} ${f.operator === "succ" ? "+" : "-"} 1`, node, site);
  if (isOperation(f, "prj1", "prj2")) return split(key)[f.operator === "prj1" ? 0 : 1];
  if (f.kind === "binder" && f.binder === "%") {
    const { body = f } = f;
    const values = unpacked(key, f.variables.length);
    const bindings = f.variables.map(
      (each, index) => [declarationIn(each), values[index] ?? key] as const,
    );
    return unbounded(site, () => site.with(bindings, () => site.value(body)));
  }
  const held = site.value(f);
  return isArray(held) ? itemAt(held, key, site) : lookedUp(held, key, site);
}

/** For a formula that is not an implementation's own code, so that no proof keeps its arithmetic in INT. */
export function unbounded<T>(site: Site, translate: () => T): T {
  const { isBounded } = site;
  site.isBounded = false;
  try {
    return translate();
  } finally {
    site.isBounded = isBounded;
  }
}

function bound(node: Binder, site: Site): Code {
  const type = typeOf(node);
  const general = (formula: Formula) => generalised(site.value(formula), site);
  const [tuple, body] = [() => general(tupleOf(node.variables)), () => general(node.body ?? node)];
  switch (node.binder) {
    case "{|}":
      return collected(node, elementOf(type), () => tuple().text, site);
    case "%":
      return collected(node, elementOf(type), () => pairOf(tuple(), body()).text, site);
    case "UNION": {
      const sets = collected(node, type, () => body().text, site);
      return distinct(
        mapped(sets, "flatMap", elementOf(type), ({ text }) => text, site),
        site,
      );
    }
    case "SIGMA":
    case "PI": {
      const terms = collected(node, type, () => body().text, site);
      const [a, b] = [site.claim("total"), site.claim("term")];
      const [step, start] = node.binder === "PI" ? [product(a, b, site), 1] : [`${a} + ${b}`, 0];
      return plain(
        `${terms.text}.reduce((${a}, ${b}) => ${site.file.support("exact")}(${step}), ${start})`,
      );
    }
    default:
      return refuse(node);
  }
}
