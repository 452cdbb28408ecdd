// A fix as changes to a file's text.

import type { Fix } from "../fixes.ts";
import { quoted } from "../reporter.ts";
import type { Source, Span } from "../source.ts";
import type { SyntaxNode } from "../syntax/lossless.ts";
import { syntaxTreeOf } from "../syntax/machine.ts";
import { leavesOf } from "./leaves.ts";

/** Text to put in place of a span. */
export interface TextEdit extends Span {
  readonly text: string;
}

export interface QuickFix {
  readonly title: string;
  readonly edits: readonly TextEdit[];
}

const WORD = /[\p{L}\d_]/u;
const PREDICATES = ["CONSTRAINTS", "PROPERTIES", "INVARIANT"];

/** The diagnostic is at an offset of the `source`. */
export function quickFixOf(fix: Fix, source: Source, offset: number): QuickFix | undefined {
  if ("clause" in fix) {
    const edits = additionOf(fix.clause, fix.text, source, offset);
    return edits && { title: `Add ${fix.text} to ${fix.clause}`, edits };
  }
  const {
    source: { file, text: whole },
    start,
    end,
  } = fix.span;
  const [old, text] = [
    quoted(fix.span),
    quoted({ source: { file, text: fix.text }, start: 0, end: Infinity }).trim(),
  ];
  const title = !text ? `Remove ${old}` : !old ? `Insert ${text}` : `Change ${old} to ${text}`;
  // `a||b` must not become `aorb`, nor `S ;` become `S  ||`.
  const [before = "", after = ""] = [whole[start - 1], whole[end]];
  const parted = (left = "", right = "") => (WORD.test(left) && WORD.test(right) ? " " : "");
  const padded = fix.text.startsWith(" ") && /\S/.test(after) ? `${fix.text} ` : fix.text;
  const own = /\s/.test(before) ? padded.trimStart() : padded;
  const spaced = own
    ? parted(before, own[0]) + own + parted(own.at(-1), after)
    : parted(before, after);
  return { title, edits: [{ source: { file, text: whole }, start, end, text: spaced }] };
}

function additionOf(
  clause: string,
  item: string,
  source: Source,
  offset: number,
): TextEdit[] | undefined {
  const { text } = source;
  const leaves = leavesOf(syntaxTreeOf(source));
  const [newLine = "\n"] = /\r\n|\r|\n/.exec(text) ?? [];
  const inserting = (at: number, inserted: string) => ({
    source,
    start: at,
    end: at,
    text: inserted,
  });
  const keyword = leaves.find((each) => each.kind === clause && each.unit.start === each.start);
  const header = leaves[0]?.unit;
  if (!keyword) {
    if (header?.kind !== "header") return undefined;
    const declaring = leaves.findLast(
      (each) => each.start <= offset && each.unit.kind === "clause",
    );
    const { end } = declaring && PREDICATES.includes(clause) ? declaring.unit : header;
    const [comment = ""] =
      /^[ \t]*(?:\/\/.*|\/\*.*?\*\/(?=[ \t]*[\r\n]))/.exec(text.slice(end, end + 1000)) ?? [];
    return [inserting(end + comment.length, `${newLine.repeat(2)}${clause} ${item}`)];
  }
  if (clause === "SEES") return [inserting(keyword.unit.end, `, ${item}`)];
  const [gap = " "] =
    /^[ \t]*(?:\r\n|\r|\n)[ \t]*/.exec(text.slice(keyword.end, keyword.end + 200)) ?? [];
  if (clause === "DEFINITIONS") return [inserting(keyword.end, `${gap}${item};`)];
  const loose = keyword.unit.children.find((each) => "children" in each && isLooserThanAnd(each));
  return [
    inserting(keyword.end, `${gap}${item} &`),
    ...(loose ? [inserting(loose.start, "("), inserting(loose.end, ")")] : []),
  ];
}

/** With `P &` before it, it would group differently. */
function isLooserThanAnd({ kind, children }: SyntaxNode): boolean {
  if (kind !== "infix") return false;
  const [first] = children;
  if (children.some((each) => each.kind === "=>" || each.kind === "or")) return true;
  return (
    first !== undefined &&
    "children" in first &&
    children[1]?.kind === "&" &&
    isLooserThanAnd(first)
  );
}
