// The lemmas as formulas, for letters of given types.

import {
  Cursor,
  INTEGER,
  parseFormula,
  printType,
  subformulas,
  type Declaration,
  type Definition,
  type Formula,
  type Type,
} from "@b-machines/language";
import { declared, readFormula } from "@b-machines/system";
import { ABBREVIATIONS, LEMMAS, type Topic } from "./lemmas.ts";

interface Typed {
  readonly letters: readonly Declaration[];
  readonly formulas: readonly Formula[];
}

/** Type-checking a lemma takes longer than encoding it, and always gives the same result. */
const TYPED = new Map<string, Typed>();

export function typedLemmas(topic: Topic, types: readonly Type[]): Typed {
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
