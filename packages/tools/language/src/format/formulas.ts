// The layout of formulas, and of all else that is made of operators, lists and brackets.

import { COMPARISON, OPERATORS } from "../operators.ts";
import { CONVERSES, INFIX } from "../syntax/vocabulary.ts";
import {
  align,
  asWritten,
  choice,
  group,
  hang,
  joined,
  kept,
  line,
  newline,
  row,
  space,
  tight,
  wrap,
  type Gap,
  type Layout,
  type Place,
} from "./layout.ts";
import { itemsOf, separated, type Part } from "./parts.ts";
import { followsBreak } from "./words.ts";

/** A list of items no wider than this fills its lines. Any other has one item a line. */
const SHORT_ITEM = 32;
/** Lines are aligned with a bracket only if it is this near to the start of its line's text. */
const MAX_OFFSET = { predicate: 12, other: 32 };
/** Nor are they aligned with one that is further right than this. */
const MAX_COLUMN = 64;

/** Between a name or a target and what it is given. The loosest come first. */
const GIVING = ["==", "=", ":=", "::", "<--", ":", "in"];
/** Nodes that end with a bracket, inside which they can break. */
const BRACKETED = ["brackets", "extension", "binder", "record", "function", "application", "()"];

export function precedenceOf(kind: string): number | undefined {
  const operator = CONVERSES.get(kind) ?? INFIX.get(kind);
  return operator && OPERATORS[operator].precedence;
}

/** Operands with an operator between each two, all of one precedence. */
export function infixLayout(parts: readonly Part[]): Layout {
  const [left, { kind }, right] = parts as [Part, Part, Part];
  if (kind === ",") return listLayout(parts, wrap);
  if (kind === "..") {
    const isCompound = parts.some((part) => part.kind === "infix");
    return separated(parts, () => (isCompound ? space : tight));
  }
  const isRelation = precedenceOf(kind) === COMPARISON || kind === "|->";
  if (isRelation && parts.length === 3)
    return row([left.layout, space, ...layoutsOf(parts.slice(1, 2)), valueLayout([right])]);
  const operands = withOperators(parts);
  if (kind === "&" || kind === "or") return group(joined(operands, kept(line)));
  if (kind !== "=>" && kind !== "<=>") return series(operands, wrap);
  const [premise, ...rest] = operands as [Layout, ...Layout[]];
  return group([premise, hang([asWritten, row(joined(rest, asWritten))])]);
}

const layoutsOf = (parts: readonly Part[]) => parts.map(({ layout }) => layout);

const hasComments = ({ first }: Layout) => (first?.comments.length ?? 0) > 0;

const isFar = ({ column, indentation }: Place, maxOffset: number) =>
  column - indentation > maxOffset || column > MAX_COLUMN;

/** Each operand, with the operator that follows it. */
export function withOperators(parts: readonly Part[]): Layout[] {
  return parts.flatMap(({ layout }, index) =>
    index % 2 === 0 ? row([layout, space, ...layoutsOf(parts.slice(index + 1, index + 2))]) : [],
  );
}

function series(items: readonly Layout[], gap: Gap): Layout {
  const fills = items.every(({ width }) => width <= SHORT_ITEM);
  return group(joined(items, fills ? gap : { ...gap, breaks: "with its group" }));
}

export const listLayout = (parts: readonly Part[], gap: Gap): Layout =>
  series(itemsOf(parts, ",", phraseLayout), gap);

/** What follows `=` or `:=`. It goes below if it does not fit, unless it is better broken in its brackets. */
export function valueLayout(parts: readonly Part[]): Layout {
  const value = phraseLayout(parts);
  const usual = group([hang([line, value])]);
  const { kind = "" } = parts.length === 1 ? (parts[0] ?? {}) : {};
  // A string of several lines is the only literal that can break.
  if (!BRACKETED.includes(kind) && !(kind === "literal" && value.canBreak)) return usual;
  const beside = row([space, value]);
  return choice(usual, (place) => {
    const fillsLines = kind === "extension" && !isFar(place, MAX_OFFSET.other);
    const isWholeBelow = !fillsLines && place.fitsBelow(value.width);
    return isWholeBelow || hasComments(value) || !place.fits(beside.lead) ? usual : beside;
  });
}

/** Any run of tokens and nodes that has no keyword of a block or a clause. */
export function phraseLayout(written: readonly Part[]): Layout {
  if (written.length === 1 && written[0]) return written[0].layout;
  const parts = withBracketsClosed(written);
  const indexOf = (kind: string) => parts.findIndex((part) => part.kind === kind);
  const around = (at: number) => ({
    before: phraseLayout(parts.slice(0, at)),
    sign: row(layoutsOf(parts.slice(at, at + 1))),
    after: parts.slice(at + 1),
  });

  if (indexOf("|") >= 0) {
    const { before, sign, after } = around(indexOf("|"));
    return barLayout(row([before, space, sign]), phraseLayout(after), parts[0]?.kind === "name");
  }
  const dot = Math.max(indexOf("."), indexOf("·"));
  if (dot >= 0 && parts[dot + 1]?.kind !== "()") {
    const { before, sign, after } = around(dot);
    const gap = sign.first?.text === "." ? tight : space;
    return group([before, gap, sign, hang([asWritten, phraseLayout(after)])]);
  }
  const giving = GIVING.map(indexOf).find((at) => at >= 0);
  if (giving !== undefined) {
    const { before, sign, after } = around(giving);
    const isSuchThat = sign.first?.kind === ":" && after[0]?.kind === "()";
    return row([before, space, sign, isSuchThat ? phraseLayout(after) : valueLayout(after)]);
  }
  if (indexOf(",") >= 0) return listLayout(parts, wrap);
  return separated(parts, (before, after) => (needsSpace(before, after) ? space : tight));
}

/** In `{x | P}` a predicate of several lines stays beside its names. In `%x.(P | E)`, E goes below. */
function barLayout(before: Layout, after: Layout, followsNames: boolean): Layout {
  const usual = group([before, asWritten, after]);
  if (!followsNames) return usual;
  const beside = row([before, space, align([after])]);
  return choice(usual, () =>
    before.width <= SHORT_ITEM / 2 && !hasComments(after) ? beside : usual,
  );
}

/** Whether two parts that would otherwise touch must be kept apart, to be read as two. */
function needsSpace(before: Part, { kind, layout }: Part): boolean {
  const [left, right] = [before.layout.first?.text ?? "", layout.first?.text ?? ""];
  if (before.kind === "()") return left === "[";
  if (before.kind === "<") return true;
  if (before.kind === "-") return layout.first?.kind === "-";
  if (before.kind === "not" || /^(forall|exists|SIGMA|PI|UNION|INTER)$/.test(before.kind))
    return /^[a-z]/i.test(left) && kind !== "()" && right !== "(";
  return false;
}

/** Each pair of brackets becomes one part of the kind `()`, with all that is between them. */
function withBracketsClosed(parts: readonly Part[]): readonly Part[] {
  const open: Part[][] = [[]];
  for (const part of parts) {
    if (["(", "[", "{", "index"].includes(part.kind)) open.push([]);
    open.at(-1)?.push(part);
    if (![")", "]", "}"].includes(part.kind)) continue;
    const layout = bracketsLayout(open.pop() ?? []);
    open.at(-1)?.push({ kind: "()", layout });
  }
  return open.flat();
}

function bracketsLayout(parts: readonly Part[]): Layout {
  const [opener, closer] = [row(layoutsOf(parts.slice(0, 1))), row(layoutsOf(parts.slice(-1)))];
  const between = parts.slice(1, -1);
  // The lines of a set or a sequence are often the rows of a table, so they are kept.
  const isTable =
    opener.first?.kind !== "(" &&
    between.some(({ kind }) => kind === ",") &&
    !between.some(({ kind }) => ["|", ".", ":="].includes(kind));
  const inside = isTable ? listLayout(between, kept(wrap)) : phraseLayout(between);
  const usual = align([tight, inside]);
  const below = hang([newline, inside]);
  const { first } = inside;
  if (first && followsBreak(first) && (isTable || hasComments(inside)))
    return row([opener, below, closer]);
  const isPredicate = ["&", "or", "=>", "<=>"].includes(between[0]?.operator ?? "");
  const maxOffset = isPredicate && between.length === 1 ? MAX_OFFSET.predicate : MAX_OFFSET.other;
  const content = choice(usual, (place) =>
    isFar(place, maxOffset) && inside.canBreak && !place.fits(usual.width) ? below : usual,
  );
  return align([opener, content, closer]);
}
