// The solver, which the caller provides, and the one question that is put to it.

import type { Term } from "./smt/terms.ts";

/** Runs an SMT-LIB script in a context of its own, and gives all that it prints. One that can be stopped prints nothing if it takes over so many milliseconds. */
export type Solver = (script: string, milliseconds?: number) => string | Promise<string>;

export interface Means {
  readonly solver: Solver;
  readonly effort: number;
  /** The time, by `Date.now()`, after which every answer is `unknown`. */
  readonly deadline?: number;
}

export const isLate = ({ deadline = Infinity }: Means): boolean => Date.now() >= deadline;

/** The part of Z3's WebAssembly module that is used: `em`, from z3-solver's `init()`. */
export interface Z3Module {
  readonly HEAPU8: Uint8Array;
  UTF8ToString(address: number): string;
  _malloc(bytes: number): number;
  _free(address: number): void;
  _set_noop_error_handler(context: number): void;
  _Z3_mk_config(): number;
  _Z3_del_config(config: number): void;
  _Z3_mk_context(config: number): number;
  _Z3_del_context(context: number): void;
  _Z3_eval_smtlib2_string(context: number, script: number): number;
}

/**
 * Z3 on the calling thread, which needs no special headers in a browser. The package's own wrapper
 * of this call can free the script before Z3 has read it.
 */
export function solverOf(z3: Z3Module): Solver {
  return (script) => {
    // A script is ASCII, since its symbols are numbered.
    const bytes = Uint8Array.from(`${script}\0`, (character) => character.charCodeAt(0));
    const [address, config] = [z3._malloc(bytes.length), z3._Z3_mk_config()];
    const context = z3._Z3_mk_context(config);
    try {
      z3.HEAPU8.set(bytes, address);
      z3._set_noop_error_handler(context);
      return z3.UTF8ToString(z3._Z3_eval_smtlib2_string(context, address));
    } finally {
      z3._Z3_del_context(context);
      z3._Z3_del_config(config);
      z3._free(address);
    }
  };
}

export type Answer =
  | { readonly status: "unsat" | "unknown" }
  | { readonly status: "sat"; readonly answerTo: (term: Term) => Term };

/** Z3 counts its own steps, so a busy machine gets the same answers. */
export const DEFAULT_EFFORT = 2_000_000;

/** Whether the script's assertions can all hold and, if so, what `terms` then are. */
export async function ask(
  means: Means,
  script: string,
  terms: readonly Term[] = [],
): Promise<Answer> {
  if (isLate(means)) return { status: "unknown" };
  const { solver, effort, deadline = Infinity } = means;
  const asked = [...new Set(terms)];
  // The default tactic gives each of its parts a time, which is not repeatable.
  const lines = [
    `(set-option :rlimit ${effort})`,
    // Z3 removes a bound name that has an equation only if no other quantifier lies between them.
    "(set-option :smt.pull_nested_quantifiers true)",
    script,
    "(check-sat-using smt)",
    ...asked.map((term) => `(eval ${term} :completion true)`),
  ];
  const [status = "", ...answers] = (await solver(lines.join("\n"), deadline - Date.now()))
    .trim()
    .split(/\r?\n/);
  // Z3 goes on after an error, so an answer counts only if it is the first thing printed.
  if (status === "unsat") return { status };
  if (status.startsWith("(error") && !/canceled|resource limit|memory/.test(status))
    throw new RangeError(`the solver refused a script: ${status}`);
  if (status !== "sat" || answers.length !== asked.length) return { status: "unknown" };
  const found = new Map(asked.map((term, index) => [term, answers[index]]));
  return { status, answerTo: (term) => found.get(term) ?? "" };
}
