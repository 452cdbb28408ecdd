// JSON with places. The native parser does the work; the slower one is asked only where things are.

import { printParseErrorCode, visit, type JSONPath, type JSONVisitor } from "jsonc-parser";
import { InputError, type Diagnostic } from "../diagnostic.ts";

export type Place = Pick<Diagnostic, "line" | "column">;

const MAX_DEPTH = 100;

/** Format 0 of ProB's traces is two JSON values in a row, so a second one is allowed. */
export function parseJsonValues(text: string): [first: unknown, second?: unknown] {
  try {
    return [JSON.parse(text)];
  } catch {
    const end = endOfFirstValue(text, 0);
    endOfFirstValue(text, end); // Throws unless the rest is exactly one value.
    return [JSON.parse(text.slice(0, end)), JSON.parse(text.slice(end))];
  }
}

function endOfFirstValue(text: string, start: number): number {
  let end = text.length;
  walk(text.slice(start), {
    onError(code, offset) {
      const problem = printParseErrorCode(code);
      if (problem === "EndOfFileExpected" && start === 0 && text[offset] === "{") {
        end = offset;
        throw new Stop();
      }
      const cutShort = start + offset >= text.length || problem === "UnexpectedEndOfString";
      const words = problem.replace(/\B[A-Z]/g, " $&").toLowerCase();
      throw damaged(cutShort ? "it is cut short" : words, placeAt(text, start + offset));
    },
  });
  return end;
}

/** Where the value at a path starts, or failing that the nearest value that encloses it. */
export function placeOf(text: string, path: JSONPath): Place {
  let [offset, matched] = [0, 0];
  const note = (at: number, pathTo: () => JSONPath) => {
    const here = pathTo();
    if (here.length < matched || here.some((key, index) => key !== path[index])) return;
    [offset, matched] = [at, here.length];
    if (matched === path.length) throw new Stop();
  };
  walk(text, {
    onObjectBegin: (at, _length, _line, _column, pathTo) => note(at, pathTo),
    onArrayBegin: (at, _length, _line, _column, pathTo) => note(at, pathTo),
    onLiteralValue: (_value, at, _length, _line, _column, pathTo) => note(at, pathTo),
  });
  return placeAt(text, offset);
}

class Stop extends Error {}

function walk(text: string, visitor: JSONVisitor): void {
  let depth = 0;
  const deeper =
    (begin: JSONVisitor["onObjectBegin"]): NonNullable<JSONVisitor["onObjectBegin"]> =>
    (offset, ...rest) => {
      if (++depth > MAX_DEPTH) {
        throw damaged(`it is nested over ${MAX_DEPTH} deep`, placeAt(text, offset));
      }
      begin?.(offset, ...rest);
    };
  const shallower = () => {
    depth--;
  };
  const guarded = {
    ...visitor,
    onObjectBegin: deeper(visitor.onObjectBegin),
    onArrayBegin: deeper(visitor.onArrayBegin),
    onObjectEnd: shallower,
    onArrayEnd: shallower,
  };
  try {
    visit(text, guarded, { disallowComments: true });
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
  }
}

function placeAt(text: string, offset: number): Place {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return { line: lines.length, column: (lines.at(-1) ?? "").length + 1 };
}

function damaged(problem: string, place: Place): InputError {
  const message = `this is not a saved game or trace, or it is damaged: ${problem}`;
  return new InputError({ code: "bad-json", message, ...place });
}
