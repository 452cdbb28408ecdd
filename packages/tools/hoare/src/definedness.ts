// When a formula has a value: where no divisor is zero, and each call is within its function's domain.

import { isOperation, type Formula } from "@b-machines/language";
import { definednessOf, type Definedness } from "@b-machines/prover";
import { and, implies, integer, isTrue, predicate, quantified, TRUE } from "@b-machines/system";
import { isVariable, literalOf, nodesIn, someNode, withArguments } from "./formulas.ts";
import { callIn } from "./functions.ts";
import { rangeOf, seriesIn, type Series } from "./series.ts";

/** For each part that may have no value, the condition that it has one wherever it is evaluated. */
export function definednessIn(formula: Formula): Definedness[] {
  if (!mayHaveNoValue(formula)) return [];
  // B would put the conditions of a range's ends under the counter's quantifier, where they cannot be evaluated.
  const withinSeries = nodesIn(formula).flatMap((node) =>
    node.kind === "binder" && node.body ? [node.predicate, node.body] : [],
  );
  return definednessOf(formula, needsOf, new Set(withinSeries));
}

function needsOf(node: Formula): Formula {
  const [call, series] = [callIn(node), seriesIn(node)];
  if (call) return withArguments(meaningOf(call.definition.domain), call);
  return series ? needsOfSeries(series) : needsOfDivision(node);
}

export function needsOfDivision(node: Formula): Formula {
  return isOperation(node, "/", "mod") && !literalOf(node.operands[1])
    ? predicate("/=", node.operands[1], integer(0))
    : TRUE;
}

function needsOfSeries(series: Series): Formula {
  const { counter, low, high, term } = series;
  const ofTerms = conditionsIn(term).map((each) =>
    someNode(each, (node) => isVariable(node, counter))
      ? quantified("!", [counter], implies(rangeOf(series), each))
      : implies(predicate("<=", low, high), each),
  );
  return and(...conditionsIn(low), ...conditionsIn(high), ...ofTerms);
}

export const conditionsIn = (formula: Formula): Formula[] =>
  definednessIn(formula).map(({ condition }) => condition);

export const mayHaveNoValue = (formula: Formula): boolean =>
  someNode(formula, (node) => !isTrue(callIn(node)?.definition.domain ?? needsOfDivision(node)));

/** An assertion with the conditions of its parts added, since one that has no value is false. */
export const meaningOf = (assertion: Formula): Formula =>
  and(...conditionsIn(assertion), assertion);
