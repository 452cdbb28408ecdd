// Turns a System's formula into a Term.

import { recordOf, setFrom, stringOf, type BRecord, type Value } from "@b-machines/kernel";
import {
  effectOf,
  quoted,
  subformulas,
  type Declaration,
  type Formula,
  type Name,
  type RecordForm,
} from "@b-machines/language";
import { declarationIn } from "@b-machines/system";
import { compileBinder } from "./binders.ts";
import type { Frame } from "./context.ts";
import { requireDefined } from "./definedness/index.ts";
import type { Environment } from "./environment.ts";
import { giveUp } from "./fuel.ts";
import { Broken, illDefined, Undecided } from "./interruptions.ts";
import { LIMITS } from "./limits.ts";
import { compileOperator } from "./operators.ts";
import { definitionIn } from "./recursion/definition.ts";
import { withSolver } from "./symbolic.ts";
import {
  heightOver,
  isPartialOperator,
  type Recursion,
  type Run,
  type Term,
  type Unbound,
} from "./term.ts";
import { exact } from "./values/integers.ts";
import { storable, type AnySet } from "./values/sets.ts";
import { struct } from "./values/spaces.ts";

/** Throws an `Undecided` for a formula that is too deep. No System has one, but a proof obligation can. */
export function compileFormula(node: Formula, environment: Environment, depth = 0): Term {
  if (depth > LIMITS.formulaDepth) throw new Undecided("too-deep");
  if (node.kind === "name") return nameTerm(node, environment, depth);
  const unknowns = node.kind === "binder" ? unknownsOf(node.variables, environment) : [];
  const parts = subformulas(node).map((each) => compileFormula(each, environment, depth + 1));
  const reads = new Set(parts.flatMap((part) => part.reads));
  for (const { slot } of unknowns) reads.delete(slot);
  const compiled = compileNode(node, unknowns, parts, environment);
  const isPartial = isPartialOperator(node);
  const hasEffect = effectOf(node) !== undefined || parts.some((part) => part.hasEffect);
  const isRecursive = node.kind === "operation" && node.isRecursive;
  const recursion = isRecursive ? definitionIn(parts, environment.system) : undefined;
  const run = isPartial
    ? withPlace(node, parts, compiled.run)
    : isRecursive
      ? asRecursive(node, compiled.run, recursion)
      : compiled.run;
  return {
    node,
    typeOf: () => environment.typeOf(node.type),
    operator: node.kind === "operation" ? node.operator : undefined,
    parts,
    slot: undefined,
    bound: unknowns,
    reads: [...reads],
    height: heightOver(parts),
    isPartial: isPartial || parts.some((part) => part.isPartial),
    hidesPartial: parts.some((part) =>
      node.kind === "binder" ? part.isPartial : part.hidesPartial,
    ),
    hasEffect,
    recursion,
    counterexample: compiled.counterexample,
    run: reads.size === 0 && !hasEffect ? once(run) : run,
  };
}

export function unknownsOf(names: readonly Name[], environment: Environment): Unbound[] {
  return names.map((each) => environment.unbound(declarationIn(each), each.name));
}

function compileNode(
  node: Exclude<Formula, Name>,
  unknowns: readonly Unbound[],
  parts: readonly Term[],
  environment: Environment,
): Pick<Term, "run" | "counterexample"> {
  const runs = parts.map(({ run }) => run);
  switch (node.kind) {
    case "integer":
      return { run: () => exact(BigInt(node.text)) };
    case "string":
      return { run: () => stringOf(node.text) };
    case "real":
      throw new RangeError("a well-typed machine has no real number");
    case "operation":
      return { run: withSolver(node.operator, parts, compileOperator(node, runs, environment)) };
    case "binder":
      return compileBinder(node, unknowns, parts, () => capturesOf(node, environment));
    case "rec":
    case "struct":
      return { run: record(node, runs) };
    case "field":
      return {
        run: (frame) =>
          (runs[0]?.(frame) as BRecord).fields[node.field] ?? illDefined("there is no such field"),
      };
  }
}

/** The free names of a formula that its text does not settle, as it does a set or a constant. */
function capturesOf(formula: Formula, environment: Environment): Term[] {
  const bound = new Set<Declaration>();
  const free = new Map<Declaration, Name>();
  const visit = (node: Formula) => {
    if (node.kind === "name") free.set(declarationIn(node), node);
    if (node.kind === "binder") for (const each of node.variables) bound.add(declarationIn(each));
    subformulas(node).forEach(visit);
  };
  visit(formula);
  const { constants } = environment.system;
  return [...free].flatMap(([declaration, node]) => {
    const { kind, name, type } = declaration;
    // Two machines may each have a set or a constant of one name, and the System then renames one.
    const unique =
      kind === "set" && type.kind === "set" && type.element.kind === "given"
        ? type.element.name
        : kind === "set element"
          ? name
          : constants.find((each) => each.declaration === declaration)?.name;
    const isSettled = unique === node.name;
    return isSettled || bound.has(declaration)
      ? []
      : { ...compileFormula(node, environment), node };
  });
}

function once(run: Run): Run {
  let value: Value | undefined;
  return (frame) => (value ??= run(frame));
}

/** Gives a fault the place of the innermost operator that has no value, and its operands' values. */
function withPlace(node: Formula, parts: readonly Term[], run: Run): Run {
  return (frame) => {
    try {
      return run(frame);
    } catch (error) {
      if (!(error instanceof Broken) || error.span) throw error;
      const shown = node.kind === "binder" ? [] : parts.filter(({ reads }) => reads.length > 0);
      const values = Object.fromEntries(
        shown.map((part) => [quoted(part.node.span), part.run(frame)]),
      );
      const message = `${quoted(node.span)} has no value: ${error.message}`;
      throw new Broken(error.kind, message, node.span, values);
    }
  };
}

/** A recursive definition has no value for most guesses at its own name, which is no fault of the machine. */
function asRecursive(node: Formula, run: Run, recursion: Recursion | undefined): Run {
  return (frame) => {
    let holds: Value;
    try {
      holds = run(frame);
    } catch (error) {
      if (!(error instanceof Broken)) throw error;
      return giveUp(frame.fuel, "recursive", quoted(node.span));
    }
    if (holds && recursion?.constant) requireDefined(recursion.value, frame);
    return holds;
  };
}

function nameTerm(node: Name, environment: Environment, depth: number): Term {
  const declaration = declarationIn(node);
  const replacement = environment.replaced?.get(declaration);
  if (replacement) return replacement;
  const { kind, name, standsFor, type } = declaration;
  const typeOf = () => environment.typeOf(type);
  // A spread with further fields would give each term a hidden class of its own, which is slow to make and to read.
  const leaf = (run: Run, slot?: number): Term => ({
    node,
    typeOf,
    operator: undefined,
    parts: [],
    slot,
    reads: slot === undefined ? [] : [slot],
    height: 1,
    isPartial: false,
    hidesPartial: false,
    run,
  });
  const shared = (compile: () => Term) => {
    const term = environment.terms.get(declaration) ?? compile();
    environment.terms.set(declaration, term);
    return term;
  };
  if (standsFor) return shared(() => compileFormula(standsFor, environment, depth + 1));
  if (kind === "set element") return leaf(() => name);
  if (kind === "set") return leaf(shared(() => leaf(once(() => elementsOf(typeOf())))).run);
  const slot = environment.slotOf(declaration);
  const unset = () => {
    throw new Broken("well_definedness", `${node.name} is read before it has a value`, node.span);
  };
  return leaf(({ slots }) => slots[slot] ?? unset(), slot);
}

function elementsOf(type: ReturnType<Term["typeOf"]>): Value {
  return setFrom(type.kind === "set" && type.element.kind === "given" ? type.element.elements : []);
}

function record({ kind, fields, type }: RecordForm, runs: readonly Run[]): Run {
  const labels = type?.kind === "record" ? [...type.fields.keys()] : [];
  const named = (frame: Frame) =>
    runs.map((run, index) => [fields[index]?.name ?? labels[index] ?? "", run(frame)] as const);
  if (kind === "struct")
    return (frame) => struct(frame.fuel, new Map(named(frame) as [string, AnySet][]));
  return (frame) =>
    recordOf(
      Object.fromEntries(named(frame).map(([name, value]) => [name, storable(frame.fuel, value)])),
    );
}
