import { distance } from "fastest-levenshtein";
import { replacing, type Hint } from "./fixes.ts";
import { textOf, type Span } from "./source.ts";

/** ` Did you mean X?` for the known name nearest to a mistyped one, or nothing if none is near. */
export function didYouMean(typed: string, known: Iterable<string>): string {
  const name = nearest(typed, known);
  return name && ` Did you mean ${name}?`;
}

/** The same for a word in a file, with the fix. */
export function correction(
  span: Span,
  known: Iterable<string>,
  typed = textOf(span),
): Hint | undefined {
  const name = nearest(typed, known);
  return name ? [`Did you mean ${name}?`, replacing(span, name)] : undefined;
}

function nearest(typed: string, known: Iterable<string>): string {
  const tolerance = Math.max(1, Math.floor(typed.length / 3));
  let best = { name: "", edits: tolerance + 1 };
  for (const name of known) {
    if (Math.abs(name.length - typed.length) > tolerance) continue;
    const edits = editsBetween(typed.toLowerCase(), name.toLowerCase());
    if (edits < best.edits) best = { name, edits };
  }
  return best.name;
}

/** Two letters in the wrong order are one slip. */
function editsBetween(one: string, other: string): number {
  const edits = distance(one, other);
  const letters = (word: string) => Array.from(word).sort().join("");
  return edits === 2 && one.length > 3 && letters(one) === letters(other) ? 1 : edits;
}
