// A scenario file's lines by their offsets, whatever errors it has.

import { InputError } from "@b-machines/kernel";
import { lineStartsOf, type Range, type Source } from "@b-machines/language";
import { highlightScenarios } from "../file/highlight.ts";
import { linesOf } from "../file/lines.ts";
import { keywordOf } from "../file/parse.ts";

/** A line, with those on which it goes on. Its range leaves out the comments around it. */
export interface Statement extends Range {
  readonly line: number;
  /** A call has none. */
  readonly keyword: string | undefined;
  /** What follows the keyword, with spaces in place of its comments. */
  readonly rest: Range & { readonly text: string };
}

export function statementsOf(source: Source): Statement[] {
  const bare = highlightScenarios(source.text)
    .map(({ kind, text }) => (kind === "comment" ? text.replace(/[^\r\n]/g, " ") : text))
    .join("");
  const offsets = lineStartsOf(bare);
  return firstLinesOf(source, offsets.length).flatMap((line, index, all) => {
    const from = offsets[line - 1] ?? 0;
    const whole = bare.slice(from, offsets[(all[index + 1] ?? Infinity) - 1]).trimEnd();
    const [text, end] = [whole.trimStart(), from + whole.length];
    // A keyword that is still alone on its line is one all the same.
    const { keyword, rest } = keywordOf(`${text} `);
    const after = keyword === undefined ? text : rest.trimEnd();
    if (text === "") return [];
    return {
      line,
      start: end - text.length,
      end,
      keyword,
      rest: { text: after, start: end - after.length, end },
    };
  });
}

/** While a bracket is not closed, each line stands by itself. */
function firstLinesOf(source: Source, count: number): number[] {
  try {
    return linesOf(source).map(({ line }) => line);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return Array.from({ length: count }, (_, index) => index + 1);
  }
}

/** The name or the path after `machine`. */
export function machineNamedIn(statements: readonly Statement[]): Statement["rest"] | undefined {
  const { rest } = statements.find(({ keyword }) => keyword === "machine") ?? {};
  if (!rest || !/^".*"$/.test(rest.text)) return rest;
  return { text: rest.text.slice(1, -1), start: rest.start + 1, end: rest.end - 1 };
}

/** The file with blank lines in place of every scenario but the one that begins on a line. */
export function withOnlyScenario(source: Source, line: number): Source {
  const statements = statementsOf(source);
  const headings = statements.filter(({ keyword }) => keyword === "scenario");
  const at = headings.findIndex((each) => each.line === line);
  const [first, own, next] = [headings[0], headings[at], headings[at + 1]];
  if (!first || !own) return source;
  const { file, text } = source;
  const blank = text.slice(first.start, own.start).replace(/[^\r\n]/g, "");
  return { file, text: text.slice(0, first.start) + blank + text.slice(own.start, next?.start) };
}
