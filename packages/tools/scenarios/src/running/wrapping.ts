import type { Model, Setup } from "@b-machines/kernel";

/** A model with some parts of it, and of each of its setups, replaced. */
export function wrapped(
  model: Model,
  own: Partial<Pick<Model, "name" | "declarations">>,
  replacing: (setup: Setup) => Partial<Setup>,
): Model {
  const wrap = (setup: Setup): Setup => ({
    model: wrapper,
    constants: setup.constants,
    overridden: setup.overridden,
    initialise: (wanted) => setup.initialise(wanted),
    variablesOf: (state) => setup.variablesOf(state),
    stateOf: (variables) => setup.stateOf(variables),
    clauses: (state) => setup.clauses(state),
    candidates: (state, operation) => setup.candidates(state, operation),
    call: (...args) => setup.call(...args),
    ...replacing(setup),
  });
  const wrapper: Model = {
    name: model.name,
    declarations: model.declarations,
    ...own,
    setUp(overrides, most) {
      const attempt = model.setUp(overrides, most);
      return attempt.kind === "outcomes"
        ? { ...attempt, choices: attempt.choices.map(wrap) }
        : attempt;
    },
  };
  return wrapper;
}
