// The errors in closed files that need an edited one. There can be many such files, so they wait for a pause in the typing.

import { setImmediate, setTimeout } from "node:timers/promises";
import type { Diagnostic } from "@b-machines/kernel";
import { answerOf } from "@b-machines/session";
import type { Context } from "./context.ts";

const PAUSE_MS = 500;

export class Dependents {
  errors: readonly Diagnostic[] = [];
  readonly #context: Context;
  /** By each file that has been edited: those that need it, once they have been looked for. */
  readonly #users = new Map<string, readonly string[] | undefined>();
  #turn = 0;

  constructor(context: Context) {
    this.#context = context;
  }

  /** After anything but an edit, other files may need the edited ones. */
  note(edited: string | undefined): void {
    this.#turn++;
    if (edited !== undefined) this.#users.set(edited, this.#users.get(edited));
    else for (const file of this.#users.keys()) this.#users.set(file, undefined);
  }

  /** Whether the `errors` have been found anew. They are not if anything is noted meanwhile. */
  async check(): Promise<boolean> {
    const { documents, workspace } = this.#context;
    const turn = this.#turn;
    // What a closed file has broken is followed until it is mended.
    for (const file of this.errors.length === 0 ? this.#users.keys() : [])
      if (!documents.open.has(file)) this.#users.delete(file);
    if (this.#users.size > 0) await setTimeout(PAUSE_MS);
    for (const [file, known] of this.#users) {
      if (turn !== this.#turn) return false;
      this.#users.set(file, known ?? (await answerOf(() => workspace.usersOf(file))).value ?? []);
    }
    const errors: Diagnostic[] = [];
    for (const user of new Set([...this.#users.values()].flatMap((each) => each ?? []))) {
      await setImmediate();
      if (turn !== this.#turn) return false;
      const found = await workspace.diagnostics(user);
      errors.push(
        ...found.filter(
          ({ file, code, severity }) => file === user && !severity && code !== "error-elsewhere",
        ),
      );
    }
    const hasAny = errors.length + this.errors.length > 0;
    this.errors = errors;
    return hasAny;
  }
}
