// Questions about the parts of a System.

import { excerpt } from "@b-machines/kernel";
import {
  conjunctsOf,
  present,
  printFormula,
  subformulas,
  type Declaration,
  type Formula,
} from "@b-machines/language";
import type { Clause, Instance, Substitution, System } from "./system.ts";

export function mentions(formula: Formula, declarations: readonly Declaration[]): boolean {
  return formula.kind === "name"
    ? declarations.some((each) => each === formula.declaration)
    : subformulas(formula).some((part) => mentions(part, declarations));
}

/** The names that a substitution may change, apart from its own local ones. */
export function changedBy(node: Substitution): Declaration[] {
  switch (node.kind) {
    case "assign":
      return node.assignments.map(({ variable }) => variable);
    case "element":
      return [...node.variables];
    case "call":
      return [...node.outputs, ...node.operation.writes];
    case "local":
      return changedBy(node.body).filter((each) =>
        node.locals.every(({ variable }) => variable !== each),
      );
    default:
      return partsOf(node).flatMap(changedBy);
  }
}

/** The substitutions that stand directly inside one. */
export function partsOf(node: Substitution): readonly Substitution[] {
  if ("branches" in node)
    return [...node.branches.map(({ body }) => body), ...present(node.otherwise)];
  return "parts" in node ? node.parts : "body" in node ? [node.body] : [];
}

/** One instance's clauses of one kind. */
export function predicatesOf(system: System, instance: Instance, kind: Clause["kind"]): Formula[] {
  return system.clauses
    .filter((clause) => clause.instance === instance && clause.kind === kind)
    .map(({ predicate }) => predicate);
}

/** The same, with labelled conjunctions taken apart too. */
export function conjunctsIn(system: System, instance: Instance, kind: Clause["kind"]): Formula[] {
  return predicatesOf(system, instance, kind).flatMap((each) => conjunctsOf(each));
}

/** What messages call a clause: its label, or else its text. */
export function clauseName(predicate: Formula): string {
  return excerpt(predicate.label ?? printFormula(predicate));
}

/** The instance at the top of the inclusions that lead to this one. */
export function outermostOf(instance: Instance): Instance {
  return instance.inclusion ? outermostOf(instance.inclusion.includer) : instance;
}

/** The formulas that stand directly in a substitution. */
export function formulasOf(node: Substitution): readonly Formula[] {
  switch (node.kind) {
    case "assign":
      return node.assignments.map(({ value }) => value);
    case "element":
      return [node.set];
    case "any":
      return [node.predicate];
    case "local":
      return node.locals.flatMap(({ value }) => present(value));
    case "assert":
      return [node.condition];
    case "if":
    case "choice":
      return node.branches.flatMap(({ guard }) => present(guard));
    case "while":
      return [node.condition, node.invariant, node.variant];
    case "call":
      return node.args;
    case "parallel":
    case "sequence":
      return [];
  }
}
