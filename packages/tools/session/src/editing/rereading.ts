// Makes a renaming on a copy of the files, and reads that again, to see whether every name still stands for what it did.

import type { Diagnostic } from "@b-machines/kernel";
import {
  baseName,
  isComponentFile,
  locate,
  stemOf,
  type Knowledge,
  type Span,
  type TextEdit,
} from "@b-machines/language";
import { languageOf, type Files } from "./files.ts";
import { Readings } from "./readings.ts";

export interface Renaming {
  readonly edits: readonly TextEdit[];
  /** A machine's file takes its new name, after the edits. */
  readonly move?: { readonly from: string; readonly to: string };
}

export const at = (span: Span): string => `${baseName(span.source.file)}:${locate(span).line}`;

/** The name or the path of the machine that has the `old` name, with the other. */
export function withStem(path: string, old: string, name: string): string {
  const start = path.length - baseName(path).length;
  const isMachine = isComponentFile(path) || baseName(path) === old;
  return isMachine && stemOf(path) === old
    ? path.slice(0, start) + name + path.slice(start + old.length)
    : path;
}

/** Why the renaming would change what the `affected` files mean, if it would. */
export async function clashAfter(
  name: string,
  { edits, move }: Renaming,
  affected: readonly string[],
  before: Readings,
): Promise<string | undefined> {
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
      return `${name} would clash at ${baseName(fault.file ?? file)}:${fault.line ?? 1}: ${fault.message}`;
    // A machine has no scope in which another name could hide it.
    if (move) continue;
    const [old, now] = [await before.knowledge.of(file), await after.knowledge.of(file)];
    const [was, is] = [bindingsOf(old, moved), bindingsOf(now, ({ start }) => start)];
    const changed = [...is, ...was].find(([binding]) => !was.has(binding) || !is.has(binding));
    if (changed)
      return `${name} would clash at ${at(changed[1])}, where a name would stand for something else`;
  }
  return undefined;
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
