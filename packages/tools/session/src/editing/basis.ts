// An answer is kept with every question that was put to the files on the way to it, and is good for as long as those
// have the same answers. So nobody has to say what has changed, and no change can be missed.

import { InputError } from "@b-machines/kernel";
import type { Source } from "@b-machines/language";
import type { Files } from "./files.ts";

type Question = (files: Files) => unknown;

/** The files, with a note of all that is asked of them. */
export class Basis implements Files {
  readonly #files: Files;
  readonly #asked = new Map<string, readonly [Question, answer: unknown]>();
  readonly #texts = new Map<string, string>();

  constructor(files: Files) {
    this.#files = files;
  }

  /** The texts that were read. */
  get sources(): Source[] {
    return [...this.#texts].map(([file, text]) => ({ file, text }));
  }

  async read(file: string): Promise<string | undefined> {
    const question = (files: Files) => files.read(file);
    // A file that cannot be read has no answer that could be the same later.
    this.#asked.set(`read ${file}`, [question, NaN]);
    const text = await this.#files.read(file);
    this.#asked.set(`read ${file}`, [question, text]);
    if (text !== undefined) this.#texts.set(file, text);
    return text;
  }

  find(name: string, from: string): string | undefined {
    return this.#ask(["find", name, from], (files) => files.find(name, from));
  }

  machineOf(name: string | undefined, from: string): string | undefined {
    return this.#ask(["machine", name, from], (files) => files.machineOf(name, from));
  }

  all(from: string): readonly string[] {
    return this.#list(["all", from], (files) => files.all(from));
  }

  beside(file: string): readonly string[] {
    return this.#list(["beside", file], (files) => files.beside(file));
  }

  isReadOnly(file: string): boolean {
    return this.#files.isReadOnly(file);
  }

  /** Takes on the basis of an answer that this one uses. */
  include(other: Basis): void {
    for (const [key, asked] of other.#asked) this.#asked.set(key, asked);
    for (const [file, text] of other.#texts) this.#texts.set(file, text);
  }

  async holds(): Promise<boolean> {
    try {
      for (const [question, answer] of this.#asked.values())
        if ((await question(this.#files)) !== answer) return false;
      return true;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  #ask<T>(key: readonly unknown[], question: (files: Files) => T): T {
    this.#asked.set(JSON.stringify(key), [question, NaN]);
    const answer = question(this.#files);
    this.#asked.set(JSON.stringify(key), [question, answer]);
    return answer;
  }

  #list(key: readonly unknown[], question: (files: Files) => readonly string[]): string[] {
    return this.#ask(key, (files) => question(files).join("\0"))
      .split("\0")
      .filter(Boolean);
  }
}

/** So many files' answers are kept. Those that were used longest ago go first. */
const MOST_KEPT = 200;

/** A function of a file, which is worked out again only when its basis has changed. */
export class Memo<T> {
  readonly #files: Files;
  readonly #work: (file: string, basis: Basis) => Promise<T>;
  readonly #kept = new Map<string, { readonly value: T; readonly basis: Basis }>();

  constructor(files: Files, work: (file: string, basis: Basis) => Promise<T>) {
    this.#files = files;
    this.#work = work;
  }

  /** `into` is the basis of the answer for which this one is wanted. */
  async of(file: string, into?: Basis): Promise<T> {
    const earlier = this.#kept.get(file);
    const isGood = earlier && (await earlier.basis.holds());
    const basis = isGood ? earlier.basis : new Basis(this.#files);
    try {
      const value = isGood ? earlier.value : await this.#work(file, basis);
      this.#kept.delete(file);
      this.#kept.set(file, { value, basis });
      const [oldest = file] = this.#kept.keys();
      if (this.#kept.size > MOST_KEPT) this.#kept.delete(oldest);
      return value;
    } finally {
      into?.include(basis);
    }
  }
}
