// Runs a substitution on formulas in place of values. That gives its effect, and what must be
// proved on the way: preconditions, ASSERTs, loops, and that each expression has a value.

import { excerpt } from "@b-machines/kernel";
import {
  conjunctsOf,
  INTEGER,
  present,
  printFormula,
  type Declaration,
  type Formula,
  type Name,
  type Span,
} from "@b-machines/language";
import {
  and,
  clauseName,
  declarationIn,
  implies,
  integer,
  isFalse,
  isTrue,
  mentions,
  not,
  or,
  predicate,
  TRUE,
  tupleOf,
  type Any,
  type Assert,
  type Assign,
  type Branching,
  type Call,
  type Element,
  type Instance,
  type Local,
  type Substitution,
} from "@b-machines/system";
import { definednessOf } from "../definedness.ts";
import {
  combined,
  either,
  boundTo,
  bindingOf,
  knowing,
  NO_EFFECT,
  unsetting,
  without,
  writing,
  type Effect,
} from "./effects.ts";
import { runLoop } from "./loops.ts";
import type { Names, Reader } from "./names.ts";
import { needsOf } from "./partial-operators.ts";
import { after, type Demand, type Point } from "./point.ts";
import { forSome } from "./possibility.ts";
import type { Code } from "./refinement/code.ts";
import { boundsOf, operandsInInt, UNBOUNDED } from "./refinement/overflow.ts";

export class Execution {
  readonly demands: Demand[] = [];
  /** False once a machine is changed in a way that its own proof did not allow for. */
  isModular = true;
  /** Whether a guard or a choice was met, which may leave no outcome. */
  canBlock = false;
  /** That each guard and choice in or after a loop has an outcome, whatever the loop's invariant allows. */
  readonly feasibility: Demand[] = [];
  readonly names: Names;
  /** Whether an instance's own proof has seen to what its text demands. */
  readonly #isTrusted: (at: Point) => boolean;
  readonly #called: Instance[] = [];
  /** What each CASE looks at. It is known to have a value where it is compared. */
  readonly #subjects = new Set<Formula>();
  readonly #code: Code | undefined;
  #hasLooped = false;

  constructor(names: Names, isTrusted: (instance: Instance) => boolean, code?: Code) {
    this.names = names;
    this.#isTrusted = ({ instance, specification }) =>
      specification === "trusted" || isTrusted(instance);
    this.#code = code;
  }

  run(node: Substitution, at: Point): Effect {
    switch (node.kind) {
      case "assign":
        return this.#assign(node, at);
      case "element":
        return this.#element(node, at);
      case "any":
        return this.#any(node, at);
      case "local":
        return this.#local(node, at);
      case "assert":
        return this.#assert(node, at);
      case "if":
        return this.#if(node, at);
      case "choice":
        return this.#choice(node, at);
      case "parallel":
        return this.#inParallel(node.parts, at);
      case "sequence":
        return node.parts.reduce(
          (sofar, part) => combined(sofar, this.named(this.run(part, after(at, sofar)))),
          NO_EFFECT,
        );
      case "while":
        this.#hasLooped = true;
        return runLoop(this, node, at);
      case "call":
        return this.#call(node, at);
    }
  }

  demand(
    kind: Demand["kind"],
    name: string,
    goal: Formula,
    at: Point,
    span = goal.span,
    caveat?: string,
  ): void {
    if (!this.#isTrusted(at))
      this.demands.push({ kind, name, goal, facts: at.facts, span, caveat });
  }

  /** A formula as it is at a point, where it must have a value. */
  evaluate(node: Formula, at: Point, read = this.reader(at)): Formula {
    return this.#defined(this.names.substituted(node, read), at);
  }

  /** The same for a formula that an implementation's code works out, which must not overflow either. */
  compute(node: Formula, at: Point): Formula {
    const value = this.evaluate(node, at);
    const read: Reader = (variable) => bindingOf(at, variable).value;
    if (!this.#isCode(at)) return value;
    const excuses = definednessOf(node, (part) =>
      isTrue(boundsOf(part)) ? TRUE : operandsInInt(part),
    );
    for (const { node: part, condition } of definednessOf(node, boundsOf)) {
      const excuse = excuses.find((each) => each.node === part)?.condition ?? TRUE;
      this.demands.push({
        kind: "well_definedness",
        name: `computes ${excerpt(printFormula(part))} within INT`,
        goal: this.names.substituted(condition, read),
        facts: at.facts,
        span: part.span,
        caveat: UNBOUNDED,
        unless: this.names.substituted(excuse, read),
      });
    }
    return value;
  }

  /** What is true at a point of an implementation's code, whatever a loop has done to these variables. */
  promisesAbout(variables: readonly Declaration[], at: Point): Formula[] {
    return (this.#isCode(at) ? (this.#code?.promises ?? []) : [])
      .filter((each) => mentions(each, variables))
      .map((each) => this.names.substituted(each, (name) => bindingOf(at, name).value));
  }

  #isCode({ instance, specification }: Point): boolean {
    return instance === this.#code?.instance && !specification;
  }

  reader(at: Point): Reader {
    return (variable, { span }) => {
      this.needValue(variable, at, span);
      return bindingOf(at, variable).value;
    };
  }

  needValue(variable: Declaration, at: Point, span: Span): void {
    const { hasValue } = bindingOf(at, variable);
    if (!isTrue(hasValue))
      this.demand("well_definedness", `gives ${variable.name} a value`, hasValue, at, span);
  }

  /** The same effect, with a name for each new value. */
  named({ values, facts }: Effect, needsName: (value: Formula) => boolean = () => true): Effect {
    const short = [...values].map(([variable, { value, hasValue }]) => {
      const name = needsName(value) ? this.names.abbreviated(variable.name, value) : value;
      return [variable, { value: name, hasValue }] as const;
    });
    return { facts, values: new Map(short) };
  }

  #defined(formula: Formula, at: Point): Formula {
    if (this.#isTrusted(at)) return formula;
    for (const { node, condition, isRecursive } of definednessOf(formula, needsOf, this.#subjects))
      this.demand(
        "well_definedness",
        `defines ${excerpt(printFormula(node))}`,
        condition,
        at,
        node.span,
        isRecursive ? "it is part of a recursive definition, which is not unfolded" : undefined,
      );
    return formula;
  }

  /** A new unknown for each variable. */
  unknowns(variables: readonly Declaration[], kind?: Declaration["kind"]): Map<Declaration, Name> {
    return new Map(variables.map((each) => [each, this.names.fresh(each.name, each.type, kind)]));
  }

  /** Notes a place that is passed only if some values of the unknowns meet the conditions. */
  #mayBlock(unknowns: Iterable<Name>, conditions: readonly Formula[], at: Point, span: Span): void {
    this.canBlock = true;
    if (!this.#hasLooped) return;
    const declarations = [...unknowns].flatMap(({ declaration }) => present(declaration));
    this.feasibility.push({
      kind: "initialisation",
      name: `can get past ${excerpt(printFormula(and(...conditions)))}`,
      goal: forSome(declarations, and(...conditions)),
      facts: at.facts,
      span,
      caveat: "a loop's invariant allows values with which it has no outcome",
    });
  }

  #inParallel(parts: readonly Substitution[], at: Point): Effect {
    const start = this.#called.length;
    const effects = parts.map((part) => {
      const earlier = this.#called.slice(start);
      const effect = this.run(part, at);
      if (this.#called.slice(start + earlier.length).some((each) => earlier.includes(each)))
        this.isModular = false;
      return effect;
    });
    return combined(...effects);
  }

  #assign({ assignments }: Assign, at: Point): Effect {
    // In B, `f(x) := e` may add x to the function. An array in code has no room for that (reference manual 7.25.2).
    for (const { variable, target } of this.#isCode(at) ? assignments : [])
      if (target && target.kind !== "name" && !this.#code?.growing.includes(variable))
        this.evaluate(target, at);
    return writing(assignments.map(({ variable, value }) => [variable, this.compute(value, at)]));
  }

  #element({ variables, set, span }: Element, at: Point): Effect {
    const chosen = this.unknowns(variables);
    const fact = { ...predicate(":", tupleOf([...chosen.values()]), this.compute(set, at)), span };
    this.#mayBlock(chosen.values(), [fact], at, span);
    return combined(writing(chosen), knowing(fact));
  }

  #any({ variables: names, predicate: condition, body, span }: Any, at: Point): Effect {
    const variables = names.map(declarationIn);
    const chosen = this.unknowns(variables);
    const fact = this.compute(condition, after(at, writing(chosen)));
    this.#mayBlock(chosen.values(), [fact], at, span);
    return this.#within(variables, combined(writing(chosen), knowing(fact)), body, at);
  }

  #local({ locals, body }: Local, at: Point): Effect {
    const starts = locals.map(({ variable, value }) => {
      if (!value) return unsetting([variable]);
      const subject = this.compute(value, at);
      this.#subjects.add(subject);
      return writing([[variable, subject]]);
    });
    return this.#within(
      locals.map(({ variable }) => variable),
      combined(...starts),
      body,
      at,
    );
  }

  #within(locals: readonly Declaration[], start: Effect, body: Substitution, at: Point): Effect {
    return without(combined(start, this.run(body, after(at, start))), locals);
  }

  #assert({ keyword, condition, body }: Assert, at: Point): Effect {
    const known = conjunctsOf(condition).reduce((sofar, node) => {
      const here = after(at, sofar);
      const goal = this.evaluate(node, here);
      const kind = keyword === "PRE" ? "precondition" : "assertion";
      this.demand(kind, `meets ${keyword} ${clauseName(node)}`, goal, here, node.span);
      return combined(sofar, knowing(goal));
    }, NO_EFFECT);
    return combined(known, this.run(body, after(at, known)));
  }

  #if({ branches, otherwise }: Branching, at: Point): Effect {
    const from = (index: number, here: Point): Effect => {
      const branch = branches[index];
      if (!branch) return otherwise ? this.run(otherwise, here) : NO_EFFECT;
      const guard = this.compute(branch.guard ?? TRUE, here);
      const taken = this.run(branch.body, after(here, knowing(guard)));
      return either(guard, taken, from(index + 1, after(here, knowing(not(guard)))), at);
    };
    return from(0, at);
  }

  #choice({ branches, otherwise, span }: Branching, at: Point): Effect {
    const open = branches.map(({ guard = TRUE, body }) => [this.compute(guard, at), body] as const);
    if (!otherwise && branches.every(({ guard }) => guard))
      this.#mayBlock([], [or(...open.map(([guard]) => guard))], at, span);
    const none = and(...open.map(([guard]) => not(guard)));
    return this.#anyOf([...open, ...present(otherwise).map((body) => [none, body] as const)], at);
  }

  #anyOf(branches: readonly (readonly [guard: Formula, body: Substitution])[], at: Point): Effect {
    const effects = branches.map(([guard, body]) => {
      const known = isTrue(guard) ? NO_EFFECT : knowing(guard);
      return combined(known, this.run(body, after(at, known)));
    });
    if (effects.length === 1) return combined(...effects);
    this.canBlock = true;
    const branch = this.names.fresh("branch", INTEGER);
    const range = and(
      predicate("<=", integer(1), branch),
      predicate("<=", branch, integer(effects.length)),
    );
    const merged = effects.reduceRight((rest, effect, index) =>
      either(predicate("=", branch, integer(index + 1)), effect, rest, at),
    );
    return combined(knowing(range), merged);
  }

  #call({ name, operation, outputs, args, span }: Call, at: Point): Effect {
    const { instance, writes, abstraction } = operation;
    // A promoted operation changes the machines between the caller and its owner too.
    for (
      let each: Instance | undefined = instance;
      each && each !== at.instance;
      each = each.inclusion?.includer
    )
      if (writes.length > 0) this.#called.push(each);

    const callee: Point = { ...at, instance, ...(abstraction && { specification: "trusted" }) };
    const inputs = operation.inputs.map(({ declaration }) => declaration);
    const results = operation.outputs.map(({ declaration }) => declaration);
    const given = args.map((each) => this.compute(each, at));
    if (abstraction) this.#demandAssumed(name.name, at, span);
    const passed = writing(
      inputs.flatMap((input, index) =>
        present(given[index]).map((value) => [input, value] as const),
      ),
    );
    const entry = after(callee, this.named(passed), unsetting(results));
    const precondition = this.evaluate(and(...operation.precondition), entry);
    if (!isTrue(precondition))
      this.demand("precondition", `meets the precondition of ${name.name}`, precondition, at, span);

    const met = knowing(...conjunctsOf(precondition));
    // Only a local operation is both called and refines something.
    const effect = abstraction
      ? this.#locally(operation.body, abstraction.body, after(entry, met))
      : this.run(operation.body, after(entry, met));
    const exit = after(entry, met, effect);
    const returned = outputs.flatMap((target, index) =>
      present(results[index]).map(
        (result) => [target, boundTo(bindingOf(exit, result).value)] as const,
      ),
    );
    for (const result of results) this.needValue(result, exit, span);
    return combined(met, without(effect, results), { facts: [], values: new Map(returned) });
  }

  /**
   * A caller knows a local operation by its specification. But that is proved for states in which every variable has
   * a value, so until the initialisation has given each one, both texts are followed for what they read.
   */
  #locally(code: Substitution, specification: Substitution, at: Point): Effect {
    const isStarted = this.#code?.variables.every((each) => isTrue(bindingOf(at, each).hasValue));
    if (isStarted) return this.run(specification, at);
    this.run(specification, { ...at, specification: "checked" });
    return this.run(code, { ...at, specification: undefined });
  }

  #demandAssumed(operation: string, at: Point, span: Span): void {
    const goals = (this.#code?.assumed ?? []).map((node) => {
      const conditions: Formula[] = [];
      const goal = this.names.substituted(node, (variable) => {
        const { value, hasValue } = bindingOf(at, variable);
        conditions.push(hasValue);
        return value;
      });
      return conditions.some(isFalse) ? TRUE : implies(and(...conditions), goal);
    });
    const caveat = `${operation} is proved only for states in which each number is in INT and each array is whole`;
    const [name, goal] = [`calls ${operation} in a well-typed state`, and(...goals)];
    if (!isTrue(goal)) this.demand("precondition", name, goal, at, span, caveat);
  }
}
