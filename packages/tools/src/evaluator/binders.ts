// The formulas that bind names: quantifiers, comprehensions, lambdas, sums and their like.

import type { Pair, Value } from "@b-machines/kernel";
import { printFormula } from "../language/syntax/print.ts";
import type { Binder } from "../language/syntax/tree.ts";
import { Problem, type Unbound } from "./solver/problem.ts";
import { conjuncts, type Frame, type Term } from "./term.ts";
import { add, multiply, type Integer } from "./values/integers.ts";
import { couple, intersectionOf, unionOf } from "./values/operators.ts";
import { Described, settled, storable, type AnySet } from "./values/sets.ts";
import { mapping } from "./values/relation-spaces.ts";

type Compiled = Pick<Term, "run" | "counterexample">;

export function compileBinder(
  node: Binder,
  unknowns: readonly Unbound[],
  predicate: Term,
  body = predicate,
): Compiled {
  const [premise = predicate, conclusion = predicate] = node.binder === "!" ? predicate.parts : [];
  const problem = new Problem(unknowns, conjuncts(premise));

  /** The first solution that passes a test. Finding none means something only if none was missed. */
  const witness = (frame: Frame, test: () => boolean): [string, Value][] | undefined => {
    let found: [string, Value][] | undefined;
    const cut = problem.solve(frame, () => {
      if (test()) found = unknowns.map(({ name, slot }) => [name, frame[slot] ?? 0]);
      return !found;
    });
    if (!found && cut) throw cut;
    return found;
  };
  const all = (frame: Frame, value: () => Value): Value[] => {
    const values: Value[] = [];
    problem.solve(frame, () => values.push(value()) > 0, true);
    return values;
  };
  const bodies = (frame: Frame) => all(frame, () => body.run(frame));
  const notation = () => printFormula(node);

  /** It keeps a copy of the frame, since it may be asked long after that has changed. */
  const comprehension = (frame: Frame): AnySet => {
    const [element, set] = premise.parts;
    const isPlain =
      premise.operator === ":" && unknowns.length === 1 && element?.slot === unknowns[0]?.slot;
    if (isPlain && set && !set.reads.includes(element?.slot ?? -1)) return set.run(frame) as AnySet;
    return new Described({
      notation,
      has: (value) => premise.run(withTuple(frame, unknowns, value)) === true,
      list: () => all(frame, () => tupleOf(frame, unknowns)),
    });
  };

  switch (node.binder) {
    case "#":
      return { run: (frame) => witness(frame, () => true) !== undefined };
    case "!": {
      const counterexample = (frame: Frame) => witness(frame, () => !conclusion.run(frame));
      return {
        run: (frame) => !counterexample(frame),
        counterexample: (frame) => counterexample(frame) ?? [],
      };
    }
    case "{|}":
      return { run: (frame) => comprehension(frame.slice()) };
    case "%":
      return {
        run(frame) {
          const own = frame.slice();
          return mapping(
            notation,
            comprehension(frame.slice()),
            (argument) => body.run(withTuple(own, unknowns, argument)),
            body.isPartial,
          );
        },
      };
    case "LET":
      return { run: (frame) => all(frame, () => settled(body.run(frame)))[0] ?? false };
    case "SIGMA":
      return { run: (frame) => (bodies(frame) as Integer[]).reduce((a, b) => add(a, b), 0) };
    case "PI":
      return { run: (frame) => (bodies(frame) as Integer[]).reduce((a, b) => multiply(a, b), 1) };
    case "UNION":
      return { run: (frame) => unionOf(bodies(frame) as AnySet[]) };
    case "INTER":
      return { run: (frame) => intersectionOf(bodies(frame) as AnySet[]) };
  }
}

function tupleOf(frame: Frame, unknowns: readonly { readonly slot: number }[]): Value {
  return storable(unknowns.map(({ slot }) => frame[slot] ?? 0).reduce(couple));
}

/** A tuple's parts. Pairs nest to the left. */
export function partsOfTuple(tuple: Value, count: number): Value[] {
  const parts = [tuple];
  while (parts.length < count) {
    const { first, second } = parts[0] as Pair;
    parts.splice(0, 1, first, second);
  }
  return parts;
}

function withTuple(frame: Frame, unknowns: readonly Unbound[], tuple: Value): Frame {
  const parts = partsOfTuple(tuple, unknowns.length);
  for (const [index, { slot }] of unknowns.entries()) frame[slot] = parts[index];
  return frame;
}
