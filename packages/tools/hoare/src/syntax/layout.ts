// The formatter's layout of a While program. Its formulas and blocks are laid out as those of B.

import type { Source } from "@b-machines/language";
import {
  B,
  blankLine,
  broken,
  formatIn,
  group,
  indent,
  kept,
  line,
  newline,
  phraseLayout,
  row,
  sectionsOf,
  separated,
  shortBlockLayout,
  space,
  wrap,
  type Layout,
  type Notation,
  type Part,
} from "@b-machines/language/format";
import { syntaxTreeOfTriple } from "./parser.ts";

const WHILE_PROGRAMS: Notation = {
  width: B.width,
  step: 2,
  parse: syntaxTreeOfTriple,
  layOut(kind, parts) {
    if (kind === "file")
      return separated(parts, (before, after) =>
        before.kind === "definition" && after.kind !== "definition" ? blankLine : kept(newline),
      );
    if (kind === "definition") return functionLayout(parts);
    if (kind === "sequence") return statementsLayout(parts);
    return kind === "block" ? shortBlockLayout(parts) : B.layOut(kind, parts);
  },
};

/** The text of a `.hoare` file in the one style. Throws an `InputError` if it does not parse. */
export function formatTriple(source: Source): string {
  return formatIn(WHILE_PROGRAMS, source);
}

/** Assignments may share a line. An assertion, an IF and a WHILE each have their own. */
function statementsLayout(parts: readonly Part[]): Layout {
  const statements: Part[] = [];
  for (const part of parts) {
    const last = part.kind === ";" ? statements.pop() : undefined;
    statements.push(last ? { ...last, layout: row([last.layout, part.layout]) } : part);
  }
  const standsAlone = ({ kind }: Part) => kind === "brackets" || kind === "block";
  const layout = group([
    separated(statements, (...pair) => kept(pair.some(standsAlone) ? newline : wrap)),
  ]);
  return statements.some(standsAlone) ? broken(layout) : layout;
}

/** `FUNCTION f(x) = body FOR domain VARIANT variant`. If that is too long, each part has a line. */
function functionLayout(parts: readonly Part[]): Layout {
  const sections = sectionsOf(parts, ["FUNCTION", "=", ":=", "FOR", "VARIANT"]);
  const [header = [], ...rest] = sections.map(({ keyword, parts }, index) => {
    const content = phraseLayout(parts);
    // The body follows the = that ends the header's line.
    if (index === 1) return [space, keyword.layout, indent([line, content])];
    const labelled = group([keyword.layout, indent([index === 0 ? space : line, content])]);
    return [index === 0 ? labelled : indent([line, labelled])];
  });
  return group([...header, ...rest.flat()]);
}
