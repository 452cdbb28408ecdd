// The names that stand inside a comment or a string: in a hint for the prover, a temporal formula, or a file's path.

import { baseName, stemOf, type Source } from "../source.ts";
import type { Range } from "../syntax/lossless.ts";
import { PLAIN_WORD } from "../syntax/strings.ts";
import { freeNamesIn } from "./formula.ts";
import { itemAt, type Meaning, type Mention } from "./knowledge.ts";
import type { Leaf } from "./leaves.ts";
import type { Meanings } from "./meanings.ts";
import { withPrefixes, type Mentions } from "./mentions.ts";

const HINT = /^\/[/*]\s*@\s*(?:cases|instance|induction)\b/;
const FILE = /^\/\*@\s*file\b/;
const TEMPORAL = /^ASSERT_[LC]TL/;
/** Outside braces, operations are named in square brackets, and in round ones after these words. */
const OPENS_OPERATIONS =
  /\[|\b(?:e|enabled|Av|available|deadlock|deterministic|controller|WF|SF|wf|sf)\s*\(/;
const TEMPORAL_PIECE = new RegExp(
  `(?<opener>${OPENS_OPERATIONS.source})|(?<name>${PLAIN_WORD}(?:\\.${PLAIN_WORD})*)|[^]`,
  "gu",
);

type Written = Pick<Range, "start"> & { readonly text: string };

interface Setting {
  readonly source: Source;
  readonly mentions: Mentions;
  readonly reader: Meanings;
  /** The definition files that were read. */
  readonly files: readonly Source[];
}

export function embeddedIn(leaves: readonly Leaf[], setting: Setting): Mention[] {
  const { mentions, reader } = setting;
  return leaves.flatMap((leaf, index) => {
    const inComments = leaf.trivia.flatMap((each) => {
      if (HINT.test(each.text)) return inHint(each, leaf, setting);
      const named =
        FILE.test(each.text) && itemAt(mentions.all, leaves[index - 1]?.unit.start ?? -1);
      const link = named && reader.linkAt(named.start);
      return link ? inPath({ ...each, text: each.text.replace(/"?\s*\*\/$/, "") }, link) : [];
    });
    const isDefined = leaf.kind === "string" && leaf.clause === "DEFINITIONS";
    return isDefined ? [...inComments, ...inString(leaf, setting)] : inComments;
  });
}

function inString(leaf: Leaf, { source, reader, files }: Setting): Mention[] {
  const { start, end, text, unit } = leaf;
  if (TEMPORAL.test(source.text.slice(unit.start, start))) return inTemporal(leaf, reader);
  const name = baseName(text.slice(1, -1));
  const file = unit.kind === "clause" && files.find((each) => baseName(each.file) === name);
  if (!file) return [];
  const span = { source: file, start: 0, end: 0 };
  return [{ start, end, meaning: { name, kind: "file", signature: text, span } }];
}

function mentionsOf({ start, text }: Written, meaning: Meaning | undefined, reader: Meanings) {
  return meaning ? withPrefixes({ start, end: start + text.length, meaning }, text, reader) : [];
}

function inFormula(
  formula: Written,
  find: (name: string) => Meaning | undefined,
  reader: Meanings,
) {
  return freeNamesIn(formula.text).flatMap(({ start, text }) =>
    mentionsOf({ start: formula.start + start, text }, find(text), reader),
  );
}

/** A hint may name what is bound around it, or in the conjunct or the operation that follows it. */
function inHint(hint: Written, { start, unit }: Leaf, { mentions, reader }: Setting): Mention[] {
  const around = mentions.scopes
    .filter((each) => each.start <= start && start < each.end)
    .reverse();
  const next = mentions.scopes.filter((each) => start < each.start && each.start < unit.end);
  const among = (scopes: typeof around, name: string) =>
    scopes.find(({ names }) => names.has(name))?.names.get(name);
  const text = hint.text.replace(HINT, (lead) => " ".repeat(lead.length)).replace(/\*\/$/, "");
  const find = (name: string) => among(around, name) ?? reader.value(name) ?? among(next, name);
  return inFormula({ start: hint.start, text }, find, reader);
}

/** A formula of B stands in each pair of braces. */
function inTemporal({ start, text: written }: Written, reader: Meanings): Mention[] {
  // Each escape becomes two characters that mean the same, so that the offsets stay.
  const text = written.replace(/\\([nrt"])/g, (_, escaped) => (escaped === '"' ? ' "' : "  "));
  const found: Mention[] = [];
  let [braces, from, brackets] = [0, 0, 0];
  for (const { 0: piece, index, groups = {} } of text.matchAll(TEMPORAL_PIECE)) {
    if (piece === "{" && braces++ === 0) from = index + 1;
    else if (piece === "}" && braces > 0 && --braces === 0) {
      const formula = { start: start + from, text: text.slice(from, index) };
      found.push(...inFormula(formula, (name) => reader.value(name), reader));
    } else if (braces > 0) continue;
    else if (groups["opener"] !== undefined || (piece === "(" && brackets > 0)) brackets++;
    else if ((piece === ")" || piece === "]") && brackets > 0) brackets--;
    else if (groups["name"] && brackets > 0) {
      const meaning = brackets === 1 ? reader.operation(piece) : reader.value(piece);
      found.push(...mentionsOf({ start: start + index, text: piece }, meaning, reader));
    }
  }
  return found;
}

/** The machine's name in a text that ends in the path of its file, or in that name, if the file is named after it. */
export function inPath({ start, text }: Written, meaning: Meaning): Mention[] {
  const { name, span } = meaning;
  const stem = text.replace(/\.(?:mch|ref|imp)$/i, "");
  if (!stem.endsWith(name) || stemOf(span.source.file) !== name) return [];
  return [{ start: start + stem.length - name.length, end: start + stem.length, meaning }];
}
