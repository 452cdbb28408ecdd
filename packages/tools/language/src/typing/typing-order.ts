// Atelier B infers nothing: a name is typed by a predicate or an assignment before any other use
// (reference manual 3.3, 3.9 and 7.23).

import type { Formula, Name, Node } from "../syntax/tree.ts";
import { conjunctsOf, isEmptyLiteral, isOperation, partsOf } from "../syntax/walk.ts";
import type { CheckedMachine } from "./machine.ts";
import type { Declaration } from "./scope.ts";

export function checkTypingOrder(
  { tree, written, refines }: CheckedMachine,
  report: (name: Name, problem: string) => void,
): void {
  // What the abstraction has too takes its type from there.
  const kept = new Set<Declaration | undefined>(refines?.homonyms.map(([, concrete]) => concrete));
  const untyped = new Set<Declaration | undefined>();
  const refuse = (name: Name, problem: string) => {
    if (untyped.delete(name.declaration)) report(name, problem);
  };
  const how = (name: string) => `a predicate such as ${name} : S, ${name} <: S or ${name} = E`;

  /** These names must be typed by the time that `check` returns. */
  const typing = (names: readonly Name[], check: () => void, problem = "is never typed") => {
    for (const { declaration } of names) if (!kept.has(declaration)) untyped.add(declaration);
    check();
    for (const each of names) refuse(each, `${each.name} ${problem}: it needs ${how(each.name)}`);
  };

  const give = (target: Formula, value: Formula) => {
    const names = namesIn(target);
    if (!names) visit(target);
    for (const name of names ?? []) {
      if (isEmptyLiteral(value)) {
        refuse(
          name,
          `an empty set cannot give ${name.name} its type. Type it first, as in ${name.name} <: S`,
        );
      }
      untyped.delete(name.declaration);
    }
  };

  /** Only a conjunct types a name, and for `!` only one on the left of its `=>`. */
  function visitTyping(predicate: Formula | undefined, isUniversal = false): void {
    const [typed, rest] =
      isUniversal && predicate && isOperation(predicate, "=>") ? predicate.operands : [predicate];
    for (const conjunct of conjunctsOf(typed)) {
      if (isOperation(conjunct, ":", "<:", "<<:", "=")) {
        visit(conjunct.operands[1]);
        give(conjunct.operands[0], conjunct.operands[1]);
      } else visit(conjunct);
    }
    visit(rest);
  }

  function visit(node: Node | undefined): void {
    if (!node) return;
    if (node.kind === "name") {
      refuse(node, `${node.name} must be typed before this use, by ${how(node.name)}`);
    } else if (node.kind === "binder" || node.kind === "ANY" || node.kind === "LET") {
      typing(node.variables, () =>
        visitTyping(node.predicate, node.kind === "binder" && node.binder === "!"),
      );
      visit(node.body);
    } else if (node.kind === "ASSERT" || node.kind === "IF" || node.kind === "SELECT") {
      for (const { guards, body } of node.branches) {
        visitTyping(guards[0]);
        visit(body);
      }
      visit(node.otherwise);
    } else if (node.kind === "WHILE") {
      for (const part of [node.condition, node.body]) visit(part);
      visitTyping(node.invariant);
      visit(node.variant);
    } else if (node.kind === "VAR") {
      typing(node.variables, () => visit(node.body));
    } else if (node.kind === ":=" || node.kind === "::") {
      for (const value of node.values) visit(value);
      for (const [index, target] of node.targets.entries())
        give(target, node.values[index] ?? target);
    } else if (node.kind === ":()") {
      visitTyping(node.values[0]);
    } else if (node.kind === "call") {
      for (const arg of node.args) visit(arg);
      for (const output of node.outputs) give(output, output);
    } else {
      for (const part of partsOf(node)) visit(part);
    }
  }

  typing(
    tree.parameters.filter((each) => /[a-z]/.test(each.name)),
    () => visitTyping(tree.constraints),
  );
  typing(tree.constants, () => visitTyping(tree.properties));
  typing(tree.variables, () => visitTyping(tree.invariant));
  for (const node of [...tree.assertions, written.initialisation]) visit(node);
  // An operation that has a specification takes the types of its inputs and outputs from there.
  for (const { body } of refines ? tree.operations : []) visit(body);
  for (const { inputs, outputs, body } of refines ? tree.localOperations : tree.operations) {
    const [guarded] = body.kind === "PRE" ? body.branches : [];
    typing(outputs, () => {
      typing(
        inputs,
        () => visitTyping(guarded?.guards[0]),
        "must be typed by a PRE around the whole operation",
      );
      visit(guarded?.body ?? body);
    });
  }
}

/** The names that a typing predicate can type at once: `x`, `x, y` or `x |-> y`, with no brackets. */
function namesIn(target: Formula): Name[] | undefined {
  if (target.bracketed) return undefined;
  if (target.kind === "name") return [target];
  if (!isOperation(target, ",", "|->")) return undefined;
  const [left, right] = target.operands.map(namesIn);
  return left && right && [...left, ...right];
}
