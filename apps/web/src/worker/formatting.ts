// Formatting as changes to the blanks alone, so that the cursor and the marks stay with their words.

import { InputError } from "@b-machines/kernel";
import type { Source, TextEdit } from "@b-machines/language";
import { formatSource } from "@b-machines/session";

/** Throws an `InputError` if the text does not parse. */
export function formatting(source: Source): TextEdit[] {
  const { text, diagnostics } = formatSource(source);
  if (text === undefined) throw new InputError(diagnostics);
  const edits: TextEdit[] = [];
  let [start, at] = [0, 0];
  for (;;) {
    const [end, next] = [pastBlanks(source.text, start), pastBlanks(text, at)];
    if (end === source.text.length || source.text[end] !== text[next]) break;
    if (source.text.slice(start, end) !== text.slice(at, next))
      edits.push({ source, start, end, text: text.slice(at, next) });
    [start, at] = [end + 1, next + 1];
  }
  // Once more than a blank differs, the rest is replaced as a whole.
  if (source.text.slice(start) !== text.slice(at))
    edits.push({ source, start, end: source.text.length, text: text.slice(at) });
  return edits;
}

function pastBlanks(text: string, from: number): number {
  let at = from;
  while (/\s/.test(text.charAt(at))) at++;
  return at;
}
