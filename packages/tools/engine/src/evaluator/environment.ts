// What terms are compiled against: a System, and a slot for each of its names that holds a value.

import type { BType, Declaration as ModelDeclaration } from "@b-machines/kernel";
import type { Declaration, Type } from "@b-machines/language";
import type { GivenSet, Operation, System, Typed } from "@b-machines/system";
import { Context } from "./context.ts";
import type { Term, Unbound } from "./term.ts";
import { carrierOf } from "./values/spaces.ts";
import type { Action } from "./writes.ts";

/** The first slots belong to no name, and are for the evaluator's own questions. */
export const SPARE_SLOTS = 8;

/** A constant, a variable, an input or an output, as a Model presents it and with its slot. */
export type Declared = Unbound & ModelDeclaration;

export class Environment {
  readonly system: System;
  readonly context: Context;
  /** What is used from many places is compiled once: sets, names that stand for a formula, and operations' bodies. */
  readonly terms = new Map<Declaration, Term>();
  readonly bodies = new Map<Operation, Action>();
  readonly #sets: ReadonlyMap<string, GivenSet>;
  /** The names that are read as some other term. */
  replaced: ReadonlyMap<Declaration, Term> | undefined;
  #slots = new Map<Declaration, number>();

  constructor(system: System, context = new Context()) {
    this.system = system;
    this.context = context;
    this.#sets = new Map(system.sets.map((set) => [set.name, set]));
  }

  /** A formula P that is compiled against the result is B's `[x := E]P`. */
  replacing(replaced: ReadonlyMap<Declaration, Term>): Environment {
    const other = new Environment(this.system, this.context);
    other.#slots = this.#slots;
    other.replaced = replaced;
    return other;
  }

  slotOf(declaration: Declaration): number {
    const slot = this.#slots.get(declaration) ?? SPARE_SLOTS + this.#slots.size;
    this.#slots.set(declaration, slot);
    return slot;
  }

  /** A name, as something to solve for or to assign. */
  unbound(declaration: Declaration, name = declaration.name): Unbound {
    const type = this.typeOf(declaration.type);
    const carrier = carrierOf(this.context.fuel, type);
    return { name, slot: this.slotOf(declaration), carrier, type };
  }

  declared({ name, declaration, notation }: Typed): Declared {
    return { ...this.unbound(declaration, name), notation };
  }

  /** A type as the kernel has it, with the elements of its sets. A predicate's is BOOL. */
  typeOf(type: Type | undefined): BType {
    switch (type?.kind) {
      case "set":
        return { kind: "set", element: this.typeOf(type.element) };
      case "pair":
        return { kind: "pair", first: this.typeOf(type.first), second: this.typeOf(type.second) };
      case "record": {
        const fields = [...type.fields].map(([name, each]) => [name, this.typeOf(each)] as const);
        return { kind: "record", fields: Object.fromEntries(fields) };
      }
      case "given": {
        const { elements = [], isDeferred = true } = this.#sets.get(type.name) ?? {};
        return { kind: "given", name: type.name, elements, isDeferred };
      }
      case "integer":
      case "string":
        return { kind: type.kind };
      case "boolean":
      case "predicate":
      case "unknown":
      case undefined:
        return { kind: "boolean" };
    }
  }
}
