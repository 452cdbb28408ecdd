// The value of an expression or an assertion in a state.

import {
  conjunctsOf,
  isOperation,
  subformulas,
  type Binder,
  type Declaration,
  type Formula,
  type Operation,
} from "@b-machines/language";
import { isTrue, TRUE } from "@b-machines/system";
import { Calls, type Invocation } from "./calls.ts";
import { mayHaveNoValue } from "./definedness.ts";
import { COMPARISONS, declarationOf, isVariable, isWhileOperator, someNode } from "./formulas.ts";
import { callIn, type Call, type Outcome } from "./functions.ts";
import { seriesIn, unitOf, type Series } from "./series.ts";
import { negationOf } from "./simplifier/context.ts";
import { arrayOf, itemOf, valueIn, type Scalar, type State, type Value } from "./state.ts";

/** Evaluation stops for one of two reasons. */
const NO_VALUE = new Error("a division by zero, or a call outside its function's domain");
const TOO_HARD = new Error("a number, a range or a recursion is too large");

const LARGEST = 2n ** 4096n;
const MAX_INSTANCES = 20_000;

class Evaluation {
  readonly #state: State;
  readonly #calls = new Calls((call) => this.#body(call));
  #bound = new Map<Declaration, bigint>();
  #instances = 0;

  constructor(state: State) {
    this.#state = state;
  }

  valueOf(formula: Formula): Value {
    if (formula.kind === "integer") return BigInt(formula.text);
    const [call, series] = [callIn(formula), seriesIn(formula)];
    if (call) return this.#call(call);
    if (series) return this.#series(series);
    if (formula.kind === "operation") return this.#operation(formula);
    if (formula.kind === "binder") return this.#quantifier(formula, formula.variables);
    return this.#bound.get(declarationOf(formula)) ?? valueIn(this.#state, declarationOf(formula));
  }

  #integer(formula: Formula): bigint {
    const value = this.valueOf(formula);
    if (typeof value !== "bigint") throw new RangeError("a well-typed program has an integer here");
    return value;
  }

  #operation({ operator, operands }: Operation): Value {
    if (!isWhileOperator(operator)) throw new RangeError(`a While program has no ${operator}`);
    const holds = (each: Formula) => this.valueOf(each) === true;
    const [a = TRUE, b = TRUE, c = TRUE] = operands;
    switch (operator) {
      case "&":
      case "btrue":
        return operands.every(holds);
      case "or":
      case "bfalse":
        return operands.some(holds);
      case "not":
        return !holds(a);
      case "=>":
        return !holds(a) || holds(b);
      case "IF":
        return this.valueOf(holds(a) ? b : c);
      case "=":
      case "<=>":
        return this.valueOf(a) === this.valueOf(b);
      case "/=":
        return this.valueOf(a) !== this.valueOf(b);
      case "<":
        return this.#integer(a) < this.#integer(b);
      case "<=":
        return this.#integer(a) <= this.#integer(b);
      case ">":
        return this.#integer(a) > this.#integer(b);
      case ">=":
        return this.#integer(a) >= this.#integer(b);
      case "apply":
        return itemOf(arrayOf(this.valueOf(a)), this.#integer(b));
      case "neg":
        return -this.#integer(a);
      case "+":
        return bounded(this.#integer(a) + this.#integer(b));
      case "-":
        return bounded(this.#integer(a) - this.#integer(b));
      case "*":
        return bounded(this.#integer(a) * this.#integer(b));
      // As in C and Java, `/` rounds towards zero and `mod` has the sign of the dividend.
      case "/":
        return this.#integer(a) / nonZero(this.#integer(b));
      case "mod":
        return this.#integer(a) % nonZero(this.#integer(b));
    }
  }

  #call({ definition, args }: Call): Scalar {
    const outcome = this.#calls.outcomeOf({
      definition,
      args: args.map((each) => this.#integer(each)),
    });
    if (typeof outcome === "string") throw outcome === "unknown" ? TOO_HARD : NO_VALUE;
    return outcome;
  }

  #body({ definition: { parameters, domain, body }, args }: Invocation): Outcome {
    const outer = this.#bound;
    this.#bound = new Map(parameters.map((each, at) => [declarationOf(each), args[at] ?? 0n]));
    try {
      if (this.valueOf(domain) !== true) return "division";
      const value = this.valueOf(body);
      return typeof value === "bigint" ? value : value === true;
    } catch (error) {
      return resultFor(error);
    } finally {
      this.#bound = outer;
    }
  }

  #series(series: Series): bigint {
    const { binder, counter, low, high, term } = series;
    let result = unitOf(series);
    this.#forEach(counter, this.#integer(low), this.#integer(high), () => {
      const value = this.#integer(term);
      result = bounded(binder === "SIGMA" ? result + value : result * value);
    });
    return result;
  }

  #forEach(variable: Formula, low: bigint, high: bigint, visit: () => void): void {
    const hidden = this.#bound.get(declarationOf(variable));
    for (let value = low; value <= high; value++) {
      if (++this.#instances > MAX_INSTANCES) throw TOO_HARD;
      this.#bound.set(declarationOf(variable), value);
      visit();
    }
    if (hidden !== undefined) this.#bound.set(declarationOf(variable), hidden);
  }

  /** Tries every value between the bounds that the first tests of the body give the variable. */
  #quantifier(formula: Binder, [variable, ...rest]: Binder["variables"]): boolean {
    if (!variable) return this.valueOf(formula.predicate) === true;
    const isOpen = (side: Formula) =>
      someNode(side, (node) => [variable, ...rest].some((each) => isVariable(node, each)));
    // In `0 <= i < j < n`, what bounds j from above bounds i too.
    const boundOf = (
      subject: Formula,
      relations: readonly string[],
      tests = rangeOf(formula, isOpen),
    ): bigint | undefined => {
      for (const test of tests) {
        for (const side of subformulas(test).filter(mayHaveNoValue)) this.#requireValue(side);
        if (!isOperation(test, "=", "<", "<=", ">", ">=")) continue;
        const [left, right] = test.operands;
        const isOnLeft = isVariable(left, subject);
        const relation = isOnLeft
          ? test.operator
          : test.operator.replace(/[<>]/, (sign) => (sign === "<" ? ">" : "<"));
        const other = isOnLeft ? right : left;
        if (!relations.includes(relation) || !(isOnLeft || isVariable(right, subject))) continue;
        const bound = !isOpen(other)
          ? this.#integer(other)
          : other.kind === "name"
            ? boundOf(
                other,
                relations,
                tests.filter((each) => each !== test),
              )
            : undefined;
        if (bound !== undefined) return bound;
      }
      return undefined;
    };
    const [low, high] = [boundOf(variable, ["=", ">", ">="]), boundOf(variable, ["=", "<", "<="])];
    if (low === undefined || high === undefined) throw TOO_HARD;
    const isUniversal = formula.binder === "!";
    let result = isUniversal;
    // It goes on after the answer is known, since a division by zero at any value counts.
    this.#forEach(variable, low, high, () => {
      if (this.#quantifier(formula, rest) !== isUniversal) result = !isUniversal;
    });
    return result;
  }

  /** The body might never reach this part, so if it has no value then the quantifier's is not known. */
  #requireValue(part: Formula): void {
    try {
      this.valueOf(part);
    } catch (error) {
      throw error === NO_VALUE ? TOO_HARD : error;
    }
  }
}

/** The tests that a quantifier's body makes before its own variables can leave it without a value. */
function rangeOf({ binder, predicate }: Binder, isOpen: (side: Formula) => boolean): Formula[] {
  const premises = (body: Formula): Formula[] => {
    if (isOperation(body, "or")) return conjunctsOf(negationOf(body));
    return isOperation(body, "=>")
      ? [...conjunctsOf(body.operands[0]), ...premises(body.operands[1])]
      : [];
  };
  const tests = (binder === "!" ? premises(predicate) : conjunctsOf(predicate)).filter(
    (each) => !isTrue(each),
  );
  const end = tests.findIndex((test) =>
    isOperation(test, ...COMPARISONS)
      ? test.operands.some((side) => isOpen(side) && mayHaveNoValue(side))
      : mayHaveNoValue(test),
  );
  return (end < 0 ? tests : tests.slice(0, end)).slice(0, 8);
}

function nonZero(divisor: bigint): bigint {
  if (divisor === 0n) throw NO_VALUE;
  return divisor;
}

function bounded(result: bigint): bigint {
  if (result > LARGEST || result < -LARGEST) throw TOO_HARD;
  return result;
}

/** `division` also stands for a call outside its function's domain, which only an assertion can make. */
export type Result = Value | "division" | "unknown";

export function evaluate(formula: Formula, state: State): Result {
  try {
    return new Evaluation(state).valueOf(formula);
  } catch (error) {
    return resultFor(error);
  }
}

function resultFor(error: unknown): "division" | "unknown" {
  if (error !== NO_VALUE && error !== TOO_HARD) throw error;
  return error === NO_VALUE ? "division" : "unknown";
}
