import { PairValue } from "./compound.ts";
import { EvaluationError } from "./evaluation-error.ts";
import { format } from "./format.ts";
import { equal } from "./order.ts";
import { isLinked } from "./sequence.ts";
import { setFrom } from "./set.ts";
import type { BSet, Relation, Value } from "./value.ts";

/** `dom(relation)` */
export function dom<A extends Value>(relation: Relation<A, Value>): BSet<A> {
  return setFrom(relation.elements.map((entry) => entry.first));
}

/** `ran(relation)` */
export function ran<B extends Value>(relation: Relation<Value, B>): BSet<B> {
  if (isLinked(relation)) return relation.range;
  return setFrom(relation.elements.map((entry) => entry.second));
}

/** `f(argument)`, which has a value only where `f` maps the argument to exactly one. */
export function apply<A extends Value, B extends Value>(f: Relation<A, B>, argument: A): B {
  const [entry, another] = f.elements.filter((each) => equal(each.first, argument));
  if (entry && !another) return entry.second;
  const problem = entry ? "has several values at" : "is not defined at";
  throw new EvaluationError("well_definedness", `a function ${problem} ${format(argument)}`);
}

/** `f <+ {argument |-> value}`, which is what `f(argument) := value` assigns. */
export function update<A extends Value, B extends Value>(
  f: Relation<A, B>,
  argument: NoInfer<A>,
  value: NoInfer<B>,
): Relation<A, B> {
  return f.filter((each) => !equal(each.first, argument)).with(new PairValue(argument, value));
}
