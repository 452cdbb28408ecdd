import { after, replacing, type Hint } from "../fixes.ts";
import type { Cursor } from "./cursor.ts";
import { parseFormula } from "./formulas.ts";
import { endsClause, startsDefinition, startsSubstitution } from "./lookahead.ts";
import type { RecoveringCursor } from "./recovery.ts";
import { parseSequence } from "./substitutions.ts";
import type { Definition, Definitions } from "./tree.ts";

export function parseDefinitions(cursor: RecoveringCursor, into: Definitions): void {
  do {
    if (cursor.at("string")) {
      const { text } = cursor.peek();
      into.definitionFiles.push({
        kind: "string",
        text,
        span: cursor.finish("literal", cursor.next()),
      });
    } else {
      cursor.part(() => into.definitions.push(definition(cursor)), [";"]);
    }
  } while (cursor.accept(";") && !endsClause(cursor));
}

function definition(cursor: RecoveringCursor): Definition {
  const first = cursor.peek();
  const name = cursor.name("a definition");
  const parameters = cursor.optionalList(() => cursor.name("a parameter"));
  if (!cursor.accept("=="))
    cursor.expected(
      "== in a definition",
      cursor.at("=") ? ["Double the =.", replacing(cursor.here, "==")] : "",
    );

  const { formula, substitution } = body(cursor);
  cursor.finish("definition", first);
  const straySemicolon = cursor.at(";") && endsClause(cursor, 1) ? cursor.here : undefined;
  return { name, parameters, formula, substitution, straySemicolon };
}

/** Nothing says whether a body is a formula or a substitution, so it is read as both. */
function body(cursor: RecoveringCursor): Pick<Definition, "formula" | "substitution"> {
  const readAs = <T>(parse: (cursor: Cursor) => T) =>
    cursor.trial(() => {
      cursor.forgetBlocks();
      const read = parse(cursor);
      requireEnd(cursor);
      return read;
    });
  const formula = readAs(parseFormula);
  // Most bodies cannot be a substitution, and the error of trying is costly to make.
  if (!formula.error && !startsSubstitution(cursor)) {
    cursor.forgetBlocks();
    cursor.adopt(formula);
    return { formula: formula.value, substitution: undefined };
  }
  const substitution = readAs(parseSequence);
  // If both fail or neither does, the reading that got further is the one that was meant.
  const isTied = !formula.error === !substitution.error;
  const isFormula = isTied ? formula.end >= substitution.end : !formula.error;
  const meant = isFormula ? formula : substitution;
  if (!meant.error) {
    cursor.adopt(meant);
    return { formula: formula.value, substitution: substitution.value };
  }
  cursor.recoverFrom(meant.error, meant.end);
  cursor.forgetBlocks();
  return isFormula
    ? { formula: parseFormula(cursor), substitution: undefined }
    : { formula: undefined, substitution: parseSequence(cursor) };
}

function requireEnd(cursor: Cursor): void {
  if (endsClause(cursor) || cursor.at("END")) return;
  if (cursor.at(";") && (startsDefinition(cursor, 1) || endsClause(cursor, 1))) return;
  if (cursor.accept(";")) cursor.expected("another definition, as in NAME == ...");
  const hint: Hint = ["Put a ; between two definitions.", after(cursor.previous, ";")];
  cursor.expected("the end of the definition", startsDefinition(cursor) ? hint : undefined);
}
