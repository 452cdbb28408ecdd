// The rules that Atelier B enforces and ProB does not, for a machine that is already well typed.

import { around, replacing, type Fix } from "../fixes.ts";
import { COMPARISON, OPERATORS, type Operator } from "../operators.ts";
import { quoted, type Reporter } from "../reporter.ts";
import type { Span } from "../source.ts";
import { rootsOf } from "../syntax/code.ts";
import type { Formula, Operation } from "../syntax/tree.ts";
import { words } from "../syntax/vocabulary.ts";
import { isEmptyLiteral, isFormula, isOperation, nodesIn, rootOf } from "../syntax/walk.ts";
import { targetsOf } from "../typing/initialisation.ts";
import type { CheckedMachine } from "../typing/machine.ts";
import { isIncluded } from "../typing/scope.ts";
import { someLeaf } from "../typing/type.ts";
import { checkB0 } from "./b0/index.ts";
import { checkClashes, checkSpelling } from "./names.ts";
import { checkRefinement } from "./refinement.ts";
import { checkSubstitutions } from "./substitutions.ts";
import { checkTypingOrder } from "../typing/typing-order.ts";

export function checkAtelierB(machine: CheckedMachine, reporter: Reporter): void {
  const { written: tree, scope, expander, refines } = machine;
  const refuse = (span: Span, message: string, ...fixes: Fix[]) =>
    reporter.error("atelier-syntax", span, message, ...fixes);

  for (const [span, advice] of tree.probOnly) refuse(span, `only ProB reads this: ${advice}`);
  for (const { straySemicolon } of expander.used) {
    if (straySemicolon)
      refuse(
        straySemicolon,
        "Atelier B takes this ; for part of the last definition. Remove it",
        replacing(straySemicolon, ""),
      );
  }
  const constraints = tree.clauses.get("CONSTRAINTS");
  if (constraints && !refines && tree.parameters.length === 0) {
    refuse(constraints, "Atelier B allows CONSTRAINTS only in a machine with parameters");
  }
  checkInitialisation(machine, reporter);
  checkSubstitutions(machine, reporter);

  const included = machine.links.filter(({ reference }) => isIncluded(reference.link));
  for (const { reference, target } of included) {
    const missing = target.links.find(
      (used) =>
        used.reference.link === "USES" && !included.some((each) => each.target === used.target),
    );
    if (missing)
      refuse(
        reference.span,
        `${target.name} USES ${missing.target.name}, so Atelier B needs both to be included here`,
      );
  }

  checkClashes(machine, reporter);
  checkTypingOrder(machine, ({ span }, problem) =>
    reporter.error("atelier-typing", span, `in Atelier B, ${problem}`),
  );
  if (refines) checkRefinement(machine, refines, reporter);
  if (tree.kind === "IMPLEMENTATION") checkB0(machine, reporter);

  const declared = [
    ...[...scope.names.values()].filter(({ link }) => !link),
    ...[
      ...[...tree.localOperations, ...tree.operations].flatMap(({ inputs, outputs }) => [
        ...inputs,
        ...outputs,
      ]),
      ...nodesIn(rootsOf(tree)).flatMap((node) => (node.kind === "VAR" ? node.variables : [])),
    ].flatMap((each) => each.declaration ?? []),
  ];
  for (const { name, span, kind, type } of declared) {
    checkSpelling({ kind: "name", name, span }, reporter);
    const isPlainInput = kind === "input" && type.kind === "string";
    if (!isPlainInput && someLeaf(type, (leaf) => leaf.kind === "string")) {
      reporter.error(
        "atelier-typing",
        span,
        "in Atelier B, only an operation's input can be a STRING",
      );
    }
  }
  for (const { name } of tree.operations) if (name.name.length > 1) checkSpelling(name, reporter);

  for (const node of nodesIn(rootsOf(tree))) {
    if ("variables" in node) for (const each of node.variables) checkSpelling(each, reporter);
    if (isFormula(node)) checkFormula(node, reporter);
  }
}

/** Atelier B inherits no initialisation, and does not look into a call. One element of an array is enough for it. */
function checkInitialisation({ tree, written, refines }: CheckedMachine, reporter: Reporter): void {
  const targets = nodesIn([written.initialisation]).flatMap(targetsOf).map(rootOf);
  const assigned = new Set(targets.flatMap((each) => (each.kind === "name" ? each.name : [])));
  for (const variable of written.initialisation
    ? tree.variables
    : [...written.variables, ...tree.variables]) {
    const { name } = variable;
    const isOwn = written.variables.includes(variable);
    if (assigned.has(name) || (!isOwn && refines?.abstraction.scope.find(name)?.link)) continue;
    const message = `Atelier B needs the INITIALISATION to give ${name} a value`;
    reporter.error("not-initialised", (isOwn ? variable : written.name).span, message);
  }
}

function checkFormula(node: Formula, reporter: Reporter): void {
  const refuse = (message: string) => reporter.error("atelier-syntax", node.span, message);
  if (node.kind === "name" && /\..*\./.test(node.name)) {
    refuse("Atelier B allows one prefix on a name. Include the outer machine without renaming it");
  }
  if (isOperation(node, "IF") || (node.kind === "binder" && node.binder === "LET")) {
    refuse("in Atelier B, IF and LET are only substitutions, and give no value");
  }
  if (node.kind !== "operation") return;
  if (OPERATORS[node.operator].probOnly) refuse(`Atelier B has no ${node.operator}`);
  const [first] = node.operands;
  if (node.operator !== ":" && node.operands.some(({ type }) => type?.kind === "string")) {
    refuse("in Atelier B a string can only be passed to an operation");
  }
  if (
    first?.kind === "binder" &&
    first.binder !== "{|}" &&
    !first.bracketed &&
    node.operator === "apply"
  ) {
    refuse("Atelier B needs brackets around a function that is applied where it is written");
  }
  const isOfNothing = first && isEmptyLiteral(first);
  if (
    isOfNothing &&
    words("first last front tail rev min max union inter").includes(node.operator)
  ) {
    refuse(`Atelier B refuses ${node.operator} of what is plainly empty`);
  }
  checkGrouping(node, reporter);
}

/** Where the reference manual's appendix A differs from ProB. */
const COMPARISONS = new Map([
  ...words("= :").map((each) => [each, 60] as const),
  ...words("/= /: < <= > >=").map((each) => [each, 160] as const),
]);

function infixPrecedenceOf(operator: Operator): number | undefined {
  const { form, precedence } = OPERATORS[operator];
  return form === "infix" ? (COMPARISONS.get(operator) ?? precedence) : undefined;
}

/** Atelier B ranks comparisons differently, and pastes a definition's text where ProB pastes its tree. */
function checkGrouping(node: Operation, reporter: Reporter): void {
  const { form, precedence, associativity } = OPERATORS[node.operator];
  if (!["infix", "prefix", "postfix", "application"].includes(form)) return;
  const outer = infixPrecedenceOf(node.operator) ?? precedence;
  const exposed = form === "infix" ? node.operands : node.operands.slice(0, 1);
  for (const [index, operand] of exposed.entries()) {
    if (operand.kind !== "operation" || operand.bracketed) continue;
    const inner = infixPrecedenceOf(operand.operator);
    const isAssociatingSide = index === (associativity === "right" ? 1 : 0);
    if (inner === undefined || inner > outer || (inner === outer && isAssociatingSide)) continue;
    if (
      node.operator === operand.operator &&
      words("& or + * \\/ /\\ ^ <+").includes(node.operator)
    )
      continue;

    const message = `Atelier B would group ${quoted(operand.span)} differently. Put brackets around it`;
    const isSameSort =
      operand.type?.kind === node.type?.kind &&
      OPERATORS[operand.operator].precedence !== COMPARISON;
    const severity = isSameSort && operand.operator !== ".." ? "warning" : "error";
    reporter[severity]("atelier-grouping", operand.span, message, around(operand.span, "(", ")"));
  }
}
