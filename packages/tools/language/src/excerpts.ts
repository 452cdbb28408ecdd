// Parts of a specification as their author wrote them, for showing beside a running machine.

import { locate, textOf, type Span } from "./source.ts";
import { internalsOf, type Specification } from "./specification.ts";
import { conjunctsOf } from "./syntax/walk.ts";

/** One machine's own parts. */
export interface MachineExcerpts {
  readonly name: string;
  readonly constants: readonly string[];
  readonly variables: readonly string[];
  /** The text of each invariant clause that has a `@label`, by that label. */
  readonly clauses: ReadonlyMap<string, string>;
}

/** The main machine comes first. */
export function excerptsOf(specification: Specification): MachineExcerpts[] {
  return internalsOf(specification)
    .loader.machines.toReversed()
    .map(({ name, tree }) => ({
      name,
      constants: tree.constants.map((each) => each.name),
      variables: tree.variables.map((each) => each.name),
      clauses: new Map(
        conjunctsOf(tree.invariant, true).flatMap(({ label, span }) =>
          label ? [[label, textOf(outermost(span))] as const] : [],
        ),
      ),
    }));
}

/** Where a definition was used, and not what it stands for. */
export const outermost = (span: Span): Span => (span.via ? outermost(span.via) : span);

/** A span, and the use of each definition through which it came. */
export const withUses = (span: Span): Span[] => [span, ...(span.via ? withUses(span.via) : [])];

/** One line of B, in pieces. Its indent counts from that of its passage's first line. */
export interface Line {
  readonly indent: number;
  readonly pieces: readonly { readonly text: string; readonly isMarked: boolean }[];
}

/**
 * The text from one span to another, and after it that of each definition from which a marked
 * substitution came. What is marked in a definition is also marked where that is used.
 */
export function linesOf(
  specification: Specification,
  [from, to]: readonly [Span, Span],
  marked: readonly Span[],
): Line[] {
  const marks = marked.flatMap(withUses);
  const own = { ...outermost(from), end: outermost(to).end };
  const owner = internalsOf(specification).loader.machines.find(
    ({ tree }) => tree.name.span.source.file === own.source.file,
  );
  const isUsedHere = (body: Span) =>
    marked.some(
      (span) =>
        isWithin(outermost(span), own) && withUses(span).some((each) => isWithin(each, body)),
    );
  const definitions = [...(owner?.expander.definitions.values() ?? [])].flatMap(
    ({ name, formula, substitution }) =>
      substitution && !formula && isUsedHere(substitution.span)
        ? { ...name.span, end: substitution.span.end }
        : [],
  );
  return [own, ...definitions].flatMap((span, index) => [
    ...(index > 0 ? [{ indent: 0, pieces: [] }] : []),
    ...linesIn(span, marks),
  ]);
}

export const isWithin = (inner: Span, outer: Span): boolean =>
  inner.source.file === outer.source.file && outer.start <= inner.start && inner.end <= outer.end;

function linesIn(span: Span, marks: readonly Span[]): Line[] {
  const inside = marks.filter((mark) => isWithin(mark, span));
  const isMarked = (at: number) => inside.some(({ start, end }) => start <= at && at < end);
  const margin = locate(span).column - 1;
  return [...textOf(span).matchAll(/^([ \t]*)(.*?)[ \t]*\r?$/gm)].map(
    ({ index, 1: spaces = "", 2: content = "" }) => {
      const start = span.start + index + spaces.length;
      const end = start + content.length;
      const cuts = [...new Set([start, end, ...inside.flatMap((mark) => [mark.start, mark.end])])]
        .filter((at) => start <= at && at <= end)
        .sort((a, b) => a - b);
      const pieces = cuts.slice(1).map((until, piece) => {
        const at = cuts[piece] ?? start;
        return { text: span.source.text.slice(at, until), isMarked: isMarked(at) };
      });
      return { indent: Math.max(0, spaces.length - margin), pieces };
    },
  );
}
