// A syntax error can hide a use of a name, or the link through which a file sees it.

import {
  baseName,
  itemAt,
  placed,
  stemOf,
  withoutPrefix,
  type Source,
  type Span,
} from "@b-machines/language";
import { answerOf } from "../refusals.ts";
import { highlightFile } from "./colours.ts";
import { languageOf, sourceIn } from "./files.ts";
import type { Readings } from "./readings.ts";
import type { References } from "./references.ts";

/** A place in a machine with a syntax error at which the name is written, and might mean what was `found`. */
export async function unreadUseOf(
  name: string,
  found: References,
  from: string,
  readings: Readings,
): Promise<Span | undefined> {
  const { files } = readings;
  const machines = found.files.filter((file) => languageOf(file) === "machine");
  for (const file of files.all(from).filter((each) => languageOf(each) === "machine")) {
    const { value: source } = await answerOf(() => sourceIn(files, file));
    if (!source?.text.includes(name)) continue;
    const isUser = machines.includes(file);
    const mayLink = (machine: string) =>
      placesOf(stemOf(machine), source).length > 0 &&
      files.find(baseName(machine), file) === machine;
    if (!isUser && !machines.some(mayLink)) continue;
    const { reader, diagnostics } = await readings.diagnosis.of(file);
    const isBroken =
      !reader &&
      diagnostics.some(
        (each) => each.file === file && !each.severity && each.code !== "error-elsewhere",
      );
    if (!isBroken) continue;
    const { mentions } = await readings.knowledge.of(file);
    const unread = placesOf(name, source).find(
      ({ end }) => !isUser || itemAt(mentions, end - 1)?.end !== end,
    );
    if (unread) return unread;
  }
  return undefined;
}

/** Where a name is written outside comments and strings, with any prefix. */
function placesOf(name: string, source: Source): Span[] {
  return placed(highlightFile(source))
    .filter(({ kind, text }) => (kind === "name" || kind === "plain") && text.includes(name))
    .flatMap(({ text, start }) =>
      Array.from(text.matchAll(/[\p{L}\d_.]+/gu))
        .filter(([word]) => withoutPrefix(word) === name)
        .map(({ 0: word, index }) => ({
          source,
          start: start + index,
          end: start + index + word.length,
        })),
    );
}
