// What SEES, USES, INCLUDES, EXTENDS and IMPORTS bring into a machine.

import type { Hint } from "../fixes.ts";
import { MAX_IMPORTED_NAMES } from "../limits.ts";
import { Abandoned, type Reporter } from "../reporter.ts";
import type { Reference } from "../syntax/tree.ts";
import { declare } from "./context.ts";
import type { CheckedMachine } from "./machine.ts";
import { isIncluded, Scope, type Declaration, type OperationSymbol } from "./scope.ts";
import { givenIn, mapType, unknown, writtenName, type Type } from "./type.ts";

export interface Linked {
  readonly reference: Reference;
  readonly target: CheckedMachine;
  /** The type of each of the target's parameters, in this instance of it. */
  readonly parameterTypes: readonly Type[];
}

const labelOf = ({ prefix, machine }: Reference) => (prefix ? `${prefix}.${machine}` : machine);

/** Why a machine cannot name this one in this way, after naming some others. */
export function whyUnlinkable(
  { link, prefix }: Reference,
  { name, tree }: CheckedMachine,
  earlier: readonly (readonly [Reference, CheckedMachine])[],
): string | undefined {
  if (link !== "REFINES")
    return tree.kind === "MACHINE"
      ? undefined
      : `${link} names abstract machines, and ${name} refines one. Name that one instead`;
  if (earlier.some(([each]) => each.link === link)) return "only one machine can be refined";
  if (prefix !== undefined) return "what is refined takes no prefix";
  if (tree.kind === "IMPLEMENTATION")
    return `${name} is an implementation, which cannot be refined any further`;
  return tree.clauses.has("USES")
    ? `${name} USES another machine, so it cannot be refined. Refine a machine that includes both`
    : undefined;
}

export class Imports {
  readonly scope = new Scope();
  readonly callable = new Map<string, OperationSymbol>();
  readonly outOfSight = new Map<string, Hint>();
  readonly links: Linked[] = [];
  readonly #reporter: Reporter;

  constructor(reporter: Reporter) {
    this.#reporter = reporter;
  }

  add(reference: Reference, target: CheckedMachine): void {
    const { link, prefix, span, machine } = reference;
    const instance = labelOf(reference);
    if (this.links.some((each) => labelOf(each.reference) === instance)) {
      const message = `${instance} is named twice. For two copies, give each a prefix: a.${machine}, b.${machine}`;
      this.#reporter.error("duplicate-name", span, message);
      return;
    }
    const renamed = (name: string) => (prefix ? `${prefix}.${name}` : name);
    const { parameters } = target;
    const actualSets = new Map(
      isIncluded(link)
        ? parameters.filter(standsForASet).map(({ type }) => [givenIn(type), unknown()])
        : [],
    );
    const instantiated = (declaration: Declaration): Declaration => ({
      ...declaration,
      type: mapType(declaration.type, (leaf) =>
        leaf.kind === "given" ? (actualSets.get(leaf.name) ?? leaf) : leaf,
      ),
    });
    this.links.push({
      reference,
      target,
      parameterTypes: parameters.map((each) => instantiated(each).type),
    });

    for (const declaration of target.scope.names.values()) {
      const { kind, link: inner } = declaration;
      // Sets and constants take no prefix: every copy of a machine shares them.
      const name =
        kind === "variable" || kind === "parameter" ? renamed(declaration.name) : declaration.name;
      if (inner && !isIncluded(inner)) {
        this.outOfSight.set(name, [
          `it belongs to ${declaration.machine}, which ${machine} ${inner}, and that does not pass it on. Add SEES ${declaration.machine}`,
          { clause: "SEES", text: declaration.machine },
        ]);
      } else if (kind === "parameter" && link !== "USES") {
        this.outOfSight.set(name, [
          `it is a parameter of ${machine}, which only USES makes visible`,
        ]);
      } else {
        this.#declare({ ...instantiated(declaration), name, link }, reference);
      }
    }
    for (const { name, machine: owner } of target.callable.values()) {
      this.outOfSight.set(renamed(name), [
        `it is an operation of ${owner}, which ${machine} does not promote`,
      ]);
    }
    for (const operation of target.operations.values()) {
      const name = renamed(operation.name);
      const earlier = this.callable.get(name);
      if (earlier && isIncluded(link) && isIncluded(earlier.link)) {
        this.#reporter.error(
          "duplicate-name",
          span,
          `${name} is an operation of both ${earlier.machine} and ${machine}`,
        );
      }
      if (earlier && !isIncluded(link)) continue;
      this.callable.set(name, {
        ...operation,
        name,
        link,
        instance,
        inputs: operation.inputs.map(instantiated),
        outputs: operation.outputs.map(instantiated),
        writes: new Set([...operation.writes].map(renamed)),
      });
    }
    if (this.scope.names.size + this.callable.size > MAX_IMPORTED_NAMES) {
      throw new Abandoned(
        "too-large",
        span,
        `a machine may take at most ${MAX_IMPORTED_NAMES} names from others`,
      );
    }
  }

  /** One machine may be reached by two routes, but it can be included by only one. */
  #declare(declaration: Declaration, { span }: Reference): void {
    const earlier = this.scope.names.get(declaration.name);
    if (earlier?.span !== declaration.span) {
      declare(this.scope, declaration, this.#reporter, span);
    } else if (!isIncluded(earlier.link)) {
      if (declaration.link !== "SEES") this.scope.names.set(declaration.name, declaration);
    } else if (isIncluded(declaration.link) && declaration.kind === "variable") {
      const message = `${declaration.machine} is included twice. Give one of the machines that include it a prefix`;
      this.#reporter.error("duplicate-name", span, message);
    }
  }
}

export function standsForASet({ name, type }: Declaration): boolean {
  return writtenName(givenIn(type) ?? "") === name;
}
