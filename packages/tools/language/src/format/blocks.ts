// The layout of substitutions, and of the formulas that are written with keywords as they are.

import { BLOCKS, words } from "../syntax/vocabulary.ts";
import { phraseLayout, withOperators } from "./formulas.ts";
import {
  align,
  asWritten,
  broken,
  choice,
  closing,
  group,
  indent,
  joined,
  kept,
  line,
  newline,
  row,
  space,
  type Gap,
  type Item,
  type Layout,
} from "./layout.ts";
import { itemsOf, sectionsOf, type Part, type Section } from "./parts.ts";

/** These go on with the line that an earlier keyword began. */
const JOINING = words("THEN DO IN WHERE BE");
const KEYWORDS = [
  ...BLOCKS,
  ...JOINING,
  ...words("OF EITHER OR ELSIF WHEN ELSE INVARIANT VARIANT END"),
];

/** Two short substitutions may share a line. */
export function parallelLayout(parts: readonly Part[]): Layout {
  const isShort = parts.length === 3 && !parts.some(({ kind }) => kind === "block");
  return group(joined(withOperators(parts), kept(isShort ? line : newline)));
}

export const sequenceLayout = (parts: readonly Part[]): Layout =>
  row(joined(itemsOf(parts, ";", phraseLayout), kept(newline)));

/** The predicate of a clause, or a loop's invariant, has one conjunct a line. */
export function conjunctsLayout(parts: readonly Part[]): Layout {
  const layout = phraseLayout(parts);
  return parts[0]?.operator === "&" ? broken(layout) : layout;
}

export function blockLayout(parts: readonly Part[]): Layout {
  const sections = sectionsOf(parts, KEYWORDS);
  const kinds = sections.map(({ keyword }) => keyword.kind).join(" ");
  if (kinds.startsWith("CASE")) return caseLayout(sections);
  const holdsBlock = parts.some(({ kind }) => kind === "block");
  const mayBeOneLine = !holdsBlock && (kinds === "BEGIN END" || kinds === "IF THEN END");
  return armsLayout(sections, mayBeOneLine ? asWritten : newline);
}

/** An IF or a LET that stays on one line if it fits and its author had it so. */
export const shortBlockLayout = (parts: readonly Part[]): Layout =>
  armsLayout(sectionsOf(parts, KEYWORDS), asWritten);

function caseLayout(sections: readonly Section[]): Layout {
  const [subject, of] = sections as [Section, Section];
  return align([
    headLayout([subject], of.keyword),
    indent([newline, armsLayout(sections.slice(2, -1), newline)]),
    closing(newline),
    row(sections.slice(-1).map(({ keyword }) => keyword.layout)),
  ]);
}

/** An arm begins a line: `IF P THEN S`, `ELSE S` or `END`. */
interface Arm {
  readonly head: readonly Section[];
  readonly body: Section;
}

function armsOf(sections: readonly Section[]): Arm[] {
  const arms: Arm[] = [];
  let head: Section[] = [];
  for (const [index, section] of sections.entries()) {
    const [next = "", afterNext] = sections
      .slice(index + 1, index + 3)
      .map(({ keyword }) => keyword.kind);
    // In a While program, the variant comes before DO.
    if (JOINING.includes(next) || (next === "VARIANT" && afterNext === "DO")) {
      head.push(section);
    } else {
      arms.push({ head, body: section });
      head = [];
    }
  }
  return arms;
}

function armsLayout(sections: readonly Section[], between: Gap): Layout {
  const arms = armsOf(sections);
  const [first, ...rest] = arms as [Arm, ...Arm[]];
  const gap = closing(between);
  const others = rest.flatMap((arm) => [gap, armLayout(arm)]);
  if (first.body.keyword.kind === "BEGIN")
    return align([group([first.body.keyword.layout, bodyLayout(first.body), ...others])]);
  const usual = row([armLayout(first), row(others)]);
  const isSimple = first.body.keyword.kind === "THEN" && rest.every(({ head }) => !head[0]);
  return align([group([isSimple ? stacked(first, rest, usual) : usual])]);
}

/** `IF P`, `THEN S`, `ELSE T` and `END` have a line each, if each fits on one. */
function stacked({ head, body }: Arm, rest: readonly Arm[], usual: Layout): Layout {
  const lines = [
    row(joined(head.map(sectionLayout), space)),
    ...[body, ...rest.map((arm) => arm.body)].map((each) => armLayout({ head: [], body: each })),
  ];
  const layout = row(joined(lines, closing(newline)));
  return choice(usual, ({ fits }) => (lines.every(({ width }) => fits(width)) ? layout : usual));
}

const sectionLayout = ({ keyword, parts }: Section) =>
  group([keyword.layout, indent([line, phraseLayout(parts)])]);

function armLayout({ head, body }: Arm): Layout {
  return group([headLayout(head, body.keyword), bodyLayout(body)]);
}

/** A condition of several lines goes between its two keywords, which then have a line each. */
function headLayout(head: readonly Section[], last: Part): Layout {
  const [first, second] = head;
  if (!first) return last.layout;
  const { keyword, parts } = second ?? first;
  const condition = [keyword.layout, indent([line, phraseLayout(parts)])];
  const items: Item[] = !second
    ? condition
    : keyword.kind === "VARIANT"
      ? joined(head.map(sectionLayout), line)
      : [first.keyword.layout, space, align([phraseLayout(first.parts)]), space, ...condition];
  return group([...items, closing(line), last.layout]);
}

function bodyLayout({ keyword, parts }: Section): Layout {
  const isScope = keyword.kind === "IN" && parts.some(({ kind }) => SUBSTITUTIONS.includes(kind));
  const isBelow = isScope || keyword.kind === "DO" || parts.some(({ kind }) => kind === "block");
  const body = keyword.kind === "INVARIANT" ? conjunctsLayout(parts) : phraseLayout(parts);
  return indent([isBelow ? newline : asWritten, body]);
}

const SUBSTITUTIONS = words("skip assignment call parallel sequence");
