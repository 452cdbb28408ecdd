// Formats a file in whichever of the languages it is.

import { formatTriple } from "@b-machines/hoare";
import type { Diagnostic } from "@b-machines/kernel";
import type { Source } from "@b-machines/language";
import { formatMachine } from "@b-machines/language/format";
import { formatScenarios } from "@b-machines/scenarios";
import { diagnosticsOf } from "../refusals.ts";

const FORMATTERS = new Map([
  [".mch", formatMachine],
  [".ref", formatMachine],
  [".imp", formatMachine],
  [".def", formatMachine],
  [".hoare", formatTriple],
  [".scenario", formatScenarios],
]);

export const FORMATTED_FILES: readonly string[] = [...FORMATTERS.keys()];

/**
 * A file's text in the one style, with its own line endings. There is no text if it does not parse. A
 * file with another ending, or with none, is taken to be in the first language in which it parses.
 */
export function formatSource(source: Source): {
  readonly text: string | undefined;
  readonly diagnostics: readonly Diagnostic[];
} {
  const known = FORMATTERS.get(/\.\w+$/.exec(source.file)?.[0].toLowerCase() ?? "");
  let diagnostics: readonly Diagnostic[] = [];
  for (const format of known ? [known] : new Set(FORMATTERS.values())) {
    try {
      return { text: format(source), diagnostics: [] };
    } catch (error) {
      const refusal = diagnosticsOf(error);
      if (diagnostics.length === 0) diagnostics = refusal;
    }
  }
  return { text: undefined, diagnostics };
}
