// Assumes a lemma of the terms of one obligation.

import {
  Cursor,
  INTEGER,
  parseFormula,
  printType,
  set,
  subformulas,
  type Declaration,
  type Definition,
  type Formula,
  type Type,
} from "@b-machines/language";
import { declared, readFormula } from "@b-machines/system";
import type { Bound } from "./binders.ts";
import { ABBREVIATIONS, LEMMAS, type Topic } from "./lemmas.ts";
import type { Script } from "./script.ts";
import { isSet, termOf, type Symbolic } from "./symbolic.ts";

/**
 * Which lemmas are assumed. `plain` has those about each term, and `wide` those about terms together, which are many.
 * So it leaves out the ones that turn a size into a quantifier, while `deep` has them all.
 */
export type Depth = "plain" | "wide" | "deep";

export class Instances {
  readonly depth: Depth;
  readonly #script: Script;
  readonly #encode: (node: Formula, bound: Bound) => Symbolic;
  #nesting = 0;
  #isUsed = false;

  constructor(script: Script, encode: (node: Formula, bound: Bound) => Symbolic, depth: Depth) {
    this.depth = depth;
    this.#script = script;
    this.#encode = encode;
  }

  /** Whether what is being encoded stands in the obligation itself, and under none of its binders. */
  get isAtTop(): boolean {
    return this.#nesting === 0 && !this.#script.isUnderBinder;
  }

  /** Whether any lemma has been assumed. */
  get isUsed(): boolean {
    return this.#isUsed;
  }

  get isInLemma(): boolean {
    return this.#nesting > 0;
  }

  /** The values are those of the topic's letters: sets, or integers. */
  assume(topic: Topic, ...values: readonly Symbolic[]): void {
    const types = values.map((each) => (isSet(each) ? set(each.element) : INTEGER));
    const { letters, formulas } = typed(topic, types);
    const bound = new Map(letters.map((each, index) => [each, values[index] ?? ""]));
    this.#isUsed = true;
    this.#nesting++;
    try {
      for (const each of formulas) this.#script.assume(termOf(this.#encode(each, bound)));
    } finally {
      this.#nesting--;
    }
  }
}

interface Typed {
  readonly letters: readonly Declaration[];
  readonly formulas: readonly Formula[];
}

/** Type-checking a lemma takes longer than encoding it, and always gives the same result. */
const TYPED = new Map<string, Typed>();

function typed(topic: Topic, types: readonly Type[]): Typed {
  const key = JSON.stringify([topic, ...types.map(printType)]);
  const known = TYPED.get(key);
  if (known) return known;
  const { letters, lemmas } = LEMMAS[topic];
  const visible = letters.map((name, index) => ({
    name,
    declaration: declared(name, types[index] ?? INTEGER, "constant"),
  }));
  const scope = { visible, callable: [], definitions: ABBREVIATIONS.map(definitionOf) };
  const result = {
    letters: visible.map(({ declaration }) => declaration),
    formulas: lemmas.map((text) =>
      readFormula({ name: "Lemmas", scope }, { file: topic, text }, { expected: "predicate" }),
    ),
  };
  TYPED.set(key, result);
  return result;
}

function definitionOf(text: string): Definition {
  const [head, formula] = text
    .split(" == ")
    .map((part) => parseFormula(new Cursor({ file: "lemmas", text: part })));
  const [name, ...parameters] = (head ? subformulas(head) : []).filter(
    (each) => each.kind === "name",
  );
  if (!name) throw new RangeError(`${text} is no definition`);
  return { name, parameters, formula, substitution: undefined, straySemicolon: undefined };
}
