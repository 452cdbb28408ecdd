// One machine's proof obligations. It may assume what the machines below it promise, since each
// of those is proved in its own turn.

import {
  conjunctsOf,
  isOperation,
  present,
  type Declaration,
  type Formula,
} from "@b-machines/language";
import {
  and,
  clauseName,
  conjunctsIn,
  conjunctsWith,
  isTrue,
  outermostOf,
  predicatesOf,
  type Equation,
  type Instance,
  type Operation,
  type Subsystem,
  type System,
} from "@b-machines/system";
import { freeNamesOf, type Sequent } from "../sequent.ts";
import { Hints, type Hint } from "../tactics/hints.ts";
import { bindingOf, knowing, NO_EFFECT, unsetting, writing } from "./effects.ts";
import { Execution } from "./execution.ts";
import { Names } from "./names.ts";
import { isDefined, isFinite } from "./partial-operators.ts";
import { after, type Demand, type Point } from "./point.ts";
import { possibilityOf } from "./possibility.ts";

/** A sequent, with what may help to prove it. */
export interface Claim extends Sequent, Pick<Demand, "caveat"> {
  readonly hints?: readonly Hint[];
  /** Each may be assumed, once it is proved from its own hypotheses and the lemmas before it. */
  readonly lemmas?: readonly Claim[];
}

export interface Generated extends Claim, Demand {
  /** The operation that it is about, or else the clause. */
  readonly subject: string;
  readonly hints: readonly Hint[];
  readonly facts: Demand["facts"];
}

export const CAN_BE_DONE = "can be done";

export class Generator {
  readonly obligations: Generated[] = [];
  /** Every machine's CONSTRAINTS and PROPERTIES. */
  readonly properties: Formula[] = [];
  /** What the obligations of each operation assume: the properties, the invariant, its precondition and its guards. */
  readonly entries: Pick<Generated, "subject" | "span" | "hypotheses">[] = [];
  readonly hints: Hints;
  /** The assertions about constants. They may not rest on the invariant where the initialisation uses them. */
  #lemmas: readonly Claim[] = [];
  readonly #system: System;
  readonly #root: Instance;
  readonly #others: readonly Instance[];
  readonly #names: Names;

  /** A machine below the main one has no environment of its own: those above it decide what else can happen. */
  constructor({ system, equations, isWhole }: Subsystem) {
    const root = system.main;
    this.#system = system;
    this.#root = root;
    this.#others = system.instances.filter((each) => each !== root);
    this.#names = new Names(system);
    this.hints = new Hints(system);

    this.#constants(equations);
    const below = [...this.properties, ...this.#others.flatMap((each) => this.#promisesOf(each))];
    const invariant = this.#inTurn("INVARIANT", conjunctsIn(system, root, "invariant"), below);
    const assertions = this.#inTurn(
      "ASSERTIONS",
      predicatesOf(system, root, "assertion"),
      [...below, ...invariant],
      true,
    );
    this.#lemmas = assertions
      .filter((each) => freeNamesOf([each]).every(({ kind }) => kind !== "variable"))
      .map((each) => ({
        hypotheses: hypothesesOf(this.properties),
        goal: and(isDefined(each), each),
        hints: this.hints.about(each.span),
      }));
    this.#initialisation();
    const hypotheses = [...below, ...invariant, ...assertions];
    for (const [name, operation] of system.operations) {
      if (outermostOf(operation.instance) === root) this.#operation(name, operation, hypotheses);
      else if (isWhole) this.#interference(name, operation, hypotheses);
    }
  }

  #constants(equations: readonly Equation[]): void {
    const conjuncts = (instance: Instance, kind: "constraint" | "property") =>
      conjunctsWith(equations, this.#system, instance, kind);
    const assumeOfOthers = (kind: "constraint" | "property") => {
      for (const node of this.#others.flatMap((each) => conjuncts(each, kind)))
        this.properties.push(this.#names.substituted(node));
    };
    const own = (clause: string, kind: "constraint" | "property") =>
      this.properties.push(
        ...this.#inTurn(clause, conjuncts(this.#root, kind), [...this.properties]),
      );

    own("CONSTRAINTS", "constraint");
    assumeOfOthers("property");
    own("PROPERTIES", "property");
    // An included machine's constraints are assumed only once its arguments are shown to meet them.
    this.#arguments();
    assumeOfOthers("constraint");
  }

  #arguments(): void {
    const execution = this.#execution();
    const at = this.#start();
    const included = this.#others
      .flatMap((instance) =>
        instance.inclusion?.includer === this.#root ? { instance, ...instance.inclusion } : [],
      )
      .sort((a, b) => a.span.start - b.span.start);
    for (const { instance, span, arguments: args } of included) {
      for (const { parameter, isSet, value } of args) {
        const actual = execution.evaluate(value, at);
        const name = `gives ${instance.label} a finite ${parameter} that is not empty`;
        if (isSet) execution.demand("properties", name, isFinite(actual, "FIN1"), at, value.span);
      }
      for (const node of conjunctsIn(this.#system, instance, "constraint")) {
        const name = `meets ${instance.label}'s constraint ${clauseName(node)}`;
        execution.demand("properties", name, this.#names.substituted(node), at, span);
      }
    }
    this.#collect("INCLUDES", execution.demands, [...this.properties]);
  }

  /** Each conjunct must have a value, and an assertion must hold, given those before it. */
  #inTurn(
    clause: string,
    nodes: readonly Formula[],
    hypotheses: readonly Formula[],
    mustHold = false,
  ): Formula[] {
    const execution = this.#execution();
    const facts: Formula[] = [];
    for (const node of nodes) {
      const at = { ...this.#start(), facts: [...facts] };
      const flat = execution.evaluate(node, at);
      if (mustHold) execution.demand("assertion", `prove ${clauseName(node)}`, flat, at, node.span);
      facts.push(flat);
    }
    this.#collect(clause, execution.demands, hypotheses);
    return facts;
  }

  #initialisation(): void {
    this.#modularIfPossible((execution, kept) => {
      const { instances, variables, initialisations } = this.#system;
      const started = instances.filter(
        (each) => outermostOf(each) === this.#root || kept.includes(each),
      );
      const variablesOf = (instance: Instance) =>
        variables
          .filter((each) => each.instance === instance)
          .map(({ declaration }) => declaration);
      const initialisationOf = (instance: Instance) =>
        initialisations.find((each) => each.instance === instance);
      let at = after(this.#start(), unsetting(started.flatMap(variablesOf)));
      for (const instance of started) {
        const initialisation = initialisationOf(instance);
        const effect = initialisation
          ? execution.run(initialisation.body, { ...at, instance })
          : NO_EFFECT;
        at = after(
          at,
          instance === this.#root ? execution.named(effect, isChoice) : execution.named(effect),
        );
        for (const each of variablesOf(instance))
          execution.needValue(each, { ...at, instance }, instance.span);
      }
      // An initialisation that cannot be done would establish any invariant.
      const readsSeen = freeNamesOf(at.facts).some(
        (each) => each.kind === "variable" && !at.values.has(each),
      );
      if (execution.canBlock)
        execution.demands.push(
          {
            kind: "initialisation",
            name: CAN_BE_DONE,
            goal: possibilityOf(at.facts),
            facts: [],
            caveat: readsSeen
              ? "it has no outcome in some states of a seen machine, which may not be initial ones"
              : undefined,
            span: (initialisationOf(this.#root) ?? this.#root).span,
          },
          ...execution.feasibility,
        );
      this.#demandInvariants(execution, kept, "establishes", at);
      const seen = this.#others.filter((each) => !started.includes(each));
      return [
        "INITIALISATION",
        [...this.properties, ...seen.flatMap((each) => this.#promisesOf(each))],
      ];
    });
  }

  #operation(name: string, operation: Operation, hypotheses: readonly Formula[]): void {
    let guards: readonly Formula[] = [];
    this.#modularIfPossible((execution, kept) => {
      const [entry, exit] = this.#run(execution, operation);
      guards = (execution.canBlock ? exit : entry).facts;
      this.#demandInvariants(execution, kept, "keeps", exit);
      return [name, hypotheses];
    });
    if (guards.length === 0) return;
    this.entries.push({
      subject: name,
      span: operation.span,
      hypotheses: hypothesesOf([...hypotheses, ...guards]),
    });
  }

  /** An operation of a machine that none includes must keep the invariants that its own proof may have known nothing of. */
  #interference(name: string, operation: Operation, hypotheses: readonly Formula[]): void {
    this.#names.beginOperation();
    const execution = new Execution(this.#names, () => true);
    const [, exit] = this.#run(execution, operation);
    const rest = this.#system.instances.filter(
      (each) => this.#system.hasUses || outermostOf(each) !== outermostOf(operation.instance),
    );
    this.#demandInvariants(execution, rest, "keeps", exit);
    this.#collect(
      name,
      execution.demands.filter(({ isUntouched }) => !isUntouched),
      hypotheses,
    );
  }

  #run(execution: Execution, operation: Operation): [entry: Point, exit: Point] {
    const { instance, precondition, body, span } = operation;
    const inputs = operation.inputs.map(({ declaration }) => declaration);
    const outputs = operation.outputs.map(({ declaration }) => declaration);
    const given = writing(
      inputs.map((each) => [each, this.#names.fresh(each.name, each.type, "input")]),
    );
    const entry = precondition.reduce(
      (at, node) => after(at, knowing(execution.evaluate(node, at))),
      after({ ...this.#start(), instance }, given, unsetting(outputs)),
    );
    const exit = after(entry, execution.named(execution.run(body, entry), isChoice));
    for (const each of outputs) execution.needValue(each, exit, span);
    return [entry, exit];
  }

  /**
   * A machine's invariant is safe from those above it only under B's rules. After USES, or two calls
   * to one machine at once, every machine's text and invariant are looked at again.
   */
  #modularIfPossible(
    attempt: (
      execution: Execution,
      kept: readonly Instance[],
    ) => [subject: string, hypotheses: readonly Formula[]],
  ): void {
    for (const isModular of this.#system.hasUses ? [false] : [true, false]) {
      const execution = this.#execution(isModular);
      const [subject, hypotheses] = attempt(
        execution,
        isModular ? [this.#root] : this.#system.instances,
      );
      if (isModular && !execution.isModular) continue;
      this.#collect(subject, execution.demands, hypotheses);
      return;
    }
  }

  #demandInvariants(
    execution: Execution,
    instances: readonly Instance[],
    verb: "establishes" | "keeps",
    at: Point,
  ): void {
    const read = (variable: Declaration) => bindingOf(at, variable).value;
    for (const instance of instances) {
      for (const node of predicatesOf(this.#system, instance, "invariant")) {
        const owner = instance === this.#root ? "" : `${instance.label}'s `;
        const name = `${verb} ${owner}${clauseName(node)}`;
        const goal = this.#names.substituted(node, read);
        const mentioned = freeNamesOf([this.#names.substituted(node)]);
        const isUntouched = verb === "keeps" && !mentioned.some((each) => at.values.has(each));
        execution.demands.push({
          kind: "invariant",
          name,
          goal,
          facts: at.facts,
          span: node.span,
          isUntouched,
          step: { clause: node, values: at.values },
        });
      }
    }
  }

  #collect(subject: string, demands: readonly Demand[], known: readonly Formula[]): void {
    const isInitial = subject === "INITIALISATION";
    const owner = isInitial
      ? this.#system.initialisations.find(({ instance }) => instance === this.#root)
      : this.#system.operations.get(subject);
    for (const demand of demands)
      this.obligations.push({
        ...demand,
        subject,
        hypotheses: hypothesesOf([...known, ...demand.facts]),
        // What a clause may assume is only the clauses before it.
        facts: owner ? demand.facts : [],
        hints: this.hints.about(demand.span, ...present(owner?.span)),
        lemmas: isInitial ? this.#lemmas : [],
      });
  }

  #promisesOf(instance: Instance): Formula[] {
    return (["invariant", "assertion"] as const)
      .flatMap((kind) => predicatesOf(this.#system, instance, kind))
      .map((node) => this.#names.substituted(node));
  }

  #execution(isModular = true): Execution {
    this.#names.beginOperation();
    return new Execution(this.#names, (instance) => isModular && instance !== this.#root);
  }

  #start(): Point {
    return { ...NO_EFFECT, instance: this.#root };
  }
}

const hypothesesOf = (facts: readonly Formula[]) =>
  facts.flatMap((each) => conjunctsOf(each)).filter((each) => !isTrue(each));

const isChoice = (value: Formula) => isOperation(value, "IF");
