// Makes a generated class look like a machine, so that `conform` can hold it against the abstract B.

import { equal, pair, sequenceFrom, setFrom } from "@b-machines/kernel";

const squareOf = ({ first, second }) => [first, second];

/** For each machine: how its class is called with B's values, and what the class shows of its variables. */
const VIEWS = {
  Fleet: {
    operations: {
      Place: (fleet, { ships }) => fleet.Place(ships.elements.map(squareOf)),
      Sink: (fleet, { target }) => fleet.Sink(squareOf(target)),
    },
    variablesOf: ({ chart }) => ({
      afloat: setFrom(
        chart.flatMap((marks, column) =>
          marks.flatMap((isMarked, row) => (isMarked ? [pair(column + 1, row + 1)] : [])),
        ),
      ),
    }),
  },
  SnakesLadders: {
    operations: {
      Move: (game, { dice }) => game.Move(dice),
      GameStatistics: (game) => game.GameStatistics(),
      VisitedSquares: (game) => ({ squaresVisited: sequenceFrom(game.VisitedSquares()) }),
      NewGame: (game) => ({ report: game.NewGame() }),
    },
    variablesOf(game) {
      const { snakeCount, ladderCount, turnCount } = game.GameStatistics();
      return {
        position: game.position,
        lastThrow: game.lastThrow,
        turns: turnCount,
        snakesDescended: snakeCount,
        laddersClimbed: ladderCount,
        visited: sequenceFrom(game.VisitedSquares()),
      };
    },
  },
};

/**
 * Every step, output and refusal is the class's. The hand-written machine lends only what a class does not have:
 * the declarations, the properties, the invariant's clauses, and the arguments that are worth trying.
 */
export function adapted(written, classFor) {
  const { name, sees, includes, outline, declarations } = written;
  const machine = { name, sees, includes, outline, declarations };
  machine.setUp = (overrides) => {
    const attempt = written.setUp(overrides);
    if (attempt.kind !== "outcomes") return attempt;
    const choices = attempt.choices.map((each) => setupOf(machine, each, classFor(each.constants)));
    return { ...attempt, choices };
  };
  return machine;
}

/** An instance changes, and a state must not. So a state has the calls that led to it, and each step plays them again. */
function setupOf(model, written, Class) {
  const { operations, variablesOf } = VIEWS[model.name];
  const outcome = (choice) => ({ kind: "outcomes", choices: [choice], complete: true });
  return {
    model,
    constants: written.constants,
    overridden: written.overridden,
    variablesOf: ({ variables }) => variables,
    stateOf: (variables) => ({ variables }),
    clauses: ({ variables }) => written.clauses(written.stateOf(variables)),
    candidates: ({ variables }, name) => written.candidates(written.stateOf(variables), name),
    initialise: () => outcome({ variables: variablesOf(new Class()), calls: [] }),
    call(state, name, args) {
      const instance = new Class();
      for (const call of state.calls) operations[call.name](instance, call.args);
      try {
        const outputs = operations[name](instance, args) ?? {};
        const calls = [...state.calls, { name, args }];
        return outcome({ state: { variables: variablesOf(instance), calls }, outputs });
      } catch (error) {
        const after = Object.entries(variablesOf(instance));
        const isUnchanged = after.every(([each, value]) => equal(value, state.variables[each]));
        if (!isUnchanged || !error.message.includes("precondition")) throw error;
        return { kind: "disabled", faults: [{ kind: "precondition", message: error.message }] };
      }
    },
  };
}
