// Operation calls in B notation, as a person types them: `Player2_ShootsAt(8|->3)`.

import {
  excerpt,
  format,
  hasType,
  InputError,
  parseValue,
  parseValues,
  type Bindings,
  type Model,
  type OperationDeclaration,
  type Step,
  type Value,
} from "@b-machines/kernel";
import { didYouMean, QUOTED_WORD } from "@b-machines/language";

/** An operation's name, with its arguments by name. */
export interface Call {
  readonly operation: string;
  readonly args: Bindings;
}

// Outputs may be named, as in `report <-- Move(3)`, and are then ignored.
const HEAD = new RegExp(
  `^(?:[\\w\\s,]*(?:<--|←|⟵))?\\s*((?:\\p{L}|${QUOTED_WORD})(?:[\\p{L}\\d_.₀-₉′‘’]|${QUOTED_WORD})*)\\s*`,
  "u",
);

/** Reads a call and checks its types. Throws an `InputError` with the column. Arguments are literals, unless there is a way to `evaluate` expressions. */
export function parseCall(model: Model, text: string, evaluate?: (formula: string) => Value): Call {
  const [head, name] = HEAD.exec(text) ?? [];
  if (head === undefined || name === undefined) {
    throw refusal("bad-call", `expected an operation's name, but found "${excerpt(text)}"`, 1);
  }
  const { operations } = model.declarations;
  const header = operations.find((operation) => operation.name === name);
  if (!header) {
    const names = operations.map((operation) => operation.name);
    const hint = didYouMean(name, names) || ` It has ${names.join(", ") || "none"}.`;
    const message = `${model.name} has no operation ${excerpt(name)}.${hint}`;
    throw refusal("unknown-operation", message, head.lastIndexOf(name) + 1);
  }
  const written = text.slice(head.length);
  const callWith = (values: readonly Value[]) => ({
    operation: name,
    args: bind(header, values, head.length + 1),
  });
  try {
    return callWith(parseArguments(written, head.length));
  } catch (error) {
    const code = error instanceof InputError ? error.diagnostics[0]?.code : undefined;
    if (!evaluate || (code !== "bad-value" && code !== "type-mismatch")) throw error;
    return callWith(untupled(evaluate(written.replace(/;\s*$/, "")), header.params.length));
  }
}

/** `(a, b, c)` evaluates to one pair, nested to the left. */
function untupled(tuple: Value, count: number): Value[] {
  const isPair = count > 1 && typeof tuple === "object" && tuple.kind === "pair";
  return isPair ? [...untupled(tuple.first, count - 1), tuple.second] : [tuple];
}

/** A call as `parseCall` reads it. */
export function formatCall({ operation, args }: Call): string {
  const values = Object.values(args).map((value) => format(value).replace(/^\((.*)\)$/, "$1"));
  return values.length > 0 ? `${operation}(${values.join(", ")})` : operation;
}

/** A call with its outputs: `Move(2) --> up_a_ladder, 39`. */
export function formatStep(step: Step): string {
  const outputs = Object.values(step.outputs)
    .map((value) => excerpt(format(value)))
    .join(", ");
  return excerpt(formatCall(step)) + (outputs && ` --> ${outputs}`);
}

/** An operation's header in B: `report <-- Move(dice)`. */
export function formatHeader({ name, params, outputs }: OperationDeclaration): string {
  const results = outputs.map((output) => output.name).join(", ");
  const inputs = params.map((param) => param.name).join(", ");
  return `${results && `${results} <-- `}${name}${inputs && `(${inputs})`}`;
}

function parseArguments(text: string, offset: number): Value[] {
  const bracketed = text.trimEnd().replace(/;$/, "").trimEnd();
  if (bracketed === "") return [];
  if (!bracketed.startsWith("(")) {
    throw refusal("bad-call", 'expected "(" before the arguments', offset + 1);
  }
  if (!bracketed.endsWith(")")) {
    throw refusal("bad-call", 'expected ")" after the arguments', offset + bracketed.length + 1);
  }
  try {
    return parseValues(bracketed.slice(1, -1));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      error.diagnostics.map((each) => ({ ...each, column: offset + 1 + (each.column ?? 1) })),
    );
  }
}

function bind(header: OperationDeclaration, values: readonly Value[], column: number): Bindings {
  const { params } = header;
  const wrongCount = () => {
    const meantAPair =
      values.length === 2 && params.length === 1 && params[0]?.type.kind === "pair";
    const hint = meantAPair ? ` Write a pair as ${excerpt(values.map(format).join("|->"))}.` : "";
    const count = `${params.length} argument${params.length === 1 ? "" : "s"}`;
    const message = `${formatHeader(header)} takes ${count}, not ${values.length}.${hint}`;
    return refusal("wrong-argument-count", message, column);
  };
  if (values.length > params.length) throw wrongCount();
  return Object.fromEntries(
    params.map(({ name, type, notation }, index) => {
      const value = values[index];
      if (value === undefined) throw wrongCount();
      if (hasType(value, type)) return [name, value];
      const wanted = type.kind === "given" ? `{${type.elements.join(", ")}}` : notation;
      const message = `${name} must be in ${wanted}, and ${excerpt(format(value))} is not.`;
      throw refusal("type-mismatch", message, column);
    }),
  );
}

function refusal(code: string, message: string, column: number): InputError {
  return new InputError({ code, message, column });
}

/** Nothing if the text is no literal. */
export function literalIn(text: string): Value | undefined {
  try {
    return parseValue(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return undefined;
  }
}
