// Substitutions, as statements.

import {
  conjunctsOf,
  isOperation,
  NOWHERE,
  type Declaration,
  type Formula,
  type Span,
} from "@b-machines/language";
import {
  changedBy,
  declarationIn,
  mentions,
  nameOf,
  typeOf,
  type Any,
  type Branching,
  type Call,
  type Local,
  type Substitution,
} from "@b-machines/system";
import { unsupported } from "../../refusal.ts";
import { block, member, quoted } from "../../text.ts";
import { allOf, negated } from "../code.ts";
import { alternatives } from "../formulas/predicates.ts";
import { retyped, type Shape } from "../shapes.ts";
import type { Site } from "../site.ts";
import { owned, widened } from "../values/conversion.ts";
import { typeText } from "../values/types.ts";
import { reads, readsInCall } from "./reading.ts";
import type { Variables } from "./variables.ts";

/** How a method is called. One output is its result, and several are the fields of that. */
export interface Signature {
  readonly member: string;
  readonly inputs: readonly Shape[];
  readonly outputs: readonly { readonly name: string; readonly shape: Shape }[];
  /** Such a method may hold on to what it is given and to what it returns, so both are copied. */
  readonly isByHand?: boolean;
}

export interface Surroundings {
  readonly site: Site;
  readonly variables: Variables;
  calleeOf(call: Call): { readonly receiver: string; readonly signature: Signature };
  commentsAbove(span: Span): readonly string[];
}

export function statementsOf(node: Substitution, around: Surroundings): string[] {
  const isGroup = node.kind === "sequence" || node.kind === "parallel";
  return [...(isGroup ? [] : around.commentsAbove(node.span)), ...codeOf(node, around)];
}

function codeOf(node: Substitution, around: Surroundings): string[] {
  const { site, variables } = around;
  const inner = (part: Substitution) => statementsOf(part, around);
  switch (node.kind) {
    case "assign": {
      const parts = node.assignments.map((each) => ({ ...node, assignments: [each] }));
      if (parts.length > 1) return simultaneous(parts, (part) => codeOf(part, around), site);
      return node.assignments.map(({ variable, value }) => variables.assign(variable, value));
    }
    case "sequence":
      return node.parts.flatMap(inner);
    case "parallel":
      return simultaneous(node.parts, inner, site);
    case "assert":
      return inner(node.body);
    case "if":
      return [conditional(node, around)];
    case "while":
      return [`while (${site.test(node.condition)}) ${block(inner(node.body))}`];
    case "local":
      return local(node, around);
    case "any":
      return defined(node, around);
    case "call":
      return call(node, around);
    case "element":
    case "choice":
      return refuseChoice(node.span);
  }
}

export function refuseChoice(span: Span): never {
  unsupported(
    span,
    "this may have several outcomes or none, and code has one. Write an implementation that chooses",
  );
}

/** Each part runs in turn, and reads a copy of whatever an earlier one has changed. */
function simultaneous(
  parts: readonly Substitution[],
  write: (part: Substitution) => string[],
  site: Site,
): string[] {
  const changedBefore = (index: number) => [...new Set(parts.slice(0, index).flatMap(changedBy))];
  const stale = parts.map((part, index) => {
    const hidden = changedBefore(index).find((each) => readsInCall(part, each));
    if (hidden)
      unsupported(
        part.span,
        `an operation that this calls reads ${hidden.name}, which changes in the same step. Write an implementation that puts the two in order`,
      );
    return changedBefore(index).filter((each) => reads(part, each));
  });
  const copies = [...new Set(stale.flat())].map((variable) => {
    const [now, text] = [site.value(nameOf(variable)), site.claim(`${variable.name}Before`)];
    const statement = `const ${text}: ${typeText(now.shape, site.meanings)} = ${owned(now, site)};`;
    site.narrowing.note(text);
    return { variable, statement, code: { text, shape: now.shape } };
  });
  const statements = parts.flatMap((part, index) => {
    const own = copies.filter(({ variable }) => stale[index]?.includes(variable));
    return site.with(
      own.map(({ variable, code }) => [variable, code]),
      () => write(part),
    );
  });
  return [...copies.map(({ statement }) => statement), ...statements];
}

const guardsOf = ({ branches }: Branching) => branches.flatMap(({ guard }) => guard ?? []);

function conditional(node: Branching, around: Surroundings): string {
  const tests = alternatives(guardsOf(node), around.site);
  const bodyOf = (body: Substitution) => block(statementsOf(body, around));
  const branches = node.branches.map(
    ({ body }, index) => `if (${tests[index] ?? ""}) ${bodyOf(body)}`,
  );
  return [...branches, ...(node.otherwise ? [bodyOf(node.otherwise)] : [])].join(" else ");
}

function local({ locals, body }: Local, around: Surroundings): string[] {
  const { site, variables } = around;
  const [first] = locals;
  // Elaboration names the subject of a CASE, and that name alone has no place in the text.
  const isCase = first?.variable.span === NOWHERE && body.kind === "if";
  if (isCase && first.value && site.value(first.value).shape.kind === "scalar")
    return [cases(first.value, body, around)];
  const definitions = locals.flatMap(({ variable, value }) =>
    value ? variables.define(variable, site.value(value)) : [],
  );
  const open = locals.flatMap(({ variable, value }) => (value ? [] : variable));
  const write = isCase ? codeOf : statementsOf;
  return [...definitions, ...variables.scoped(open, body, () => write(body, around))];
}

function cases(subject: Formula, node: Branching, around: Surroundings): string {
  const { site } = around;
  const valuesIn = (guard: Formula): Formula[] =>
    isOperation(guard, "=")
      ? [guard.operands[1]]
      : isOperation(guard, "or")
        ? guard.operands.flatMap(valuesIn)
        : [];
  const code = site.value(subject);
  const text =
    typeOf(subject).kind === "boolean" ? `(${code.text} as boolean)` : widened(code, site);
  site.narrowing.note(code.text);
  const branches = node.branches.map(({ guard, body }) => {
    const labels = (guard ? valuesIn(guard) : []).map((each) => `case ${site.value(each).text}:`);
    return [...labels, ...statementsOf(body, around), "break;"].join("\n");
  });
  const otherwise = node.otherwise ? ["default:", ...statementsOf(node.otherwise, around)] : [];
  return `switch (${text}) ${block([...branches, ...otherwise])}`;
}

/** LET, and any other choice in which an equation leaves each name one value. */
function defined(node: Any, around: Surroundings): string[] {
  const { site, variables } = around;
  let open: readonly Declaration[] = node.variables.map(declarationIn);
  let conjuncts = conjunctsOf(node.predicate);
  const statements: string[] = [];
  while (open.length > 0) {
    const [found] = conjuncts.flatMap((equation) => {
      if (!isOperation(equation, "=")) return [];
      const [name, value] = equation.operands;
      const variable = open.find((each) => name.kind === "name" && name.declaration === each);
      return variable && !mentions(value, open) ? { equation, variable, value } : [];
    });
    if (!found) refuseChoice(node.span);
    statements.push(variables.define(found.variable, site.value(found.value)));
    open = open.filter((each) => each !== found.variable);
    conjuncts = conjuncts.filter((each) => each !== found.equation);
  }
  const test = allOf(...conjuncts.map((each) => site.test(each)));
  const message = quoted("the operation has no outcome here");
  const checks = test === "true" ? [] : [`if (${negated(test)}) throw new RangeError(${message});`];
  return [...statements, ...checks, ...statementsOf(node.body, around)];
}

function call(node: Call, around: Surroundings): string[] {
  const { site, variables } = around;
  const { receiver, signature } = around.calleeOf(node);
  const args = node.args.map((each, index) => {
    const shape = signature.inputs[index];
    const code = site.value(each, shape && retyped(shape, typeOf(each)));
    return signature.isByHand ? owned(code, site) : code.text;
  });
  const text = `${receiver}.${signature.member}(${args.join(", ")})`;
  if (node.outputs.length === 0) return [`${text};`];
  const results = node.outputs.length > 1 ? site.claim("results") : undefined;
  const assignments = node.outputs.flatMap((variable, index) => {
    const output = signature.outputs[index];
    if (!output) return [];
    const shape = retyped(output.shape, variable.type);
    return variables.receive(variable, {
      text: results ? member(results, output.name) : text,
      shape,
      isFresh: !signature.isByHand,
      hasEffects: !results,
    });
  });
  return [...(results ? [`const ${results} = ${text};`] : []), ...assignments];
}
