// What a name means, and where it may be used (the reference manual's appendix C).

import type { Span } from "../source.ts";
import type { Formula, Link, OperationTree } from "../syntax/tree.ts";
import type { Type } from "./type.ts";

export interface Declaration {
  readonly kind:
    | "parameter"
    | "set"
    | "set element"
    | "constant"
    | "variable"
    | "input"
    | "output"
    | "bound variable"
    | "local variable";
  /** As this machine writes it, with any prefixes. */
  readonly name: string;
  /** Where it is declared, perhaps in another machine. This is its identity across machines. */
  readonly span: Span;
  readonly machine: string;
  /** How it comes from another machine. */
  readonly link?: Link;
  /** It is a concrete constant or variable, which every refinement keeps. */
  readonly isConcrete?: boolean;
  type: Type;
  /** In a System: the formula for which this name is only short, such as the argument of an included machine's parameter. */
  standsFor?: Formula;
}

export interface OperationSymbol {
  readonly name: string;
  readonly tree: OperationTree;
  readonly machine: string;
  readonly inputs: readonly Declaration[];
  readonly outputs: readonly Declaration[];
  /** The variables that it may change, by their names here. */
  readonly writes: ReadonlySet<string>;
  /** How it comes from another machine, and that machine's name with its prefix. */
  readonly link?: Link;
  readonly instance?: string;
  /** For a local operation, whose `tree` is its code: what LOCAL_OPERATIONS says that it does. */
  readonly specification?: OperationSymbol;
}

export class Scope {
  readonly names = new Map<string, Declaration>();
  readonly #outer: Scope | undefined;

  constructor(outer?: Scope) {
    this.#outer = outer;
  }

  find(name: string): Declaration | undefined {
    return this.names.get(name) ?? this.#outer?.find(name);
  }

  allNames(): string[] {
    return [...this.names.keys(), ...(this.#outer?.allNames() ?? [])];
  }
}

export type Clause =
  | "CONSTRAINTS"
  | "INCLUDES"
  | "PROPERTIES"
  | "INVARIANT"
  | "ASSERTIONS"
  | "INITIALISATION"
  | "OPERATIONS"
  | "LOCAL_OPERATIONS"
  | "VALUES"
  // An ASSERT's predicate, or a loop's invariant or variant, none of which becomes code.
  | "ASSERT";

/** An imported machine is under its importer's control, just as an included one is. */
export const isIncluded = (link: Link | undefined) =>
  link === "INCLUDES" || link === "EXTENDS" || link === "IMPORTS";

/** Why a clause may not read a name, if it may not. */
export function whyHidden(
  { kind, link, machine }: Declaration,
  clause: Clause,
): string | undefined {
  if (kind === "bound variable") return undefined;
  if (clause === "CONSTRAINTS" && (kind !== "parameter" || link)) {
    return "CONSTRAINTS is only about the machine's parameters. Move this to PROPERTIES";
  }
  if (clause === "PROPERTIES" && kind === "parameter") {
    return "PROPERTIES cannot mention a parameter. Constrain it in CONSTRAINTS, or make it a constant";
  }
  if (clause === "VALUES" && (kind === "parameter" || kind === "variable"))
    return `a value cannot depend on a ${kind}`;
  if (kind !== "variable") return undefined;
  if (clause === "PROPERTIES")
    return "PROPERTIES is only about constants. Move this to the INVARIANT";
  if (clause === "INCLUDES") return "a machine's arguments cannot depend on a variable";
  if (link === "REFINES" && !["INVARIANT", "ASSERTIONS", "ASSERT"].includes(clause))
    return `it is a variable of the abstraction ${machine}, so only invariants and assertions may mention it. To keep it, declare it again`;
  if (link === "SEES" && (clause === "INVARIANT" || clause === "ASSERTIONS")) {
    return `${machine} is only seen, so it can change without this machine. To constrain it, write INCLUDES or USES`;
  }
  return undefined;
}

/** Why a name may not be assigned, if it may not. */
export function whyReadOnly(
  { kind, link, machine }: Declaration,
  clause: Clause,
): string | undefined {
  // A variable of the abstraction has been refused already, since it cannot even be read.
  if (kind === "variable" && link === "REFINES") return undefined;
  if (kind === "variable" && isIncluded(link) && clause === "LOCAL_OPERATIONS") return undefined;
  if (kind === "output" || kind === "local variable" || (kind === "variable" && !link))
    return undefined;
  if (kind !== "variable") return `it is ${withArticle(kind)}`;
  return isIncluded(link)
    ? `it belongs to the ${link === "IMPORTS" ? "imported" : "included"} machine ${machine}. Call one of that machine's operations instead`
    : `it belongs to ${machine}, which this machine only ${link === "SEES" ? "sees" : "uses"}. Write INCLUDES, and call one of its operations`;
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;
}
