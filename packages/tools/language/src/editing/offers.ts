// What may be written at a place in a machine.

import type { Source } from "../source.ts";
import {
  CLAUSES,
  COMPONENTS,
  KEYWORDS,
  UNSUPPORTED_CLAUSES,
  FUNCTIONS,
  INFIX,
  NULLARY,
} from "../syntax/vocabulary.ts";
import { OPERATORS } from "../operators.ts";
import { whyHidden, type Clause } from "../typing/scope.ts";
import { entryFor } from "./keywords.ts";
import {
  offerOf,
  offerOfKeyword,
  startAfterDot,
  startOfWord,
  type Offer,
  type Offers,
} from "./knowledge.ts";
import type { Leaf } from "./leaves.ts";
import { headerOf, type Meanings } from "./meanings.ts";
import { LINKS, type Mentions } from "./mentions.ts";

/** The clauses in which some names cannot be used. In an operation that depends on more than the clause. */
const RESTRICTED: readonly Clause[] = [
  "CONSTRAINTS",
  "PROPERTIES",
  "INVARIANT",
  "ASSERTIONS",
  "VALUES",
];
const DECLARING = /^((CONCRETE_|ABSTRACT_)?(CONSTANTS|VARIABLES)|SETS)$/;
const CALLING = /^(INITIALISATION|(LOCAL_)?OPERATIONS|DEFINITIONS)$/;

/** The words of B that can be written in a machine. */
export const RESERVED_WORDS: readonly string[] = [...KEYWORDS].filter(
  (word) => !UNSUPPORTED_CLAUSES.includes(word),
);

const OUTERMOST: readonly string[] = [...COMPONENTS, ...CLAUSES];

interface Setting {
  readonly source: Source;
  readonly leaves: readonly Leaf[];
  readonly mentions: Mentions;
  readonly reader: Meanings | undefined;
}

export function offersAt(offset: number, setting: Setting): Offers | undefined {
  const { source, leaves } = setting;
  if (isInText(leaves, offset)) return undefined;
  const start = startOfWord(source.text, offset);
  const previous = leaves.findLast(({ kind, end }) => kind !== "end" && end <= start);
  if (!previous) return { start, offers: keywords([...COMPONENTS, "DEFINITIONS"]) };
  const { kind, clause, unit } = previous;
  const beginsItem = unit.kind === "clause" && (kind === clause || kind === "," || kind === ";");
  if (
    LINKS.includes(clause) &&
    (beginsItem || (kind === "," && previous.parent.kind === "error"))
  ) {
    // A prefix is the writer's own choice.
    return { start: startAfterDot(source.text, offset), offers: [], wantsMachine: true };
  }
  const offers = offersAfter(previous, start, setting);
  return {
    start,
    offers: [...new Map(offers.toReversed().map((each) => [each.name, each])).values()].reverse(),
  };
}

function isInText(leaves: readonly Leaf[], offset: number): boolean {
  const leaf = leaves.find(({ end }) => end >= offset);
  if (!leaf) return false;
  const isUnclosed = leaf.kind === "error" && /^["'/]/.test(leaf.text);
  if (leaf.start < offset) return isUnclosed || (leaf.kind === "string" && offset < leaf.end);
  return leaf.trivia.some(
    ({ kind, text, start, end }) =>
      kind === "comment" && start < offset && offset < end + Number(text.startsWith("//")),
  );
}

function offersAfter(previous: Leaf, start: number, { mentions, reader }: Setting): Offer[] {
  const { kind, clause, unit } = previous;
  if (kind === "'") {
    const fields = mentions.all.filter(({ meaning }) => meaning.kind === "field");
    return fields.filter((each) => each.start !== start).map(({ meaning }) => offerOf(meaning));
  }
  // A clause can end only where nothing more is due.
  const isUnfinished =
    kind === clause || INFIX.has(kind) || ["(", "[", "{", ":=", "::", "=="].includes(kind);
  const ends = isUnfinished && kind !== ";" ? [] : keywords([...CLAUSES, "END"]);
  if (unit.kind === "header") return ends;
  const { scope, callable, localOperations, expander, refines, written } = reader?.machine ?? {};
  const offered: Meanings["offersOf"] = (things) => reader?.offersOf(things) ?? [];
  const names = [...(scope?.names.values() ?? [])];
  if (DECLARING.test(clause)) {
    const inherited = names.filter(
      (each) => each.link === "REFINES" && clause.includes(each.kind.toUpperCase()),
    );
    return [...offered(inherited), ...ends];
  }
  if (clause === "PROMOTES") return [...offered(callable?.values()), ...ends];
  if (clause === "OPERATIONS" && unit.kind === "clause") {
    const isWritten = (name: string) =>
      written?.operations.some((own) => own.name.name === name && own.name.span.start !== start);
    const left = [...(refines?.abstraction.operations.values() ?? [])].filter(
      ({ name }) => !isWritten(name),
    );
    const headers = left.map((each): Offer => ({
      name: each.name,
      kind: "operation",
      detail: headerOf(each),
      text: `${headerOf(each)} = `,
    }));
    return [...headers, ...ends];
  }

  // A scope that has just been closed holds no longer, and one that an error has cut short still does.
  const isCloser = [")", "}", "END"].includes(kind);
  const locals = mentions.scopes
    .filter((each) => each.start <= previous.start && previous.end + Number(isCloser) <= each.end)
    .reverse()
    .flatMap((each) => [...each.names.values()].filter(({ span }) => span.start !== start));
  const restricted = RESTRICTED.find((each) => each === clause);
  const isCalling = CALLING.test(clause);
  return [
    ...locals.map(offerOf),
    ...offered(names.filter((each) => !restricted || !whyHidden(each, restricted))),
    ...offered(isCalling ? [...(callable?.values() ?? []), ...(localOperations ?? [])] : []),
    ...offered(expander?.definitions.values()),
    ...keywords(RESERVED_WORDS.filter((each) => !OUTERMOST.includes(each))),
    ...ends,
  ];
}

function keywords(words: readonly string[]): Offer[] {
  return words.map((name) => {
    const operator = FUNCTIONS.get(name) ?? NULLARY.get(name);
    return operator
      ? { name, kind: "keyword", detail: OPERATORS[operator].meaning }
      : offerOfKeyword(name, entryFor(name));
  });
}

/** The words that can stand in a formula. */
export const wordsOfFormulas = (): Offer[] =>
  keywords([
    ...NULLARY.keys(),
    ...FUNCTIONS.keys(),
    "or",
    "mod",
    "SIGMA",
    "PI",
    "UNION",
    "INTER",
    "rec",
  ]);
