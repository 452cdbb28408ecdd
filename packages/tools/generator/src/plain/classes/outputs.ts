// What an operation's specification says of its outputs, and the type of the method's result.

import { conjunctsOf, type Declaration, type Formula } from "@b-machines/language";
import type { Substitution } from "@b-machines/system";
import { key } from "../../text.ts";
import { typingOf } from "../formulas/typing.ts";
import type { Meanings } from "../site.ts";
import type { Signature } from "../statements/body.ts";
import { nodesOf } from "../statements/reading.ts";
import { typeText } from "../values/types.ts";

/** For each place that gives an output a value, the set that the value is from, or a gap where none is stated. */
export function setsOfOutput(
  output: Declaration,
  body: Substitution,
  facts: readonly Formula[],
  meanings: Meanings,
): (Formula | undefined)[] {
  const nodes = nodesOf(body);
  const conjuncts = nodes.flatMap((each) =>
    each.kind === "any" ? conjunctsOf(each.predicate) : [],
  );
  const setOf = (value: Formula) =>
    value.kind === "name" && value.declaration
      ? typingOf(value.declaration, [...conjuncts, ...facts], meanings)
      : undefined;
  return nodes.flatMap((node) => {
    if (node.kind === "element" && node.variables.includes(output))
      return [node.variables.length === 1 ? node.set : undefined];
    if (node.kind === "call" && node.outputs.includes(output)) return [undefined];
    if (node.kind !== "assign") return [];
    return node.assignments
      .filter(({ variable }) => variable === output)
      .map(({ value }) => setOf(value));
  });
}

export function resultType(
  outputs: Signature["outputs"],
  meanings: Meanings,
  isReadonly = false,
): string {
  const types = outputs.map(({ shape }) => typeText(shape, meanings, isReadonly));
  if (outputs.length <= 1) return types[0] ?? "void";
  return `{ ${outputs.map(({ name }, index) => `${key(name)}: ${types[index] ?? ""}`).join("; ")} }`;
}
