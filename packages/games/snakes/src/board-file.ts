// The lines of a board file, as people type them or a spreadsheet saves them.

import { excerpt, type Diagnostic } from "@b-machines/kernel";

export interface Jump {
  readonly kind: "snake" | "ladder";
  readonly from: number;
  readonly to: number;
  readonly line: number;
}

const SEPARATORS = /\|?->|-->|=>|\s-\s|(?<=\d)-(?=\d)|[\s,;:|"'“”‘’()>→↦–]/u;
/** `#N/A`, `#REF!` and their like are a spreadsheet's broken cells, not comments. */
const COMMENT = /#(?!N\/A|[A-Z/0]+[!?])/;
const WHOLE_NUMBER = /^[-+]?\d{1,15}(\.0*)?$/;
const KIND = /^(snake|ladder)s?$/;
const FROM = /^(from|start)$/;
const TO = /^(to|end)$/;

/** Finds the jumps, and what is wrong with any line on its own. */
export function readJumps(text: string): { jumps: Jump[]; diagnostics: Diagnostic[] } {
  const jumps: Jump[] = [];
  const diagnostics: Diagnostic[] = [];
  let columns: "from,to" | "to,from" | undefined;
  let hasNotes = false;

  for (const [index, written] of text.split(/\r\n|\r|\n/).entries()) {
    const line = index + 1;
    const content = (written.split(COMMENT)[0] ?? "").trim();
    const all = content.normalize("NFKC").toLowerCase().split(SEPARATORS).filter(Boolean);
    const cells: string[] = hasNotes ? withoutNotes(all) : all;
    const numbers = cells.filter((cell) => WHOLE_NUMBER.test(cell)).map(Number);
    const kinds = cells.filter((cell) => KIND.test(cell));
    const words = cells.filter((cell) => !WHOLE_NUMBER.test(cell) && !KIND.test(cell));
    const [from, to] = columns === "to,from" ? numbers.toReversed() : numbers;
    const say = (code: string, problem: string) => ({
      code,
      message: `"${excerpt(content)}" ${problem}`,
      line,
    });

    if (cells.length === kinds.length) continue;
    if (from !== undefined && to !== undefined && isJump(numbers, kinds, words)) {
      const labelled = kinds[0] ?? (to < from ? "snake" : "ladder");
      jumps.push({ kind: labelled.startsWith("snake") ? "snake" : "ladder", from, to, line });
    } else if (
      numbers.length === 0 &&
      (columnsOf(words) || jumps.length === 0) &&
      !/\d/.test(content)
    ) {
      columns = columnsOf(words) ?? columns;
      if (columnsOf(words)) hasNotes = !/^(from|start|to|end|type|kind)$/.test(words.at(-1) ?? "");
    } else if (jumps.length === 0 && !columns && readsAsTitle(content, words)) {
      diagnostics.push({ ...say("title-row", "is taken to be a title"), severity: "warning" });
    } else {
      diagnostics.push(say("bad-jump", "is not a jump: write two whole numbers, as in 16,13"));
    }
  }

  if (jumps.length === 0 && !columns && diagnostics.every(({ severity }) => severity)) {
    const message =
      "it has no jumps. Write one a line, as in 16,13, or only from,to for a plain board";
    return { jumps, diagnostics: [{ code: "no-jumps", message }] };
  }
  return { jumps, diagnostics };
}

/** Where the header names a further column, whatever follows the second number belongs to it. */
function withoutNotes(cells: string[]): string[] {
  const [, second] = cells.flatMap((cell, index) => (WHOLE_NUMBER.test(cell) ? index : []));
  return second === undefined ? cells : cells.slice(0, second + 1);
}

function isJump(numbers: number[], kinds: string[], words: string[]): boolean {
  const onlyFillers = words.every((word) => FROM.test(word) || TO.test(word));
  return numbers.length === 2 && kinds.length <= 1 && onlyFillers && columnsOf(words) !== "to,from";
}

function columnsOf(words: string[]): "from,to" | "to,from" | undefined {
  const from = words.findIndex((word) => FROM.test(word));
  const to = words.findIndex((word) => TO.test(word));
  if (from < 0 || to < 0) return undefined;
  return from < to ? "from,to" : "to,from";
}

/** A first line with digits in it may be a mistyped jump, which must not be dropped. */
function readsAsTitle(content: string, words: string[]): boolean {
  const realWords = words.filter((word) => /^\p{L}{2}/u.test(word));
  const hasTwoNumbers = /(^|[\s,;])-?\d+"?\s*([\s,;]|->)\s*"?-?\d+"?($|[\s,;])/.test(content);
  const startsLikeAJump =
    /^[\s",;]*(\S+[,;\t]\s*"?\d|((snake|ladder)\W+)?\d+\s*"?([,;\t]|->))/i.test(content);
  return realWords.length > 0 && !hasTwoNumbers && !startsLikeAJump;
}
