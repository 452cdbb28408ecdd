// The words in which clauses are guessed: the terms and predicates that an invariant may mention.

import { InputError } from "@b-machines/kernel";
import {
  isOperation,
  printFormula,
  printType,
  subformulas,
  suffixed,
  type Declaration,
  type Formula,
  type Type,
} from "@b-machines/language";
import {
  carrierOf,
  declared,
  elementOf,
  nameOf,
  outermostOf,
  readFormula,
  typeOf,
  type System,
} from "@b-machines/system";
import type { Generated } from "../obligations/ledger.ts";
import { partsIn, replaced, unknownsIn } from "../sequent.ts";

/** An expression or a predicate. Its cost says how unlikely a person is to write it. */
export interface Term {
  readonly text: string;
  readonly formula: Formula;
  readonly cost: number;
}

/** The names that a clause binds, and the set that they range over. A plain clause has none. */
export interface Scope {
  readonly bound: readonly Declaration[];
  readonly range: Term | undefined;
  /** That the names are in the range. */
  readonly premise: string;
}

/** What a formula that is read here has for the name of its file. */
export const GUESSED = "a guessed clause";

const MAX_PARTS = 12;
const MAX_ELEMENTS = 8;
const MAX_TERMS = 90;
const MAX_MODULI = 2;

export const isOfType = (type: Type) => (term: Term) =>
  printType(typeOf(term.formula)) === printType(type);

export class Vocabulary {
  /** The variables that the invariant may mention. Those of a seen machine are not among them. */
  readonly variables: readonly Term[];
  readonly constants: readonly Term[];
  /** The integers that the machine's text has. */
  readonly numerals: readonly bigint[];
  /** The numbers and names by which it takes remainders. */
  readonly moduli: readonly string[];
  readonly #system: System;
  readonly #written: readonly Formula[];
  readonly #allowed: ReadonlySet<Declaration>;

  constructor(system: System, obligations: readonly Generated[]) {
    const own = system.variables.filter(({ instance }) => outermostOf(instance) === system.main);
    this.#system = system;
    this.#allowed = new Set([...own, ...system.constants].map(({ declaration }) => declaration));
    const named = (isVariable: boolean) =>
      system.scope.visible
        .filter(({ declaration }) => this.#allowed.has(declaration))
        .filter(({ declaration }) => (declaration.kind === "variable") === isVariable)
        .flatMap(({ name }) => this.term(name, 1));
    this.variables = named(true);
    this.constants = named(false);
    const parts = partsIn(obligations.flatMap(({ facts, goal }) => [...facts, goal]));
    const numerals = parts.flatMap((each) => (each.kind === "integer" ? BigInt(each.text) : []));
    this.numerals = [...new Set(numerals)];
    const divisors = parts.flatMap((each) => (isOperation(each, "mod") ? each.operands[1] : []));
    const simple = divisors.filter(({ kind }) => kind === "integer" || kind === "name");
    this.moduli = [...new Set(simple.map((each) => printFormula(each)))].slice(0, MAX_MODULI);
    this.#written = parts.filter((each) => each.kind === "operation" && isShort(each));
  }

  /** Nothing if it is not well typed, or mentions what the invariant may not. */
  term(text: string, cost: number, bound: readonly Declaration[] = []): Term[] {
    const locals = bound.map((declaration) => ({ name: declaration.name, declaration }));
    try {
      const formula = readFormula(this.#system, { file: GUESSED, text }, { locals });
      const isAllowed = unknownsIn(formula).every((each) => this.#allowed.has(each));
      return isAllowed ? [{ text, formula, cost }] : [];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  }

  /** The names of a type's values, if it has a few. */
  elementsOf(type: Type): readonly string[] {
    if (type.kind === "boolean") return ["TRUE", "FALSE"];
    const set = this.#system.sets.find(({ name }) => type.kind === "given" && name === type.name);
    return set && !set.isDeferred && set.elements.length <= 4 * MAX_ELEMENTS ? set.elements : [];
  }

  /** One with no bound name, then those with one, then those with two. */
  scopes(): Scope[] {
    const sets = this.variables.filter(({ formula }) => typeOf(formula).kind === "set");
    const relations = sets.filter(({ formula }) => elementOf(typeOf(formula)).kind === "pair");
    const ranges = sets.flatMap(({ text, formula }) => {
      const element = elementOf(typeOf(formula));
      const sides = element.kind === "pair" ? [element.first, element.second] : [element];
      return sides.flatMap((side, index) => {
        if (side.kind === "given") return this.term(printFormula(carrierOf(side)), 0);
        if (index > 0) return [];
        return this.term(element.kind === "pair" ? `dom(${text})` : text, 0);
      });
    });
    const distinct = [...new Map(ranges.map((each) => [each.text, each])).values()];
    const [x, y] = [this.#unused("xx"), this.#unused("yy")];
    const scope = (premise: string, range: string, ...types: Type[]): Scope[] =>
      this.term(range, 0).map((term) => ({
        bound: types.map((type, index) => declared(index ? y : x, type, "bound variable")),
        range: term,
        premise,
      }));
    const itemOf = ({ formula }: Term) => elementOf(typeOf(formula));
    return [
      { bound: [], range: undefined, premise: "" },
      ...distinct.flatMap((each) => scope(`${x} : ${each.text}`, each.text, itemOf(each))),
      ...relations.flatMap((each) => {
        const both = itemOf(each);
        const sides = both.kind === "pair" ? [both.first, both.second] : [];
        return scope(`${x} |-> ${y} : ${each.text}`, each.text, ...sides);
      }),
      ...distinct.flatMap((each) => {
        const { text } = each;
        const premise = `${x} : ${text} & ${y} : ${text}`;
        return scope(premise, `${text} * ${text}`, itemOf(each), itemOf(each));
      }),
    ];
  }

  /** The names, what is made of them by one or two operators, and what the machine's text has. `isFunction` says which relations may be applied. */
  termsOf({ bound }: Scope, isFunction: (relation: Term) => boolean): Term[] {
    const made = (text: string, cost: number) => this.term(text, cost, bound);
    const variables = bound.flatMap(({ name }) => made(name, 0.5));
    const names = [...variables, ...this.variables, ...this.constants];
    const parts = names.flatMap((each) => {
      const type = typeOf(each.formula);
      if (type.kind === "record")
        return [...type.fields.keys()].flatMap((field) => made(`${each.text}'${field}`, 1.5));
      if (type.kind !== "set" || type.element.kind !== "pair") return [];
      const { first, second } = type.element;
      const points = (side: Type, isListed: boolean) => [
        ...names.filter(isOfType(side)).map(({ text, cost }) => ({ text, cost })),
        ...(isListed ? this.elementsOf(side).slice(0, MAX_ELEMENTS) : []).map((text) => ({
          text,
          cost: 1.5,
        })),
      ];
      const isVariable = this.variables.includes(each);
      const [f, sum] = [each.text, this.#unused("item")];
      return [
        ...made(`dom(${f})`, 1.5),
        ...made(`ran(${f})`, 1.5),
        ...points(first, isVariable && bound.length === 0).flatMap(({ text, cost }) =>
          made(isFunction(each) ? `${f}(${text})` : `${f}[{${text}}]`, 1 + cost),
        ),
        ...points(second, isVariable && bound.length === 0).flatMap(({ text, cost }) =>
          made(`${f}~[{${text}}]`, 2 + cost),
        ),
        ...(isVariable && second.kind === "integer" && isFunction(each)
          ? made(`SIGMA(${sum}).(${sum} : dom(${f}) | ${f}(${sum}))`, 4)
          : []),
      ];
    });
    const sizes = [...names, ...parts]
      .filter(({ formula }) => typeOf(formula).kind === "set")
      .flatMap(({ text, cost }) => made(`card(${text})`, cost + 1));
    const all = [...names, ...parts, ...sizes, ...this.#writtenIn(bound)];
    const cheapest = all.sort((a, b) => b.cost - a.cost);
    return [...new Map(cheapest.map((each) => [each.text, each])).values()]
      .sort((a, b) => a.cost - b.cost)
      .slice(0, MAX_TERMS);
  }

  /** The short formulas of the machine's text, with a bound name in place of an input or a choice. */
  #writtenIn(bound: readonly Declaration[]): Term[] {
    const texts = new Map<string, number>();
    for (const formula of this.#written) {
      const names = unknownsIn(formula);
      if (!names.some(({ kind }) => kind === "variable")) continue;
      const [own, another] = names.filter((each) => !this.#allowed.has(each));
      const fitting = bound.filter(({ type }) => own && printType(type) === printType(own.type));
      const versions = !own
        ? [formula]
        : fitting.map((each) => replaced(formula, new Map([[own, nameOf(each)]])));
      for (const each of another ? [] : versions)
        texts.set(printFormula(each), 1 + partsIn([formula]).length / 3);
    }
    return [...texts]
      .slice(0, 2 * MAX_TERMS)
      .flatMap(([text, cost]) => this.term(text, cost, bound));
  }

  #unused(name: string): string {
    const isTaken = (each: string) =>
      this.#system.scope.visible.some((other) => other.name === each) ||
      this.#system.scope.definitions.some((other) => other.name.name === each) ||
      this.#system.operations.has(each);
    let unused = name;
    for (let count = 1; isTaken(unused); count++) unused = suffixed(name, `${count}`);
    return unused;
  }
}

function isShort(formula: Formula): boolean {
  const parts = [formula];
  for (const part of parts) {
    const inner = subformulas(part);
    if (parts.length + inner.length > MAX_PARTS) return false;
    parts.push(...inner);
  }
  return true;
}
