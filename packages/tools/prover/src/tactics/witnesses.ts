// Guesses the sets that a goal `#x.P` asks for, from what P says of their kind and size.

import {
  conjunctsOf,
  isOperation,
  present,
  subformulas,
  type Formula,
  type Name,
  type Operator,
} from "@b-machines/language";
import {
  and,
  declarationIn,
  declared,
  implies,
  integer,
  mentions,
  nameOf,
  operation,
  or,
  typeOf,
} from "@b-machines/system";
import { replaced, type Sequent } from "../sequent.ts";
import type { EXISTENCE_LEMMAS } from "../smt/lemmas.ts";
import { typedLemmas } from "../smt/typed-lemmas.ts";
import { isBinder, specialised } from "./instantiation.ts";

type Topic = keyof typeof EXISTENCE_LEMMAS;

/** A value, with what is known of it. */
interface Witness {
  readonly value: Formula;
  readonly facts: readonly Formula[];
}

const TOPICS: Partial<Record<Operator, Topic>> = {
  "-->": "some total function",
  ">->": "some injection",
  "-->>": "some surjection",
  ">->>": "some bijection",
  perm: "some permutation",
};

/** The goal may still be proved as it was, so a bad guess loses nothing. */
export function withWitnesses({ hypotheses, goal }: Sequent): Sequent {
  if (!isBinder(goal, "#")) return { hypotheses, goal };
  const conjuncts = conjunctsOf(goal.predicate);
  const known: Formula[] = [];
  const isFree = (part: Formula) => !mentions(part, goal.variables.map(declarationIn));
  const guess = specialised(goal, (variable) => {
    const witness = typeOf(variable).kind === "set" && witnessFor(variable, conjuncts, isFree);
    if (!witness) return undefined;
    known.push(...witness.facts);
    return witness.value;
  });
  return {
    hypotheses: [...hypotheses, ...known],
    goal: guess ? or(and(guess.condition, guess.formula), goal) : goal,
  };
}

function witnessFor(
  variable: Name,
  conjuncts: readonly Formula[],
  isFree: (part: Formula) => boolean,
): Witness {
  const isIt = (part: Formula) => part.kind === "name" && part.declaration === variable.declaration;
  const isItsSize = (part: Formula) => isOperation(part, "card") && isIt(part.operands[0]);
  const rightOf = (isLeft: typeof isIt, ...operators: Operator[]) =>
    conjuncts.flatMap((each) => {
      const [left, right] = isOperation(each, ...operators) ? subformulas(each) : [];
      return left && right && isLeft(left) && isFree(right) ? right : [];
    })[0];
  const [equal, space] = [rightOf(isIt, "="), rightOf(isIt, ":")];
  if (equal) return { value: equal, facts: [] };
  const topic = space?.kind === "operation" && TOPICS[space.operator];
  if (topic) return promised(variable, topic, space.operands);
  const isPowerset = space && isOperation(space, "POW", "POW1", "FIN", "FIN1");
  const whole = isPowerset ? space.operands[0] : rightOf(isIt, "<:");
  const isEmptyAllowed = !(space && isOperation(space, "POW1", "FIN1")) && !rightOf(isIt, "/=");
  const size = rightOf(isItsSize, "=", ">=") ?? (isEmptyAllowed ? undefined : integer(1));
  if (whole && size) return promised(variable, "a subset of some size", [whole, size]);
  return { value: operation("{}", typeOf(variable)), facts: [] };
}

/** A new name for the set that a lemma `P => #W.Q` promises. */
function promised(variable: Name, topic: Topic, operands: readonly Formula[]): Witness {
  const value = nameOf(declared(variable.name, typeOf(variable), "local variable"));
  const { letters, formulas } = typedLemmas(topic, operands.map(typeOf));
  const values = new Map(
    letters.flatMap((letter, at) => present(operands[at]).map((each) => [letter, each] as const)),
  );
  const facts = formulas.flatMap((lemma) => {
    const [condition, promise] = subformulas(replaced(lemma, values));
    const kept = promise && isBinder(promise, "#") && specialised(promise, () => value);
    return condition && kept ? implies(condition, kept.formula) : [];
  });
  return { value, facts };
}
