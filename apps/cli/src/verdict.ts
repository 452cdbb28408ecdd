// How every command ends: a verdict, its exit code, and diagnostics as text or as JSON.

import type { Diagnostic } from "@b-machines/kernel";
import { EXIT_CODES } from "./exit-codes.ts";
import { printDiagnostics, printJson, printText } from "./printing.ts";
import { wasInterrupted } from "./supervision/interruption.ts";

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
  /** In place of the verdict's. */
  readonly exitCode?: number | undefined;
}

interface Manner {
  readonly json: boolean;
  readonly allowUndecided: boolean;
}

export function conclude(
  { verdict, diagnostics, fields, text, shown, exitCode }: Result,
  { json, allowUndecided }: Manner,
): number {
  if (json && shown !== "all") printJson({ verdict, diagnostics, ...fields });
  if (!json && !shown) printDiagnostics(diagnostics);
  if (!json && text) printText(text);
  // Work that someone stopped has not passed, whatever the script allows.
  const isAllowed = verdict === "undecided" && allowUndecided && !wasInterrupted();
  return exitCode ?? EXIT_CODES[isAllowed ? "holds" : verdict];
}
