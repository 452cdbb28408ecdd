// The obligations of the initialisation and of each operation.

import { isOperation, outermost, type Formula } from "@b-machines/language";
import {
  changedBy,
  mentions,
  outermostOf,
  predicatesOf,
  type Abstraction,
  type Instance,
  type Operation,
} from "@b-machines/system";
import { freeNamesOf } from "../sequent.ts";
import { knowing, NO_EFFECT, unsetting, writing } from "./effects.ts";
import { Execution } from "./execution.ts";
import { hypothesesOf, type Ledger } from "./ledger.ts";
import { after, type Point } from "./point.ts";
import { possibilityOf } from "./possibility.ts";
import { concreteTypesOf } from "./refinement/code.ts";
import { refinementOf, type Step } from "./refinement/index.ts";

export const CAN_BE_DONE = "can be done";

export function gatherInitialisation(ledger: Ledger): void {
  modularIfPossible(ledger, (execution, kept) => {
    const { instances, variables, initialisations, initialAbstraction } = ledger.system;
    const started = instances.filter(
      (each) => outermostOf(each) === ledger.root || kept.includes(each),
    );
    const variablesOf = (instance: Instance) =>
      variables.filter((each) => each.instance === instance).map(({ declaration }) => declaration);
    const initialisationOf = (instance: Instance) =>
      initialisations.find((each) => each.instance === instance);
    const unset = unsetting([...started, ...ledger.above].flatMap(variablesOf));
    let at = after(ledger.start(), unset);
    let entry = at;
    // Both levels of a refinement may read what they see, so that starts before either.
    const isSeen = (instance: Instance) =>
      initialAbstraction && outermostOf(instance) !== ledger.root;
    for (const instance of [
      ...started.filter(isSeen),
      ...started.filter((each) => !isSeen(each)),
    ]) {
      const initialisation = initialisationOf(instance);
      const effect = initialisation
        ? execution.run(initialisation.body, { ...at, instance })
        : NO_EFFECT;
      at = after(
        at,
        instance === ledger.root ? execution.named(effect, isChoice) : execution.named(effect),
      );
      for (const each of variablesOf(instance))
        execution.needValue(each, { ...at, instance }, instance.span);
      if (isSeen(instance)) entry = at;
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
          span: (initialisationOf(ledger.root) ?? ledger.root).span,
        },
        ...execution.feasibility,
      );
    const { span } = initialisationOf(ledger.root) ?? ledger.root;
    ledger.demandInvariants(execution, kept, "establishes", at, initialAbstraction);
    refine(ledger, execution, initialAbstraction, { verb: "establishes", entry, exit: at, span });
    const seen = ledger.below.filter((each) => !started.includes(each));
    return [
      "INITIALISATION",
      [...ledger.properties, ...seen.flatMap((each) => ledger.promisesOf(each))],
    ];
  });
}

export function gatherOperation(
  ledger: Ledger,
  name: string,
  operation: Operation,
  hypotheses: readonly Formula[],
): void {
  let guards: readonly Formula[] = [];
  modularIfPossible(ledger, (execution, kept) => {
    const [entry, exit] = run(ledger, execution, operation);
    guards = (execution.canBlock ? exit : entry).facts;
    const { abstraction, span } = operation;
    ledger.demandInvariants(execution, kept, "keeps", exit, abstraction);
    refine(ledger, execution, abstraction, { verb: "keeps", entry, exit, span });
    return [name, hypotheses];
  });
  if (guards.length === 0) return;
  ledger.entries.push({
    subject: name,
    span: operation.span,
    hypotheses: hypothesesOf([...hypotheses, ...guards]),
  });
}

/** Its specification must have a meaning and keep the imported machines' invariants, and its code must refine that. */
export function gatherLocalOperation(ledger: Ledger, name: string, operation: Operation): void {
  const { abstraction, span } = operation;
  if (!abstraction) return;
  const hypotheses = [
    ...ledger.properties,
    ...ledger.below.flatMap((each) => ledger.promisesOf(each)),
    ...concreteTypesOf(ledger.system).map((each) => ledger.names.substituted(each)),
  ];
  ledger.names.beginOperation();
  const specified = new Execution(ledger.names, (instance) => instance !== ledger.root);
  const { body } = abstraction;
  const [, end] = run(ledger, specified, { ...operation, body, abstraction: undefined });
  const changed = ledger.system.variables.filter(({ declaration }) =>
    changedBy(body).includes(declaration),
  );
  const touched = ledger.below.filter((each) =>
    changed.some(({ instance }) => outermostOf(instance) === outermostOf(each)),
  );
  ledger.demandInvariants(specified, touched, "keeps", end);
  const demands = specified.demands.filter(({ isUntouched }) => !isUntouched);
  ledger.collect(
    name,
    demands.map((each) => ({ ...each, name: `as specified ${each.name}` })),
    hypotheses,
  );

  modularIfPossible(ledger, (execution, kept) => {
    const [entry, exit] = run(ledger, execution, operation);
    ledger.demandInvariants(
      execution,
      kept.filter((each) => each !== ledger.root),
      "keeps",
      exit,
    );
    execution.demands.push(
      ...refinementOf({ abstraction, glue: [], verb: "keeps", entry, exit, span }, ledger.names),
    );
    return [name, hypotheses];
  });
}

/** An operation of a machine that none includes must keep the invariants that its own proof may have known nothing of. */
export function gatherInterference(
  ledger: Ledger,
  name: string,
  operation: Operation,
  hypotheses: readonly Formula[],
): void {
  ledger.names.beginOperation();
  const execution = new Execution(ledger.names, () => true);
  const [, exit] = run(ledger, execution, operation);
  const rest = ledger.system.instances.filter(
    (each) => ledger.system.hasUses || outermostOf(each) !== outermostOf(operation.instance),
  );
  ledger.demandInvariants(execution, rest, "keeps", exit);
  ledger.collect(
    name,
    execution.demands.filter(({ isUntouched }) => !isUntouched),
    hypotheses,
  );
}

function refine(
  ledger: Ledger,
  execution: Execution,
  abstraction: Abstraction | undefined,
  step: Omit<Step, "abstraction" | "glue">,
): void {
  if (!abstraction) return;
  const glue = predicatesOf(ledger.system, ledger.root, "invariant").filter((each) =>
    mentions(each, abstraction.variables),
  );
  execution.demands.push(...refinementOf({ ...step, abstraction, glue }, ledger.names));
}

function run(
  ledger: Ledger,
  execution: Execution,
  operation: Operation,
): [entry: Point, exit: Point] {
  const { instance, precondition, body, span, abstraction } = operation;
  const inputs = operation.inputs.map(({ declaration }) => declaration);
  const outputs = operation.outputs.map(({ declaration }) => declaration);
  const given = writing(
    inputs.map((each) => [each, ledger.names.fresh(each.name, each.type, "input")]),
  );
  // What an abstraction requires was shown to have a value in its own proof.
  const valueOf = (node: Formula, at: Point) =>
    abstraction && outermost(node.span).source.file !== ledger.root.span.source.file
      ? ledger.names.substituted(node, execution.reader(at))
      : execution.evaluate(node, at);
  const entry = [...precondition, ...preconditionsOf(abstraction)].reduce(
    (at, node) => after(at, knowing(valueOf(node, at))),
    after({ ...ledger.start(), instance }, given, unsetting(outputs)),
  );
  const exit = after(entry, execution.named(execution.run(body, entry), isChoice));
  for (const each of outputs) execution.needValue(each, exit, span);
  return [entry, exit];
}

/**
 * A machine's invariant is safe from those above it only under B's rules. After USES, or two calls
 * to one machine at once, every machine's text and invariant are looked at again.
 */
function modularIfPossible(
  ledger: Ledger,
  attempt: (
    execution: Execution,
    kept: readonly Instance[],
  ) => [subject: string, hypotheses: readonly Formula[]],
): void {
  for (const isModular of ledger.system.hasUses ? [false] : [true, false]) {
    const execution = ledger.execution(isModular);
    const [subject, hypotheses] = attempt(
      execution,
      isModular
        ? [ledger.root]
        : ledger.system.instances.filter((each) => !ledger.above.includes(each)),
    );
    if (isModular && !execution.isModular) continue;
    ledger.collect(subject, execution.demands, hypotheses);
    return;
  }
}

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
