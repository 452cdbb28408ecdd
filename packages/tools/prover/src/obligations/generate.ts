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
  changedBy,
  isTrue,
  mentions,
  outermostOf,
  predicatesOf,
  type Abstraction,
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
import { refinementOf, type Step } from "./refinement/index.ts";
import { codeOf, concreteTypesOf } from "./refinement/code.ts";
import { demandValues } from "./refinement/values.ts";

/** A sequent, with what may help to prove it. */
export interface Claim extends Sequent, Pick<Demand, "caveat"> {
  readonly hints?: readonly Hint[];
  /** Each may be assumed, once it is proved from its own hypotheses and the lemmas before it. */
  readonly lemmas?: readonly Claim[];
  /** The hypotheses that an implementation's VALUES give. */
  readonly valuations?: readonly Formula[];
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
  #valuations: readonly Formula[] = [];
  readonly #system: System;
  readonly #root: Instance;
  readonly #others: readonly Instance[];
  /** The machines that this one refines, with those that they include. */
  readonly #above: readonly Instance[];
  /** Those that it sees, includes or imports. */
  readonly #below: readonly Instance[];
  readonly #names: Names;

  /** A machine below the main one has no environment of its own: those above it decide what else can happen. */
  constructor({ system, equations, isWhole }: Subsystem) {
    const root = system.main;
    this.#system = system;
    this.#root = root;
    this.#others = system.instances.filter((each) => each !== root);
    this.#above = this.#others.filter((each) =>
      system.levels.slice(1).some(({ instance }) => instance === outermostOf(each)),
    );
    this.#below = this.#others.filter((each) => !this.#above.includes(each));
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
    for (const [name, operation] of system.localOperations) this.#local(name, operation);
  }

  get #isImplementation(): boolean {
    return this.#system.levels[0].kind === "IMPLEMENTATION";
  }

  #constants(equations: readonly Equation[]): void {
    const conjuncts = (instance: Instance, kind: "constraint" | "property") =>
      conjunctsWith(equations, this.#system, instance, kind);
    const assumeOfOthers = (kind: "constraint" | "property", others = this.#others) => {
      for (const node of others.flatMap((each) => conjuncts(each, kind)))
        this.properties.push(this.#names.substituted(node));
    };
    const own = (clause: string, kind: "constraint" | "property") =>
      this.properties.push(
        ...this.#inTurn(clause, conjuncts(this.#root, kind), [...this.properties]),
      );

    own("CONSTRAINTS", "constraint");
    if (this.#isImplementation) this.#values((each) => conjuncts(each, "property"));
    assumeOfOthers("constraint", this.#above);
    assumeOfOthers("property");
    own("PROPERTIES", "property");
    this.#valuations = this.properties.filter((each) =>
      this.#system.values.some(
        ({ name }) => isOperation(each, "=") && each.operands[0].span === name.span,
      ),
    );
    // An included machine's constraints are assumed only once its arguments are shown to meet them.
    this.#arguments();
    assumeOfOthers("constraint", this.#below);
  }

  #values(propertiesOf: (instance: Instance) => Formula[]): void {
    // A machine that is both included above and imported here has its own implementation.
    const isForeign = ({ machine }: Instance) =>
      this.#below.some((each) => each.machine === machine);
    const own = [this.#root, ...this.#above.filter((each) => !isForeign(each))];
    const given = this.#others.filter(isForeign).flatMap(propertiesOf);
    const execution = this.#execution();
    const machines = own.map(({ machine }) => machine);
    demandValues(execution, this.#system, machines, own.flatMap(propertiesOf), this.#start());
    const known = given.map((each) => this.#names.substituted(each));
    this.#collect("VALUES", execution.demands, known);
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
    const clause = this.#isImplementation ? "IMPORTS" : "INCLUDES";
    this.#collect(clause, execution.demands, [...this.properties]);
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
      const { instances, variables, initialisations, initialAbstraction } = this.#system;
      const started = instances.filter(
        (each) => outermostOf(each) === this.#root || kept.includes(each),
      );
      const variablesOf = (instance: Instance) =>
        variables
          .filter((each) => each.instance === instance)
          .map(({ declaration }) => declaration);
      const initialisationOf = (instance: Instance) =>
        initialisations.find((each) => each.instance === instance);
      const unset = unsetting([...started, ...this.#above].flatMap(variablesOf));
      const entry = after(this.#start(), unset);
      let at = entry;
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
      const { span } = initialisationOf(this.#root) ?? this.#root;
      this.#demandInvariants(execution, kept, "establishes", at, initialAbstraction);
      this.#refine(execution, initialAbstraction, { verb: "establishes", entry, exit: at, span });
      const seen = this.#below.filter((each) => !started.includes(each));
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
      const { abstraction, span } = operation;
      this.#demandInvariants(execution, kept, "keeps", exit, abstraction);
      this.#refine(execution, abstraction, { verb: "keeps", entry, exit, span });
      return [name, hypotheses];
    });
    if (guards.length === 0) return;
    this.entries.push({
      subject: name,
      span: operation.span,
      hypotheses: hypothesesOf([...hypotheses, ...guards]),
    });
  }

  /** Its specification must have a meaning and keep the imported machines' invariants, and its code must refine that. */
  #local(name: string, operation: Operation): void {
    const { abstraction, span } = operation;
    if (!abstraction) return;
    const hypotheses = [
      ...this.properties,
      ...this.#below.flatMap((each) => this.#promisesOf(each)),
      ...concreteTypesOf(this.#system).map((each) => this.#names.substituted(each)),
    ];
    this.#names.beginOperation();
    const specified = new Execution(this.#names, (instance) => instance !== this.#root);
    const { body } = abstraction;
    const [, end] = this.#run(specified, { ...operation, body, abstraction: undefined });
    const changed = this.#system.variables.filter(({ declaration }) =>
      changedBy(body).includes(declaration),
    );
    const touched = this.#below.filter((each) =>
      changed.some(({ instance }) => outermostOf(instance) === outermostOf(each)),
    );
    this.#demandInvariants(specified, touched, "keeps", end);
    const demands = specified.demands.filter(({ isUntouched }) => !isUntouched);
    this.#collect(
      name,
      demands.map((each) => ({ ...each, name: `as specified ${each.name}` })),
      hypotheses,
    );

    this.#modularIfPossible((execution, kept) => {
      const [entry, exit] = this.#run(execution, operation);
      this.#demandInvariants(
        execution,
        kept.filter((each) => each !== this.#root),
        "keeps",
        exit,
      );
      execution.demands.push(
        ...refinementOf({ abstraction, glue: [], verb: "keeps", entry, exit, span }, this.#names),
      );
      return [name, hypotheses];
    });
  }

  #refine(
    execution: Execution,
    abstraction: Abstraction | undefined,
    step: Omit<Step, "abstraction" | "glue">,
  ): void {
    if (!abstraction) return;
    const glue = predicatesOf(this.#system, this.#root, "invariant").filter((each) =>
      mentions(each, abstraction.variables),
    );
    execution.demands.push(...refinementOf({ ...step, abstraction, glue }, this.#names));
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
    const { instance, precondition, body, span, abstraction } = operation;
    const inputs = operation.inputs.map(({ declaration }) => declaration);
    const outputs = operation.outputs.map(({ declaration }) => declaration);
    const given = writing(
      inputs.map((each) => [each, this.#names.fresh(each.name, each.type, "input")]),
    );
    // What an abstraction requires was shown to have a value in its own proof.
    const valueOf = (node: Formula, at: Point) =>
      abstraction
        ? this.#names.substituted(node, execution.reader(at))
        : execution.evaluate(node, at);
    const entry = [...precondition, ...preconditionsOf(abstraction)].reduce(
      (at, node) => after(at, knowing(valueOf(node, at))),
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
        isModular
          ? [this.#root]
          : this.#system.instances.filter((each) => !this.#above.includes(each)),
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
    abstraction?: Abstraction,
  ): void {
    const read = (variable: Declaration) => bindingOf(at, variable).value;
    for (const instance of instances) {
      for (const node of predicatesOf(this.#system, instance, "invariant")) {
        if (abstraction && instance === this.#root && mentions(node, abstraction.variables))
          continue;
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
      : (this.#system.operations.get(subject) ?? this.#system.localOperations.get(subject));
    for (const demand of demands)
      this.obligations.push({
        ...demand,
        subject,
        hypotheses: hypothesesOf([...known, ...demand.facts]),
        // What a clause may assume is only the clauses before it.
        facts: owner ? demand.facts : [],
        hints: this.hints.about(demand.span, ...present(owner?.span)),
        valuations: this.#valuations,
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
    const code = this.#isImplementation ? codeOf(this.#system, this.#below, isModular) : undefined;
    return new Execution(this.#names, (instance) => isModular && instance !== this.#root, code);
  }

  #start(): Point {
    return { ...NO_EFFECT, instance: this.#root };
  }
}

const hypothesesOf = (facts: readonly Formula[]) =>
  facts.flatMap((each) => conjunctsOf(each)).filter((each) => !isTrue(each));

/** The PREs of the refinements in between, which follow from the abstract machine's. */
function preconditionsOf(abstraction: Abstraction | undefined): Formula[] {
  if (!abstraction) return [];
  const { body, further } = abstraction;
  return [
    ...preconditionsOf(further),
    ...(body.kind === "assert" && body.refines ? [body.condition] : []),
  ];
}

const isChoice = (value: Formula) => isOperation(value, "IF");
