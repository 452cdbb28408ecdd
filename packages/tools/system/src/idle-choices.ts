// Code for Atelier B types a local variable with `x :(x : INT)`, and then assigns it. If nothing reads the value
// that was chosen, the choice is left out, so that no search tries every integer for it.

import { conjunctsOf, isOperation, type Declaration, type Formula } from "@b-machines/language";
import type { Substitution } from "./system.ts";
import { formulasOf, mentions, partsOf } from "./walk.ts";

/** `body` is all the scope of the `locals`. */
export function withoutIdleChoices(
  body: Substitution,
  locals: readonly Declaration[],
): Substitution {
  if (body.kind !== "sequence") return body;
  const parts = body.parts.filter((part, index) => {
    const typed = typedBy(part);
    const rest = body.parts.slice(index + 1);
    return !typed?.every((each) => locals.includes(each) && fateIn(rest, each) !== "read");
  });
  return { ...body, parts, mayChoose: parts.some(({ mayChoose }) => mayChoose) };
}

/** The variables of a choice that says no more than their types, and so always has an outcome. */
function typedBy(node: Substitution): readonly Declaration[] | undefined {
  if (node.kind === "element") return isType(node.set) ? node.variables : undefined;
  if (node.kind !== "any" || node.body.kind !== "assign") return undefined;
  const { variables, predicate, body } = node;
  const isChosen = (each: Formula) =>
    each.kind === "name" && variables.some(({ declaration }) => declaration === each.declaration);
  const typed = conjunctsOf(predicate).map((each) =>
    isOperation(each, ":") && isChosen(each.operands[0]) && isType(each.operands[1])
      ? each.operands[0]
      : undefined,
  );
  const names = new Set(typed.map((each) => each?.kind === "name" && each.declaration));
  const isPlain = !names.has(false) && names.size === typed.length;
  return isPlain && body.assignments.every(({ value }) => isChosen(value))
    ? body.assignments.map(({ variable }) => variable)
    : undefined;
}

const isType = (set: Formula) =>
  isOperation(set, "INT", "NAT", "INTEGER", "NATURAL", "BOOL") ||
  (set.kind === "name" && set.declaration?.kind === "set");

/** What may first happen to a variable's value. It is `written` only if that is certain. */
type Fate = "read" | "written" | undefined;

function fateIn(parts: readonly Substitution[], variable: Declaration): Fate {
  return parts.reduce<Fate>((sofar, part) => sofar ?? fateOf(part, variable), undefined);
}

function fateOf(node: Substitution, variable: Declaration): Fate {
  const before =
    node.kind === "while" ? node.changed.filter((each) => each.variable === variable) : [];
  const names = [variable, ...before.map((each) => each.before)];
  if (formulasOf(node).some((each) => mentions(each, names))) return "read";
  if (node.kind === "sequence") return fateIn(node.parts, variable);
  const fates = partsOf(node).map((part) => fateOf(part, variable));
  if (fates.includes("read")) return "read";
  const isWritten =
    node.kind === "assign"
      ? node.assignments.some((each) => each.variable === variable)
      : node.kind === "call"
        ? node.outputs.includes(variable)
        : node.kind !== "while" &&
          (node.kind !== "if" || node.otherwise !== undefined) &&
          fates.length > 0 &&
          fates.every((each) => each === "written");
  return isWritten ? "written" : undefined;
}
