// Constants, each declared once, in the file of the machine that gives it its value.

import { InputError } from "@b-machines/kernel";
import { isOperation, type Declaration, type Formula } from "@b-machines/language";
import { integer, operation } from "@b-machines/system";
import { unsupported } from "../../refusal.ts";
import { arrayShapeOf } from "../formulas/array-forms.ts";
import { Translator } from "../formulas/translator.ts";
import { endsOf, shapeOfMembers, typingOf } from "../formulas/typing.ts";
import { Narrowing } from "../narrowing.ts";
import { retyped } from "../shapes.ts";
import { attempt, type Meanings } from "../site.ts";
import { typeText } from "../values/types.ts";
import { namesOfKind, valuesFor } from "../formulas/equations.ts";
import {
  ownerOf,
  propertiesOf,
  type DeclaredConstant,
  type Origin,
  type Project,
  type Unit,
} from "./unit.ts";

export class Constants {
  readonly #origin: Origin;
  readonly #project: Project;
  readonly #meanings: Meanings;
  readonly #properties: readonly Formula[];
  readonly #declared = new Map<Declaration, DeclaredConstant>();
  readonly #underWay = new Set<Declaration>();
  readonly #narrowing = new Narrowing();

  constructor(origin: Origin, project: Project, meanings: Meanings) {
    this.#origin = origin;
    this.#project = project;
    this.#meanings = meanings;
    this.#properties = propertiesOf(origin);
  }

  /** Declares those that a program can use, whether or not the code does: VALUES, or else the concrete ones that have a form. */
  declareOwn(): void {
    const { system, machine, equations } = this.#origin;
    for (const { name, value } of system.values) {
      const { declaration } = name;
      if (declaration?.kind !== "constant") continue;
      if (equations.some(({ constant }) => constant.declaration === declaration))
        unsupported(
          value.span,
          `${declaration.name} has its value in VALUES, so it cannot be set. Change it here`,
        );
      if (!this.definitionOf(declaration)) this.get(declaration);
    }
    for (const { declaration } of system.constants) {
      const isConcrete = [...machine.tree.concrete].some(({ span }) => span === declaration.span);
      if (isConcrete && declaration.kind === "constant" && !this.definitionOf(declaration))
        attempt(() => this.get(declaration));
    }
  }

  get(declaration: Declaration): DeclaredConstant {
    const known = this.#declared.get(declaration);
    if (known) return known;
    const { name, span, type } = declaration;
    if (this.#underWay.has(declaration)) unsupported(span, `${name} is defined by itself`);
    this.#underWay.add(declaration);
    try {
      const constant =
        this.#ownerOf(declaration)?.constantNamed(name) ?? this.#declare(declaration);
      const typed = { ...constant, shape: retyped(constant.shape, type) };
      this.#declared.set(declaration, typed);
      return typed;
    } finally {
      this.#underWay.delete(declaration);
    }
  }

  /** A set such as `1..n` or a lambda is written where it is used, since it can then be tested or applied without being listed. */
  definitionOf(declaration: Declaration): Formula | undefined {
    if (declaration.type.kind !== "set") return undefined;
    const valuation = this.#valuationOf(declaration);
    if (valuation) return endsOf(valuation, this.#meanings) && valuation;
    const ends = this.#ownerOf(declaration)?.endsNamed(declaration.name);
    if (ends) return operation("..", declaration.type, ...ends.map((each) => integer(each)));
    const reaches = (formula: Formula, path: readonly Declaration[]): boolean =>
      namesOfKind(formula, "constant").some(
        (each) =>
          each === declaration ||
          (!path.includes(each) &&
            valuesFor(each, this.#properties)
              .slice(0, 1)
              .some((next) => reaches(next, [...path, each]))),
      );
    const [value] = valuesFor(declaration, this.#properties);
    if (!value || isOperation(value, "{}", "[]") || reaches(value, [])) return undefined;
    const isLambda = value.kind === "binder" && value.binder === "%";
    return isLambda || !typingOf(declaration, this.#properties, this.#meanings) ? value : undefined;
  }

  #valuationOf(declaration: Declaration): Formula | undefined {
    return this.#origin.system.values.find(({ name }) => name.declaration === declaration)?.value;
  }

  #ownerOf(declaration: Declaration): Unit | undefined {
    const constant = this.#origin.system.constants.find((each) => each.declaration === declaration);
    if (!constant || this.#valuationOf(declaration)) return undefined;
    return ownerOf(constant.instance, this.#origin, this.#project);
  }

  #declare(declaration: Declaration): DeclaredConstant {
    const { name, span } = declaration;
    const valuation = this.#valuationOf(declaration);
    let refusal: InputError | undefined;
    for (const value of valuation ? [valuation] : valuesFor(declaration, this.#properties)) {
      const constant = attempt(() => this.#declareAs(declaration, value));
      if (!(constant instanceof InputError)) return constant;
      refusal ??= constant;
    }
    if (refusal) throw refusal;
    unsupported(
      span,
      `nothing gives ${name} a value. Give it one in an implementation's VALUES, or by an equation in the PROPERTIES`,
    );
  }

  #declareAs(declaration: Declaration, value: Formula): DeclaredConstant {
    const meanings = this.#meanings;
    const site = new Translator(meanings, this.#narrowing);
    const typing = typingOf(declaration, this.#properties, meanings);
    const isValued = this.#valuationOf(declaration) !== undefined;
    const wanted = typing
      ? shapeOfMembers(typing, meanings)
      : isValued
        ? arrayShapeOf(value, site)
        : undefined;
    const { text, shape } = site.value(value, wanted);
    const declared = meanings.file.claim(declaration.name);
    // Without its type, a constant would be known to the compiler as just its one value.
    meanings.file.declare(declared, [
      `const ${declared.identifier}: ${typeText(shape, meanings, true)} = ${text};`,
    ]);
    if (shape.type.kind === "given") this.#narrowing.note(declared.identifier);
    return { declared, shape, number: meanings.numberOf(value) };
  }
}
