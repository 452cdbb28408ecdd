// A substitution as the list of its outcomes, each a list of writes.

import { compare, InputError, type Fault, type Value } from "@b-machines/kernel";
import { present, type Span } from "@b-machines/language";
import type {
  Abstraction,
  Any,
  Assert,
  Assign,
  Branching,
  Call,
  Element,
  Local,
  Operation,
  Substitution,
  While,
} from "@b-machines/system";
import { partsOfTuple } from "./binders.ts";
import { nameOf, related, tupleOf } from "./built.ts";
import type { Frame } from "./context.ts";
import { evaluate } from "./definedness/index.ts";
import type { Environment } from "./environment.ts";
import { valuesOfParts } from "./evidence.ts";
import { compileFormula, unknownsOf } from "./formulas.ts";
import { aimsOf, type Aim } from "./guidance.ts";
import { Broken, Undecided } from "./interruptions.ts";
import { valuesDrawn } from "./library/sampling.ts";
import { LIMITS } from "./limits.ts";
import { unwrittenElseOf, forOneSolution, solutionsInOrder, type Execution } from "./solutions.ts";
import { refining } from "./refinement/index.ts";
import { heldTo } from "./routes/retracing.ts";
import { Problem } from "./solver/problem.ts";
import { conjuncts, type Term } from "./term.ts";
import type { Integer } from "./values/integers.ts";
import { elementsOf, settled, sizeOf, type AnySet } from "./values/sets.ts";
import { after, type Action, type Writes } from "./writes.ts";

const SKIP: Action = () => [[]];
const SAMPLE_SIZE = 8;

export function compileSubstitution(node: Substitution, environment: Environment): Action {
  const compile = (part: Substitution) => compileSubstitution(part, environment);
  switch (node.kind) {
    case "assign":
      return onPath([node.span], assign(node, environment));
    case "element":
      return onPath([node.span], element(node, environment));
    case "any":
      return any(node, environment);
    case "local":
      return local(node, environment);
    case "assert":
      return assert(node, environment);
    case "if":
    case "choice":
      return branching(node, environment);
    case "parallel":
      return inParallel(node.parts.map(compile));
    case "sequence":
      return inSequence(node.parts.map(compile));
    case "while":
      return loop(node, environment);
    case "call":
      return call(node, environment);
  }
}

export function compileBody(operation: Operation, environment: Environment): Action {
  if (operation.sampleErrors.length > 0) throw new InputError(operation.sampleErrors);
  const body =
    environment.bodies.get(operation) ??
    compileStep(operation.body, operation.abstraction, environment);
  environment.bodies.set(operation, body);
  return body;
}

/** With an abstraction, each outcome has the writes of both levels. */
export function compileStep(
  node: Substitution,
  abstraction: Abstraction | undefined,
  environment: Environment,
): Action {
  const compile = (part: Substitution) => compileSubstitution(part, environment);
  return abstraction ? refining(node, abstraction, environment, compile) : compile(node);
}

function onPath(spans: readonly Span[], action: Action): Action {
  return (execution) => {
    execution.path?.spans.push(...spans);
    return action(execution);
  };
}

function inParallel(parts: readonly Action[]): Action {
  return (execution) =>
    parts.reduce<Writes[]>(
      (sofar, part) => {
        const outcomes = part(execution);
        const count = sofar.length * outcomes.length;
        execution.frame.fuel.spend(count * (1 + (sofar[0]?.length ?? 0) / 8));
        if (count > LIMITS.listed) throw new Undecided("too-many-outcomes");
        return sofar.flatMap((earlier) => outcomes.map((writes) => earlier.concat(writes)));
      },
      [[]],
    );
}

export function inSequence(parts: readonly Action[]): Action {
  return (execution) =>
    parts.reduce<Writes[]>(
      (sofar, part) => sofar.flatMap((earlier) => followedBy(earlier, part, execution)),
      [[]],
    );
}

function followedBy(earlier: Writes, action: Action, execution: Execution): Writes[] {
  const outcomes = after(earlier, execution.frame, () => action(execution));
  execution.frame.fuel.spend(outcomes.length * (1 + earlier.length));
  return outcomes.map((writes) => [...new Map([...earlier, ...writes])]);
}

const valueOf = (term: Term, frame: Frame) => settled(frame.fuel, evaluate(term, frame));

function assign({ assignments }: Assign, environment: Environment): Action {
  const parts = assignments.map(({ variable, value }) => ({
    slot: environment.slotOf(variable),
    term: compileFormula(value, environment),
  }));
  return ({ frame }) => [parts.map(({ slot, term }) => [slot, valueOf(term, frame)])];
}

function element(node: Element, environment: Environment): Action {
  const { variables } = node;
  const slots = variables.map((each) => environment.slotOf(each));
  const term = compileFormula(node.set, environment);
  // A guide and chance work on a problem, which most searches do not need.
  let guided: Action | undefined;
  const asProblem = (): Action => {
    const unknowns = variables.map((each) => environment.unbound({ ...each }));
    const problem = new Problem(unknowns, [related(tupleOf(unknowns.map(nameOf)), ":", term)]);
    const aims = unknowns.map((each, index): Aim => ({
      slot: slots[index] ?? 0,
      term: nameOf(each),
      relation: "=",
    }));
    return choosing(
      node,
      problem,
      () => aims,
      ({ frame }) => [aims.map((aim) => [aim.slot, aim.term.run(frame)])],
    );
  };
  return (execution) => {
    if (execution.guide ?? execution.chance ?? execution.held)
      return (guided ??= asProblem())(execution);
    const { fuel } = execution.frame;
    const set = evaluate(term, execution.frame) as AnySet;
    const limit = sizeOf(fuel, set) > LIMITS.listed ? SAMPLE_SIZE : Infinity;
    const chosen: Value[] = [];
    for (const each of elementsOf(fuel, set)) {
      if (chosen.length >= limit) {
        execution.cut ??= new Undecided("too-many-elements");
        break;
      }
      fuel.spend();
      chosen.push(each);
    }
    return (execution.cut ? chosen : chosen.sort(compare)).map((each) =>
      partsOfTuple(each, slots.length).map((value, index) => [slots[index] ?? 0, value]),
    );
  };
}

export function problemOf({ variables, predicate }: Any, environment: Environment): Problem {
  const unknowns = unknownsOf(variables, environment);
  return new Problem(unknowns, conjuncts(compileFormula(predicate, environment)));
}

function any(node: Any, environment: Environment): Action {
  let aims: Aim[] | undefined;
  const [problem, body] = [
    problemOf(node, environment),
    compileSubstitution(node.body, environment),
  ];
  const forAll = choosing(node, problem, () => (aims ??= aimsOf(node.body, environment)), body);
  if (!node.draw) return forAll;
  const draw = compileFormula(node.draw, environment);
  const [, among = draw] = compileFormula(node.predicate, environment).parts;
  return (execution) => {
    const values = valuesDrawn(draw, among, execution);
    if (!values) return forAll(execution);
    return values.flatMap((value) => {
      const drawn = problem.unknowns.map(({ slot }) => [slot, value] as const);
      return after(drawn, execution.frame, () => body(execution));
    });
  };
}

function choosing(
  node: Substitution,
  problem: Problem,
  aims: () => readonly Aim[],
  action: Action,
): Action {
  return (execution) => {
    const { chance } = execution;
    if (chance) return forOneSolution(problem, execution, chance, () => action(execution));
    const held = execution.held?.get(node);
    const narrowed = held
      ? heldTo(held, problem)
      : execution.guide?.narrow(problem, aims(), execution);
    return solutionsInOrder(narrowed ?? problem, execution, () => action(execution));
  };
}

function local({ locals, body }: Local, environment: Environment): Action {
  const slots = locals.map(({ variable }) => environment.slotOf(variable));
  const terms = locals.map(({ value }) => value && compileFormula(value, environment));
  const action = compileSubstitution(body, environment);
  return (execution) => {
    const { frame } = execution;
    const start = terms.map(
      (term, index) => [slots[index] ?? 0, term && valueOf(term, frame)] as const,
    );
    return after(start, frame, () => action(execution)).map((writes) =>
      writes.filter(([slot]) => !slots.includes(slot)),
    );
  };
}

function insist(kind: Fault["kind"], what: string, condition: Term, frame: Frame): void {
  const failed = conjuncts(condition).find((each) => !evaluate(each, frame));
  if (failed)
    throw new Broken(kind, `${what} is false`, failed.node.span, valuesOfParts(failed, frame));
}

const INNER_PRE = "a PRE inside the operation";

function assert({ keyword, condition, body, refines }: Assert, environment: Environment): Action {
  const term = compileFormula(condition, environment);
  const action = onPath([condition.span], compileSubstitution(body, environment));
  const pre = refines ? "the abstraction's precondition holds, but this PRE" : INNER_PRE;
  return (execution) => {
    if (keyword === "PRE") insist("precondition", pre, term, execution.frame);
    else insist("assertion", "an ASSERT", term, execution.frame);
    return action(execution);
  };
}

function branching(node: Branching, environment: Environment): Action {
  const taking = (body: Substitution): Action => {
    const action = compileSubstitution(body, environment);
    return (execution) => {
      execution.path?.branches.push(body);
      environment.context.branchesEntered.add(body);
      return action(execution);
    };
  };
  const otherwise = node.otherwise && taking(node.otherwise);
  const branches = node.branches.map(({ guard, guardSpans, body }) => ({
    guard: guard && compileFormula(guard, environment),
    action: onPath(guardSpans, taking(body)),
  }));
  return (execution) => {
    const isOpen = ({ guard }: (typeof branches)[number]) =>
      !guard || evaluate(guard, execution.frame);
    if (node.kind === "if") {
      const action = branches.find(isOpen)?.action ?? otherwise;
      if (!action) execution.path?.branches.push(unwrittenElseOf(node));
      return (action ?? SKIP)(execution);
    }
    const open = branches.filter(isOpen).map(({ action }) => action);
    return (open.length > 0 ? open : present(otherwise)).flatMap((action) => action(execution));
  };
}

function loop(node: While, environment: Environment): Action {
  const invariant = compileFormula(node.invariant, environment);
  const condition = compileFormula(node.condition, environment);
  const variant = compileFormula(node.variant, environment);
  const body = compileSubstitution(node.body, environment);
  const copies = node.changed.map(
    ({ variable, before }) => [environment.slotOf(before), environment.slotOf(variable)] as const,
  );
  return (execution) => {
    const { frame } = execution;
    for (const [copy, slot] of copies) frame.slots[copy] = frame.slots[slot];
    const finished: Writes[] = [];
    const running: (readonly [Writes, Integer | undefined])[] = [[[], undefined]];
    for (let next = running.pop(); next; next = running.pop()) {
      const [writes, previous] = next;
      const measure = after(writes, frame, () => {
        insist("assertion", "the loop's INVARIANT", invariant, frame);
        const [goesOn, value] = [evaluate(condition, frame), evaluate(variant, frame) as Integer];
        const isLower = previous === undefined || value < previous;
        if (isLower && !(value < 0 && goesOn)) return goesOn ? value : undefined;
        const message = `the loop's VARIANT ${isLower ? "is negative" : "does not decrease"}`;
        throw new Broken("assertion", message, node.variant.span, valuesOfParts(variant, frame));
      });
      if (measure === undefined) finished.push(writes);
      else
        for (const further of followedBy(writes, body, execution)) running.push([further, measure]);
    }
    return finished;
  };
}

function call(node: Call, environment: Environment): Action {
  const { name, operation, args, outputs } = node;
  const body = compileBody(operation, environment);
  const precondition = operation.precondition.map((each) => compileFormula(each, environment));
  const inputs = operation.inputs.map(({ declaration }) => environment.slotOf(declaration));
  const values = args.map((arg) => compileFormula(arg, environment));
  const results = operation.outputs.map((each) => environment.declared(each));
  const targets = new Map(
    outputs.map((each, index) => [results[index]?.slot, environment.slotOf(each)]),
  );
  return onPath([node.span], (execution) => {
    const { frame } = execution;
    execution.path?.calls.push(node);
    const given = values.map((term, index) => [inputs[index] ?? 0, valueOf(term, frame)] as const);
    const outcomes = after(given, frame, () => {
      for (const each of precondition)
        insist("precondition", `the precondition of ${name.name}`, each, frame);
      return body(execution);
    });
    const unset = results.find(
      ({ slot }) => !outcomes.every((writes) => writes.some(([written]) => written === slot)),
    );
    if (unset) {
      const message = `${name.name} gives its output ${unset.name} no value`;
      throw new Broken("well_definedness", message, name.span);
    }
    // An output is assigned last, since a local operation may also write the variable that takes it.
    return outcomes.map((writes) => [
      ...writes.filter(([slot]) => !targets.has(slot)),
      ...writes.flatMap(([slot, value]) =>
        present(targets.get(slot)).map((target) => [target, value] as const),
      ),
    ]);
  });
}
