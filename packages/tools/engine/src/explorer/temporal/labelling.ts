// A property's atoms and actions, read against a machine. This is how the evaluator labels a state and a step.

import {
  compare,
  equal,
  excerpt,
  hasType,
  InputError,
  MachineError,
  type Model,
  type Step,
  type Value,
} from "@b-machines/kernel";
import { didYouMean } from "@b-machines/language";
import type { Query } from "../../evaluator/model.ts";
import { formatCall, formatHeader, literalIn } from "../call.ts";
import { isListed } from "../comparison/translation.ts";
import type { Visit } from "../monitor.ts";
import type { Atom, Change, Fragment, Property } from "./formula.ts";
import { itemsOf, refusalAt } from "./parse.ts";

export type ReadFormula = (text: string, expected?: "predicate") => Query;

/** What the atoms need to know of a state. Each number is a set of bits. */
export interface Label {
  readonly truths: number;
  /** The tests that some step from it passes. */
  readonly enabled: number;
  readonly isDeadlock: boolean;
  readonly isSink: boolean;
}

/** What they need to know of a step. */
export interface Kind {
  readonly tests: number;
  /** If fairness is asked of every call: this one, as text. */
  readonly call: string;
}

interface Test {
  /** A test of how a value changes has none. */
  readonly operation: string | undefined;
  /** There is none if every step of the operation passes. */
  readonly passes: ((at: Visit, step: Step) => boolean) | undefined;
}

const MOST = 30;
const ORDERS: Record<Change, (order: number) => boolean> = {
  changed: (order) => order !== 0,
  unchanged: (order) => order === 0,
  increasing: (order) => order > 0,
  decreasing: (order) => order < 0,
};

/** An infinite set is known only by its description, and one set has many. */
export function incomparable({ name: machine }: Model): MachineError {
  const message = `${machine}: it is not known whether a step changes an infinite set`;
  return new MachineError([{ kind: "limit", machine, clause: "the formula", values: {}, message }]);
}

export class Labelling {
  readonly predicates: Query[] = [];
  readonly hasSink: boolean;
  readonly #model: Model;
  readonly #read: ReadFormula;
  readonly #tests: Test[] = [];
  readonly #bits = new Map<Atom | string, number>();
  readonly #namesCalls: boolean;
  /** The tests of which it matters whether they are enabled. */
  #watched = 0;

  /** Throws an `InputError` if the property makes no sense on the machine. */
  constructor(model: Model, { atoms, fairness }: Property, read: ReadFormula) {
    this.#model = model;
    this.#read = read;
    this.#namesCalls = fairness.flat().some(({ action }) => !action);
    this.hasSink = atoms.some(({ kind }) => kind === "sink");
    for (const atom of atoms) {
      if (atom.kind === "predicate")
        this.#bits.set(
          atom,
          1 << (this.predicates.push(this.#formula(atom.predicate, "predicate")) - 1),
        );
      if (atom.kind === "taken") this.bitOf(atom.action);
      if (atom.kind === "change") this.#bits.set(atom, this.#add(this.#changeTest(atom)));
      if (atom.kind === "enabled")
        for (const action of atom.actions) this.#watched |= this.bitOf(action);
    }
    for (const { action } of fairness.flat()) if (action) this.#watched |= this.bitOf(action);
    if (Math.max(this.predicates.length, this.#tests.length) > MOST)
      throw refusalAt(
        1,
        `a formula may have at most ${MOST} different predicates, and as many actions`,
        "too-large",
      );
  }

  /** Whether a step's kind follows from its operation, as it must for compiled code, which gives no arguments. */
  get isByOperation(): boolean {
    const hasArguments = this.#model.declarations.operations.some(
      ({ params }) => params.length > 0,
    );
    return this.#tests.every(({ passes }) => !passes) && !(this.#namesCalls && hasArguments);
  }

  bitOf(action: Fragment): number {
    const bit = this.#bits.get(action.text) ?? this.#add(this.#actionTest(action));
    this.#bits.set(action.text, bit);
    return bit;
  }

  truthsAt({ setup, state }: Visit): number {
    return this.predicates.reduce(
      (bits, each, index) => (each(setup, state) === true ? bits | (1 << index) : bits),
      0,
    );
  }

  kindOf(at: Visit, step: Step): Kind {
    const tests = this.#testsWhere(
      ({ operation = step.operation, passes }) =>
        operation === step.operation && (passes?.(at, step) ?? true),
    );
    return { tests, call: this.#namesCalls ? formatCall(step) : "" };
  }

  kindOfOperation(name: string): Kind {
    return {
      tests: this.#testsWhere(({ operation }) => operation === name),
      call: this.#namesCalls ? name : "",
    };
  }

  /** Whether the steps that may be missing, of the `sampled` operations, could change an atom or a run's fairness. */
  isBlurred({ enabled, isSink, isDeadlock }: Label, sampled: readonly string[]): boolean {
    if (sampled.length === 0) return false;
    const unknown =
      this.#testsWhere(({ operation = "" }) => sampled.includes(operation)) &
      this.#watched &
      ~enabled;
    return unknown !== 0 || isDeadlock || this.#namesCalls || (isSink && this.hasSink);
  }

  /** At the end of a run there is no step. */
  valueOf(atom: Atom, label: Label, kind: Kind | undefined): boolean {
    switch (atom.kind) {
      case "predicate":
        return (label.truths & (this.#bits.get(atom) ?? 0)) !== 0;
      case "taken":
        return ((kind?.tests ?? 0) & this.bitOf(atom.action)) !== 0;
      case "change":
        return ((kind?.tests ?? 0) & (this.#bits.get(atom) ?? 0)) !== 0;
      case "deadlock":
        return label.isDeadlock;
      case "sink":
        return label.isSink;
      case "enabled": {
        const { length } = atom.actions.filter((each) => label.enabled & this.bitOf(each));
        return atom.least <= length && length <= atom.most;
      }
    }
  }

  #testsWhere(isPassed: (test: Test) => boolean): number {
    return this.#tests.reduce(
      (bits, test, index) => (isPassed(test) ? bits | (1 << index) : bits),
      0,
    );
  }

  #add(test: Test): number {
    return 1 << (this.#tests.push(test) - 1);
  }

  #changeTest({ change, expression }: Extract<Atom, { kind: "change" }>): Test {
    const isOrdered = change === "increasing" || change === "decreasing";
    const value = this.#formula(
      isOrdered ? { ...expression, text: `(${expression.text}) + 0` } : expression,
    );
    const passes = ({ setup, state }: Visit, step: Step) => {
      const [before, after] = [value(setup, state), value(setup, step.state)];
      if (!isListed(before) || !isListed(after)) throw incomparable(this.#model);
      return ORDERS[change](compare(after, before));
    };
    return { operation: undefined, passes };
  }

  #actionTest({ text, column }: Fragment): Test {
    const [, name = "", inside] = /^([^\s(]*)\s*(?:\((.*)\))?$/s.exec(text) ?? [];
    const { operations } = this.#model.declarations;
    const header = operations.find((each) => each.name === name);
    if (name === "")
      throw refusalAt(
        column,
        `expected an action such as Op or Op(1, _), but found "${excerpt(text)}"`,
      );
    if (!header) {
      const hint = didYouMean(
        name,
        operations.map((each) => each.name),
      );
      throw refusalAt(
        column,
        `${this.#model.name} has no operation ${excerpt(name)}.${hint}`,
        "unknown-operation",
      );
    }
    const written = inside?.trim()
      ? itemsOf({ text: inside, column: column + text.indexOf("(") + 1 })
      : [];
    if (written.length > 0 && written.length !== header.params.length)
      throw refusalAt(
        column,
        `${excerpt(text)} does not fit ${formatHeader(header)}. For any value, write _`,
        "wrong-argument-count",
      );
    const wanted = header.params.flatMap((param, index) => {
      const argument = written[index];
      return !argument || argument.text === "_"
        ? []
        : { name: param.name, value: this.#argument(argument, param) };
    });
    const passes = (at: Visit, { args }: Step) =>
      wanted.every((each) => equal(each.value(at), args[each.name] ?? 0));
    return { operation: name, passes: wanted.length > 0 ? passes : undefined };
  }

  /** An argument of another type would never match, and so make many a formula true for nothing. */
  #argument(
    argument: Fragment,
    { name, type, notation }: Model["declarations"]["variables"][number],
  ): (at: Visit) => Value {
    const misfit = refusalAt(
      argument.column,
      `${name} must be in ${notation}, and ${excerpt(argument.text)} is not`,
      "type-mismatch",
    );
    const literal = literalIn(argument.text);
    if (literal !== undefined && hasType(literal, type)) return () => literal;
    // A name reads as a literal too, and may be a variable's.
    if (typeof literal === "number" || typeof literal === "boolean") throw misfit;
    const query = this.#formula(argument);
    return ({ setup, state }) => {
      const value = query(setup, state);
      if (hasType(value, type)) return value;
      throw misfit;
    };
  }

  #formula({ text, column }: Fragment, expected?: "predicate"): Query {
    try {
      return this.#read(text, expected);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const [first] = error.diagnostics;
      throw refusalAt(column + (first?.column ?? 1) - 1, first?.message ?? "", first?.code);
    }
  }
}
