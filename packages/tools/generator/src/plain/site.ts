// What the parts of the translation ask of each other. `formulas/translator.ts` and `classes/` give the answers.

import { InputError } from "@b-machines/kernel";
import type { Declaration, Formula, Name, Type } from "@b-machines/language";
import type { System } from "@b-machines/system";
import type { Code } from "./code.ts";
import type { Narrowing } from "./narrowing.ts";
import type { Shape } from "./shapes.ts";
import type { SourceFile } from "./source-file.ts";

/** What a set of the SETS clause, or a set parameter, has become. */
export type Carrier =
  | { readonly kind: "interval"; readonly from: number; readonly to: number }
  | { readonly kind: "parameter"; readonly identifier: string }
  | Enumeration;

export interface Enumeration {
  readonly kind: "enumerated";
  readonly name: string;
  readonly elements: readonly string[];
}

/** What the names of one machine mean. */
export interface Meanings {
  readonly system: System;
  readonly file: SourceFile;
  carrierOf(type: Type): Carrier | undefined;
  /** The name of both the type and the list of its elements. */
  identifierOf(enumeration: Enumeration): string;
  /** The formula to write in place of a name that has no storage of its own. */
  definitionOf(declaration: Declaration): Formula | undefined;
  /** The value of an integer that is known when the code is generated. */
  numberOf(formula: Formula): number | undefined;
  read(name: Name): Code;
}

/** A generated function, while it is being written. */
export interface Site {
  readonly meanings: Meanings;
  readonly file: SourceFile;
  readonly narrowing: Narrowing;
  /** Whether each result of arithmetic is proved to be in INT, and so needs no check that it is exact. */
  isBounded: boolean;
  /** In the shape that is wanted or, with none, in the one that it comes in. */
  value(formula: Formula, wanted?: Shape): Code;
  test(predicate: Formula): string;
  has(element: Code, set: Formula): string;
  /** A set as a list, whose methods can be called. */
  list(set: Formula): Code;
  /** The formula itself, unless it is a name that stands for another. */
  expanded(formula: Formula): Formula;
  /** A name for the rest of the function. */
  claim(name: string): string;
  bind(declaration: Declaration, code: Code): void;
  /** Binds some names for as long as the work takes. */
  with<T>(bindings: readonly (readonly [Declaration, Code])[], work: () => T): T;
  /** An arrow function of one parameter, whose name hides nothing. */
  lambda(name: string, shape: Shape, body: (parameter: Code) => string, returns?: string): string;
}

/** The result of a translation, or the refusal if it has no exact form. */
export function attempt<T>(translate: () => T): T | InputError {
  try {
    return translate();
  } catch (error) {
    if (error instanceof InputError && error.diagnostics[0]?.code === "unsupported") return error;
    throw error;
  }
}
