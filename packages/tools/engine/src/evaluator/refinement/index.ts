// A refinement's step, as B means it: each concrete outcome with every abstract outcome that matches it.
// A concrete outcome that has none is a fault.

import { equal, type Bindings, type Value } from "@b-machines/kernel";
import type { Declaration, Formula, Span } from "@b-machines/language";
import {
  and,
  changedBy,
  clauseName,
  declared,
  mentions,
  nameOf,
  predicate,
  type Abstraction,
  type Substitution,
} from "@b-machines/system";
import type { Frame } from "../context.ts";
import { evaluate } from "../definedness/index.ts";
import type { Environment } from "../environment.ts";
import { valuesOfParts } from "../evidence.ts";
import { compileFormula } from "../formulas.ts";
import { Broken, Undecided, Unmatched } from "../interruptions.ts";
import type { Execution } from "../solutions.ts";
import { valueIfAny, type Term } from "../term.ts";
import { settled } from "../values/sets.ts";
import { after, type Action, type Writes } from "../writes.ts";
import { conditionsOn, pinned, valuesOf, withValue, type Pins } from "./pins.ts";

/** Of the outcomes that the abstraction would have allowed, a fault shows this many. */
const SHOWN = 5;
/** The fuel for finding them. */
const STEPS = 200_000;

type Compile = (node: Substitution) => Action;

export function refining(
  node: Substitution,
  abstraction: Abstraction,
  environment: Environment,
  compile: Compile,
): Action {
  const concrete = compile(node);
  const match = new Matcher(abstraction, node.span, environment, compile);
  return (execution) => concrete(execution).flatMap((writes) => match.all(writes, execution));
}

class Matcher {
  readonly #abstraction: Abstraction;
  readonly #span: Span;
  readonly #environment: Environment;
  readonly #compile: Compile;
  readonly #shared: readonly { readonly name: string; readonly slot: number }[];
  readonly #glue: readonly { readonly term: Term; readonly isConcrete: boolean }[];
  /** Each pin's value is worked out after the concrete step, and kept under a name of its own. */
  readonly #pins: readonly { variable: Declaration; holder: Declaration; term: Term }[];
  /** The abstract step, by the pins that have values. */
  readonly #steps = new Map<string, Action>();

  constructor(abstraction: Abstraction, span: Span, environment: Environment, compile: Compile) {
    const { shared, glue, variables, body } = abstraction;
    this.#abstraction = abstraction;
    this.#span = span;
    this.#environment = environment;
    this.#compile = compile;
    this.#shared = shared.map((each) => ({ name: each.name, slot: environment.slotOf(each) }));
    this.#glue = glue.map((each) => ({
      term: compileFormula(each, environment),
      isConcrete: !mentions(each, variables),
    }));
    const changed = body.mayChoose ? changedBy(body) : [];
    this.#pins = [...valuesOf(abstraction)]
      .filter(([variable]) => changed.includes(variable))
      .map(([variable, value]) => ({
        variable,
        holder: declared(variable.name, variable.type, "local variable"),
        term: compileFormula(value, environment),
      }));
  }

  all(concrete: Writes, execution: Execution): Writes[] {
    const { frame } = execution;
    const values = after(concrete, frame, () =>
      this.#pins.map(({ term }) => valueIfAny(term, frame)),
    );
    const held = this.#pins.map(
      ({ holder }, index) => [this.#environment.slotOf(holder), values[index]] as const,
    );
    const step = this.#step(values.map((each) => each !== undefined));
    // Whatever steers the concrete step, the abstraction must be free to make any choice.
    const above: Execution = { frame, cut: undefined };
    // The abstraction cannot read the refinement's own variables, but the conditions that are added to it do.
    const own = concrete.filter(([slot]) => !this.#shared.some((each) => each.slot === slot));
    const outcomes = after([...own, ...held], frame, () => step(above));
    frame.fuel.spend(outcomes.length);
    const matches = outcomes.filter((each) => !this.#mismatch(concrete, each, frame));
    execution.cut ??= above.cut;
    if (matches.length === 0 && !above.cut) throw this.#unmatched(concrete, frame);
    return matches.map((each) => [...each, ...concrete]);
  }

  #step(hasValue: readonly boolean[]): Action {
    const { body, further } = this.#abstraction;
    const known = this.#steps.get(hasValue.join());
    if (known) return known;
    const pins: Pins = new Map([
      ...this.#conditions(),
      ...this.#pins
        .filter((_, index) => hasValue[index])
        .map(
          ({ variable, holder }) =>
            [variable, (value: Formula) => predicate("=", value, nameOf(holder))] as const,
        ),
    ]);
    const own = pinned(body, pins);
    const step = further
      ? refining(own, further, this.#environment, this.#compile)
      : this.#compile(own);
    this.#steps.set(hasValue.join(), step);
    return step;
  }

  /** A condition that may have no value is left out, since it would be read before those that guard it. */
  #conditions() {
    return this.#abstraction.variables.flatMap((variable) => {
      const total = conditionsOn(variable, this.#abstraction).filter(
        (each) => !compileFormula(each, this.#environment).isPartial,
      );
      const pin = (value: Formula) => withValue(and(...total), variable, value);
      return total.length > 0 ? [[variable, pin] as const] : [];
    });
  }

  /** What is wrong with a pair of outcomes: a name that differs, or a clause that is false. */
  #mismatch(concrete: Writes, abstract: Writes, frame: Frame): string | Term | undefined {
    const [here, there] = [new Map(concrete), new Map(abstract)];
    const differing = this.#shared.find(({ name, slot }) => {
      const [own, other] = [here, there].map((writes) => writes.get(slot) ?? frame.slots[slot]);
      if (own === other) return false;
      if (own === undefined || other === undefined)
        throw new Broken("well_definedness", `${name} is given no value`, this.#span);
      return !equal(settled(frame.fuel, own), settled(frame.fuel, other));
    });
    if (differing) return differing.name;
    return after([...abstract, ...concrete], frame, () => {
      const failed = this.#glue.find(({ term }) => !evaluate(term, frame));
      if (!failed?.isConcrete) return failed?.term;
      const { node } = failed.term;
      const message = `the invariant clause ${clauseName(node)} becomes false`;
      throw new Broken("invariant", message, node.span, valuesOfParts(failed.term, frame));
    });
  }

  #unmatched(concrete: Writes, frame: Frame): Unmatched {
    const { machine, shared, variables } = this.#abstraction;
    const some: Execution = { frame, cut: undefined };
    const outcomes = this.#someOutcomes(some);
    const reasons = outcomes.slice(0, SHOWN).map((each) => this.#mismatch(concrete, each, frame));
    const [first] = reasons;
    const isSame = reasons.every((each) => each === first) && outcomes.length <= SHOWN && !some.cut;
    const clause = isSame && typeof first === "object" ? first.node : undefined;
    const reason =
      isSame && first === undefined
        ? `${machine} cannot take this step at all`
        : isSame && typeof first === "string"
          ? `${machine} does not allow this value of ${first}`
          : `no step of ${machine} matches this one${clause ? ` and keeps ${clauseName(clause)}` : ""}`;
    const { outputs, own } = this.#namesOfLevel();
    return new Unmatched(reason, clause?.span ?? this.#span, {
      abstraction: machine,
      concrete: this.#valuesAfter(concrete, [...outputs, ...own], frame),
      allowed: outcomes
        .slice(0, SHOWN)
        .map((each) => this.#valuesAfter(each, [...shared, ...variables], frame)),
      isAllAllowed: outcomes.length <= SHOWN && !some.cut,
    });
  }

  #someOutcomes(execution: Execution): Writes[] {
    const step = this.#compile(this.#abstraction.body);
    try {
      return execution.frame.fuel.aside(STEPS, () => step(execution));
    } catch (error) {
      // The fault is certain already, so it is reported even with nothing to show.
      if (!(error instanceof Undecided)) throw error;
      execution.cut = error;
      return [];
    }
  }

  /** The outputs, and the variables of the level that refines. */
  #namesOfLevel() {
    const { machine, shared } = this.#abstraction;
    const { levels } = this.#environment.system;
    const above = levels.findIndex(({ instance }) => instance.machine === machine);
    const outputs = shared.filter(({ kind }) => kind === "output");
    return { outputs, own: (levels[above - 1] ?? levels[0]).variables };
  }

  #valuesAfter(writes: Writes, names: readonly Declaration[], frame: Frame): Bindings {
    const written = new Map(writes);
    return Object.fromEntries(
      names.flatMap((each): [string, Value][] => {
        const slot = this.#environment.slotOf(each);
        const value = written.get(slot) ?? frame.slots[slot];
        return value === undefined ? [] : [[each.name, settled(frame.fuel, value, 100)]];
      }),
    );
  }
}
