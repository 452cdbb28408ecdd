// Every place at which one thing is named. An operation and its refinement are one thing, as is all that is tied.

import { identityOf, type Knowledge, type Meaning, type Span } from "@b-machines/language";
import { languageOf } from "./files.ts";
import type { Readings } from "./readings.ts";

export interface Reference extends Span {
  readonly meaning: Meaning;
  readonly isDeclaration: boolean;
}

export interface References {
  /** The files that could name it, or be changed in meaning by another name for it. */
  readonly files: readonly string[];
  readonly references: readonly Reference[];
}

export async function referencesTo(
  meaning: Meaning,
  from: string,
  readings: Readings,
): Promise<References> {
  let declarations = new Map([[identityOf(meaning), meaning]]);
  for (;;) {
    const homes = [from, ...[...declarations.values()].map(({ span }) => span.source.file)];
    const files = await filesAround([...new Set(homes)], from, readings);
    const known = [];
    for (const file of files) known.push(await readings.knowledge.of(file));
    const tied = tiedTo(declarations, known);
    const isSettled = [...tied.values()].every(({ span }) => homes.includes(span.source.file));
    declarations = tied;
    if (isSettled) return { files, references: known.flatMap((each) => referencesIn(each, tied)) };
  }
}

/** Those that need these files, and the definition files in which those machines' names can stand. */
async function filesAround(homes: readonly string[], from: string, readings: Readings) {
  if (languageOf(from) === "hoare") return [from];
  const files = new Set(await readings.usersOf(homes, from));
  for (const user of [...files].filter((each) => languageOf(each) === "machine"))
    for (const file of (await readings.reader.of(user)).meanings?.definitionFiles ?? [])
      files.add(file);
  return [...files];
}

export function tiedTo(
  declarations: ReadonlyMap<string, Meaning>,
  known: readonly Pick<Knowledge, "ties">[],
): Map<string, Meaning> {
  const neighbours = new Map<string, Meaning[]>();
  for (const [one, other] of known.flatMap(({ ties }) => [
    ...ties,
    ...ties.map((tie) => [tie[1], tie[0]] as const),
  ]))
    neighbours.set(identityOf(one), [...(neighbours.get(identityOf(one)) ?? []), other]);
  const tied = new Map(declarations);
  for (const identity of tied.keys())
    for (const each of neighbours.get(identity) ?? [])
      if (!tied.has(identityOf(each))) tied.set(identityOf(each), each);
  return tied;
}

export function referencesIn(
  { source, mentions }: Pick<Knowledge, "mentions"> & Pick<Span, "source">,
  declarations: ReadonlyMap<string, Meaning>,
): Reference[] {
  return mentions
    .filter(({ meaning }) => declarations.has(identityOf(meaning)))
    .map((each) => ({
      source,
      ...each,
      isDeclaration: isDeclaredAt(each.meaning, source.file, each.start),
    }));
}

export const isDeclaredAt = ({ span }: Meaning, file: string, offset: number): boolean =>
  span.source.file === file && span.start === offset;
