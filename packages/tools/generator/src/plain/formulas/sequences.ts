// The operators on sequences, which are arrays that start from 1.

import type { Formula, Operation } from "@b-machines/language";
import { typeOf } from "@b-machines/system";
import { plain, type Code } from "../code.ts";
import { isSequence, sequenceShape, type ArrayShape, type Shape } from "../shapes.ts";
import type { Site } from "../site.ts";
import type { ArrayCode } from "../values/arrays.ts";
import { converted, owned } from "../values/conversion.ts";
import { typed } from "../values/types.ts";

function sequenceIn(formula: Formula, site: Site): ArrayCode {
  const code = site.value(formula);
  const shape = isSequence(code.shape) ? code.shape : sequenceShape(typeOf(formula));
  return { ...converted(code, shape, site), shape };
}

/** Nothing for an operator that is not one of them. */
export function onSequences(
  node: Operation,
  wanted: Shape | undefined,
  site: Site,
): Code | undefined {
  const [a = node, b = node] = node.operands;
  if ([node, a].every((each) => typeOf(each).kind === "string")) return undefined;
  const written = (shape: ArrayShape, parts: readonly string[]): Code => ({
    text: `[${parts.join(", ")}]`,
    shape,
    isFresh: true,
    isLiteral: true,
  });
  const item = (formula: Formula, shape: ArrayShape) =>
    owned(site.value(formula, shape.item), site);
  const spread = (code: Code) => `...${isFlat(code.shape) ? code.text : owned(code, site)}`;
  const cut = (call: string, mustHaveItems = false): Code => {
    const whole = sequenceIn(a, site);
    const text = mustHaveItems ? filled(whole, site) : typed(whole, site);
    return { text: `${text}.${call}`, shape: whole.shape, isFresh: isFlat(whole.shape) };
  };

  switch (node.operator) {
    case "[]": {
      const shape = wanted && isSequence(wanted) ? wanted : sequenceShape(typeOf(node));
      return written(
        shape,
        node.operands.map((each) => item(each, shape)),
      );
    }
    case "size":
      return typeOf(a).kind === "string" ? undefined : plain(`${sequenceIn(a, site).text}.length`);
    case "first":
    case "last": {
      const whole = sequenceIn(a, site);
      const index = node.operator === "first" ? "0" : `${whole.text}.length - 1`;
      return { text: `${filled(whole, site)}[${index}]`, shape: whole.shape.item };
    }
    case "front":
      return cut("slice(0, -1)", true);
    case "tail":
      return cut("slice(1)", true);
    case "rev":
      return cut("slice().reverse()");
    case "/|\\":
      return cut(`slice(0, ${site.value(b).text})`);
    case "\\|/":
      return cut(`slice(${site.value(b).text})`);
    case "^": {
      const front = sequenceIn(a, site);
      const rest = node.operands.slice(1).map((each) => site.value(each, front.shape));
      return written(front.shape, [front, ...rest].map(spread));
    }
    case "<-": {
      const front = sequenceIn(a, site);
      return written(front.shape, [spread(front), item(b, front.shape)]);
    }
    case "->": {
      const rest = sequenceIn(b, site);
      return written(rest.shape, [item(a, rest.shape), spread(rest)]);
    }
    default:
      return undefined;
  }
}

const isFlat = (shape: Shape) => shape.kind === "array" && shape.item.kind === "scalar";

export const filled = (list: Code, site: Site): string =>
  `${site.file.support("nonEmpty")}(${typed(list, site)})`;
