// How a class can read each variable of its development. A precondition speaks of abstract ones, which the code does not have.
//
// An abstract variable is worked out from the concrete ones where the glue has an equation for it. Failing that it
// is *kept*: stored beside them, and changed as the abstract machine says. That is exact only if the machine has no choice in it.

import { InputError } from "@b-machines/kernel";
import { present, type Declaration, type Formula } from "@b-machines/language";
import type { Abstraction, Substitution } from "@b-machines/system";
import { unsupported } from "../../refusal.ts";
import type { Code } from "../code.ts";
import { declaredShape, invariantOf } from "../formulas/typing.ts";
import type { Members } from "../identifiers.ts";
import { retyped } from "../shapes.ts";
import { attempt, type Meanings } from "../site.ts";
import { formulasIn } from "../statements/reading.ts";
import { sliceOf } from "../statements/slicing.ts";
import { namesOfKind } from "../formulas/equations.ts";
import { gluedValuesOf } from "./glue.ts";
import type { Links } from "./links.ts";

export interface Field extends Code {
  readonly member: string;
}

/** The body of the abstract machine's operation, however many levels up. */
export const topOf = ({ further, body }: Abstraction): Substitution =>
  further ? topOf(further) : body;

export class State {
  readonly own = new Map<Declaration, Field>();
  kept = new Map<Declaration, Field>();
  readonly invariant: readonly Formula[];
  readonly #meanings: Meanings;
  readonly #links: Links;
  readonly #members: Members;
  readonly #fields = new Map<Declaration, Field>();
  readonly #translate: (slice: Substitution) => void;

  /** `translate` throws if a slice of an abstract operation has no plain form. */
  constructor(
    meanings: Meanings,
    links: Links,
    members: Members,
    translate: (slice: Substitution) => void,
  ) {
    this.#meanings = meanings;
    this.#links = links;
    this.#members = members;
    this.#translate = translate;
    this.invariant = invariantOf(meanings);
  }

  declareOwn(): void {
    const { variables, main } = this.#meanings.system;
    for (const { declaration, instance } of variables)
      if (instance === main) this.own.set(declaration, this.#fieldFor(declaration));
  }

  read(variable: Declaration): Code {
    const field = this.own.get(variable) ?? this.kept.get(variable);
    if (field) return field;
    const home = this.#homeOf(variable);
    if (!home) unsupported(variable.span, `the glue has no equation that gives ${variable.name}`);
    const { member, shape } = home.unit.getterOf(home.name);
    return { text: `${home.receiver}.${member}`, shape: retyped(shape, variable.type) };
  }

  /** An equation that leads from an abstract variable down to concrete ones. */
  definitionOf(variable: Declaration, path: readonly Declaration[] = []): Formula | undefined {
    if (this.#isConcrete(variable) || this.kept.has(variable) || path.includes(variable))
      return undefined;
    return gluedValuesOf(variable, this.invariant).find((value) =>
      namesOfKind(value, "variable").every(
        (each) => this.#isConcrete(each) || this.definitionOf(each, [...path, variable]),
      ),
    );
  }

  /** Translates something that reads these formulas. If it must, it keeps their abstract variables to do so. */
  reading<T>(formulas: readonly Formula[], translate: () => T): T {
    const direct = attempt(translate);
    if (!(direct instanceof InputError)) return direct;
    const before = new Map(this.kept);
    try {
      const abstract = this.#meanings.system.levels.at(-1)?.variables ?? [];
      const mentioned = formulas.flatMap((each) => namesOfKind(each, "variable"));
      for (const each of mentioned) if (abstract.includes(each)) this.#keep(each);
      return translate();
    } catch (error) {
      this.kept = before;
      throw error;
    }
  }

  /** What an operation must do to the kept variables. */
  sliceOf(abstraction: Abstraction | undefined): Substitution | undefined {
    return abstraction && sliceOf(topOf(abstraction), [...this.kept.keys()]);
  }

  #keep(variable: Declaration): void {
    if (this.#isConcrete(variable) || this.kept.has(variable)) return;
    this.kept.set(variable, this.#fieldFor(variable));
    const { initialAbstraction, operations, main } = this.#meanings.system;
    const own = [...operations.values()].filter(({ instance }) => instance === main);
    for (const abstraction of [initialAbstraction, ...own.map((each) => each.abstraction)])
      for (const slice of present(this.sliceOf(abstraction)))
        this.reading(formulasIn(slice), () => this.#translate(slice));
  }

  #isConcrete(variable: Declaration): boolean {
    return this.own.has(variable) || this.#homeOf(variable) !== undefined;
  }

  #homeOf(variable: Declaration) {
    const named = this.#meanings.system.scope.visible.find((each) => each.declaration === variable);
    return named && this.#links.find(named.name, "variable");
  }

  #fieldFor(variable: Declaration): Field {
    const known = this.#fields.get(variable);
    if (known) return known;
    const member = this.#members.claim(variable.name, "private");
    const shape = declaredShape(variable, this.invariant, this.#meanings);
    const field = { member, text: `this.${member}`, shape };
    this.#fields.set(variable, field);
    return field;
  }
}
