// A System as trees that keep all that bears on its behaviour, and nothing of its layout, labels or spelling.

import { canonical, type Bindings, type BType, type Value } from "@b-machines/kernel";
import {
  isExternal,
  present,
  subformulas,
  type Declaration,
  type Formula,
  type Type,
} from "@b-machines/language";
import {
  declarationIn,
  type Abstraction,
  type Operation,
  type Substitution,
} from "@b-machines/system";
import type { Environment } from "../../../evaluator/environment.ts";
import { givenIn, partsOf } from "../translation.ts";
import { named, shape, type Shape } from "./matching.ts";

export interface Reading {
  /** Whether an element must keep its name. */
  readonly isFixed: (element: string) => boolean;
  /** Whether the order of a set's elements counts, as it does for CHOOSE. */
  readonly keepsOrder: boolean;
  /** If the constants have just one choice of values, those stand for them. */
  readonly constants: Bindings | undefined;
}

export const elementName = (element: string) => `element ${element}`;
export const setName = (set: string) => `set ${set}`;

export class Shapes {
  /** Such a function can tell elements apart by their names. */
  hasExternal = false;
  readonly #environment: Environment;
  readonly #isFixed: Reading["isFixed"];
  readonly #keepsOrder: boolean;
  readonly #made = new Map<Declaration | Operation, Shape>();

  constructor(environment: Environment, { isFixed, keepsOrder, constants }: Reading) {
    this.#environment = environment;
    this.#isFixed = isFixed;
    this.#keepsOrder = keepsOrder;
    for (const { name, declaration } of environment.system.constants) {
      const value = constants?.[name];
      if (value === undefined) continue;
      // The whole type counts even for an element, since a formula can build a relation from it.
      const type = this.#type(environment.typeOf(declaration.type));
      const own = this.value(value, declaration.type);
      this.#made.set(declaration, typeof value === "string" ? shape("name", [own, type]) : own);
    }
  }

  /** With `mayWeaken`, it matches an operation that has only some of its precondition. */
  operation(
    { inputs, outputs, precondition, body, abstraction }: Operation,
    mayWeaken = false,
  ): Shape {
    const outputOf = ({ declaration }: (typeof outputs)[number]) =>
      shape("output", [
        this.target(declaration),
        this.#type(this.#environment.typeOf(declaration.type), false),
      ]);
    return shape("operation", [
      shape(
        "inputs",
        inputs.map(({ declaration }) => this.name(declaration)),
      ),
      shape("outputs", outputs.map(outputOf)),
      shape("precondition", this.#formulas(precondition), mayWeaken ? "fewer" : "same"),
      this.substitution(body),
      this.abstraction(abstraction),
    ]);
  }

  abstraction(abstraction: Abstraction | undefined): Shape {
    if (!abstraction) return shape("none");
    const { body, shared, variables, glue, further } = abstraction;
    return shape("abstraction", [
      this.substitution(body),
      shape("glue", this.#formulas(glue)),
      ...[shared, variables].map((names) =>
        shape(
          "names",
          names.map((each) => this.name(each)),
          "any",
        ),
      ),
      this.abstraction(further),
    ]);
  }

  substitution(node: Substitution): Shape {
    const of = (...parts: Shape[]) => shape(node.kind, parts);
    const names = (all: readonly Declaration[]) =>
      shape(
        "names",
        all.map((each) => this.name(each)),
      );
    switch (node.kind) {
      case "assign":
      case "parallel":
        // Where one part has no outcome and another has a fault, the first to run decides.
        return shape("together", this.#together(node), node.mayChoose ? "same" : "any");
      case "sequence":
        return shape(
          node.kind,
          node.parts.map((part) => this.substitution(part)),
        );
      case "element":
        return of(names(node.variables), this.formula(node.set));
      case "any":
        return of(
          names(node.variables.map(declarationIn)),
          this.formula(node.predicate),
          this.substitution(node.body),
        );
      case "local":
        return of(
          ...node.locals.map(({ variable, value }) =>
            of(this.name(variable), ...this.#formulas(present(value))),
          ),
          this.substitution(node.body),
        );
      case "assert":
        return of(this.formula(node.condition), this.substitution(node.body));
      case "if":
      case "choice":
        return of(
          ...node.branches.map(({ guard, body }) =>
            shape("branch", [...this.#formulas(present(guard)), this.substitution(body)]),
          ),
          ...present(node.otherwise).map((each) => this.substitution(each)),
        );
      case "while":
        return of(
          ...this.#formulas([node.condition, node.invariant, node.variant]),
          this.substitution(node.body),
          shape(
            "changed",
            node.changed.map(({ variable, before }) => names([variable, before])),
            "any",
          ),
        );
      case "call": {
        const callee = this.#made.get(node.operation) ?? this.operation(node.operation);
        this.#made.set(node.operation, callee);
        return of(callee, shape("arguments", this.#formulas(node.args)), names(node.outputs));
      }
    }
  }

  #together(node: Substitution): Shape[] {
    if (node.kind === "parallel") return node.parts.flatMap((part) => this.#together(part));
    if (node.kind !== "assign") return [this.substitution(node)];
    return node.assignments.map(({ variable, value }) => {
      // To assign an element is the same whatever else its set has, so a set of reports may grow.
      const {
        kind,
        name = "",
        type,
        standsFor,
      } = value.kind === "name" ? declarationIn(value) : ({} as Partial<Declaration>);
      const isElement = kind === "set element" && !standsFor;
      return shape(":=", [
        this.target(variable),
        isElement ? this.value(name, type) : this.formula(value),
      ]);
    });
  }

  #formulas(all: readonly Formula[]): Shape[] {
    return all.map((each) => this.formula(each));
  }

  formula(node: Formula): Shape {
    const parts = () => this.#formulas(subformulas(node));
    const type = () => this.#type(this.#environment.typeOf(node.type));
    switch (node.kind) {
      case "name":
        return node.before
          ? shape("$0", [this.name(declarationIn(node))])
          : this.name(declarationIn(node));
      case "integer":
        return shape(`value ${node.text}`);
      case "real":
      case "string":
        return shape(`${node.kind} ${node.text}`);
      case "operation": {
        const { operator, operands, isRecursive = false } = node;
        this.hasExternal ||= isExternal(operator);
        const needsType = operands.length === 0 || isExternal(operator);
        return shape(
          `operator ${operator} ${isRecursive}`,
          needsType ? [...parts(), type()] : parts(),
        );
      }
      case "binder":
        return shape(
          `binder ${node.binder}`,
          this.#formulas([...node.variables, node.predicate, ...present(node.body)]),
        );
      case "rec":
      case "struct": {
        const labels = node.type?.kind === "record" ? [...node.type.fields.keys()] : [];
        const names = node.fields.map(({ name }, index) => name ?? labels[index]);
        return shape(`${node.kind} ${JSON.stringify(names)}`, parts());
      }
      case "field":
        return shape(`field ${node.field}`, parts());
    }
  }

  /** A name that is read or chosen. It has its type, since a choice can range over all of that. */
  name(declaration: Declaration): Shape {
    const made = this.#made.get(declaration) ?? this.#nameOf(declaration);
    this.#made.set(declaration, made);
    return made;
  }

  #nameOf(declaration: Declaration): Shape {
    const { kind, name, standsFor, type } = declaration;
    if (standsFor) return this.formula(standsFor);
    const own = this.#type(this.#environment.typeOf(type));
    if (kind === "set") return shape("whole set", [own]);
    return shape("name", [
      kind === "set element" ? this.value(name, type) : this.target(declaration),
      own,
    ]);
  }

  target(declaration: Declaration): Shape {
    return named(declaration.kind, declaration);
  }

  value(value: Value, type: Type | undefined): Shape {
    return this.#value(value, this.#environment.typeOf(type));
  }

  #value(value: Value, type: BType): Shape {
    if (typeof value === "string" && type.kind === "given") {
      const spelling = type.isDeferred
        ? type.elements.indexOf(value)
        : this.#isFixed(value)
          ? value
          : "";
      return named(`element ${spelling}`, elementName(value), [this.#type(type, false)]);
    }
    if (
      typeof value !== "object" ||
      givenIn(type).length === 0 ||
      value.kind === "string" ||
      value.kind === "infinite"
    ) {
      // The whole type counts, as `closure` of a relation has all of it.
      return shape(
        `value ${canonical([value])}`,
        typeof value === "object" ? [this.#type(type)] : [],
      );
    }
    const types = partsOf(type);
    const values =
      value.kind === "set"
        ? value.elements
        : value.kind === "pair"
          ? [value.first, value.second]
          : Object.values(value.fields);
    const parts = values.map((each, index) =>
      this.#value(each, types[value.kind === "set" ? 0 : index] ?? type),
    );
    return shape("compound", [
      this.#type(type),
      shape(value.kind, parts, value.kind === "set" ? "any" : "same"),
    ]);
  }

  #type(type: BType, isWhole = true): Shape {
    if (type.kind !== "given") {
      const labels = type.kind === "record" ? Object.keys(type.fields).sort() : [];
      return shape(
        `${type.kind} ${JSON.stringify(labels)}`,
        partsOf(type).map((each) => this.#type(each, isWhole)),
      );
    }
    const { name, elements, isDeferred = false } = type;
    const fixed = elements.filter(this.#isFixed);
    const content = isWhole ? [elements.length, ...(this.#keepsOrder ? fixed : fixed.sort())] : [];
    return named(`given ${isDeferred} ${JSON.stringify(content)}`, setName(name));
  }
}
