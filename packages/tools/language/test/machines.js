import { knowledgeOf, readerOf } from "../src/editing/reading.ts";
import { fileOf } from "../src/source.ts";
import { typecheck } from "../src/specification.ts";

export const LIBRARY = {
  "Lib.mch": `MACHINE Lib SETS KIND = {plain} CONSTANTS limit PROPERTIES limit = 2
    VARIABLES level INVARIANT level : NAT INITIALISATION level := 0
    OPERATIONS up = level := 1; now <-- get = now := level END`,
  "Seer.mch": "MACHINE Seer SEES Lib END",
  "Owner.mch": "MACHINE Owner INCLUDES in.Lib PROMOTES in.get END",
  "Box.mch": `MACHINE Box(ITEM, room) CONSTRAINTS room : NAT VARIABLES held INVARIANT held <: ITEM
    INITIALISATION held := {} OPERATIONS put(it) = PRE it : ITEM THEN held := {it} END END`,
};

/** The file has the ending for the text's first word, unless a test gives another. */
export const mainFileOf = (text, { ending } = {}) =>
  ending ? `Main.${ending}` : fileOf("Main", /^(REFINEMENT|IMPLEMENTATION)\b/.exec(text)?.[0]);

function asMain(text, { files = {}, atelierB = false, ending } = {}) {
  const main = mainFileOf(text, { ending });
  const all = new Map(Object.entries({ ...LIBRARY, ...files, [main]: text }));
  const find = async (file) => (all.has(file) ? { file, text: all.get(file) } : undefined);
  return [
    { file: main, text },
    { find, atelierB },
  ];
}

/** Checks a text as Main, among some other files. */
export const check = (text, options) => typecheck(...asMain(text, options));

/** What an editor knows of a text as Main, and the `meanings` from which it knows that. */
export async function names(text, options) {
  const [source, loading] = asMain(text, options);
  const reader = await readerOf(source, loading);
  return { ...knowledgeOf(source, [reader]), meanings: reader.meanings };
}

export const machine = (clauses) => `MACHINE Main ${clauses} END`;

const STATE = `VARIABLES xx, ss, ff INVARIANT xx : NAT & ss <: NAT & ff : NAT +-> NAT
  INITIALISATION xx, ss, ff := 0, {}, {}`;

export const operation = (body) => `${STATE} OPERATIONS op = ${body}`;
