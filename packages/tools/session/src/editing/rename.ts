// Gives a thing another name in every file. The changed files are read again, and the renaming is refused unless
// every name in them still stands for what it did.

import { highlightProgram } from "@b-machines/hoare";
import { excerpt, InputError, type Diagnostic } from "@b-machines/kernel";
import {
  baseName,
  highlight,
  locate,
  stemOf,
  withoutPrefix,
  type Knowledge,
  type Meaning,
  type NameKind,
  type Span,
  type TextEdit,
} from "@b-machines/language";
import { languageOf, type Files } from "./files.ts";
import { Readings } from "./readings.ts";
import { referencesTo, type References } from "./references.ts";

export interface Renaming {
  readonly edits: readonly TextEdit[];
  /** A machine's file takes its new name, after the edits. */
  readonly move?: { readonly from: string; readonly to: string };
}

const FIXED: Partial<Record<NameKind, string>> = {
  field: "a record's field is part of a type, and is declared nowhere",
  prefix: "a prefix can stand for one copy of a machine in files that do not name each other",
  file: "it is a file",
  "library function": "it belongs to ProB's library",
};

/** Tools look for a definition by such a name. */
const READ_BY_TOOLS =
  /^(?:(GOAL|SCOPE)$|(ASSERT_[LC]TL)|(SET_PREF_|EXTERNAL_|SAMPLES_|SMALL_|scope_).*)/;
const roleOf = (name: string) => READ_BY_TOOLS.exec(name)?.[0];

const LOCAL: readonly NameKind[] = [
  "input",
  "output",
  "bound variable",
  "local variable",
  "definition's parameter",
];

const refusal = (message: string) => new InputError({ code: "bad-rename", message });
const at = (span: Span) => `${baseName(span.source.file)}:${locate(span).line}`;

/** Throws an `InputError` if the thing can have no other name. */
export function requireRenamable({ name, kind, span }: Meaning, files: Files): void {
  const reason =
    FIXED[kind] ??
    (files.isReadOnly(span.source.file) &&
      `it is declared in ${baseName(span.source.file)}, which is built in, installed or linked`);
  if (reason) throw refusal(`${name} cannot be renamed: ${reason}`);
}

/** Throws an `InputError` that says what is in the way. */
export async function rename(
  meaning: Meaning,
  name: string,
  from: string,
  readings: Readings,
): Promise<Renaming> {
  const { files } = readings;
  requireRenamable(meaning, files);
  const [only, more] = (languageOf(from) === "hoare" ? highlightProgram : highlight)(name);
  if (only?.kind === "keyword" && !more) throw refusal(`${name} is a keyword. Choose another name`);
  if (only?.kind !== "name" || more || name.includes("."))
    throw refusal(
      `"${excerpt(name)}" is no name. A name is a letter, and then any letters, digits and _`,
    );
  if (name === withoutPrefix(meaning.name)) return { edits: [] };

  const role = roleOf(meaning.name) ?? roleOf(name);
  if (meaning.kind === "definition" && role && roleOf(meaning.name) !== roleOf(name))
    throw refusal(
      `the tools read a definition that is named ${role}, so this would change what they do`,
    );

  const found = await referencesTo(meaning, from, readings);
  const fixed = found.references.find(({ source }) => files.isReadOnly(source.file));
  if (fixed)
    throw refusal(
      `${meaning.name} cannot be renamed: it is written at ${at(fixed)}, which is built in, installed or linked`,
    );
  const edits = found.references.map(({ source, start, end }) => ({
    source,
    start,
    end,
    text: name,
  }));
  await requireFree(name, found, readings);
  const renaming = {
    edits,
    ...(meaning.kind === "machine" && moveOf(meaning, name, found, files)),
  };
  await requireSameMeaning(name, renaming, found.files, readings);
  return renaming;
}

/** Some clashes, such as that of an operation and a variable, change no meaning here and are refused by other tools. */
async function requireFree(name: string, { references }: References, readings: Readings) {
  const spaceOf = ({ kind }: Meaning) =>
    LOCAL.includes(kind) || FIXED[kind] ? undefined : kind === "machine";
  const distinct = new Map(
    references.map((each) => [`${each.source.file} ${each.meaning.name}`, each]),
  );
  for (const { source, meaning } of distinct.values()) {
    const full = meaning.name.slice(0, meaning.name.lastIndexOf(".") + 1) + name;
    const { mentions } = await readings.knowledge.of(source.file);
    const rival = mentions.find(
      ({ meaning: other }) => other.name === full && spaceOf(other) === spaceOf(meaning),
    );
    if (rival && spaceOf(meaning) !== undefined)
      throw refusal(
        `there is already the ${rival.meaning.kind} ${full}, at ${at(rival.meaning.span)}`,
      );
  }
}

function moveOf({ name: old, span }: Meaning, name: string, found: References, files: Files) {
  const from = span.source.file;
  for (const file of found.files) {
    const taken = [".mch", ".ref", ".imp"].map((ending) => files.find(name + ending, file));
    const rival = [...taken, languageOf(file) === "scenario" && files.machineOf(name, file)].find(
      (each) => each && each !== from,
    );
    if (rival) throw refusal(`there is already a machine in ${baseName(rival)}`);
  }
  return stemOf(from) === old ? { move: { from, to: withStem(from, old, name) } } : {};
}

/** A path whose file has the `old` name gets the other. */
function withStem(path: string, old: string, name: string): string {
  const start = path.length - baseName(path).length;
  return stemOf(path) === old ? path.slice(0, start) + name + path.slice(start + old.length) : path;
}

async function requireSameMeaning(
  name: string,
  { edits, move }: Renaming,
  affected: readonly string[],
  before: Readings,
) {
  const { files } = before;
  const texts = editedTexts(edits);
  // A file that moves keeps its place in the copy, and is found there by its new name.
  const formerly = (path: string) => (move ? withStem(path, name, stemOf(move.from)) : path);
  const edited: Files = {
    read: async (file) => texts.get(file) ?? (await files.read(file)),
    find: (path, from) => files.find(formerly(path), from),
    machineOf: (path, from) => files.machineOf(path && formerly(path), from),
    all: (from) => files.all(from),
    beside: (file) => files.beside(file),
    isReadOnly: (file) => files.isReadOnly(file),
  };
  const after = new Readings(edited, before.rules);
  const moved = movedBy(edits);
  for (const file of affected) {
    const faults = (await faultsOf(file, after)).filter(({ code }) => code !== "file-name");
    const fault = newFault(await faultsOf(file, before), faults);
    if (fault)
      throw refusal(
        `${name} would clash at ${baseName(fault.file ?? file)}:${fault.line ?? 1}: ${fault.message}`,
      );
    // A machine has no scope in which another name could hide it.
    if (move) continue;
    const [old, now] = [await before.knowledge.of(file), await after.knowledge.of(file)];
    const [was, is] = [bindingsOf(old, moved), bindingsOf(now, ({ start }) => start)];
    const changed = [...is, ...was].find(([binding]) => !was.has(binding) || !is.has(binding));
    if (changed)
      throw refusal(
        `${name} would clash at ${at(changed[1])}, where a name would stand for something else`,
      );
  }
}

/** The new text of each file that the edits change. */
export function editedTexts(edits: readonly TextEdit[]): Map<string, string> {
  const texts = new Map<string, string>();
  for (const { source, start, end, text } of edits
    .toReversed()
    .sort((one, other) => other.start - one.start)) {
    const whole = texts.get(source.file) ?? source.text;
    texts.set(source.file, whole.slice(0, start) + text + whole.slice(end));
  }
  return texts;
}

/** From the start of a span to where that is after the edits. */
function movedBy(edits: readonly TextEdit[]): (span: Span) => number {
  return ({ source, start }) =>
    edits.reduce(
      (offset, edit) =>
        edit.end <= start && edit.source.file === source.file
          ? offset + edit.text.length - (edit.end - edit.start)
          : offset,
      start,
    );
}

/** Each place with the declaration that it means, and each tie, as text that can be compared. */
function bindingsOf(
  known: Knowledge & Pick<Span, "source">,
  offsetOf: (span: Span) => number,
): Map<string, Span> {
  const pairs = [
    ...known.mentions.map(
      ({ start, end, meaning }) => [{ source: known.source, start, end }, meaning.span] as const,
    ),
    ...known.ties.map(([one, other]) => [one.span, other.span] as const),
  ];
  return new Map(
    pairs.map((pair) => [
      pair.map((span) => `${span.source.file}:${offsetOf(span)}`).join(" "),
      pair[0],
    ]),
  );
}

/** A machine's are found past its syntax errors, which would hide them from its diagnostics. */
async function faultsOf(file: string, readings: Readings): Promise<readonly Diagnostic[]> {
  return languageOf(file) === "machine"
    ? (await readings.reader.of(file)).faults
    : (await readings.diagnosis.of(file)).diagnostics;
}

/** A name has no line break, so every fault stays on its line. */
function newFault(old: readonly Diagnostic[], now: readonly Diagnostic[]): Diagnostic | undefined {
  const like = (fault: Diagnostic) => (other: Diagnostic) =>
    other.code === fault.code && other.file === fault.file && other.line === fault.line;
  return now.find((each) => now.filter(like(each)).length > old.filter(like(each)).length);
}
