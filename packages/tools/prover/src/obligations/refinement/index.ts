// That a concrete step refines an abstract one: whatever it does, some outcome of the abstraction gives the same
// outputs and restores the glue. This is the B-Book's `[concrete] not [abstract] not glue`.

import { excerpt } from "@b-machines/kernel";
import {
  conjunctsOf,
  isOperation,
  outermost,
  printFormula,
  textOf,
  type Declaration,
  type Formula,
  type Span,
} from "@b-machines/language";
import {
  and,
  changedBy,
  clauseName,
  FALSE,
  mentions,
  or,
  partsOf,
  predicate,
  type Abstraction,
  type Substitution,
} from "@b-machines/system";
import { unknownsIn } from "../../sequent.ts";
import { bindingOf, type Effect } from "../effects.ts";
import { Execution } from "../execution.ts";
import type { Names } from "../names.ts";
import type { Demand, Point } from "../point.ts";
import { forSome } from "../possibility.ts";
import { withFewestUnknowns, type Existence, type Goal } from "./one-point.ts";
import { pathsOf } from "./paths.ts";

export interface Step {
  readonly abstraction: Abstraction;
  /** The clauses of the invariant that mention the abstraction's own variables. */
  readonly glue: readonly Formula[];
  readonly verb: "establishes" | "keeps";
  /** Where both steps start, and where the concrete one ends. */
  readonly entry: Point;
  readonly exit: Point;
  readonly span: Span;
}

/** One thing that the abstract outcome must fit. */
interface Target extends Omit<Goal, "goal"> {
  /** The names of the abstract level on which it depends. */
  readonly reads: readonly Declaration[];
  readonly isWritten: boolean;
  readonly goalAfter: (abstract: Effect) => Formula;
}

export function refinementOf(step: Step, names: Names): Demand[] {
  const { abstraction, entry, exit } = step;
  const changed = changedBy(abstraction.body);
  const targets = targetsOf(step, names);
  const isChosen = ({ reads }: Target) => reads.some((each) => changed.includes(each));
  const demanded = (goal: Goal, ...known: Formula[]): Demand => ({
    kind: "invariant",
    facts: [...exit.facts, ...known],
    ...goal,
  });
  const goalsAfter = (effect: Effect, some: readonly Target[]) =>
    some.map(({ name, span, goalAfter }) => ({ name, span, goal: goalAfter(effect) }));
  // The abstraction's own proof has seen to all that its text demands.
  const run = (node: Substitution) => {
    const execution = new Execution(names, () => true);
    return execution.named(execution.run(node, entry));
  };

  const settled = targets
    .filter((each) => !isChosen(each))
    .flatMap((target) =>
      goalsAfter(entry, [target]).map((goal) => ({
        ...demanded(goal),
        isUntouched: step.verb === "keeps" && !target.isWritten,
      })),
    );
  const open = targets.filter(isChosen);
  if (!abstraction.body.mayChoose) {
    const effect = run(abstraction.body);
    const caveat = hasLoop(abstraction.body)
      ? "the abstraction's loop is known only by its invariant, which may allow more than the loop does"
      : undefined;
    const goals = goalsAfter(effect, open).map((each) => demanded(each, ...effect.facts));
    return [...settled, ...goals.map((each) => ({ ...each, caveat }))];
  }

  const whole = { name: `refines ${abstraction.machine}`, span: step.span };
  if (hasLoop(abstraction.body)) {
    const caveat =
      "the abstraction has both a choice and a loop, so no matching step is looked for";
    return [...settled, { ...demanded({ ...whole, goal: FALSE }), caveat }];
  }
  const ways = pathsOf(abstraction.body).map((path) => {
    const effect = run(path);
    const conditions = effect.facts.flatMap((each) => conjunctsOf(each));
    const own = [...conditions, ...[...effect.values.values()].map(({ value }) => value)];
    const guards = conditions.map((goal) => ({
      name: `meets ${abstraction.machine}'s condition ${asWritten(goal)}`,
      span: goal.span.source.file ? goal.span : step.span,
      goal,
    }));
    return withFewestUnknowns({
      unknowns: unknownsIn(...own).filter(({ kind }) => kind === "local variable"),
      goals: [...guards, ...goalsAfter(effect, open)],
    });
  });
  return [...settled, ...goalsOf(ways, whole).map((each) => demanded(each))];
}

/** With one way through the abstraction, each goal that no choice bears on is an obligation of its own. */
function goalsOf(ways: readonly Existence[], whole: Omit<Goal, "goal">): Goal[] {
  const closed = ({ unknowns, goals }: Existence) =>
    forSome(unknowns, and(...goals.map(({ goal }) => goal)));
  const [only, another] = ways;
  if (!only || another) return [{ ...whole, goal: or(...ways.map(closed)) }];
  const bound = only.goals.filter(({ goal }) => mentions(goal, only.unknowns));
  return [
    ...only.goals.filter((each) => !bound.includes(each)),
    ...(bound.length > 0 ? [{ ...whole, goal: closed({ ...only, goals: bound }) }] : []),
  ];
}

function targetsOf({ abstraction, glue, verb, entry, exit, span }: Step, names: Names): Target[] {
  const { machine, shared, variables } = abstraction;
  const written = [...exit.values.keys()];
  const same = shared.map((each): Target => {
    const own = names.abbreviated(each.name, bindingOf(exit, each).value);
    return {
      name: `gives ${each.name} the value that ${machine} does`,
      span,
      reads: [each],
      isWritten: written.includes(each),
      goalAfter: (abstract) =>
        predicate("=", own, (abstract.values.get(each) ?? bindingOf(entry, each)).value),
    };
  });
  const glued = glue.map((node): Target => ({
    name: `${verb} ${clauseName(node)}`,
    span: node.span,
    reads: variables.filter((each) => mentions(node, [each])),
    isWritten: mentions(node, written),
    goalAfter: (abstract) =>
      names.substituted(
        node,
        (each) => bindingOf(variables.includes(each) ? abstract : exit, each).value,
      ),
  }));
  return [...same, ...glued];
}

/** The choices in a condition have been given new names, so the author's text is the better name for it. */
function asWritten(condition: Formula): string {
  const isWritten = condition.span.source.file !== "" && !isOperation(condition, "not", "=>");
  const text = isWritten ? textOf(outermost(condition.span)) : printFormula(condition);
  return excerpt(text.replace(/\s+/g, " "));
}

function hasLoop(node: Substitution): boolean {
  if (node.kind === "call") return hasLoop(node.operation.body);
  return node.kind === "while" || partsOf(node).some(hasLoop);
}
