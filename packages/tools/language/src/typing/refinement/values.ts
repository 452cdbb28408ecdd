// An implementation's VALUES clause (reference manual 7.17).

import type { MachineTree } from "../../syntax/tree.ts";
import { namesIn } from "../../syntax/walk.ts";
import { elementsIn, type Refined } from "./inheritance.ts";
import { resolve, type Context } from "../context.ts";
import { checkValue } from "../formulas.ts";

export function checkValues(
  { values }: MachineTree,
  { abstraction }: Refined,
  context: Context,
): void {
  const { reporter, inference } = context;
  const waiting = values.map(({ name }) => name.name);
  for (const { name, value } of values) {
    const refuse = (message: string) => reporter.error("bad-value", name.span, message);
    const declaration = resolve(name, context);
    const early = waiting.find((each) => namesIn(value).free.has(each));
    waiting.shift();
    if (!declaration) continue;
    const { kind, link, machine, type } = declaration;
    const abstract = abstraction.scope.names.get(name.name);
    const isEnumerated =
      elementsIn(context, declaration).length > 0 ||
      (abstract?.kind === "set" && elementsIn(abstraction, abstract).length > 0);
    if (kind !== "constant" && (kind !== "set" || isEnumerated))
      refuse(`only a constant or a deferred set is given a value, and ${name.name} is neither`);
    else if (link && link !== "REFINES")
      refuse(`${name.name} gets its value in the implementation of ${machine}`);
    else if (waiting.includes(name.name)) refuse(`${name.name} is given two values`);
    else if (early) refuse(`the value of ${name.name} uses ${early}, which has none yet`);
    else checkValue(value, inference.typed(name, type), `${name.name} is`, context);
  }
}
