// A game's page runs the evaluator only to mark the path of a call that has already been made, and has no room for the
// parts that solve hard problems. Its build puts this module in their place. Without them the evaluator
// gives up sooner, and a search, whose verdict would rest on them, stops with an error.

import type * as definedness from "./definedness/index.ts";
import type * as guidance from "./guidance.ts";
import type * as recursion from "./recursion/definition.ts";
import type * as refinement from "./refinement/index.ts";
import type * as routes from "./routes/index.ts";
import type * as retracing from "./routes/retracing.ts";
import type * as propagation from "./solver/propagation.ts";
import type * as symbolic from "./symbolic.ts";

function absent(): never {
  throw new RangeError("this build of the evaluator cannot search");
}

export class Propagation implements Pick<
  propagation.Propagation,
  "isIdle" | "isWhole" | "unknowns"
> {
  readonly isIdle = true;
  readonly isWhole = false;
  readonly unknowns = [];
}

export const requireDefined: typeof definedness.requireDefined = (_, { doubts }) =>
  doubts && absent();
export const requireDefinedProblem: typeof definedness.requireDefinedProblem = (_, { doubts }) =>
  doubts && absent();
export const evaluate: typeof definedness.evaluate = (term, frame) =>
  frame.doubts ? absent() : term.run(frame);
export const noteDoubt: typeof definedness.noteDoubt = absent;
export const withSolver: typeof symbolic.withSolver = (_operator, _operands, run) => run;
export const definitionIn: typeof recursion.definitionIn = () => undefined;
export const refining: typeof refinement.refining = absent;
export const routesOf: typeof routes.routesOf = absent;
export const choicesFor: typeof retracing.choicesFor = absent;
export const heldTo: typeof retracing.heldTo = absent;
export const aimsOf: typeof guidance.aimsOf = absent;
/** These two serve only the replay of a file. */
export const Guide = absent;
export const TraceFormulas = absent;
