// Compiles a specification to JavaScript that works on packed states. The code has one way to fail:
// it throws, and the caller gives that state to the evaluator, which alone says what a fault is.

import type { Setup } from "@b-machines/kernel";
import { Broken, Undecided } from "../evaluator/interruptions.ts";
import { compiledOf } from "../evaluator/model.ts";
import { SpecificationSetup } from "../evaluator/setup.ts";
import type { Program } from "../evaluator/program.ts";
import type { Term } from "../evaluator/term.ts";
import type { SharedLists } from "./codes/lists.ts";
import { Compilation } from "./compilation.ts";
import { Dispatcher, type Runnable } from "./dispatch.ts";
import { value } from "./fallback.ts";
import { formula } from "./formulas.ts";
import { runnableOf } from "./operations.ts";
import { Packing } from "./packing.ts";
import { Successors } from "./successors.ts";

export type { SharedLists } from "./codes/lists.ts";
export { Lookahead, Rows, type SharedRows } from "./codes/rows.ts";
export { grown, powerOfTwoFor, sharedArray, Words, type SharedWords } from "./codes/words.ts";

/** Each function works on the state in `successors.from`. */
interface Tests {
  /** Tests the clauses that read a variable whose bits are set in `changed`, or all of them. */
  readonly holds: (isFirst: boolean) => boolean;
  readonly isGoal: () => boolean;
  readonly isInScope: () => boolean;
  /** A bit for each of the `predicates` that is true. */
  readonly truths: () => number;
}

export interface PackedMachine extends Tests {
  readonly dispatcher: Dispatcher;
  readonly packing: Packing;
  readonly successors: Successors;
  readonly changed: Int32Array;
  readonly compilation: Compilation;
  /** The number of its operations and clauses. */
  readonly size: number;
}

/** Whether compiled code gave up, rather than having a bug. JavaScript throws a `RangeError` for code or an array that is too large for it. */
export function isBailOut(error: unknown): boolean {
  return error instanceof Undecided || error instanceof Broken || error instanceof RangeError;
}

/** Nothing for a TypeScript machine or a refinement, for predicates that are not B, or where code cannot be made. */
export function compileMachine(
  setups: readonly Setup[],
  queries: {
    readonly goal?: object | undefined;
    readonly scope?: object | undefined;
    readonly predicates?: readonly object[];
  },
  lists?: SharedLists,
): PackedMachine | undefined {
  const own = setups.filter((setup) => setup instanceof SpecificationSetup);
  const program = own[0]?.program;
  if (!program || program.environment.system.levels.length > 1) return undefined;
  const [goal, scope, ...predicates] = [queries.goal, queries.scope, ...(queries.predicates ?? [])]
    .map(compiledOf)
    .map((query) => (query?.program === program ? query.term : undefined));
  if ((queries.goal && !goal) || (queries.scope && !scope) || predicates.includes(undefined))
    return undefined;

  try {
    const compilation = new Compilation(
      program.environment,
      own.map(({ slots }) => slots),
      formula,
      lists,
    );
    return compilation.codecs.lists.visit(() =>
      compiled(program, compilation, { goal, scope, predicates }),
    );
  } catch (error) {
    // The machine is too large to compile, or the page forbids making code.
    if (isBailOut(error) || error instanceof EvalError) return undefined;
    throw error;
  }
}

interface Queries {
  readonly goal: Term | undefined;
  readonly scope: Term | undefined;
  readonly predicates: readonly (Term | undefined)[];
}

function compiled(
  program: Program,
  compilation: Compilation,
  { goal, scope, predicates }: Queries,
): PackedMachine {
  const { script } = compilation;
  const packing = new Packing(program, compilation);
  const successors = new Successors(packing.width);
  const changed = new Int32Array(packing.width);
  const state = packing.scopeOver(script.use(successors.from));
  const test = (term: Term) => value(compilation, term, state).js;

  const clauses = program.clauses.map(({ term }) => {
    const changes = packing
      .masksOf(term.reads)
      .map(([word, mask]) => ` || ${script.use(changed)}[${word}] & ${mask}`);
    return `if ((isFirst${changes.join("")}) && !${test(term)}) return false;\n`;
  });
  const runnables = [...program.operations].map(([name, operation]) =>
    runnableOf(name, operation, { compilation, packing, successors }),
  );
  const { operations, ...tests } = script.run(`{
      holds(isFirst) {${clauses.join("")} return true;},
      isGoal: () => !!${goal ? test(goal) : "false"},
      isInScope: () => !!${scope ? test(scope) : "true"},
      truths: () => 0${predicates.map((term, bit) => (term ? ` | (${test(term)} ? ${2 ** bit} : 0)` : "")).join("")},
      operations: [${runnables.join(",\n")}],
    }`) as Tests & { operations: Runnable[] };
  const dispatcher = new Dispatcher(operations, successors);
  const size = clauses.length + operations.length;
  return { ...tests, dispatcher, packing, successors, changed, compilation, size };
}
