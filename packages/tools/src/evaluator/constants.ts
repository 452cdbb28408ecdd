// Solves the CONSTRAINTS and PROPERTIES of every machine together.

import { excerpt, type Attempt, type Bindings, type ConstantDeclaration } from "@b-machines/kernel";
import { present } from "../language/syntax/walk.ts";
import { clauseName, clausesOf, declare, type Named } from "./declarations.ts";
import { faultOf, valuesOfParts } from "./evidence.ts";
import type { Layout } from "./instances.ts";
import { Broken, renewBudget, Unknown } from "./interruptions.ts";
import { Problem } from "./solver/problem.ts";
import { forEachSolution, type Execution } from "./solutions.ts";
import { conjuncts, isReady, valueIfAny, type Frame, type Term } from "./term.ts";
import { adopt } from "./values/adopt.ts";

const MAX_CHOICES = 100_000;

export class Constants {
  readonly names: Named[] = [];
  readonly declarations: ConstantDeclaration[];
  readonly #clauses: { machine: string; term: Term }[] = [];
  readonly #conjuncts: readonly Term[];
  /** The first `c = E` of each constant that has one, by its slot. */
  readonly #equations = new Map<number, Term>();
  readonly #machine: string;

  constructor({ instances, root }: Layout) {
    this.#machine = root.label;
    const seen = new Set<unknown>();
    for (const instance of instances) {
      const { tree, name: machine } = instance.machine;
      const isFirstCopy = !seen.has(tree);
      seen.add(tree);
      const scalars = tree.parameters.filter((name) => "slot" in instance.meaningOf(name));
      for (const name of [...scalars, ...(isFirstCopy ? tree.constants : [])])
        this.names.push(declare(name, instance, ""));
      const predicates = [
        ...present(tree.constraints),
        ...(isFirstCopy ? present(tree.properties) : []),
      ];
      for (const term of predicates.flatMap((each) => clausesOf(each, instance)))
        this.#clauses.push({ machine, term });
    }
    this.#conjuncts = this.#clauses.flatMap(({ term }) => conjuncts(term));
    for (const term of this.#conjuncts) {
      const slot = term.operator === "=" ? term.parts[0]?.slot : undefined;
      if (slot !== undefined && !this.#equations.has(slot)) this.#equations.set(slot, term);
    }
    this.declarations = this.names.map(({ name, type, notation, slot }) => ({
      name,
      type,
      notation,
      derived: (this.#equations.get(slot)?.reads.length ?? 0) > 1,
    }));
  }

  /** Each solution, as a frame. An override takes the place of its constant's equation. */
  solve(overrides: Bindings, limit = MAX_CHOICES): Attempt<Frame> {
    const given = new Map(Object.entries(overrides));
    const execution: Execution = { frame: [], cut: undefined };
    const { frame } = execution;
    const replaced = new Set(
      this.names.filter(({ name }) => given.has(name)).map(({ slot }) => this.#equations.get(slot)),
    );
    const terms = this.#conjuncts.filter((term) => !replaced.has(term));
    renewBudget();
    try {
      for (const { name, slot } of this.names) frame[slot] = adopt(given.get(name));
      for (const name of given.keys()) {
        if (!this.names.some((each) => each.name === name))
          throw new Broken("properties", `there is no constant ${excerpt(name)}`);
      }
      let count = 0;
      const problem = new Problem(
        this.names.filter(({ name }) => !given.has(name)),
        terms,
      );
      const choices = forEachSolution(
        problem,
        execution,
        () => [frame.slice()],
        () => ++count < limit,
      );
      if (count >= limit) execution.cut ??= new Unknown(`the constants have over ${limit} choices`);
      if (choices.length > 0)
        return { kind: "outcomes", choices, complete: !execution.cut, cut: execution.cut?.message };
      if (execution.cut) throw execution.cut;
      return { kind: "fault", faults: this.#explain(frame, terms) };
    } catch (error) {
      return { kind: "fault", faults: [faultOf(error, this.#machine, "PROPERTIES")] };
    }
  }

  haveNoSolution(overrides: Bindings): boolean {
    const attempt = this.solve(overrides, 1);
    return attempt.kind !== "outcomes" && attempt.faults[0]?.kind === "properties";
  }

  /** Those of the given constants that their own equations would not give. */
  overridden(overrides: Bindings, frame: Frame): string[] {
    return this.names
      .filter(({ name }) => Object.hasOwn(overrides, name))
      .filter(({ slot }) => {
        const equation = this.#equations.get(slot);
        return !equation || valueIfAny(equation, frame) !== true;
      })
      .map(({ name }) => name);
  }

  /** Follows the equations as far as they go, and names every clause that is then false. */
  #explain(frame: Frame, terms: readonly Term[]) {
    for (let isGrowing = true; isGrowing;) {
      isGrowing = terms.some(({ operator, parts: [name, value] }) => {
        if (
          operator !== "=" ||
          name?.slot === undefined ||
          isReady(name, frame) ||
          !value ||
          !isReady(value, frame)
        )
          return false;
        return (frame[name.slot] = valueIfAny(value, frame)) !== undefined;
      });
    }
    const isFalse = (term: Term) => terms.includes(term) && valueIfAny(term, frame) === false;
    const faults = this.#clauses
      .filter(({ term }) => conjuncts(term).some(isFalse))
      .map(({ machine, term }) => {
        const name = clauseName(term);
        return faultOf(
          new Broken(
            "properties",
            `the property ${name} is false`,
            term.node.span,
            valuesOfParts(term, frame),
          ),
          machine,
          name,
        );
      });
    const none = new Broken("properties", "no values of the constants satisfy the PROPERTIES");
    return faults.length > 0 ? faults : [faultOf(none, this.#machine, "PROPERTIES")];
  }
}
