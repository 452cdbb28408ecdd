// An operation as a method: the checks of an entry point, what it does to the kept variables, and then its own code.

import { conjunctsOf, type Declaration, type Formula } from "@b-machines/language";
import { nameOf, type Operation, type Substitution } from "@b-machines/system";
import { block, key, object } from "../../text.ts";
import { blankIn } from "../formulas/array-forms.ts";
import { unbounded } from "../formulas/expressions.ts";
import { declaredShape, shapeOfMembers, typingOf } from "../formulas/typing.ts";
import { isMutable } from "../shapes.ts";
import { statementsOf, type Signature, type Surroundings } from "../statements/body.ts";
import { nodesOf, replaces } from "../statements/reading.ts";
import { owned } from "../values/conversion.ts";
import { typeText } from "../values/types.ts";
import { argumentCheck, conditionChecks } from "./checks.ts";
import { topOf, type State } from "./state.ts";

export interface Workplace extends Surroundings {
  readonly state: State;
  /** Whether the arithmetic of the machine's own code is proved to stay in INT. */
  readonly isBounded: boolean;
  /** The statements for the kept variables, in the same function. */
  keeping(slice: Substitution | undefined): string[];
}

export type Method = ReturnType<typeof methodOf>;

/** A method with no `title` is private, and checks nothing. */
export function methodOf(
  operation: Operation,
  member: string,
  title: string | undefined,
  around: Workplace,
) {
  const { site, state } = around;
  const { meanings } = site;
  const [guards, body] = guarded(operation.body);
  const precondition = [...operation.precondition, ...guards];
  const inputs = operation.inputs.map(({ name, declaration }) => {
    const code = {
      text: site.claim(name),
      shape: declaredShape(declaration, precondition, meanings),
    };
    site.bind(declaration, code);
    return { name, code };
  });
  const formats =
    title === undefined
      ? []
      : inputs.flatMap(({ name, code }) => argumentCheck(title, name, code, site));
  const conditions = conditionChecks(
    title ?? "",
    "precondition",
    title === undefined ? [] : precondition,
    state,
    site,
  );
  // The argument may be the very array that the operation is about to change.
  const copies = inputs
    .filter(
      ({ code }) =>
        isMutable(code.shape) &&
        operation.writes.some(({ type }) => type.kind === "set" || type.kind === "record"),
    )
    .map(({ code }) => `${code.text} = ${owned(code, site)};`);

  site.isBounded = around.isBounded;
  around.variables.enter(body);
  const statements = withOutputs(operation, body, around);
  const outputs = operation.outputs.map(({ name, declaration }) => ({
    name,
    ...site.value(nameOf(declaration)),
  }));
  const signature: Signature = { member, inputs: inputs.map(({ code }) => code.shape), outputs };
  const parameters = inputs.map(
    ({ code }) => `${code.text}: ${typeText(code.shape, meanings, true)}`,
  );
  const [only] = outputs;
  const [returns, result] =
    outputs.length > 1
      ? [
          `{ ${outputs.map(({ name, shape }) => `${key(name)}: ${typeText(shape, meanings)}`).join("; ")} }`,
          object(outputs.map(({ name, text }) => [name, text])),
        ]
      : [only ? typeText(only.shape, meanings) : "void", only?.text];

  return {
    signature,
    warnings: conditions.warnings,
    /** A later method may make the class keep another variable, so this is called last. */
    text(): string {
      const slice = title === undefined ? undefined : state.sliceOf(operation.abstraction);
      const kept = unbounded(site, () => around.keeping(slice));
      const last = result === undefined ? [] : [`return ${result};`];
      const all = [
        ...formats,
        ...conditions.statements,
        ...copies,
        ...kept,
        ...statements,
        ...last,
      ];
      return `${member}(${parameters.join(", ")}): ${returns} ${block(all)}`;
    },
  };
}

/** An outermost SELECT with one branch refuses a call from outside, just as a precondition does. */
function guarded(body: Substitution): readonly [Formula[], Substitution] {
  const [only, other] = body.kind === "choice" && !body.otherwise ? body.branches : [];
  return only && !other ? [conjunctsOf(only.guard), only.body] : [[], body];
}

function withOutputs(operation: Operation, body: Substitution, around: Workplace): string[] {
  const { site, variables } = around;
  const outputs = operation.outputs.map(({ declaration }) => declaration);
  const blanks = new Map(
    outputs.flatMap((output) => {
      if (nodesOf(body).some((each) => replaces(each, output))) return [];
      const set = specifiedSetOf(output, operation, around);
      const text = set && blankIn(set, site);
      if (!set || text === undefined) return [];
      const blank = { text, shape: shapeOfMembers(set, site.meanings), isFresh: true };
      return [[output, variables.define(output, blank)] as const];
    }),
  );
  const others = outputs.filter((each) => !blanks.has(each));
  return [...blanks.values(), ...variables.scoped(others, body, () => statementsOf(body, around))];
}

/** The set of arrays that the abstract operation takes an output from. */
function specifiedSetOf(
  output: Declaration,
  { abstraction }: Operation,
  { site, state }: Workplace,
) {
  const nodes = abstraction ? nodesOf(topOf(abstraction)) : [];
  const conjuncts = nodes.flatMap((each) =>
    each.kind === "any" ? conjunctsOf(each.predicate) : [],
  );
  const sets = nodes.flatMap((node) => {
    if (node.kind === "element") return node.variables[0] === output ? [node.set] : [];
    const value =
      node.kind === "assign" && node.assignments.find(({ variable }) => variable === output)?.value;
    if (!value || value.kind !== "name" || !value.declaration) return [];
    return typingOf(value.declaration, [...conjuncts, ...state.invariant], site.meanings) ?? [];
  });
  return sets[0];
}

/** An abstract machine offers an included one's operation as its own, but only that one's class can run it. */
export function promoted(name: string, operation: Operation): Operation {
  const { span, inputs, outputs, body } = operation;
  const call: Substitution = {
    kind: "call",
    span,
    mayChoose: body.mayChoose,
    name: { name, span },
    operation,
    args: inputs.map(({ declaration }) => nameOf(declaration)),
    outputs: outputs.map(({ declaration }) => declaration),
  };
  return { ...operation, body: call };
}
