// A board file while it is being edited, when it need not be legal yet.

import { InputError, type Bindings, type Diagnostic } from "@b-machines/kernel";
import { boardFromFile } from "./board-check.ts";
import { readJumps, type Jump } from "./board-file.ts";
import type { BoardConstants } from "./playability.ts";

export interface BoardDraft {
  /** Those that can be read, each with whether its line has an error. */
  readonly jumps: readonly (Jump & { readonly isBroken: boolean })[];
  readonly diagnostics: readonly Diagnostic[];
  /** For SnakesLadders, if the board is legal. */
  readonly constants: Bindings | undefined;
}

export function draftOf(text: string, others: Bindings = {}): BoardDraft {
  const { constants, warnings: diagnostics } = checked(text, others);
  const broken = new Set(diagnostics.filter(({ severity }) => !severity).map(({ line }) => line));
  const jumps = readJumps(text).jumps.map((jump) => ({ ...jump, isBroken: broken.has(jump.line) }));
  return { jumps, diagnostics, constants };
}

function checked(
  text: string,
  others: Bindings,
): { constants?: Bindings; warnings: readonly Diagnostic[] } {
  try {
    return boardFromFile(text, others);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { warnings: error.diagnostics };
  }
}

export function jumpsOf({ snakes, ladders }: BoardConstants): { from: number; to: number }[] {
  return [...snakes.elements, ...ladders.elements].map(({ first, second }) => ({
    from: first,
    to: second,
  }));
}

export function boardFileOf(board: BoardConstants): string {
  return ["from,to", ...jumpsOf(board).map(({ from, to }) => `${from},${to}`), ""].join("\n");
}

/** With one more line. A header of its own keeps it right below a table with other columns. */
export function withJump(text: string, from: number, to: number): string {
  const added = (lines: string) => `${text.trimEnd()}\n${lines}\n`.trimStart();
  const plain = added(`${from},${to}`);
  const last = readJumps(plain).jumps.at(-1);
  return last?.from === from && last.to === to ? plain : added(`from,to\n${from},${to}`);
}

export function withoutLine(text: string, line: number): string {
  return text
    .split(/\r\n|\r|\n/)
    .toSpliced(line - 1, 1)
    .join("\n");
}
