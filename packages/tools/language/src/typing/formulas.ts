// Infers the type of a predicate or an expression.

import { correction } from "../suggestion.ts";
import { OPERATORS, spellingOf } from "../operators.ts";
import { quoted } from "../reporter.ts";
import type { Overload, Signature } from "../row.ts";
import type { Binder, FieldAccess, Formula, Name, Operation, RecordForm } from "../syntax/tree.ts";
import { conjunctsOf, isOperation } from "../syntax/walk.ts";
import { adviceFor, adviceOnPredicate, inOtherBrackets } from "./advice.ts";
import { resolve, withLocals, type Context } from "./context.ts";
import type { Advice } from "./inference.ts";
import { isAmong, markRecursion } from "./recursion.ts";
import {
  describeType,
  INTEGER,
  PREDICATE,
  relation,
  sequence,
  set,
  shallow,
  STRING,
  tuple,
  unknown,
  type Type,
} from "./type.ts";

export function checkPredicate(formula: Formula, context: Context): void {
  const type = infer(formula, context);
  // An unknown would unify with PREDICATE, but it is the type of a value, so it is refused instead.
  if (shallow(type).kind !== "unknown") {
    context.inference.require(formula.span, type, PREDICATE, "this must be");
  } else if (formula.kind !== "name" || formula.declaration) {
    context.reporter.error(
      "type-mismatch",
      formula.span,
      `${quoted(formula.span)} is a value, but this must be a predicate`,
    );
  }
}

export function inferValue(formula: Formula, context: Context): Type {
  const type = infer(formula, context);
  if (type !== PREDICATE) return type;
  const [words, ...fixes] = adviceOnPredicate(formula) ?? [];
  const message = `${quoted(formula.span)} is a predicate, but this must be a value. ${words ?? ""}`;
  context.reporter.error("type-mismatch", formula.span, message, ...fixes);
  return unknown();
}

export function checkValue(
  formula: Formula,
  expected: Type,
  role: string,
  context: Context,
  advice?: Advice,
): void {
  context.inference.require(formula.span, inferValue(formula, context), expected, role, advice);
}

export function infer(formula: Formula, context: Context): Type {
  return context.inference.typed(formula, typeOf(formula, context));
}

function typeOf(formula: Formula, context: Context): Type {
  switch (formula.kind) {
    case "integer":
      return INTEGER;
    case "string":
      return STRING;
    case "real":
      context.reporter.error("unsupported", formula.span, "real numbers are not supported");
      return unknown();
    case "name":
      return nameType(formula, context);
    case "operation":
      return operationType(formula, context);
    case "binder":
      return binderType(formula, context);
    case "field":
      return fieldType(formula, context);
    case "rec":
    case "struct":
      return recordType(formula, context);
  }
}

function nameType(name: Name, context: Context, isApplied = false): Type {
  const declaration = resolve(name, context, { isApplied });
  if (declaration && name.before && !context.hasBefore?.(declaration)) {
    const message = `${name.name}$0 has a meaning only in ${name.name} :(...), and in a loop's invariant`;
    context.reporter.error("not-visible", name.span, message);
  }
  return declaration?.type ?? unknown();
}

function operationType(node: Operation, context: Context): Type {
  const { operator, operands } = node;
  if (operator === "&" || operator === "or") {
    for (const operand of operands) checkPredicate(operand, context);
    return PREDICATE;
  }
  if (operator === "{}" || operator === "[]") {
    const element = unknown();
    for (const each of operands) checkValue(each, element, "each element before it is", context);
    return operator === "{}" ? set(element) : sequence(element);
  }
  if (isOperation(node, "apply")) return applicationType(node, node.operands, context);
  if (isOperation(node, "IF")) {
    checkPredicate(node.operands[0], context);
    const type = infer(node.operands[1], context);
    for (const other of operands.slice(2)) {
      if (type === PREDICATE) checkPredicate(other, context);
      else checkValue(other, type, "the other branch is", context);
    }
    return type;
  }
  const signature = OPERATORS[operator].type;
  if ("other" in signature) return overloadedType(node, signature, context);

  const expected = instantiate(signature);
  const types = operands.map((operand, index) => {
    if (expected[index] !== PREDICATE) return inferValue(operand, context);
    checkPredicate(operand, context);
    return PREDICATE;
  });
  return match(node, types, expected, context);
}

function instantiate(signature: Signature): Type[] {
  return signature(unknown(), unknown(), unknown(), unknown());
}

/** Checks the operands against a signature, and gives its result. */
function match(
  node: Operation,
  types: readonly Type[],
  expected: readonly Type[],
  context: Context,
): Type {
  const { operator, operands } = node;
  const isEquality = operator === "=" || operator === "/=";
  const role = isEquality ? "it is compared with" : `here ${spellingOf(operator)} needs`;
  const errorsBefore = context.reporter.errors;
  // In `x : S` the mistake is more often in x, so S is checked first and a mismatch is reported at x.
  const order = operator === ":" || operator === "/:" ? [1, 0] : operands.keys();
  for (const index of order) {
    const [operand, type, wanted] = [operands[index], types[index], expected[index]];
    if (!operand || !type || !wanted || context.reporter.errors > errorsBefore) continue;
    context.inference.require(operand.span, type, wanted, role, () => adviceFor(node, types));
  }
  const result = expected.at(-1) ?? unknown();
  return context.reporter.errors > errorsBefore && result !== PREDICATE ? unknown() : result;
}

function overloadedType(node: Operation, overload: Overload, context: Context): Type {
  const types = node.operands.map((operand) => inferValue(operand, context));
  const result = unknown();
  const choose = (signature: Signature) => {
    const type = match(node, types, instantiate(signature), context);
    context.inference.require(node.span, type, result, "this must be");
  };
  // Sequences and strings differ in `conc` only by their items.
  const item = unknown();
  const [first] = node.operands;
  if (node.operator === "conc" && first && types[0]) {
    context.inference.require(first.span, types[0], sequence(item), "here conc needs");
  }
  const deciding = node.operator === "conc" ? [item] : types;
  context.inference.when(
    node.operator === "size" ? deciding : [...deciding, result],
    ({ kind }) =>
      choose(
        kind === overload.other || (kind !== "set" && overload.other === "integer")
          ? overload.forOther
          : overload.forSets,
      ),
    () => {
      if (overload.other === "string") choose(overload.forSets);
    },
  );
  return result;
}

function applicationType(
  whole: Operation,
  [head, ...args]: readonly [Formula, ...Formula[]],
  context: Context,
): Type {
  const [from, to] = [unknown(), unknown()];
  const type =
    head.kind === "name"
      ? context.inference.typed(head, nameType(head, context, true))
      : inferValue(head, context);
  context.inference.require(head.span, type, relation(from, to), "it is applied like");
  const given = tuple(args.map((each) => inferValue(each, context)));
  const [first, last] = [args[0] ?? head, args.at(-1) ?? head];
  const isOneStretch = first.span.source === last.span.source && first.span.via === last.span.via;
  const span = isOneStretch ? { ...first.span, end: last.span.end } : first.span;
  context.inference.require(span, given, from, `${quoted(head.span)} takes`, (actual) =>
    actual.kind === "set"
      ? ["For the image of a set, use square brackets.", ...inOtherBrackets(whole.span, span, "[]")]
      : undefined,
  );
  return to;
}

export const typeInside = (name: string) => `Say which set it is in, as in ${name} : NATURAL`;

function binderType(node: Binder, outer: Context): Type {
  const { binder, variables, predicate, body } = node;
  const context = withLocals(outer, [["bound variable", variables, typeInside]]);
  const bound = tuple(variables.map(({ type }) => type ?? unknown()));
  checkPredicate(predicate, context);
  const isUniversal = binder === "!" && isOperation(predicate, "=>");
  markRecursion(isUniversal ? predicate.operands[0] : predicate, isAmong(variables));
  if (binder === "!" && !isOperation(predicate, "=>")) {
    const message = "a universal quantifier needs an implication, as in !x.(x : S => P)";
    context.reporter.error("missing-implication", predicate.span, message);
  }
  if (!body) return binder === "{|}" ? set(bound) : PREDICATE;
  if (binder === "%") return relation(bound, inferValue(body, context));
  if (binder === "LET") {
    checkEquations(variables, predicate, context);
    return infer(body, context);
  }
  const type = binder === "SIGMA" || binder === "PI" ? INTEGER : set(unknown());
  checkValue(body, type, `here ${binder} needs`, context);
  return type;
}

/** A LET gives each of its names one value. */
export function checkEquations(
  variables: readonly Name[],
  predicate: Formula,
  { reporter }: Context,
): void {
  const unset = new Set(variables.map(({ name }) => name));
  for (const conjunct of conjunctsOf(predicate)) {
    const [left] = isOperation(conjunct, "=") ? conjunct.operands : [];
    if (left?.kind === "name" && unset.delete(left.name)) continue;
    reporter.error(
      "bad-let",
      conjunct.span,
      "a LET has one equation for each name, as in x = E. For anything else, use ANY",
    );
    return;
  }
  for (const { name, span } of variables.filter((each) => unset.has(each.name))) {
    reporter.error("bad-let", span, `this LET gives ${name} no value`);
  }
}

function recordType({ kind, fields, span }: RecordForm, context: Context): Type {
  const types = fields.map(({ value }) => {
    if (kind === "rec") return inferValue(value, context);
    const element = unknown();
    checkValue(value, set(element), "a field of a struct needs", context);
    return element;
  });
  const labelled = (labels: readonly (string | undefined)[]): Type => {
    const named = new Map(
      types.map((type, index) => [fields[index]?.name ?? labels[index] ?? "?", type]),
    );
    if (named.size < types.length)
      context.reporter.error("duplicate-name", span, "each field needs a name of its own");
    return { kind: "record", fields: named };
  };
  if (fields.every(({ name }) => name !== undefined))
    return kind === "rec" ? labelled([]) : set(labelled([]));

  const result = unknown();
  context.inference.when(
    [result],
    (known) => {
      const labels = known.kind === "record" ? [...known.fields.keys()] : [];
      context.inference.require(span, labelled(labels), known, "this must be");
    },
    () =>
      context.reporter.error(
        "untyped",
        span,
        "nothing tells this record's fields. Name them, as in rec(a: 1)",
      ),
  );
  return result;
}

function fieldType({ record, field, span }: FieldAccess, context: Context): Type {
  const { inference, reporter } = context;
  const [type, result] = [inferValue(record, context), unknown()];
  const errorsBefore = reporter.errors;
  inference.when(
    [type],
    (known) => {
      const found = known.kind === "record" ? known.fields.get(field) : undefined;
      if (found) inference.require(span, found, result, "this must be");
      else {
        const label = { ...span, start: span.end - field.length };
        const [hint, ...fixes] =
          (known.kind === "record" ? correction(label, known.fields.keys(), field) : undefined) ??
          [];
        reporter.error(
          "unknown-field",
          span,
          `${quoted(record.span)} is ${describeType(known)}, which has no field ${field}.${hint ? ` ${hint}` : ""}`,
          ...fixes,
        );
      }
    },
    () => {
      if (errorsBefore === 0)
        reporter.error(
          "untyped",
          record.span,
          `nothing says which record ${quoted(record.span)} is`,
        );
    },
  );
  return result;
}
