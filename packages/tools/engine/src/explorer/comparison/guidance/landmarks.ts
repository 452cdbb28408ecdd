// Values that the texts mention. A rule about one square matters only if an earlier call put something there,
// which no route through that earlier call knows.

import { pair, type Bindings, type Pair, type Setup, type Value } from "@b-machines/kernel";
import { subformulas, type Formula } from "@b-machines/language";
import { formulasOf, partsOf, type Substitution } from "@b-machines/system";
import { SpecificationSetup } from "../../../evaluator/setup.ts";
import type { Chance } from "../../../evaluator/solver/propagation.ts";
import { pickBy } from "../../space.ts";

export interface Landmarks {
  readonly integers: readonly number[];
  readonly pairs: readonly Pair[];
}

export function landmarksOf(...setups: Setup[]): Landmarks {
  const integers = new Set([0]);
  const pairs = new Map<string, Pair>();
  const seen = new Set<Substitution>();
  const integerIn = (formula: Formula | undefined) =>
    formula?.kind === "integer" && Number.isSafeInteger(Number(formula.text))
      ? Number(formula.text)
      : undefined;
  const read = (formula: Formula): void => {
    const parts = subformulas(formula);
    const [own, first, second] = [formula, ...parts].map(integerIn);
    if (own !== undefined) integers.add(own);
    if (formula.type?.kind === "pair" && first !== undefined && second !== undefined)
      pairs.set(`${first} ${second}`, pair(first, second));
    parts.forEach(read);
  };
  const visit = (node: Substitution): void => {
    if (seen.size === seen.add(node).size) return;
    formulasOf(node).forEach(read);
    (node.kind === "call" ? [node.operation.body] : partsOf(node)).forEach(visit);
    if (node.kind === "call") node.operation.precondition.forEach(read);
  };
  for (const setup of setups) {
    for (const value of Object.values(setup.constants))
      if (typeof value === "number") integers.add(value);
    if (!(setup instanceof SpecificationSetup)) continue;
    for (const { precondition, body } of setup.program.environment.system.operations.values()) {
      precondition.forEach(read);
      visit(body);
    }
  }
  return { integers: [...integers], pairs: [...pairs.values()] };
}

/** The same arguments, with one small part of one of them changed. Each keeps its type. */
export function varied(args: Bindings, landmarks: Landmarks, chance: Chance): Bindings {
  const pick = pickBy(chance);
  const vary = (value: Value): Value => {
    if (typeof value === "boolean") return !value;
    if (typeof value === "number") {
      const base = chance(2) === 0 ? value : (pick(landmarks.integers) ?? value);
      const near = base + (pick([-1, 0, 0, 1]) ?? 0);
      return Number.isSafeInteger(near) ? near : base;
    }
    if (typeof value !== "object") return value;
    if (value.kind === "pair") {
      const { first, second } = value;
      const isPlain = typeof first === "number" && typeof second === "number";
      const landmark = isPlain && chance(2) === 0 ? pick(landmarks.pairs) : undefined;
      if (landmark) return landmark;
      const which = chance(3);
      return pair(which === 0 ? first : vary(first), which === 1 ? second : vary(second));
    }
    if (value.kind !== "set") return value;
    const element = pick(value.elements);
    if (element === undefined) return value;
    const way = chance(6);
    return way === 0
      ? value.without(element)
      : (way === 1 ? value : value.without(element)).with(vary(element));
  };
  const [name, value] = pick(Object.entries(args)) ?? [];
  return name === undefined || value === undefined ? args : { ...args, [name]: vary(value) };
}
