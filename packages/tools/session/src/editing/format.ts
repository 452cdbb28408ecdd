// Formats a file in whichever of the languages it is.

import { formatTriple } from "@b-machines/hoare";
import type { Diagnostic } from "@b-machines/kernel";
import { startOfCode, type Source } from "@b-machines/language";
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
 * A file's text in the one style, with its own line endings. There is no text if it does not parse. With
 * another ending, or with none, the way in which the text begins tells its language.
 */
export function formatSource(source: Source): {
  readonly text: string | undefined;
  readonly diagnostics: readonly Diagnostic[];
} {
  const ending = /\.\w+$/.exec(source.file)?.[0].toLowerCase() ?? "";
  const format = FORMATTERS.get(ending) ?? formatterByBeginning(source.text);
  try {
    return { text: format(source), diagnostics: [] };
  } catch (error) {
    return { text: undefined, diagnostics: diagnosticsOf(error) };
  }
}

/** An assertion, a function, a statement's keyword or an assignment. */
const BEGINS_TRIPLE = /^(?:[[{]|(?:function|if|while|skip)\b|[\p{L}\d_]+(?:\[|\s*(?::=|≔|←)))/iu;

function formatterByBeginning(text: string): (source: Source) => string {
  const code = text.slice(startOfCode(text));
  if (BEGINS_TRIPLE.test(code)) return formatTriple;
  return /^(?:machine|set|scenario)\s/.test(code) ? formatScenarios : formatMachine;
}
