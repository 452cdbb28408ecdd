// The names that stand inside a comment or a string: in a hint for the prover, a temporal formula, or a file's path.

import { baseName, stemOf, type Source } from "../source.ts";
import type { Range } from "../syntax/lossless.ts";
import { PLAIN_WORD } from "../syntax/strings.ts";
import { itemAt, type Meaning, type Mention } from "./knowledge.ts";
import type { Leaf } from "./leaves.ts";
import type { Meanings } from "./meanings.ts";
import { withPrefixes, type Mentions } from "./mentions.ts";

const NAME = new RegExp(`(?<![@'\\p{L}\\d_])${PLAIN_WORD}(?:\\.${PLAIN_WORD})*`, "gu");
const HINT = /^\/[/*]\s*@\s*(?:cases|instance|induction)\b/;
const FILE = /^\/\*@\s*file\b/;
const TEMPORAL = /^ASSERT_[LC]TL/;

interface Setting {
  readonly source: Source;
  readonly mentions: Mentions;
  readonly reader: Meanings;
  /** The definition files that were read. */
  readonly files: readonly Source[];
}

export function embeddedIn(leaves: readonly Leaf[], setting: Setting): Mention[] {
  const { source, mentions, reader, files } = setting;
  return leaves.flatMap((leaf, index) => {
    const inComments = leaf.trivia.flatMap((each) => {
      if (HINT.test(each.text)) return namesIn(each, (name) => inHint(name, leaf, setting), reader);
      const named =
        FILE.test(each.text) && itemAt(mentions.all, leaves[index - 1]?.unit.start ?? -1);
      const link = named && reader.linkAt(named.start);
      return link ? inPath(each, link) : [];
    });
    if (leaf.kind !== "string" || leaf.clause !== "DEFINITIONS") return inComments;
    if (TEMPORAL.test(source.text.slice(leaf.unit.start, leaf.start)))
      return [...inComments, ...namesIn(leaf, inTemporal(leaf.text, reader), reader)];
    const name = baseName(leaf.text.slice(1, -1));
    const file = leaf.unit.kind === "clause" && files.find((each) => baseName(each.file) === name);
    if (!file) return inComments;
    const span = { source: file, start: 0, end: 0 };
    const meaning = { name, kind: "file", signature: leaf.text, span } as const;
    return [...inComments, { start: leaf.start, end: leaf.end, meaning }];
  });
}

type Lookup = (name: string, index: number) => Meaning | undefined;

function namesIn(
  { start, text }: Range & { text: string },
  find: Lookup,
  reader: Meanings,
): Mention[] {
  return [...text.matchAll(NAME)].flatMap(({ 0: name, index }) => {
    const meaning = find(name, index);
    const range = { start: start + index, end: start + index + name.length };
    return meaning ? withPrefixes({ ...range, meaning }, name, reader) : [];
  });
}

/** A hint may name what is bound around it, or in the conjunct or the operation that follows it. */
function inHint(name: string, { start, unit }: Leaf, { mentions, reader }: Setting) {
  const local = (fits: (scope: Range) => boolean) =>
    mentions.scopes.filter((each) => each.names.has(name) && fits(each));
  const [around] = local((each) => each.start <= start && start < each.end).reverse();
  const [next] = local((each) => start < each.start && each.start < unit.end);
  return around?.names.get(name) ?? reader.value(name) ?? next?.names.get(name);
}

/** B stands in braces. Outside them a word is a name only where an operation or an argument can be. */
function inTemporal(text: string, reader: Meanings): Lookup {
  return (name, index) => {
    const [before, after] = [text.slice(0, index), text.slice(index + name.length)];
    if (before.split("{").length > before.split("}").length) return reader.value(name);
    const isListed = /[[(,]\s*$/.test(before) && /^\s*[\](),]/.test(after);
    return isListed ? (reader.operation(name) ?? reader.value(name)) : undefined;
  };
}

/** The machine's name in a path to its file, if the file is named after it. */
export function inPath({ start, text }: Range & { text: string }, meaning: Meaning): Mention[] {
  const { name, span } = meaning;
  const index = text.lastIndexOf(name);
  if (index < 0 || stemOf(span.source.file) !== name) return [];
  return [{ start: start + index, end: start + index + name.length, meaning }];
}
