// Checks a substitution, and finds what it writes.

import { between, type Hint } from "../fixes.ts";
import { Abandoned, quoted } from "../reporter.ts";
import type { Span } from "../source.ts";
import { printFormula } from "../syntax/print.ts";
import type { Assignment, Call, Conditional, Formula, Substitution } from "../syntax/tree.ts";
import { isEmptyLiteral, isOperation, present, rootOf } from "../syntax/walk.ts";
import { reportUnknown, withLocals, type Context } from "./context.ts";
import { checkEquations, checkPredicate, checkValue, inferValue, typeInside } from "./formulas.ts";
import { isAmong, markRecursion } from "./recursion.ts";
import { isIncluded, whyReadOnly } from "./scope.ts";
import { INTEGER, set, tuple, unknown, type Type } from "./type.ts";

/** The names that a substitution may change, each with a place where it does. */
export type Writes = Map<string, Span>;

export function checkSubstitution(node: Substitution, context: Context): Writes {
  const check = (inner: Substitution) => checkSubstitution(inner, context);
  switch (node.kind) {
    case ":=":
    case "::":
    case ":()":
      return assignment(node, context);
    case "call":
      return call(node, context);
    case "||":
      return together(node.parts.map(check), context);
    case "ANY":
    case "LET":
    case "VAR": {
      const inner = withLocals(context, [
        node.kind === "VAR"
          ? ["local variable", node.variables, () => "Assign it a value"]
          : ["bound variable", node.variables, typeInside],
      ]);
      if (node.predicate) checkPredicate(node.predicate, inner);
      markRecursion(node.predicate, isAmong(node.variables));
      if (node.predicate && node.kind === "LET")
        checkEquations(node.variables, node.predicate, inner);
      const writes = checkSubstitution(node.body, inner);
      for (const { name } of node.variables) writes.delete(name);
      return writes;
    }
    case "WHILE": {
      checkPredicate(node.condition, context);
      const writes = check(node.body);
      checkPredicate(node.invariant, {
        ...asserting(context),
        hasBefore: ({ kind }) => kind.endsWith("variable"),
      });
      checkValue(node.variant, INTEGER, "a variant must be", asserting(context));
      return writes;
    }
    case "ASSERT":
      return conditional(node, context, asserting(context));
    case "PRE":
    case "IF":
    case "SELECT":
    case "CASE":
      return conditional(node, context);
    case "skip":
    case "BEGIN":
    case ";":
    case "CHOICE":
      return merged(node.parts.map(check));
  }
}

const asserting = (context: Context): Context => ({ ...context, clause: "ASSERT" });

function merged(
  all: readonly Writes[],
  onClash?: (name: string, here: Span, there: Span) => void,
): Writes {
  const [writes = new Map<string, Span>(), ...others] = all;
  for (const other of others) {
    for (const [name, span] of other) {
      const earlier = writes.get(name);
      if (earlier) onClash?.(name, span, earlier);
      else writes.set(name, span);
    }
  }
  return writes;
}

function together(all: readonly Writes[], { reporter }: Context): Writes {
  return merged(all, (name, here, there) => {
    const message = `${name} is changed twice at once. Give it its whole new value in one place`;
    reporter.error("parallel-write", here, message, [there, "it is also changed here"]);
  });
}

function conditional(
  { subject, branches, otherwise }: Conditional,
  context: Context,
  ofGuards = context,
): Writes {
  const type = subject && inferValue(subject, context);
  const listed = new Set<string>();
  const writes = branches.map(({ guards, body }) => {
    for (const guard of guards) {
      if (type) caseValue(guard, type, listed, context);
      else checkPredicate(guard, ofGuards);
    }
    return checkSubstitution(body, context);
  });
  return merged([...writes, ...present(otherwise).map((each) => checkSubstitution(each, context))]);
}

function caseValue(value: Formula, type: Type, listed: Set<string>, context: Context): void {
  checkValue(value, type, "this CASE is about", context);
  const plain = isOperation(value, "neg") ? value.operands[0] : value;
  const isLiteral =
    (plain.kind === "name"
      ? (plain.declaration?.kind ?? "set element") === "set element"
      : plain.kind === "integer" || plain.kind === "string") ||
    isOperation(plain, "TRUE", "FALSE", "MAXINT", "MININT");
  const text = printFormula(value);
  const refuse = (message: string) => context.reporter.error("bad-case", value.span, message);
  if (!isLiteral) refuse("a CASE lists plain values. For a condition, use IF");
  else if (listed.has(text)) refuse(`${quoted(value.span)} is listed twice in this CASE`);
  listed.add(text);
}

function assignment({ kind, targets, values, span }: Assignment, context: Context): Writes {
  const { types, writes } = written(targets, kind === ":=", context);
  if (kind === ":=" && values.length !== targets.length) {
    const message = `this assigns ${values.length} value(s) to ${targets.length} name(s)`;
    context.reporter.error("wrong-argument-count", span, message);
    return writes;
  }
  for (const [index, value] of values.entries()) {
    const target = quoted((targets[index] ?? value).span);
    if (kind === ":()") {
      checkPredicate(value, { ...context, hasBefore: ({ name }) => writes.has(name) });
      markRecursion(value, isAmong(targets));
    } else if (kind === "::") checkValue(value, set(tuple(types)), ":: chooses from", context);
    else {
      checkValue(value, types[index] ?? unknown(), `${target} is`, context, (actual, expected) =>
        actual.kind === "set" && expected.kind !== "set"
          ? adviceOnSet(targets[index] ?? value, value, targets.length === 1)
          : undefined,
      );
    }
  }
  return writes;
}

function adviceOnSet(target: Formula, value: Formula, isAlone: boolean): Hint {
  const name = quoted(target.span);
  const retyping = `If ${name} is meant to be a set, type it with <: and not with a colon.`;
  if (isEmptyLiteral(value)) return [retyping];
  return [
    `${retyping} To choose an element, write ${name} :: ${quoted(value.span)}.`,
    ...(isAlone && target.kind === "name" ? between(target.span, value.span, "::") : []),
  ];
}

function written(
  targets: readonly Formula[],
  mayBeParts: boolean,
  context: Context,
): { types: Type[]; writes: Writes } {
  const types = targets.map((target) => inferValue(target, context));
  const each = targets.map((target): Writes => {
    const root = mayBeParts ? rootOf(target) : target;
    if (root.kind !== "name" || root.before) {
      context.reporter.error("read-only", target.span, "only a variable's name can stand here");
      return new Map();
    }
    const reason = root.declaration && whyReadOnly(root.declaration, context.clause);
    if (reason)
      context.reporter.error("read-only", root.span, `${root.name} cannot be assigned: ${reason}`);
    return new Map([[root.name, root.span]]);
  });
  return { types, writes: together(each, context) };
}

function call(node: Call, context: Context): Writes {
  const { reporter, inference } = context;
  const { name, span } = node.operation;
  const part = node.outputs.find((output) => rootOf(output) !== output);
  if (part) {
    const message =
      "an output cannot go straight to a part of a variable here, as it can in ProB. Take it in a VAR first";
    throw new Abandoned("unsupported", part.span, message);
  }
  const { types, writes } = written(node.outputs, false, context);
  const symbol = context.callable.get(name);
  if (!symbol) {
    reportUnknown(node.operation, context, () => [...context.callable.keys(), "skip"]);
    return writes;
  }
  node.symbol = symbol;
  const header = [symbol.tree.name.span, "it is declared here"] as const;
  if (symbol.link && !isIncluded(symbol.link) && symbol.writes.size > 0) {
    const message = `${name} changes ${symbol.machine}, so only a machine that INCLUDES it can call it`;
    reporter.error("not-visible", span, message, header);
  }
  const { inputs, outputs } = symbol;
  if (node.args.length !== inputs.length || node.outputs.length !== outputs.length) {
    const counts = (args: number, results: number) =>
      `${args} argument(s) and ${results} output(s)`;
    const message = `${name} has ${counts(inputs.length, outputs.length)}, but this call has ${counts(node.args.length, node.outputs.length)}`;
    reporter.error("wrong-argument-count", node.span, message, header);
    return writes;
  }
  for (const [index, arg] of node.args.entries()) {
    const input = inputs[index];
    if (input) checkValue(arg, input.type, `the parameter ${input.name} is`, context);
  }
  for (const [index, output] of outputs.entries()) {
    const [target, type] = [node.outputs[index], types[index]];
    if (target && type)
      inference.require(target.span, type, output.type, `the output ${output.name} is`);
  }
  for (const variable of symbol.writes) writes.set(variable, span);
  return writes;
}
