// The text that has been printed so far, and how the comments in a gap are added to it.

import type { Gap } from "./layout.ts";
import { followsBreak, isPragma, LINE_BREAK, widthOf, type Comment, type Word } from "./words.ts";

/** These pragmas are about what stands before them. */
const LOOKS_BACK = /^\/\*@\s*(desc|file)\b/;

export class Page {
  column = 0;
  /** That of the current line. */
  indentation = 0;
  readonly #pieces: string[] = [];
  readonly #lineEnding: string;
  readonly #step: number;

  constructor(lineEnding: string, step: number) {
    this.#lineEnding = lineEnding;
    this.#step = step;
  }

  get text(): string {
    return this.#pieces.join("");
  }

  /** The first multiple of the step that is at least two columns past the current line's indentation. */
  get hanging(): number {
    return Math.ceil((this.indentation + 2) / this.#step) * this.#step;
  }

  write(text: string): void {
    if (text === "") return;
    this.#pieces.push(text);
    const lastBreak = Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r"));
    this.column = lastBreak < 0 ? this.column + text.length : text.length - lastBreak - 1;
  }

  writeUnbroken(gap: Gap, next: Word): void {
    this.#writeBeside(next.comments);
    if (next.comments.length === 0) this.write(gap.text);
    else if (!/^[)\]},;]$/.test(next.text)) this.write(" ");
  }

  writeBroken(gap: Gap, next: Word, margin: number): void {
    const beside = this.#pieces.length === 0 ? 0 : countBeside(gap, next);
    this.#writeBeside(next.comments.slice(0, beside));
    const below = next.comments.slice(beside);
    const inner = gap.closes ? countInner(below, next) : 0;
    const lines = [...below, next];
    const lacksBlank = gap.isBlankLine && !lines.slice(inner).some(({ breaks }) => breaks > 1);
    for (const [index, each] of lines.entries()) {
      const keepsBlank = gap.keepsBlankLine === true || index > 0 || inner > 0;
      const isBlank = lacksBlank && index === inner ? true : keepsBlank && each.breaks > 1;
      this.#newLine(index < inner ? margin + this.#step : margin, isBlank && each.text !== "");
      if (each !== next) this.#writeComment(each);
    }
  }

  #newLine(margin: number, leavesBlank: boolean): void {
    if (this.#pieces.length === 0) return;
    this.write(this.#lineEnding.repeat(leavesBlank ? 2 : 1) + " ".repeat(margin));
    this.indentation = margin;
  }

  #writeBeside(comments: readonly Comment[]): void {
    for (const comment of comments) {
      const touches = /^[([{]?$/.test(this.#pieces.at(-1) ?? "") && comment.text.startsWith("/*");
      this.write(touches ? "" : " ");
      this.#writeComment(comment);
    }
  }

  /** Its later lines move with its first, unless one of them begins further left than that. */
  #writeComment(comment: Comment): void {
    const [first = "", ...rest] = comment.text.split(LINE_BREAK);
    const shift = this.column - comment.column;
    const depthOf = (line: string) => widthOf(/^[ \t]*/.exec(line)?.[0] ?? "");
    const moves =
      shift !== 0 &&
      !isPragma(comment) &&
      rest.every((line) => line.trim() === "" || depthOf(line) >= comment.column);
    const moved = (line: string) =>
      line.trim() && " ".repeat(depthOf(line) + shift) + line.replace(/^[ \t]+/, "");
    this.write([first, ...(moves ? rest.map(moved) : rest)].join(this.#lineEnding));
  }
}

/** How many of a gap's comments stay on the line of the word before. */
function countBeside(gap: Gap, next: Word): number {
  const { comments } = next;
  if (followsBreak(next) || (gap.closes && !gap.isBlankLine)) {
    const firstBelow = comments.findIndex(({ breaks }) => breaks > 0);
    return firstBelow < 0 ? comments.length : firstBelow;
  }
  return comments.findLastIndex(({ text }) => LOOKS_BACK.test(text)) + 1;
}

/** How many belong to the part that ends here, which their author showed by indenting them. */
function countInner(comments: readonly Comment[], next: Word): number {
  const outer = comments.findIndex(({ column }) => column <= next.column);
  return outer < 0 ? comments.length : outer;
}
