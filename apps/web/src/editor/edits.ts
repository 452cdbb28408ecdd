// Changes that a tool makes to one file at the user's request. They can be undone, as typing can.

import type { Source, TextEdit } from "@b-machines/language";
import { editedTexts } from "@b-machines/session";
import { sharedEnds } from "../hood/shortened.ts";

export interface Requested extends Source {
  /** The text that the edits were made for. */
  readonly before: string;
  readonly edits: readonly TextEdit[];
}

/** There is none if the file is no longer as it was when the edits were made for it. */
export function requestedBy(
  edits: readonly TextEdit[],
  files: readonly Source[],
): Requested | undefined {
  const [{ source } = {}] = edits;
  if (!source || !files.some(({ file, text }) => file === source.file && text === source.text))
    return undefined;
  const { file, text: before } = source;
  return { file, text: editedTexts(edits).get(file) ?? before, before, edits };
}

/** It leaves out what the texts share at both ends, so the cursor stays where it is. */
export function editBetween(source: Source, text: string): TextEdit {
  const { from, tail } = sharedEnds(source.text, text);
  const end = source.text.length - tail;
  return { source, start: from, end, text: text.slice(from, text.length - tail) };
}
