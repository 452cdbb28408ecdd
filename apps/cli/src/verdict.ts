// How every command ends: a verdict, its exit code, and diagnostics as text or as JSON.

import { formatDiagnostic, type Diagnostic } from "@b-machines/kernel";
import { EXIT_CODES } from "./exit-codes.ts";

export type Verdict = "holds" | "fails" | "invalid" | "undecided";

export interface Result {
  readonly verdict: Verdict;
  readonly diagnostics: readonly Diagnostic[];
  /** The command's own fields in JSON. */
  readonly fields?: Readonly<Record<string, unknown>>;
  /** The same for a person. */
  readonly text?: string;
  /** What the command has already shown: its diagnostics as text, or its JSON too. */
  readonly shown?: "text" | "all";
}

export function conclude(
  { verdict, diagnostics, fields, text, shown }: Result,
  json: boolean,
): number {
  if (json && shown !== "all") printJson({ verdict, diagnostics, ...fields });
  if (!json && !shown) printDiagnostics(diagnostics);
  if (!json && text) process.stdout.write(text);
  return EXIT_CODES[verdict];
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

export function printDiagnostics(
  diagnostics: readonly Diagnostic[],
  fit = (text: string) => text,
): void {
  for (const diagnostic of diagnostics)
    process.stderr.write(`${fit(formatDiagnostic(diagnostic))}\n`);
}
