// What an editor knows of a scenario file. Its names are those of its machine.

import {
  explanationOfKeyword,
  highlight,
  inPath,
  itemAt,
  knowledgeOfFormula,
  offerOfKeyword,
  outlineItem,
  placed,
  startOfWord,
  withPrefixes,
  wordsOfFormulas,
  type Entry,
  type Explanation,
  type Knowledge,
  type Meaning,
  type Meanings,
  type Mention,
  type Offers,
  type OutlineItem,
  type Piece,
  type Source,
} from "@b-machines/language";
import { highlightScenarios } from "../file/highlight.ts";
import { asFormula } from "../file/lines.ts";
import { SIZE_NAMES } from "../file/settings.ts";
import { machineNamedIn, statementsOf, type Statement } from "./statements.ts";

// prettier-ignore
const WORDS = new Map(Object.entries<Entry>({
  machine: ["machine Lift.mch", "The machine on which the scenarios run: a path from this file, or a built-in name."],
  set: ["set gridSize = 3", "Gives a constant or a size another value in every scenario of this file."],
  scenario: ["scenario its name", "Begins a run from the initial state."],
  refused: ["refused Move(7)", "The machine must not accept this call."],
  assert: ["assert P", "P must be true of the state here."],
  "-->": ["Move(2) --> up_a_ladder, _", "The outputs that the call must give. _ stands for any one."],
}));

const isProse = ({ keyword }: Statement) => keyword === "machine" || keyword === "scenario";
export const isCall = ({ keyword }: Statement): boolean =>
  keyword === undefined || keyword === "refused";

export function namesWrittenIn(statement: Statement): Piece[] {
  if (isProse(statement)) return [];
  return placed(highlight(asFormula(statement.rest.text)), statement.rest.start).filter(
    ({ kind }) => kind === "name",
  );
}

export function knowledgeOfScenarios(source: Source, machine: Meanings | undefined): Knowledge {
  const statements = statementsOf(source);
  const named = machineNamedIn(statements);
  return {
    mentions: [
      ...(named && machine ? inPath(named, machine.itself) : []),
      ...statements.flatMap((each) => mentionsIn(source, each, machine)),
    ].sort((one, other) => one.start - other.start),
    ties: [],
    outline: outlineOf(statements),
    offersAt: (offset) => offersAt(source, offset, statements, machine),
    explanationAt(offset) {
      const statement = itemAt(statements, offset);
      return statement && explanationIn(statement, offset);
    },
  };
}

function mentionsIn(
  source: Source,
  statement: Statement,
  machine: Meanings | undefined,
): Mention[] {
  if (isProse(statement)) return [];
  const formula = { file: source.file, text: asFormula(statement.rest.text) };
  const shift = statement.rest.start;

  const inFile = (meaning: Meaning) => {
    const { source: own, start, end } = meaning.span;
    if (own.file !== source.file) return meaning;
    return { ...meaning, span: { source, start: start + shift, end: end + shift } };
  };
  const byEnd = new Map(
    knowledgeOfFormula(formula, machine).mentions.map(({ end, meaning }) => [end + shift, meaning]),
  );
  return namesWrittenIn(statement).flatMap(({ text, start, end }) => {
    const found = byEnd.get(end);
    // A literal may be an element, and a setting a constant, of a machine that the main one cannot see.
    const meaning =
      isCall(statement) && start === shift
        ? machine?.offered(text)
        : found && found.kind !== "operation"
          ? inFile(found)
          : machine?.below(text);
    if (meaning) return withPrefixes({ start, end, meaning }, text, machine);
    // An element of a deferred set is written as the set's name and a number.
    const [set] = Array.from(text.matchAll(/(?=\d+$)/g), ({ index }) =>
      machine?.below(text.slice(0, index)),
    ).filter((each) => each?.kind === "set");
    return set ? { start, end: start + set.name.length, meaning: set } : [];
  });
}

function outlineOf(statements: readonly Statement[]): OutlineItem[] {
  const items: OutlineItem[] = [];
  for (const statement of statements) {
    const { keyword, rest, end } = statement;
    const open = keyword === "scenario" ? undefined : items.pop();
    if (open) items.push({ ...open, end });
    else if (keyword === "scenario")
      items.push(outlineItem(rest.text || keyword, keyword, rest, statement));
  }
  return items;
}

function explanationIn(statement: Statement, offset: number): Explanation | undefined {
  const { keyword, start, rest } = statement;
  if (keyword !== undefined && offset < rest.start)
    return explanationOfKeyword({ start, end: start + keyword.length }, WORDS.get(keyword));
  if (isProse(statement)) return undefined;
  const formula = { file: "", text: asFormula(statement.rest.text) };
  const found = knowledgeOfFormula(formula, undefined).explanationAt(offset - rest.start);
  if (!found) return undefined;
  const [from, to] = [found.start + rest.start, found.end + rest.start];
  const isOwn = isCall(statement) || keyword === "set";
  if (isOwn && found.code === "a --> b")
    return explanationOfKeyword({ start: from, end: to }, WORDS.get("-->"));
  return isOwn && ["a(b)", "a , b", "a = b"].includes(found.code)
    ? undefined
    : { ...found, start: from, end: to };
}

function offersAt(
  { text }: Source,
  offset: number,
  statements: readonly Statement[],
  machine: Meanings | undefined,
): Offers | undefined {
  const start = startOfWord(text, offset);
  // With one more letter, the place is in the comment or the string if it is in one at all.
  if (
    ["comment", "literal"].includes(
      highlightScenarios(`${text.slice(0, offset)}x`).at(-1)?.kind ?? "",
    )
  )
    return undefined;
  const lineStart =
    Math.max(text.lastIndexOf("\n", start - 1), text.lastIndexOf("\r", start - 1)) + 1;
  const statement = statements.findLast((each) => each.start < start && each.end > lineStart);
  const keywords = (...names: string[]) =>
    names.map((name) => offerOfKeyword(name, WORDS.get(name)));
  const calls = machine?.offersOf(machine.machine.operations.values()) ?? [];
  const values = machine?.offersOf(machine.machine.scope.names.values()) ?? [];

  if (!statement) {
    const hasBegun = statements.some((each) => each.keyword === "scenario" && each.end < start);
    return {
      start,
      offers: hasBegun
        ? [...calls, ...keywords("assert", "refused", "scenario")]
        : keywords("machine", "set", "scenario"),
    };
  }
  const { keyword } = statement;
  if (keyword === "scenario") return undefined;
  if (keyword === "machine") return { start, offers: [], wantsMachine: true };
  if (keyword === "refused" && text.slice(statement.start, start).trim() === keyword)
    return { start, offers: calls };
  if (keyword === "set" && !text.slice(statement.start, start).includes("="))
    return {
      start,
      offers: [
        ...values.filter(({ kind }) => kind === "constant"),
        ...keywords(...SIZE_NAMES.map(([name]) => name)),
      ],
    };
  return { start, offers: [...values, ...wordsOfFormulas()] };
}
