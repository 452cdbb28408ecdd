// Keeps a game or an animation on disk, and holds the conversations about saving.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import {
  excerpt,
  saveTrace,
  type Diagnostic,
  type Setup,
  type Trace,
  type TraceNotes,
} from "@b-machines/kernel";
import { diagnosticsOf } from "@b-machines/session";
import { SaveFile } from "@b-machines/session/node";
import { uninterrupted } from "../signals.ts";
import type { Opening } from "./opening.ts";
import type { Terminal } from "./terminal.ts";

const YES = /^y(es)?$/i;
const NO = /^(no?|q(uit)?|exit)$/i;

/** The text for a file whose name asks for something other than a trace. */
type OtherFormat = (trace: Trace, path: string) => string | undefined;

export class Saver {
  readonly #terminal: Terminal;
  readonly #stem: string;
  readonly #notes: TraceNotes;
  readonly #otherFormat: OtherFormat | undefined;
  #file: SaveFile | undefined;
  #progress: { trace: Trace; match: unknown };
  #hasUnsavedMoves = false;
  #failures: readonly Diagnostic[] = [];

  /** `stem` begins the name that is offered for a new file. A new file is written at once. */
  static async open(
    terminal: Terminal,
    stem: string,
    opening: Opening<Setup>,
    otherFormat?: OtherFormat,
  ): Promise<Saver> {
    const saver = new Saver(terminal, stem, opening, otherFormat);
    if (opening.file && !opening.isSaved) await saver.#write(opening.file, false);
    return saver;
  }

  private constructor(
    terminal: Terminal,
    stem: string,
    opening: Opening<Setup>,
    otherFormat?: OtherFormat,
  ) {
    this.#otherFormat = otherFormat;
    this.#terminal = terminal;
    this.#stem = stem;
    this.#file = opening.file;
    this.#notes = { ...opening.notes, versions: opening.versions };
    this.#progress = { trace: opening.trace, match: opening.notes.match };
  }

  get hasFile(): boolean {
    return this.#file !== undefined;
  }

  isKeeping(path: string): boolean {
    return this.#file?.isAt(path) ?? false;
  }

  /** Notes a move and, if there is a file, writes it there. */
  async keep(trace: Trace, match = this.#progress.match): Promise<void> {
    this.#hasUnsavedMoves = true;
    this.#progress = { trace, match };
    if (this.#file) await this.#write(this.#file, false);
  }

  /** The `save` command. Later moves go to the same file. */
  async save(typed: string): Promise<boolean> {
    const path = unquoted(typed) || (this.#file?.path ?? this.#freeName());
    const file = this.#file?.isAt(path) ? this.#file : new SaveFile(path);
    const replace = file.isOccupied();
    if (replace) {
      this.#terminal.say(`${excerpt(path)} holds something else, which would be lost.`);
      if (!(await this.#terminal.confirm("Replace it?"))) {
        this.#terminal.say("Not saved. Type save and a new file's name.");
        return false;
      }
    }
    if (!(await this.#write(file, replace))) return false;
    this.#file = file;
    this.#terminal.say(`Saved to ${excerpt(path)}, where every further step will be kept too.`);
    return true;
  }

  /** Offers to save what would be lost. Resolves to false if that failed, so that play goes on. */
  async mayQuit(): Promise<boolean> {
    if (!this.#hasUnsavedMoves) return true;
    const offered = this.#freeName();
    for (;;) {
      this.#terminal.say(`Save to ${offered} first?`);
      const answer = await this.#terminal.ask("Type y, n, or a name such as mine.prob2trace: ");
      if (answer === undefined || NO.test(answer)) return true;
      if (YES.test(answer)) return this.save(offered);
      if (/[./\\]/.test(answer)) return this.save(answer);
      this.#terminal.say(
        "A file's name needs a dot in it here, so that a slip is not taken for one.",
      );
    }
  }

  /** Why a write has failed since this was last asked, if one has. */
  takeFailures(): readonly Diagnostic[] {
    const failures = this.#failures;
    this.#failures = [];
    return failures;
  }

  /** The file that holds every move, if there are any and one does. */
  get savedIn(): string | undefined {
    return this.#hasUnsavedMoves || this.#progress.trace.length === 0
      ? undefined
      : this.#file?.path;
  }

  async #write(file: SaveFile, replace: boolean): Promise<boolean> {
    const { trace, match } = this.#progress;
    try {
      const text =
        this.#otherFormat?.(trace, file.path) ?? saveTrace(trace, { ...this.#notes, match });
      await uninterrupted(() => file.write(text, { replace }));
    } catch (error) {
      this.#failures = diagnosticsOf(error).map((diagnostic) => ({
        ...diagnostic,
        message: `${diagnostic.message}. Type save and another file's name.`,
      }));
      return false;
    }
    this.#hasUnsavedMoves = false;
    return true;
  }

  #freeName(): string {
    for (let number = 1; ; number++) {
      const name = `${this.#stem}${number === 1 ? "" : `-${number}`}.prob2trace`;
      if (!existsSync(name)) return name;
    }
  }
}

/** No shell has seen a name that is typed at our prompt. */
export function unquoted(typed: string): string {
  return typed.replace(/^(["'])(.*)\1$/, "$2").replace(/^~(?=[/\\])/, () => homedir());
}
