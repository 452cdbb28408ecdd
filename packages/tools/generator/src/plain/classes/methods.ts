// An operation as a method: the checks of an entry point, what it does to the kept variables, and then its own code.

import { conjunctsOf, type Formula } from "@b-machines/language";
import { nameOf, type Operation, type Substitution } from "@b-machines/system";
import { block, object } from "../../text.ts";
import { blankIn } from "../formulas/array-forms.ts";
import { unbounded } from "../formulas/expressions.ts";
import { declaredShape, shapeOfMembers } from "../formulas/typing.ts";
import { isMutable } from "../shapes.ts";
import { statementsOf, type Signature, type Surroundings } from "../statements/body.ts";
import { nodesOf, replaces } from "../statements/reading.ts";
import { owned } from "../values/conversion.ts";
import { typeText } from "../values/types.ts";
import { argumentCheck, conditionChecks } from "./checks.ts";
import { resultType, setsOfOutput } from "./outputs.ts";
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
  const returns = resultType(outputs, meanings);
  const result =
    outputs.length > 1 ? object(outputs.map(({ name, text }) => [name, text])) : outputs[0]?.text;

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
export function guarded(body: Substitution): readonly [Formula[], Substitution] {
  const [only, other] = body.kind === "choice" && !body.otherwise ? body.branches : [];
  return only && !other ? [conjunctsOf(only.guard), only.body] : [[], body];
}

function withOutputs(operation: Operation, body: Substitution, around: Workplace): string[] {
  const { site, state, variables } = around;
  const specified = operation.abstraction && topOf(operation.abstraction);
  const outputs = operation.outputs.map(({ declaration }) => declaration);
  const blanks = new Map(
    outputs.flatMap((output) => {
      if (nodesOf(body).some((each) => replaces(each, output))) return [];
      const sets = specified && setsOfOutput(output, specified, state.invariant, site.meanings);
      const set = sets?.find((each) => each !== undefined);
      const text = set && blankIn(set, site);
      if (!set || text === undefined) return [];
      const blank = { text, shape: shapeOfMembers(set, site.meanings), isFresh: true };
      return [[output, variables.define(output, blank)] as const];
    }),
  );
  const others = outputs.filter((each) => !blanks.has(each));
  return [...blanks.values(), ...variables.scoped(others, body, () => statementsOf(body, around))];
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
