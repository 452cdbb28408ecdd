// A machine's states and labelled steps, found when they are first asked for. Compiled code expands the ordinary
// states, and the evaluator the rest.

import { equal, MachineError, type Setup, type Step, type Value } from "@b-machines/kernel";
import { compileMachine, isBailOut } from "../../compiler/index.ts";
import { isListed } from "../comparison/translation.ts";
import { visitAfter, type Discovery, type Monitor, type Visit } from "../monitor.ts";
import { PackedStates } from "../packed-states.ts";
import { callsOf, findingsIn, keyOf } from "../space.ts";
import { ListedStates, type States } from "../states.ts";
import { Integers } from "./integers.ts";
import { incomparable, type Kind, type Label, type Labelling } from "./labelling.ts";

/** A state as the evaluator sees it. It has no label if some atom cannot be decided there. */
export interface Survey {
  readonly label: Label | undefined;
  readonly steps: readonly { readonly step: Step; readonly kind: Kind }[];
}

/** A step of the evaluator costs about this many of compiled code. */
const EVALUATOR_COST = 100;
const MAX_BAIL_OUTS = 1000;

export class Graph {
  readonly states: States;
  /** The edges of a state run from `firsts` to `ends`. */
  readonly firsts = new Integers();
  readonly ends = new Integers();
  readonly targets = new Integers();
  /** For each edge, its place in `kinds`. */
  readonly kindOf = new Integers();
  readonly kinds: Kind[] = [];
  readonly labels: Label[] = [];
  transitions = 0;
  work = 0;
  readonly #monitor: Monitor;
  readonly #labelling: Labelling;
  readonly #packed: PackedStates | undefined;
  /** For each state: 0 until it is expanded, -1 if runs cannot be followed through it, or else 1 more than its label's place. */
  readonly #labelOf = new Integers();
  readonly #labelNumbers = new Map<number, Map<number, number>>();
  readonly #kindNumbers = new Map<string, number>();
  readonly #kindOfOperation: readonly number[];
  #bailOuts = 0;

  constructor(monitor: Monitor, labelling: Labelling, setups: readonly Setup[]) {
    const { scope, compile = true } = monitor.options;
    const { predicates, isByOperation } = labelling;
    const machine =
      compile && isByOperation ? compileMachine(setups, { scope, predicates }) : undefined;
    this.#monitor = monitor;
    this.#labelling = labelling;
    this.#packed = machine && new PackedStates(machine, setups);
    this.states = this.#packed ?? new ListedStates();
    this.#kindOfOperation = (setups[0]?.model.declarations.operations ?? []).map(({ name }) =>
      this.numberOfKind(labelling.kindOfOperation(name)),
    );
  }

  get bytes(): number {
    return [this.firsts, this.ends, this.targets, this.kindOf, this.#labelOf].reduce(
      (sum, { bytes }) => sum + bytes,
      this.states.bytes,
    );
  }

  /** The state is added if it is new. */
  numberOf({ setup, state }: Visit, parent: number): number {
    const [visit, { size }] = [{ setup, state, depth: 0 }, this.states];
    const known = this.states.indexOf(visit);
    if (known < 0) this.states.add(visit, parent, () => true);
    return known < 0 ? size : known;
  }

  numberOfKind(kind: Kind): number {
    const key = `${kind.tests} ${kind.call}`;
    const number = this.#kindNumbers.get(key) ?? this.kinds.push(kind) - 1;
    this.#kindNumbers.set(key, number);
    return number;
  }

  /** Its place in `labels`, or -1 if runs cannot be followed through it. It must have been expanded. */
  labelOf(state: number): number {
    return Math.max(-1, this.#labelOf.at(state) - 1);
  }

  /** Gives the fault in the state or in a call from it, if there is one. */
  expand(state: number): Discovery | undefined {
    if (this.#labelOf.at(state) !== 0) return undefined;
    this.firsts.set(state, this.targets.length);
    const found = this.#expandCompiled(state) ? undefined : this.#expandPlainly(state);
    this.ends.set(state, this.targets.length);
    return found;
  }

  survey(at: Visit): Survey | Discovery {
    const monitor = this.#monitor;
    const isInScope = monitor.state(at) ?? monitor.isInScope(at);
    if (isInScope !== true) return isInScope || { label: undefined, steps: [] };
    const [steps, sampled]: [Step[], string[]] = [[], []];
    for (const { name } of at.setup.model.declarations.operations) {
      const { calls, findings } = callsOf(at.setup, at.state, name);
      const made = calls.flatMap((call) => [
        ...findingsIn(at.setup.call(at.state, name, call.args), call),
      ]);
      this.work += EVALUATOR_COST * (1 + Math.max(calls.length, made.length));
      for (const finding of [...findings, ...made]) {
        if ("fault" in finding) return { ...finding, at };
        if ("step" in finding) steps.push(finding.step);
        else {
          monitor.cuts.note(finding.cut);
          sampled.push(name);
        }
      }
    }
    try {
      return this.#labelled(at, steps, sampled);
    } catch (error) {
      if (!(error instanceof MachineError)) throw error;
      return monitor.among(error.faults, at) ?? { label: undefined, steps: [] };
    }
  }

  #labelled(at: Visit, all: readonly Step[], sampled: readonly string[]): Survey {
    const steps = all.map((step) => ({ step, kind: this.#labelling.kindOf(at, step) }));
    const key = keyOf(at.setup, at.state);
    const label = {
      truths: this.#labelling.truthsAt(at),
      enabled: steps.reduce((bits, { kind }) => bits | kind.tests, 0),
      isDeadlock: all.length === 0,
      isSink: all.every(({ state }) => keyOf(at.setup, state) === key),
    };
    if (this.#labelling.hasSink && !label.isSink) this.#requireMove(at, all);
    return { label: this.#labelling.isBlurred(label, sampled) ? undefined : label, steps };
  }

  /** Throws unless some step is known to lead to another state, whose key does not only read differently. */
  #requireMove({ setup, state }: Visit, steps: readonly Step[]): void {
    const before = setup.variablesOf(state);
    const differs = ([name, value]: [string, Value]) => {
      const old = before[name] ?? value;
      return isListed(value) && isListed(old) && !equal(value, old);
    };
    if (!steps.some((step) => Object.entries(setup.variablesOf(step.state)).some(differs)))
      throw incomparable(setup.model);
  }

  #expandPlainly(state: number): Discovery | undefined {
    const at = this.states.at(state, 0);
    const survey = this.survey(at);
    this.#labelOf.set(state, -1);
    if ("at" in survey) return survey;
    if (!survey.label) return undefined;
    for (const { step, kind } of survey.steps) {
      this.targets.push(this.numberOf(visitAfter(at, step), state));
      this.kindOf.push(this.numberOfKind(kind));
    }
    this.transitions += survey.steps.length;
    this.#label(state, survey.label);
    return undefined;
  }

  /** It is false, and leaves no trace, if the state is for the evaluator. */
  #expandCompiled(state: number): boolean {
    const packed = this.#packed;
    if (!packed || this.#bailOuts > MAX_BAIL_OUTS + state / 2) return false;
    const { machine, rows } = packed;
    const { successors, compilation } = machine;
    const { targets, kindOf } = this;
    const first = targets.length;
    let [length, loops, enabled] = [0, 0, 0];
    let truths: number;
    // Until the state is known to be ordinary, an edge leads to a place among the successors, or to -1 for the state itself.
    const addEdges = (operation: number) => {
      const [kind, before] = [this.#kindOfOperation[operation] ?? 0, targets.length];
      if (successors.loops > loops) targets.push(-1);
      for ({ loops } = successors; length < successors.length; length += rows.width)
        targets.push(length);
      while (kindOf.length < targets.length) kindOf.push(kind);
      if (targets.length > before) enabled |= this.kinds[kind]?.tests ?? 0;
    };
    try {
      compilation.fuel.refill();
      if (!packed.isSound(state) || !machine.isInScope()) return false;
      truths = machine.truths();
      successors.length = 0;
      machine.dispatcher.expand(addEdges);
    } catch (error) {
      if (!isBailOut(error)) throw error;
      targets.length = kindOf.length = first;
      this.#bailOuts++;
      return false;
    }
    // The transition cache waits until what an operation covers has been reported.
    if (successors.unreported.length > 0) successors.report();
    for (let edge = first; edge < targets.length; edge++) {
      const [place, { size }] = [targets.at(edge), rows];
      const target = place < 0 ? state : rows.intern(successors.words, place);
      if (target === size) packed.setParent(size, state);
      targets.set(edge, target);
    }
    this.transitions += length / rows.width + loops;
    this.work += 1 + targets.length - first + compilation.fuel.spent / 20;
    this.#label(state, { truths, enabled, isDeadlock: length + loops === 0, isSink: length === 0 });
    return true;
  }

  #label(state: number, label: Label): void {
    const byTruths = this.#labelNumbers.get(label.truths) ?? new Map<number, number>();
    const key = label.enabled * 4 + Number(label.isDeadlock) * 2 + Number(label.isSink);
    let number = byTruths.get(key);
    if (number === undefined) {
      number = this.labels.push(label);
      this.#labelNumbers.set(label.truths, byTruths.set(key, number));
    }
    this.#labelOf.set(state, number);
  }
}
