// How every command ends: a verdict, its exit code, and diagnostics as text or as JSON.

import type { Diagnostic } from "@b-machines/kernel";

export const EXIT_CODES = {
  holds: 0,
  fails: 1,
  invalid: 2,
  undecided: 3,
  bug: 70,
  interrupted: 130,
  closedPipe: 141,
};

export type Verdict = "holds" | "fails" | "invalid" | "undecided";

export interface Result {
  readonly verdict: Verdict;
  readonly diagnostics: readonly Diagnostic[];
  /** The command's own fields in JSON. */
  readonly fields?: Readonly<Record<string, unknown>>;
  /** What the command has already shown: its diagnostics as text, or its JSON too. */
  readonly shown?: "text" | "all";
}

export function conclude({ verdict, diagnostics, fields, shown }: Result, json: boolean): number {
  if (json && shown !== "all") printJson({ verdict, diagnostics, ...fields });
  if (!json && !shown) printDiagnostics(diagnostics);
  return EXIT_CODES[verdict];
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

export function printDiagnostics(
  diagnostics: readonly Diagnostic[],
  fit = (text: string) => text,
): void {
  for (const { file, line, column, severity = "error", message } of diagnostics) {
    const place = [file, line, column].filter((part) => part !== undefined).join(":");
    process.stderr.write(`${fit(`${place && `${place}: `}${severity}: ${message}`)}\n`);
  }
}
