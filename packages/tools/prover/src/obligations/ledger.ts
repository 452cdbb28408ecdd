// What is known about one machine while its obligations are gathered.

import { conjunctsOf, present, type Declaration, type Formula } from "@b-machines/language";
import {
  clauseName,
  isTrue,
  mentions,
  outermostOf,
  predicatesOf,
  type Abstraction,
  type Instance,
  type System,
} from "@b-machines/system";
import { freeNamesOf, type Sequent } from "../sequent.ts";
import { Hints, type Hint } from "../tactics/hints.ts";
import { bindingOf, NO_EFFECT } from "./effects.ts";
import { Execution } from "./execution.ts";
import { Names } from "./names.ts";
import type { Demand, Point } from "./point.ts";
import { codeOf } from "./refinement/code.ts";

/** A sequent, with what may help to prove it. */
export interface Claim extends Sequent, Pick<Demand, "caveat"> {
  readonly hints?: readonly Hint[];
  /** Each may be assumed, once it is proved from its own hypotheses and the lemmas before it. */
  readonly lemmas?: readonly Claim[];
  /** In a refinement, the hypotheses that give a constant its number, and so fix the sizes of arrays. */
  readonly valuations?: readonly Formula[];
}

export interface Generated extends Claim, Demand {
  /** The operation that it is about, or else the clause. */
  readonly subject: string;
  readonly hints: readonly Hint[];
  readonly facts: Demand["facts"];
}

export class Ledger {
  readonly obligations: Generated[] = [];
  /** Every machine's CONSTRAINTS and PROPERTIES. */
  readonly properties: Formula[] = [];
  /** What the obligations of each operation assume: the properties, the invariant, its precondition and its guards. */
  readonly entries: Pick<Generated, "subject" | "span" | "hypotheses">[] = [];
  readonly hints: Hints;
  /** The assertions about constants. They may not rest on the invariant where the initialisation uses them. */
  lemmas: readonly Claim[] = [];
  valuations: readonly Formula[] = [];
  readonly system: System;
  readonly root: Instance;
  readonly others: readonly Instance[];
  /** The machines that this one refines, with those that they include. */
  readonly above: readonly Instance[];
  /** Those that it sees, includes or imports. */
  readonly below: readonly Instance[];
  readonly names: Names;
  readonly isImplementation: boolean;

  constructor(system: System) {
    const [{ instance: root, kind }, ...abstractions] = system.levels;
    this.system = system;
    this.root = root;
    this.others = system.instances.filter((each) => each !== root);
    this.above = this.others.filter((each) =>
      abstractions.some(({ instance }) => instance === outermostOf(each)),
    );
    this.below = this.others.filter((each) => !this.above.includes(each));
    this.isImplementation = kind === "IMPLEMENTATION";
    this.names = new Names(system);
    this.hints = new Hints(system);
  }

  /** Each conjunct must have a value, and an assertion must hold, given those before it. */
  inTurn(
    clause: string,
    nodes: readonly Formula[],
    hypotheses: readonly Formula[],
    mustHold = false,
  ): Formula[] {
    const execution = this.execution();
    const facts: Formula[] = [];
    for (const node of nodes) {
      const at = { ...this.start(), facts: [...facts] };
      const flat = execution.evaluate(node, at);
      if (mustHold) execution.demand("assertion", `prove ${clauseName(node)}`, flat, at, node.span);
      facts.push(flat);
    }
    this.collect(clause, execution.demands, hypotheses);
    return facts;
  }

  demandInvariants(
    execution: Execution,
    instances: readonly Instance[],
    verb: "establishes" | "keeps",
    at: Point,
    abstraction?: Abstraction,
  ): void {
    const read = (variable: Declaration) => bindingOf(at, variable).value;
    for (const instance of instances) {
      for (const node of predicatesOf(this.system, instance, "invariant")) {
        if (abstraction && instance === this.root && mentions(node, abstraction.variables))
          continue;
        const owner = instance === this.root ? "" : `${instance.label}'s `;
        const name = `${verb} ${owner}${clauseName(node)}`;
        const goal = this.names.substituted(node, read);
        const mentioned = freeNamesOf([this.names.substituted(node)]);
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

  collect(subject: string, demands: readonly Demand[], known: readonly Formula[]): void {
    const isInitial = subject === "INITIALISATION";
    const owner = isInitial
      ? this.system.initialisations.find(({ instance }) => instance === this.root)
      : (this.system.operations.get(subject) ?? this.system.localOperations.get(subject));
    for (const demand of demands)
      this.obligations.push({
        ...demand,
        subject,
        hypotheses: hypothesesOf([...known, ...demand.facts]),
        // What a clause may assume is only the clauses before it.
        facts: owner ? demand.facts : [],
        hints: this.hints.about(demand.span, ...present(owner?.span)),
        valuations: this.valuations,
        lemmas: isInitial ? this.lemmas : [],
      });
  }

  promisesOf(instance: Instance): Formula[] {
    return (["invariant", "assertion"] as const)
      .flatMap((kind) => predicatesOf(this.system, instance, kind))
      .map((node) => this.names.substituted(node));
  }

  execution(isModular = true): Execution {
    this.names.beginOperation();
    const code = this.isImplementation ? codeOf(this.system, this.below, isModular) : undefined;
    return new Execution(this.names, (instance) => isModular && instance !== this.root, code);
  }

  start(): Point {
    return { ...NO_EFFECT, instance: this.root };
  }
}

export const hypothesesOf = (facts: readonly Formula[]): Formula[] =>
  facts.flatMap((each) => conjunctsOf(each)).filter((each) => !isTrue(each));
