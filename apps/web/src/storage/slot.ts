// One thing that is kept in the browser's storage, and shared with the site's other tabs.
// What is stored is replaced only if this tab has read it, or the user says so.

import { InputError } from "@b-machines/kernel";
import * as v from "valibot";

const VERSION = 1;
const STORED = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.number(), text: v.optional(v.unknown()) }),
);

/** How a value becomes the text of a file, and back. `parse` throws an `InputError`. */
export interface FileFormat<T> {
  readonly fileName: string;
  readonly fresh: () => T;
  readonly parse: (text: string) => T;
  readonly print: (value: T) => string;
}

/** Why the value is not in storage. `held` is what is there instead, as the text of a file. */
export type Trouble =
  | { readonly kind: "disabled" | "full" | "cleared" }
  | { readonly kind: "unreadable"; readonly held: string; readonly reason: string }
  | { readonly kind: "conflict"; readonly held: string };

export interface Snapshot<T> {
  readonly value: T;
  readonly trouble?: Trouble | undefined;
}

export class Slot<T> {
  readonly format: FileFormat<T>;
  readonly #key: string;
  readonly #listeners = new Set<() => void>();
  #snapshot: Snapshot<T>;
  /** What storage held when this tab last read it or wrote it. */
  #seen: string | null = null;
  #hasUnsavedChanges = false;

  constructor(name: string, format: FileFormat<T>) {
    this.format = format;
    this.#key = `b-machines:${name}`;
    this.#snapshot = { value: format.fresh() };
    this.#catchUp();
    addEventListener("storage", () => this.#catchUp());
    // A page that comes back from the browser's history has heard no events meanwhile.
    addEventListener("pageshow", () => this.#catchUp());
    addEventListener("beforeunload", (event) => {
      if (this.#hasUnsavedChanges) event.preventDefault();
    });
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly getSnapshot = (): Snapshot<T> => this.#snapshot;

  set(value: T): void {
    this.#hasUnsavedChanges = true;
    this.#catchUp();
    const { trouble } = this.#snapshot;
    if (trouble && "held" in trouble) this.#publish({ value, trouble });
    else this.#write(value);
  }

  /** Replaces what is stored, now that the user has agreed. */
  overwrite(): void {
    this.#write(this.#snapshot.value);
  }

  /** Gives up this tab's value for the stored one. */
  revert(): void {
    [this.#hasUnsavedChanges, this.#seen] = [false, null];
    this.#catchUp();
  }

  #write(value: T): void {
    const stored = JSON.stringify({ version: VERSION, text: this.format.print(value) });
    try {
      localStorage.setItem(this.#key, stored);
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      this.#publish({
        value,
        trouble: { kind: error.name === "QuotaExceededError" ? "full" : "disabled" },
      });
      return;
    }
    [this.#seen, this.#hasUnsavedChanges] = [stored, false];
    this.#publish({ value });
  }

  #catchUp(): void {
    const { value } = this.#snapshot;
    let stored: string | null;
    try {
      stored = localStorage.getItem(this.#key);
    } catch {
      this.#publish({ value, trouble: { kind: "disabled" } });
      return;
    }
    if (stored === this.#seen) return;
    this.#seen = stored;
    // Once storage is cleared nothing is in the way, and the next change is written.
    this.#publish(
      stored === null ? { value, trouble: { kind: "cleared" } } : this.#read(stored, value),
    );
  }

  #read(stored: string, value: T): Snapshot<T> {
    const unreadable = (held: string, reason: string) => ({
      value,
      trouble: { kind: "unreadable", held, reason } as const,
    });
    const { success, output } = v.safeParse(STORED, stored);
    if (success && output.version > VERSION)
      return unreadable(stored, "it was stored by a later version of B Machines");
    if (!success || output.version !== VERSION || typeof output.text !== "string")
      return unreadable(stored, "it is damaged");
    try {
      const theirs = this.format.parse(output.text);
      return this.#hasUnsavedChanges
        ? { value, trouble: { kind: "conflict", held: output.text } }
        : { value: theirs };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return unreadable(output.text, error.message);
    }
  }

  #publish(snapshot: Snapshot<T>): void {
    this.#snapshot = snapshot;
    for (const listener of this.#listeners) listener();
  }
}
