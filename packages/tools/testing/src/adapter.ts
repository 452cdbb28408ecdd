// What a developer says about their code, and the check that it names just what the machine has.

import { excerpt, InputError, type Model } from "@b-machines/kernel";
import { didYouMean } from "@b-machines/tools/language";

/** How to drive some code. Each function may give a promise, and takes and gives ordinary JavaScript values. */
export interface Adapter<Code, Constants = Readonly<Record<string, unknown>>> {
  /** Makes the code afresh, for each sequence of calls. */
  readonly create: (constants: Constants) => Code | PromiseLike<Code>;
  readonly dispose?: ((code: Code) => unknown) | undefined;
  /**
   * For each operation: makes the call, with the arguments in order, and gives its output. Several outputs
   * are an array in order, or an object by name. `null` leaves an operation out.
   */
  readonly operations: Readonly<Record<string, ((code: Code, ...args: never[]) => unknown) | null>>;
  /** For each variable, and for any constant that the code chooses: reads it. `null` leaves a variable unread. */
  readonly state?: Readonly<Record<string, ((code: Code) => unknown) | null>> | undefined;
  /**
   * Also makes calls that the machine refuses. The code must then throw, and leave its state as it was.
   * A function says which errors are refusals.
   */
  readonly refusals?: boolean | ((error: unknown) => boolean | Promise<boolean>) | undefined;
}

/** An adapter whose code is only passed back to it. */
export type AnyAdapter = Adapter<unknown, unknown>;

const FIELDS = ["create", "dispose", "operations", "state", "refusals"];

/** Throws an `InputError` with everything that is missing, misspelt or no function. */
export function checkAdapter(adapter: AnyAdapter, { name, declarations }: Model): void {
  const namesOf = (declared: readonly { name: string }[]) => declared.map((each) => each.name);
  const { create, operations = {}, state } = adapter as Partial<AnyAdapter>;
  const variables = namesOf(declarations.variables);
  refuse([
    ...strangersIn(adapter, FIELDS, "an adapter has no field"),
    ...(typeof create === "function" ? [] : ["create must be a function that makes the code"]),
    ...strangersIn(operations, namesOf(declarations.operations), `${name} has no operation`),
    ...gapsIn("operations", operations, namesOf(declarations.operations)),
    ...strangersIn(
      state ?? {},
      [...variables, ...namesOf(declarations.constants)],
      `${name} has no variable`,
    ),
    ...(state ? gapsIn("state", state, variables) : []),
  ]);
}

export function refuse(problems: readonly string[]): void {
  if (problems.length > 0)
    throw new InputError(problems.map((message) => ({ code: "bad-adapter", message })));
}

/** A problem for each key that is not one of the names. */
export function strangersIn(given: object, names: readonly string[], lack: string): string[] {
  return Object.keys(given)
    .filter((key) => !names.includes(key))
    .map(
      (key) =>
        `${lack} ${excerpt(key)}.${didYouMean(key, names) || ` It has ${names.join(", ") || "none"}.`}`,
    );
}

function gapsIn(field: string, given: object, names: readonly string[]): string[] {
  if (typeof given === "function")
    return [`${field} must be an object, with a function for each name`];
  const missing = names.filter((name) => !Object.hasOwn(given, name));
  return [
    ...(missing.length > 0
      ? [`${field} lacks ${missing.join(", ")}. Give each a function, or null to leave it out`]
      : []),
    ...Object.entries(given).flatMap(([name, each]) =>
      each === null || typeof each === "function"
        ? []
        : `${field}.${name} must be a function or null`,
    ),
  ];
}
