// One machine's proof obligations. It may assume what the machines below it promise, since each
// of those is proved in its own turn.

import { format, InputError, type Bindings } from "@b-machines/kernel";
import { clauseName } from "../../evaluator/declarations.ts";
import type { Instance, Layout } from "../../evaluator/instances.ts";
import { checkQuery } from "../../language/query.ts";
import type { Formula } from "../../language/syntax/tree.ts";
import { conjunctsOf, isOperation, present } from "../../language/syntax/walk.ts";
import { standsForASet } from "../../language/typing/links.ts";
import type { Declaration, OperationSymbol } from "../../language/typing/scope.ts";
import { isTrue } from "../building.ts";
import { freeNamesOf, type Sequent } from "../sequent.ts";
import { holdingOf, knowing, NO_EFFECT, unsetting, writing } from "./effects.ts";
import { Execution } from "./execution.ts";
import { Names } from "./names.ts";
import { isFinite } from "./partial-operators.ts";
import { after, preconditionOf, type Demand, type Point } from "./point.ts";
import { possibilityOf } from "./possibility.ts";

export interface Generated extends Sequent, Omit<Demand, "facts"> {
  /** The operation that it is about, or else the clause. */
  readonly subject: string;
}

export class Generator {
  readonly obligations: Generated[] = [];
  /** Every machine's CONSTRAINTS and PROPERTIES. */
  readonly properties: Formula[] = [];
  readonly #root: Instance;
  readonly #others: readonly Instance[];
  readonly #names: Names;
  readonly #overrides: Bindings;

  constructor({ root, instances }: Layout, overrides: Bindings) {
    this.#root = root;
    this.#others = instances.filter((each) => each !== root);
    this.#names = new Names(root);
    this.#overrides = overrides;

    this.#constants();
    const below = [...this.properties, ...this.#others.flatMap((each) => this.#promisesOf(each))];
    const invariant = this.#inTurn("INVARIANT", conjunctsOf(root.machine.tree.invariant), below);
    const assertions = this.#inTurn(
      "ASSERTIONS",
      this.#assertionsOf(root),
      [...below, ...invariant],
      true,
    );
    this.#initialisation();
    for (const [name, symbol] of root.machine.operations)
      this.#operation(name, symbol, [...below, ...invariant, ...assertions]);
  }

  #constants(): void {
    const assume = (instance: Instance, nodes: readonly Formula[]) => {
      for (const node of nodes) this.properties.push(this.#names.flatten(node, instance));
    };
    const root = this.#root;
    const own = (clause: string, nodes: readonly Formula[]) =>
      this.properties.push(...this.#inTurn(clause, nodes, [...this.properties]));
    own("CONSTRAINTS", this.#overridden(root, "constraints"));
    const isFirstCopy = (one: Instance, index: number) =>
      this.#others.findIndex(({ machine }) => machine === one.machine) === index;
    for (const each of this.#others.filter(isFirstCopy))
      assume(each, this.#overridden(each, "properties"));
    own("PROPERTIES", this.#overridden(root, "properties"));
    // An included machine's constraints are assumed only once its arguments are shown to meet them.
    this.#arguments();
    for (const each of this.#others) assume(each, conjunctsOf(each.machine.tree.constraints));
  }

  /** A clause's conjuncts, in which an override takes the place of its constant's equation. */
  #overridden({ machine }: Instance, clause: "constraints" | "properties"): Formula[] {
    const conjuncts = conjunctsOf(machine.tree[clause]);
    for (const { name } of clause === "properties"
      ? machine.tree.constants
      : machine.tree.parameters) {
      const value = Object.hasOwn(this.#overrides, name) ? this.#overrides[name] : undefined;
      if (value === undefined) continue;
      const { formula, diagnostics } = checkQuery(
        machine,
        { file: "--set", text: `${name} = ${format(value)}` },
        "predicate",
      );
      if (!formula) throw new InputError(diagnostics);
      const index = conjuncts.findIndex(
        (each) =>
          isOperation(each, "=") &&
          each.operands[0].kind === "name" &&
          each.operands[0].name === name,
      );
      conjuncts.splice(Math.max(0, index), index < 0 ? 0 : 1, formula);
    }
    return conjuncts;
  }

  #arguments(): void {
    const execution = this.#execution();
    const at = this.#start();
    for (const [{ reference, target }, instance] of this.#root.linked) {
      if (instance.parent?.[1].reference !== reference) continue;
      for (const [index, node] of reference.args.entries()) {
        const [value, parameter] = [execution.evaluate(node, at), target.parameters[index]];
        if (parameter && standsForASet(parameter))
          execution.demand(
            "properties",
            `gives ${instance.label} a finite ${parameter.name} that is not empty`,
            isFinite(value, "FIN1"),
            at,
            node.span,
          );
      }
      for (const node of conjunctsOf(target.tree.constraints)) {
        const name = `meets ${instance.label}'s constraint ${clauseName({ node })}`;
        execution.demand(
          "properties",
          name,
          this.#names.flatten(node, instance),
          at,
          reference.span,
        );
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
      if (mustHold)
        execution.demand("assertion", `prove ${clauseName({ node })}`, flat, at, node.span);
      facts.push(flat);
    }
    this.#collect(clause, execution.demands, hypotheses);
    return facts;
  }

  #initialisation(): void {
    this.#modularIfPossible((execution, kept) => {
      const isIncluded = (each: Instance): boolean =>
        each === this.#root || (each.parent !== undefined && isIncluded(each.parent[0]));
      const started = [...this.#others, this.#root].filter(
        (each) => isIncluded(each) || kept.includes(each),
      );
      const variablesOf = (instance: Instance) =>
        instance.machine.tree.variables.map((each) => this.#names.variable(each, instance));
      let at = after(this.#start(), unsetting(started.flatMap(variablesOf)));
      for (const instance of started) {
        const { initialisation, name } = instance.machine.tree;
        const effect = initialisation
          ? execution.run(initialisation, { ...at, instance })
          : NO_EFFECT;
        at = after(
          at,
          instance === this.#root ? execution.named(effect, isChoice) : execution.named(effect),
        );
        for (const each of variablesOf(instance))
          execution.needValue(each, { ...at, instance }, name.span);
      }
      // An initialisation that cannot be done would establish any invariant.
      const { initialisation, name } = this.#root.machine.tree;
      const possibility = possibilityOf(at.facts);
      if (possibility)
        execution.demand(
          "initialisation",
          "can be done",
          possibility,
          this.#start(),
          (initialisation ?? name).span,
        );
      this.#demandInvariants(execution, kept, "establishes", at);
      const seen = this.#others.filter((each) => !started.includes(each));
      return [
        "INITIALISATION",
        [...this.properties, ...seen.flatMap((each) => this.#promisesOf(each))],
      ];
    });
  }

  #operation(name: string, symbol: OperationSymbol, hypotheses: readonly Formula[]): void {
    this.#modularIfPossible((execution, kept) => {
      const [instance, { tree }] = this.#root.ownerOf(symbol);
      const [inputs = [], outputs = []] = [tree.inputs, tree.outputs].map((names) =>
        names.map((each) => this.#names.variable(each, instance)),
      );
      const given = writing(
        inputs.map((each) => [each, this.#names.fresh(each.name, each.type, "input")]),
      );
      const [conditions, body] = preconditionOf(tree);
      const entry = conditions.reduce(
        (at, node) => after(at, knowing(execution.evaluate(node, at))),
        after({ ...this.#start(), instance }, given, unsetting(outputs)),
      );
      const effect = execution.run(body, entry);
      const exit = after(entry, execution.named(effect, isChoice));
      for (const each of outputs) execution.needValue(each, exit, tree.name.span);
      this.#demandInvariants(execution, kept, "keeps", { ...exit, instance: this.#root });
      return [name, hypotheses];
    });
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
    const hasUses = this.#others.some(({ machine }) =>
      machine.links.some(({ reference }) => reference.link === "USES"),
    );
    for (const isModular of hasUses ? [false] : [true, false]) {
      const execution = this.#execution(isModular);
      const [subject, hypotheses] = attempt(
        execution,
        isModular ? [this.#root] : [...this.#others, this.#root],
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
    const read = (variable: Declaration) => holdingOf(at, variable).value;
    for (const instance of instances) {
      for (const node of conjunctsOf(instance.machine.tree.invariant, true)) {
        const owner = instance === this.#root ? "" : `${instance.label}'s `;
        const name = `${verb} ${owner}${clauseName({ node })}`;
        const goal = this.#names.flatten(node, instance, read);
        const mentioned = freeNamesOf([this.#names.flatten(node, instance)]);
        const isUntouched = verb === "keeps" && !mentioned.some((each) => at.values.has(each));
        execution.demands.push({
          kind: "invariant",
          name,
          goal,
          facts: at.facts,
          span: node.span,
          isUntouched,
        });
      }
    }
  }

  #collect(subject: string, demands: readonly Demand[], known: readonly Formula[]): void {
    for (const { facts, ...demand } of demands) {
      const hypotheses = [...known, ...facts]
        .flatMap((each) => conjunctsOf(each))
        .filter((each) => !isTrue(each));
      this.obligations.push({ ...demand, subject, hypotheses });
    }
  }

  #promisesOf(instance: Instance): Formula[] {
    const nodes = [...present(instance.machine.tree.invariant), ...this.#assertionsOf(instance)];
    return nodes.map((node) => this.#names.flatten(node, instance));
  }

  #assertionsOf({ machine }: Instance): Formula[] {
    return machine.tree.assertions.flatMap((each) => conjunctsOf(each, true));
  }

  #execution(isModular = true): Execution {
    this.#names.beginOperation();
    return new Execution(this.#names, (instance) => isModular && instance !== this.#root);
  }

  #start(): Point {
    return { ...NO_EFFECT, instance: this.#root };
  }
}

const isChoice = (value: Formula) => isOperation(value, "IF");
