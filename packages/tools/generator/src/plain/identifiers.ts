// A name of B keeps its spelling, unless JavaScript cannot have it or it is taken. It then gains an underscore.

import { Names } from "../names.ts";
import { isIdentifier } from "../text.ts";

/** The globals and the types that generated code mentions. */
const GLOBALS = new Set(
  "Error Iterable Math Number RangeError Readonly Record Set Symbol TypeError".split(" "),
);
const RESERVED = new Names([]);

function spelled(name: string): string {
  const plain = name.replace(/[^\p{ID_Continue}]/gu, "_");
  return isIdentifier(plain) ? plain : `_${plain}`;
}

/** For a variable, a function, a class or a type. */
export function identifierFor(name: string, isTaken: (identifier: string) => boolean): string {
  const wanted = RESERVED.of(spelled(name), true);
  return firstFree(wanted, (each) => GLOBALS.has(each) || isTaken(each));
}

function firstFree(wanted: string, isTaken: (identifier: string) => boolean): string {
  return isTaken(wanted) ? firstFree(`${wanted}_`, isTaken) : wanted;
}

/** The names of a class's members. A keyword will do for one. */
export class Members {
  /** With a method `then`, an instance would be taken for a promise. */
  readonly #taken = new Set(["constructor", "#constructor", "then"]);

  claim(name: string, visibility: "public" | "private"): string {
    const wanted = (visibility === "private" ? "#" : "") + spelled(name);
    const member = firstFree(wanted, (each) => this.#taken.has(each));
    this.#taken.add(member);
    return member;
  }
}
