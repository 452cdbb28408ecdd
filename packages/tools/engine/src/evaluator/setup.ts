// A specification with its constants chosen.

import {
  canonical,
  type Attempt,
  type Bindings,
  type Candidates,
  type ClauseResult,
  type Model,
  type Outcome,
  type Setup,
  type Value,
} from "@b-machines/kernel";
import { NOWHERE } from "@b-machines/language";
import type { Substitution } from "@b-machines/system";
import type { Frame, Slots } from "./context.ts";
import { evaluate } from "./definedness/index.ts";
import { completenessOf, faultOf, valuesOfParts } from "./evidence.ts";
import { Guide } from "./guidance.ts";
import { Broken, Undecided } from "./interruptions.ts";
import type { CompiledClause, CompiledOperation, Program } from "./program.ts";
import { routesOf } from "./routes/index.ts";
import { choicesFor } from "./routes/retracing.ts";
import { argumentsIn } from "./routes/route.ts";
import { compareLists, solutionsInOrder, type Execution, type Path } from "./solutions.ts";
import type { Problem } from "./solver/problem.ts";
import type { Term } from "./term.ts";
import { adopt } from "./values/adopt.ts";
import { keepable } from "./values/keeping.ts";
import { listed, type AnySet } from "./values/sets.ts";
import type { Action, Writes } from "./writes.ts";

/** The variables' values, in the order of their declarations. */
export type State = readonly Value[];

/** What a guided search adds to a call. */
type Manner = Pick<Execution, "path" | "chance">;

export class SpecificationSetup implements Setup<State> {
  readonly model: Model;
  readonly constants: Bindings;
  readonly overridden: readonly string[];
  readonly program: Program;
  /** The constants, each in its slot. */
  readonly slots: Slots;
  /** What reads no variable is the same in every state. */
  readonly #staticCandidates = new Map<string, Candidates>();
  readonly #staticResults = new Map<CompiledClause, ClauseResult>();

  constructor(
    model: Model,
    program: Program,
    slots: Slots,
    constants: Bindings,
    overridden: readonly string[],
  ) {
    this.model = model;
    this.program = program;
    this.slots = slots;
    this.constants = constants;
    this.overridden = overridden;
  }

  initialise(wanted?: Bindings, manner?: Manner): Attempt<State> {
    const { initialisation, environment } = this.program;
    const parts = environment.system.initialisations.map(({ body }) => body);
    const source: Substitution = { kind: "sequence", parts, span: NOWHERE, mayChoose: true };
    const attempt = this.#run(
      this.#frameFor([]),
      [],
      "INITIALISATION",
      [],
      { ...manner, wanted, source },
      initialisation,
    );
    if (attempt.kind === "outcomes")
      return { ...attempt, choices: attempt.choices.map(({ state }) => state) };
    if (attempt.kind === "fault") return attempt;
    const none = new Broken("initialisation", "the INITIALISATION has no outcome");
    return { kind: "fault", faults: [faultOf(none, this.model.name, "INITIALISATION")] };
  }

  variablesOf(state: State): Bindings {
    return Object.fromEntries(
      this.program.variables.map(({ name }, index) => [name, state[index] ?? 0]),
    );
  }

  stateOf(variables: Bindings): State {
    return this.program.variables.map(({ name }) => variables[name] ?? 0);
  }

  clauses(state: State): ClauseResult[] {
    const frame = this.#frameFor(state);
    return this.program.clauses.map((each) => {
      const result = this.#staticResults.get(each) ?? check(each, frame);
      if (each.isStatic) this.#staticResults.set(each, result);
      return result;
    });
  }

  candidates(state: State, name: string): Candidates {
    const operation = this.#operation(name);
    if (operation.inputs.length === 0) return { choices: [{}], complete: true };
    const found = this.#staticCandidates.get(name) ?? this.#solve(state, name, operation);
    if (operation.hasStaticArguments) this.#staticCandidates.set(name, found);
    if (found.complete || found.fault) return found;
    const frame = this.frameToLookAt(state);
    const { context } = this.program.environment;
    const before = context.fuel.spentInAll;
    const solved = routesOf(this.program, operation).paths.flatMap((route) =>
      route.examples(frame),
    );
    context.spentOnRoutes += context.fuel.spentInAll - before;
    const all = operation.samples ? [...found.choices, ...solved] : [...solved, ...found.choices];
    const byValue = new Map(all.map((args) => [canonical(Object.values(args)), args]));
    return { ...found, choices: [...byValue.values()] };
  }

  #solve(
    state: State,
    name: string,
    { arguments: problem, samples }: CompiledOperation,
  ): Candidates {
    const frame = this.#frameFor(state);
    const execution: Execution = { frame, cut: undefined };
    try {
      const found = solutionsInOrder(problem, execution, () => [
        argumentsIn(frame, problem.unknowns),
      ]);
      const choices =
        execution.cut && samples ? sampleArguments(problem, samples, this.#frameFor(state)) : found;
      return { choices, ...completenessOf(execution.cut) };
    } catch (error) {
      return { choices: [], complete: false, fault: faultOf(error, this.model.name, name) };
    }
  }

  call(
    state: State,
    name: string,
    args: Bindings,
    wanted?: Bindings,
    manner?: Manner,
  ): Attempt<Outcome<State>> {
    const { inputs, outputs, precondition, body, source } = this.#operation(name);
    let refusing: Term | undefined;
    const frame = this.#frameFor(state);
    const attempt = this.#run(
      frame,
      state,
      name,
      outputs,
      { ...manner, wanted, source: source.body },
      (execution) => {
        for (const input of inputs) frame.slots[input.slot] = adopt(args[input.name]);
        refusing = precondition.find((term) => !evaluate(term, frame));
        return refusing ? [] : body(execution);
      },
    );
    if (attempt.kind !== "disabled") return attempt;
    const { name: machine } = this.model;
    return {
      kind: "disabled",
      // A search meets many disabled calls, and asks why of none.
      get faults() {
        const reason = refusing
          ? new Broken(
              "precondition",
              `the precondition of ${name} is false`,
              refusing.node.span,
              valuesOfParts(refusing, frame),
            )
          : new Broken("precondition", `${name} is not enabled: it has no outcome here`);
        return [faultOf(reason, machine, name)];
      },
    };
  }

  /** What runs in a call that is enabled, or in the initialisation. With several outcomes, it is that of them all. */
  pathOf(state: State, call?: { operation: string; args: Bindings }): Path {
    const path: Path = { spans: [], calls: [], branches: [] };
    const frame = this.frameToLookAt(state);
    const operation = call && this.#operation(call.operation);
    for (const { name, slot } of operation?.inputs ?? [])
      frame.slots[slot] = adopt(call?.args[name]);
    try {
      (operation?.body ?? this.program.initialisation)({ frame, cut: undefined, path });
    } catch (error) {
      // What ran before the evaluator gave up is still worth showing.
      if (!(error instanceof Undecided)) throw error;
    }
    return path;
  }

  #run(
    frame: Frame,
    state: State,
    name: string,
    outputs: readonly { name: string; slot: number }[],
    {
      wanted,
      source,
      path,
      chance,
    }: Manner & { wanted: Bindings | undefined; source: Substitution },
    action: Action,
  ): Attempt<Outcome<State>> {
    try {
      const guide = wanted && guideTo(wanted, [...this.program.variables, ...outputs], frame);
      const execution: Execution = { frame, cut: undefined, guide, path, chance };
      const all = action(execution);
      const { cut } = execution;
      // The search may have used the fuel up, and what follows is bounded by it.
      if (cut) frame.fuel.refill();
      if (guide && cut && !all.some((writes) => guide.isMetBy(writes))) {
        for (const held of choicesFor(source, guide.wanted, this.program.environment, frame))
          all.push(...action({ frame, cut, held }));
      }
      if (all.length === 0 && cut) throw cut;
      if (all.length === 0) return { kind: "disabled", faults: [] };
      frame.fuel.spend((all.length * state.length) / 8);
      const outcomes = all.map((writes) => this.#outcome(frame, state, writes, outputs));
      return { kind: "outcomes", choices: distinct(outcomes), ...completenessOf(cut) };
    } catch (error) {
      return { kind: "fault", faults: [faultOf(error, this.model.name, name)] };
    }
  }

  #outcome(
    frame: Frame,
    before: State,
    writes: Writes,
    outputs: readonly { name: string; slot: number }[],
  ): Outcome<State> {
    const written = new Map(writes);
    const valueOf = (
      name: string,
      value: Value | undefined,
      kind: "initialisation" | "well_definedness",
    ) => {
      if (value === undefined) throw new Broken(kind, `${name} is given no value`);
      return keepable(frame.fuel, value);
    };
    return {
      state: this.program.variables.map(({ name, slot }, index) =>
        valueOf(name, written.get(slot) ?? before[index], "initialisation"),
      ),
      outputs: Object.fromEntries(
        outputs.map(({ name, slot }) => [
          name,
          valueOf(`the output ${name}`, written.get(slot), "well_definedness"),
        ]),
      ),
    };
  }

  /** For questions that only steer a search, and so raise no doubts. */
  frameToLookAt(state: State): Frame {
    return { ...this.#frameFor(state), doubts: undefined, stage: undefined };
  }

  #frameFor(state: State): Frame {
    const frame = this.program.environment.context.begin(this.slots.slice());
    for (const [index, { slot }] of this.program.variables.entries())
      frame.slots[slot] = state[index];
    return frame;
  }

  #operation(name: string): CompiledOperation {
    const operation = this.program.operations.get(name);
    if (!operation) throw new RangeError(`${this.model.name} has no operation ${name}`);
    return operation;
  }
}

function guideTo(
  wanted: Bindings,
  names: readonly { name: string; slot: number }[],
  frame: Frame,
): Guide {
  const values = names.flatMap(({ name, slot }) => {
    const value = Object.hasOwn(wanted, name) ? adopt(wanted[name]) : undefined;
    return value === undefined ? [] : [[slot, value] as const];
  });
  return new Guide(new Map(values), frame);
}

function check({ kind, machine, clause, term }: CompiledClause, frame: Frame): ClauseResult {
  frame.fuel.refill();
  try {
    if (evaluate(term, frame)) return { machine, clause, fault: undefined };
    const subject = kind === "invariant" ? "the invariant clause" : "the assertion";
    throw new Broken(
      kind,
      `${subject} ${clause} is false`,
      term.node.span,
      valuesOfParts(term, frame),
    );
  } catch (error) {
    return { machine, clause, fault: faultOf(error, machine, clause) };
  }
}

function sampleArguments(
  { unknowns }: Problem,
  samples: readonly Term[],
  frame: Frame,
): Bindings[] {
  let all: Bindings[] = [{}];
  for (const [index, { name }] of unknowns.entries()) {
    const { elements } = listed(frame.fuel, samples[index]?.run(frame) as AnySet);
    frame.fuel.spend(all.length * elements.length);
    all = all.flatMap((args) => elements.map((value) => ({ ...args, [name]: value })));
  }
  return all;
}

/** The first of each group of equal outcomes, in the order in which they came. */
function distinct(outcomes: Outcome<State>[]): Outcome<State>[] {
  if (outcomes.length === 1) return outcomes;
  const sorted = outcomes
    .map((outcome) => ({ outcome, values: [...outcome.state, ...Object.values(outcome.outputs)] }))
    .sort((a, b) => compareLists(a.values, b.values));
  const repeats = sorted.filter(({ values }, index) => {
    const previous = sorted[index - 1];
    return previous && compareLists(previous.values, values) === 0;
  });
  const dropped = new Set(repeats.map(({ outcome }) => outcome));
  return outcomes.filter((each) => !dropped.has(each));
}
