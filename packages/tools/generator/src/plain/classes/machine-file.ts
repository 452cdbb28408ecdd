// What every machine's file has, whether it holds a class or an interface: the machine's sets and constants.

import { InputError } from "@b-machines/kernel";
import type { Declaration, Formula, Name, Type } from "@b-machines/language";
import { declarationIn, nameOf, type System } from "@b-machines/system";
import { unsupported } from "../../refusal.ts";
import type { Code } from "../code.ts";
import { folded } from "../formulas/arithmetic.ts";
import { knownEndsOf } from "../formulas/typing.ts";
import { attempt, type Carrier, type Enumeration, type Meanings } from "../site.ts";
import { SourceFile } from "../source-file.ts";
import { Constants } from "./constants.ts";
import { Sets } from "./sets.ts";
import { abstractOf, type DeclaredConstant, type Origin, type Project } from "./unit.ts";

export class MachineFile implements Meanings {
  readonly name: string;
  readonly origin: Origin;
  readonly system: System;
  readonly file: SourceFile;
  readonly #sets: Sets;
  readonly #constants: Constants;

  constructor(origin: Origin, project: Project) {
    this.name = abstractOf(origin.machine).name;
    this.origin = origin;
    this.system = origin.system;
    this.file = new SourceFile(this.name);
    this.#sets = new Sets(origin, project, this);
    this.#constants = new Constants(origin, project, this);
  }

  constantNamed(name: string): DeclaredConstant | undefined {
    const declaration = this.named(name, "constant");
    return declaration && this.#constants.get(declaration);
  }

  endsNamed(name: string): readonly [number, number] | undefined {
    const declaration = this.named(name, "constant");
    return declaration && knownEndsOf(nameOf(declaration), this);
  }

  carrierNamed(name: string): Carrier | undefined {
    const declaration = this.named(name, "set");
    return declaration && this.#sets.valueOf(declaration);
  }

  carrierOf(type: Type): Carrier | undefined {
    return this.#sets.carrierOf(type);
  }

  identifierOf(enumeration: Enumeration): string {
    return this.#sets.identifierOf(enumeration);
  }

  definitionOf(declaration: Declaration): Formula | undefined {
    if (declaration.standsFor) return declaration.standsFor;
    if (declaration.kind === "set") return this.#sets.definitionOf(declaration);
    return declaration.kind === "constant" ? this.#constants.definitionOf(declaration) : undefined;
  }

  numberOf(formula: Formula): number | undefined {
    if (formula.kind !== "name") return folded(formula, this);
    const declaration = declarationIn(formula);
    if (declaration.standsFor) return this.numberOf(declaration.standsFor);
    if (declaration.kind !== "constant" || declaration.type.kind === "set") return undefined;
    const constant = attempt(() => this.#constants.get(declaration));
    return constant instanceof InputError ? undefined : constant.number;
  }

  read(name: Name): Code {
    const declaration = declarationIn(name);
    if (declaration.kind !== "constant")
      unsupported(
        name.span,
        `${name.name} belongs to another machine. Pass its value as an argument`,
      );
    const { declared, shape } = this.#constants.get(declaration);
    return { text: this.file.mention(declared), shape };
  }

  protected declareOwn(): void {
    this.#sets.declareOwn();
    this.#constants.declareOwn();
  }

  /** Makes a set parameter a type parameter, and gives the name of that. */
  protected genericFor(set: Declaration): string {
    const { identifier } = this.file.claim(set.name);
    this.#sets.addParameter(set, identifier);
    return identifier;
  }

  protected named(name: string, kind: Declaration["kind"]): Declaration | undefined {
    const { visible, all } = this.system.scope;
    return [...visible, ...all].find(
      (each) => each.declaration.name === name && each.declaration.kind === kind,
    )?.declaration;
  }
}
