// Decides whether steps can fail: the solver proves that they cannot, and the interpreter that they can.

import type { Value as BValue } from "@b-machines/kernel";
import { INTEGER, type Formula, type Name } from "@b-machines/language";
import {
  unknownsOf,
  valuesAgainst,
  whyUnproved,
  type Means,
  type Universe,
} from "@b-machines/prover";
import { and, declared, integer, nameOf, not, predicate, TRUE, typeOf } from "@b-machines/system";
import { evaluate, type Result } from "./evaluation.ts";
import { conditionsIn } from "./definedness.ts";
import { declarationOf, isArray, itemTypeOf } from "./formulas.ts";
import { isDefinition, type Definition } from "./functions.ts";
import {
  calledBy,
  hypothesesOfFunctions,
  recurrencesIn,
  totality,
  valuesIn,
} from "./hypotheses.ts";
import { run, type Run, type RunOptions } from "./interpreter.ts";
import type { Runnable, Step } from "./program.ts";
import { drawnStates } from "./starts.ts";
import { literalFor, lookUp, valueIn, type Scalar, type State } from "./state.ts";
import { safetyOf } from "./symbolic.ts";
import { check } from "./translation.ts";

/** A While program has no sets, and no MAXINT. */
const UNIVERSE: Universe = { sets: new Map(), maxint: 0, minint: 0 };

const ANY_SIZE = { largest: undefined, cells: 8, isRising: false };

/** The searches for a failing state, with small values first. An array is a few cells and a default for the rest. */
const SEARCHES = [
  { largest: 2, cells: 2, isRising: false },
  { largest: 16, cells: 4, isRising: false },
  ANY_SIZE,
  { largest: undefined, cells: 3, isRising: true },
];

const MAX_STEPS = 20_000;

export interface Failure {
  readonly start: State;
  readonly run: Run;
}

export class StepChecker {
  readonly #means: Means;
  readonly #admitted: readonly Definition[];

  /** Of a function that is not `admitted`, the solver is told only that it is one. */
  constructor(means: Means, admitted: readonly Definition[]) {
    this.#means = means;
    this.#admitted = admitted;
  }

  /** Proves that no check in any of these can fail. The result is the reason if it cannot, and otherwise undefined. */
  whyUnsafe(...all: (readonly Step[])[]): Promise<string | undefined> {
    const goal = and(...all.map(safetyOf));
    const hypotheses = unknownsIn(goal).filter(isArray).map(totality);
    return whyUnproved(this.#sequent(hypotheses, goal), UNIVERSE, this.#means);
  }

  /** A run in which a check fails or a division is by zero. */
  async failureOf(steps: readonly Step[]): Promise<Failure | undefined> {
    const goal = safetyOf(steps);
    const variables = unknownsIn(goal);
    for (const search of SEARCHES.filter(({ isRising }) => !isRising || variables.some(isArray))) {
      const start = await this.#stateAgainst(goal, variables, search);
      const result = start && (await this.run(steps, start));
      if (start && result && isFailure(result)) return { start, run: result };
    }
    // The solver's states may rest on a wrong idea of a sum or a call, which drawn states cannot.
    const [first] = steps;
    if (first?.kind !== "assume" || recurrencesIn(goal).length === 0) return undefined;
    for (const start of drawnStates(
      [first.formula, ...variables.filter(isOfProgram)],
      first.formula,
    )) {
      const result = await run(steps, start, { maxSteps: MAX_STEPS });
      if (isFailure(result)) return { start, run: result };
    }
    return undefined;
  }

  /**
   * A second try at a proof, with a number for each variable that the first step leaves only one value.
   * Where `n = 10` is assumed, `fact(n)` can then be worked out.
   */
  async isSafeAtFixedValues(steps: readonly Step[]): Promise<boolean> {
    const [[first], goal] = [steps, safetyOf(steps)];
    if (first?.kind !== "assume") return false;
    const open = recurrencesIn(goal).flatMap(unknownsIn).map(declarationOf);
    const state =
      open.length > 0 ? await this.#stateAgainst(goal, unknownsIn(goal), ANY_SIZE) : undefined;
    const fixings: Step[] = [];
    for (const [declaration, value] of state ?? []) {
      if (!open.includes(declaration) || typeof value !== "bigint") continue;
      const variable = nameOf(declaration);
      if (!(await this.whyUnsafe([first, check(predicate("=", variable, integer(value)))])))
        fixings.push({ kind: ":=", span: variable.span, variable, value: integer(value) });
    }
    return fixings.length > 0 && !(await this.whyUnsafe([...fixings, ...steps]));
  }

  run(program: readonly Runnable[], start: State, options: Partial<RunOptions> = {}): Promise<Run> {
    // A question to the solver takes as long as many thousand steps, so a run may ask only a few.
    let questions = 0;
    const decide = async (formula: Formula, state: State) =>
      ++questions > 50 ? "unknown" : this.valueOf(formula, state);
    return run(program, start, { maxSteps: MAX_STEPS, decide, ...options });
  }

  /** The solver is asked only what the interpreter cannot try out. */
  async valueOf(formula: Formula, state: State): Promise<Result> {
    const value = evaluate(formula, state);
    if (value !== "unknown" || typeOf(formula).kind !== "predicate") return value;
    // The solver takes every call to have a value, which one of a function in doubt may not.
    if (calledBy(formula).some((each) => !this.#admitted.includes(each))) return value;
    const hypotheses = unknownsIn(formula).map((variable) => {
      const known = valueIn(state, declarationOf(variable));
      if (typeof known !== "object") return predicate("=", variable, literalFor(known));
      const cells = [...known.cells].map(
        ([index, item]) => [integer(index), literalFor(item)] as const,
      );
      return arrayEquation(variable, (index) =>
        lookUp(cells, literalFor(known.rest), known.isRising, index),
      );
    });
    const isProved = async (goal: Formula) =>
      !(await whyUnproved(this.#sequent(hypotheses, goal), UNIVERSE, this.#means));
    const truthOf = async (claim: Formula) =>
      (await isProved(claim)) ? true : (await isProved(not(claim))) ? false : "unknown";
    const divisions = conditionsIn(formula);
    const hasValue = divisions.length === 0 || (await truthOf(and(...divisions)));
    return hasValue === true ? truthOf(formula) : hasValue || "division";
  }

  #sequent(hypotheses: readonly Formula[], goal: Formula) {
    return {
      hypotheses: [
        ...hypothesesOfFunctions(goal, this.#admitted),
        ...valuesIn(goal),
        ...hypotheses,
      ],
      goal,
    };
  }

  async #stateAgainst(
    goal: Formula,
    variables: readonly Name[],
    search: (typeof SEARCHES)[number],
  ): Promise<State | undefined> {
    const part = (type = INTEGER) => nameOf(declared("part", type, "variable"));
    const arrays = variables.filter(isArray).map((array) => {
      const item = itemTypeOf(typeOf(array));
      const cells = Array.from({ length: search.cells }, () => [part(), part(item)] as const);
      return {
        array,
        cells,
        rest: part(item),
        isRising: search.isRising && item.kind === "integer",
      };
    });
    const scalars = variables.filter((each) => !isArray(each));
    const { largest } = search;
    const limits = [
      ...scalars,
      ...arrays.flatMap(({ cells, rest }) => [...cells.flat(), rest]),
    ].flatMap((each) =>
      largest && typeOf(each).kind === "integer"
        ? [predicate("<=", integer(-largest), each), predicate("<=", each, integer(largest))]
        : [],
    );
    const equations = arrays.map(({ array, cells, rest, isRising }) =>
      arrayEquation(array, (index) => lookUp(cells, rest, isRising, index)),
    );
    const values = await valuesAgainst(
      this.#sequent([...equations, ...limits], goal),
      UNIVERSE,
      this.#means,
    );
    if (!values) return undefined;

    const read = (variable: Name) => scalarOf(values.get(declarationOf(variable)));
    const state: State = new Map();
    for (const each of scalars.filter(isOfProgram)) state.set(declarationOf(each), read(each));
    for (const { array, cells, rest, isRising } of arrays)
      state.set(declarationOf(array), {
        cells: new Map(cells.map(([index, item]) => [BigInt(read(index)), read(item)])),
        rest: read(rest),
        isRising,
      });
    return state;
  }
}

export const isFailure = ({ outcome }: Run): boolean =>
  outcome === "failed" || outcome === "division";

const isOfProgram = (variable: Name) => declarationOf(variable).kind === "variable";

const unknownsIn = (goal: Formula) =>
  unknownsOf({ hypotheses: [], goal })
    .filter((each) => !isDefinition(each))
    .map((each) => nameOf(each));

function scalarOf(value: BValue | undefined): Scalar {
  return typeof value === "number" || typeof value === "bigint" ? BigInt(value) : value === true;
}

/** `a = %index.(btrue | ...)` */
function arrayEquation(array: Name, itemAt: (index: Formula) => Formula): Formula {
  const index = nameOf(declared("index", INTEGER, "bound variable"));
  const { span } = array;
  return predicate("=", array, {
    kind: "binder",
    binder: "%",
    variables: [index],
    predicate: TRUE,
    body: itemAt(index),
    type: typeOf(array),
    span,
  });
}
