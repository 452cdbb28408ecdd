// A scenario file as plain data. Its formulas stay text, since they mean something only on a machine.

/** A call that must be accepted, a call that must be refused, or a predicate that must hold. */
export type ScenarioStep = { readonly line?: number } & (
  | {
      readonly kind: "call";
      readonly call: string;
      /** One for each output, where `_` is any value. Without them, any outputs will do. */
      readonly outputs?: readonly string[] | undefined;
    }
  | { readonly kind: "refused"; readonly call: string }
  | { readonly kind: "assert"; readonly predicate: string }
);

/** Steps from the initial state. */
export interface Scenario {
  readonly name: string;
  readonly line?: number;
  readonly steps: readonly ScenarioStep[];
}

/** The scenarios of one file, and what they run on. */
export interface ScenarioFile {
  /** A built-in machine's name, or a path from the file. */
  readonly machine?: { readonly name: string; readonly line?: number } | undefined;
  /** Constants, and the sizes MAXINT, MININT and DEFAULT_SETSIZE, each with a literal. */
  readonly settings: readonly {
    readonly name: string;
    readonly value: string;
    readonly line?: number;
  }[];
  readonly scenarios: readonly Scenario[];
}

export const ANY_OUTPUT = "_";
