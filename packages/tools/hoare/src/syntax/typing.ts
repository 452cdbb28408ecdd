// Variables are not declared: each takes the type that its uses need, and is otherwise an integer.

import {
  Abandoned,
  correction,
  INTEGER,
  mapType,
  quoted,
  shallow,
  unify,
  unknown,
  type Declaration,
  type Formula,
  type Name,
  type Type,
} from "@b-machines/language";
import { declared, nameOf, typeOf } from "@b-machines/system";
import { declarationOf, isArray, itemTypeOf } from "../formulas.ts";
import type { Definition } from "../functions.ts";

export class Typing {
  /** What each name that has been read stands for, by its offset. Functions are not among them. */
  readonly mentions = new Map<number, Declaration>();
  readonly #variables = new Map<string, Declaration>();
  /** A function is always followed by a bracket, so a variable may have the same name. */
  readonly #functions = new Map<string, Definition>();
  readonly #bound: Declaration[] = [];
  /** The nodes and declarations whose types may not be known yet. */
  readonly #open: { type?: Type | undefined }[] = [];
  readonly #scalars: Formula[] = [];

  variable({ name, span }: Name): Name {
    const known = this.#bound.findLast((each) => each.name === name) ?? this.#variables.get(name);
    const declaration = known ?? this.open({ ...declared(name, unknown(), "variable"), span });
    if (!known) this.#variables.set(name, declaration);
    this.mentions.set(span.start, declaration);
    return this.open(nameOf(declaration, span));
  }

  define(definition: Definition): Definition {
    const { name, span } = definition;
    const earlier = this.#functions.get(name);
    if (earlier)
      throw new Abandoned("function", span, `${name} is defined twice`, [
        earlier.span,
        "it is first defined here",
      ]);
    this.#functions.set(name, definition);
    return this.open(definition);
  }

  /** `advice` is for when it is not defined, and no other function has a name like it. */
  function({ name, span }: Name, advice: string): Definition {
    const definition = this.#functions.get(name);
    if (definition) return definition;
    const [meant, ...fixes] = correction(span, this.#functions.keys(), name) ?? [advice];
    const message = `no function ${name} is defined above this. ${meant}`;
    throw new Abandoned("function", span, message, ...fixes);
  }

  /** A quantifier ranges over the integers. */
  binding<T>(names: readonly Name[], read: (variables: Name[]) => T): T {
    const variables = names.map(({ name, span }) =>
      nameOf({ ...declared(name, INTEGER, "bound variable"), span }, span),
    );
    for (const each of variables) this.mentions.set(each.span.start, declarationOf(each));
    this.#bound.push(...variables.map(declarationOf));
    const result = read(variables);
    this.#bound.length -= names.length;
    return result;
  }

  open<T extends { type?: Type | undefined }>(typed: T): T {
    this.#open.push(typed);
    return typed;
  }

  expect<T extends Formula>(formula: T, type: Type): T {
    if (unify(typeOf(formula), type, [])) return formula;
    const message = `${quoted(formula.span)} is ${described(typeOf(formula))}, but ${described(type)} is needed here`;
    const first = formula.kind === "name" ? declarationOf(formula).span : formula.span;
    throw new Abandoned(
      "type",
      formula.span,
      message,
      ...(first === formula.span ? [] : [[first, "it is first used here"] as const]),
    );
  }

  /** It must turn out to be an integer or a Boolean. */
  expectScalar(formula: Formula): Formula {
    this.#scalars.push(formula);
    return formula;
  }

  /** Called once the whole file is read. A type that is still unknown becomes INTEGER. */
  settle(): void {
    for (const each of this.#open)
      each.type = mapType(each.type ?? INTEGER, (leaf) =>
        leaf.kind === "unknown" ? INTEGER : leaf,
      );
    const array = this.#scalars.find(isArray);
    if (array)
      throw new Abandoned(
        "type",
        array.span,
        `${quoted(array.span)} is an array, but an integer or a Boolean is needed here`,
      );
  }
}

/** For when only the syntax matters. */
export class LenientTyping extends Typing {
  override expect<T extends Formula>(formula: T): T {
    return formula;
  }
}

export function described(type: Type): string {
  const known = shallow(type);
  if (known.kind !== "set")
    return known.kind === "predicate"
      ? "a Boolean"
      : known.kind === "integer"
        ? "an integer"
        : "a single value";
  const { kind } = shallow(itemTypeOf(known));
  return `an array${kind === "predicate" ? " of Booleans" : kind === "integer" ? " of integers" : ""}`;
}
