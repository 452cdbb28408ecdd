// A formula with its negations pushed down to the atoms. Each distinct part has a number, and knows its negation.

import type { Atom, Ltl } from "./formula.ts";

/** `next` and `previous` are false where there is no such position, unless they are weak. */
export type Part =
  | { readonly kind: "constant"; readonly value: boolean }
  | { readonly kind: "atom"; readonly atom: Atom; readonly value: boolean }
  | { readonly kind: "next" | "previous"; readonly operand: number; readonly isWeak: boolean }
  | {
      readonly kind: "and" | "or" | "until" | "release" | "since" | "trigger";
      readonly left: number;
      readonly right: number;
    };

const DUALS = {
  and: "or",
  or: "and",
  until: "release",
  release: "until",
  since: "trigger",
  trigger: "since",
} as const;

/** A part and its negation have neighbouring numbers. */
export const negationOf = (part: number): number => part ^ 1;

export class NormalForm {
  readonly parts: Part[] = [];
  readonly root: number;
  readonly #numbers = new Map<string, number>();
  readonly #atoms: Atom[] = [];

  constructor(formula: Ltl) {
    this.root = this.#numberOf(formula);
  }

  #numberOf(formula: Ltl): number {
    const constant = (value: boolean) => this.#add({ kind: "constant", value });
    const binary = (kind: keyof typeof DUALS, left: number, right: number) =>
      this.#add({ kind, left, right });
    if (formula.kind === "atom")
      return this.#add({ kind: "atom", atom: formula.atom, value: true });
    if ("operand" in formula) {
      const operand = this.#numberOf(formula.operand);
      switch (formula.kind) {
        case "not":
          return negationOf(operand);
        case "X":
          return this.#add({ kind: "next", operand, isWeak: false });
        case "Y":
          return this.#add({ kind: "previous", operand, isWeak: false });
        case "F":
          return binary("until", constant(true), operand);
        case "G":
          return binary("release", constant(false), operand);
        case "O":
          return binary("since", constant(true), operand);
        case "H":
          return binary("trigger", constant(false), operand);
      }
    }
    if (!("left" in formula)) return constant(formula.kind === "true");
    const [left, right] = [this.#numberOf(formula.left), this.#numberOf(formula.right)];
    switch (formula.kind) {
      case "&":
        return binary("and", left, right);
      case "or":
        return binary("or", left, right);
      case "=>":
        return binary("or", negationOf(left), right);
      case "<=>":
        return binary(
          "or",
          binary("and", left, right),
          binary("and", negationOf(left), negationOf(right)),
        );
      case "U":
        return binary("until", left, right);
      case "W":
        return binary("release", right, binary("or", left, right));
      case "R":
        return binary("release", left, right);
      case "S":
        return binary("since", left, right);
      case "T":
        return binary("trigger", left, right);
    }
  }

  #add(part: Part): number {
    if (part.kind === "atom" && !this.#atoms.includes(part.atom)) this.#atoms.push(part.atom);
    const keyOf = (each: Part) =>
      JSON.stringify(each.kind === "atom" ? [this.#atoms.indexOf(each.atom), each.value] : each);
    const known = this.#numbers.get(keyOf(part));
    if (known !== undefined) return known;
    for (const each of [part, dualOf(part)])
      this.#numbers.set(keyOf(each), this.parts.push(each) - 1);
    return this.parts.length - 2;
  }
}

function dualOf(part: Part): Part {
  if ("value" in part) return { ...part, value: !part.value };
  if ("operand" in part)
    return { ...part, operand: negationOf(part.operand), isWeak: !part.isWeak };
  return { kind: DUALS[part.kind], left: negationOf(part.left), right: negationOf(part.right) };
}
