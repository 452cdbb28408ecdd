// A scenario file's lines, without their comments. A line goes on while a bracket is open.

import { InputError } from "@b-machines/kernel";
import type { Source } from "@b-machines/language";

export interface Line {
  readonly line: number;
  readonly text: string;
  /** Offsets in the file, which leave out the comments and spaces at each end. */
  readonly start: number;
  readonly end: number;
}

const STRING = /"(?:[^"\\\r\n]|\\.)*"|`(?:[^`\\\r\n]|\\.)*`/;
const PIECE = new RegExp(
  `${STRING.source}|//.*|/\\*[^]*?(?:\\*/|$(?![^]))|[-–—]{1,2}>|[\\w ]+|\\r\\n|[^]`,
  "g",
);
/** What follows these words is a name in plain words, in which a bracket means nothing. */
const PROSE = /^\s*(?:scenario|machine)\s+(?!-->)/;

const depthChange = (piece: string) => ("([{".includes(piece) ? 1 : ")]}".includes(piece) ? -1 : 0);

export function linesOf({ file, text }: Source): Line[] {
  const refusal = (line: number, message: string) =>
    new InputError({ code: "bad-scenario", file, line, message });
  const lines: Line[] = [];
  let [number, line, start, end, depth, current] = [1, 1, 0, 0, 0, ""];
  for (const { 0: piece, index } of `${text}\n`.matchAll(PIECE)) {
    if (current === "") [line, start] = [number, index + piece.search(/\S/)];
    if (piece.startsWith("/*") && !/..\*\/$/s.test(piece))
      throw refusal(number, "this comment is never closed by */");
    const isComment = /^\/[/*]/.test(piece);
    const breaks = piece.split(/\r\n?|\n/).length - 1;
    // Otherwise a name such as `a /* b` would hide the scenarios that follow.
    if (isComment && breaks > 0 && PROSE.test(current))
      throw refusal(number, "/* opens a comment here. Close it on this line, or put a space in it");
    number += breaks;
    if (breaks > 0 && (depth <= 0 || PROSE.test(current))) {
      if (current !== "") lines.push({ line, text: current.trim(), start, end });
      [depth, current] = [0, ""];
    } else {
      depth += depthChange(piece);
      const isCode = !isComment && piece.trim() !== "";
      if (isCode) end = index + piece.trimEnd().length;
      if (isCode || current !== "") current += isComment || breaks > 0 ? " " : piece;
    }
  }
  if (current !== "") throw refusal(line, "a bracket on this line is never closed");
  return lines;
}

/** The parts between the separators that stand outside every bracket and string. */
export function splitAt(separators: readonly string[], text: string): string[] {
  const parts: string[] = [];
  let [depth, from] = [0, 0];
  for (const { 0: piece, index } of text.matchAll(PIECE)) {
    depth += depthChange(piece);
    if (depth > 0 || !separators.includes(piece)) continue;
    parts.push(text.slice(from, index));
    from = index + piece.length;
  }
  return [...parts, text.slice(from)].map((part) => part.trim());
}

/** A call with its outputs reads as a formula, once `_` and the long arrow have stand-ins that B knows. The offsets stay. */
export const asFormula = (step: string): string =>
  step.replace(/(?<![\p{L}\d_])_(?![\p{L}\d_])/gu, "0").replace(/⟶/g, "→");
