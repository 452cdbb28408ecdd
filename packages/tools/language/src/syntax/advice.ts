// What someone whose text does not parse probably meant.

import { after, before, replacing, type Hint } from "../fixes.ts";
import { correction } from "../suggestion.ts";
import type { Cursor } from "./cursor.ts";
import { endsClause, startsOperation } from "./lookahead.ts";
import { CLAUSES, INFIX } from "./vocabulary.ts";

/** Why something is left over where a clause should end. */
export function strayHint(cursor: Cursor, within = ""): Hint | undefined {
  const { kind, text } = cursor.peek();
  const misspelt =
    kind === "name" && text.length > 3 ? correction(cursor.here, CLAUSES) : undefined;
  // The cursor has a better hint for another language's operator.
  const isForeign = /^(and|in)$/i.test(text) || (kind === "!" && cursor.peek(1).kind === "=");
  if (misspelt || within === "" || isForeign) return misspelt;
  if (kind === ";" && endsClause(cursor, 1)) return ["Remove it.", replacing(cursor.here, "")];
  if (!["name", ";", ",", "not", "(", "!", "#", "card"].includes(kind)) return undefined;
  if (startsOperation(cursor))
    return ["Put OPERATIONS before the first operation.", before(cursor.here, "OPERATIONS ")];
  const separator = (text: string) =>
    cursor.at(";", ",") ? replacing(cursor.here, text) : after(cursor.previous, text);
  if (within === "SETS") return ["Put a ; between two sets.", separator(";")];
  if (within === "VALUES") return ["Put a ; between two values.", separator(";")];
  if (within === "INITIALISATION") return ["Put || between two substitutions.", separator(" ||")];
  return /CONSTRAINTS|PROPERTIES|INVARIANT|ASSERTIONS/.test(within)
    ? ["Put & between two predicates.", separator(" &")]
    : ["Put a comma between two names.", separator(",")];
}

/** Why there is no formula where one should begin. */
export function hintAfter(cursor: Cursor): Hint | undefined {
  const [previous, found] = [cursor.peek(-1), cursor.peek()];
  const pair = previous.text + found.text;
  const both = (text: string) => replacing({ ...cursor.previous, end: found.end }, text);
  if (pair === "&&") return ["Conjunction is written &.", both("&")];
  if (pair === "\\=") return ["Inequality is written /=.", both("/=")];
  if (pair === "=<") return ["Write <= to compare, or [a, b] for a sequence.", both("<=")];
  const endsHere = /^[A-Z_]+$|^[)\]};]$|^$/.test(found.text);
  return endsHere && INFIX.has(previous.kind)
    ? [`Remove the ${previous.text} before it.`, replacing(cursor.previous, "")]
    : undefined;
}
