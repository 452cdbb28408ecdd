// The formatter's layout of a scenario file: one step a line, with its formulas spaced as in B.

import {
  buildTree,
  Cursor,
  parseFormula,
  Reporter,
  type NodeRange,
  type Source,
  type SyntaxNode,
  type Token,
} from "@b-machines/language";
import {
  B,
  blankLine,
  formatIn,
  kept,
  newline,
  separated,
  space,
  type Notation,
} from "@b-machines/language/format";
import { asFormula, linesOf, type Line } from "./lines.ts";
import { keywordOf, KEYWORDS, parseScenarios } from "./parse.ts";

const SCENARIOS: Notation = {
  ...B,
  // A line break would end the step.
  width: Number.MAX_SAFE_INTEGER,
  parse: syntaxTreeOfScenarios,
  layOut(kind, parts) {
    if (kind === "clause") return separated(parts, () => space);
    if (kind !== "file") return B.layOut(kind, parts);
    return separated(parts, (_, { layout }) =>
      layout.first?.kind === "scenario" ? blankLine : kept(newline),
    );
  },
};

/** The text of a `.scenario` file in the one style. Throws an `InputError` if it does not parse. */
export function formatScenarios(source: Source): string {
  return formatIn(SCENARIOS, source);
}

interface Syntax {
  readonly tokens: readonly Token[];
  readonly nodes: readonly NodeRange[];
}

function syntaxTreeOfScenarios(source: Source): SyntaxNode {
  const { text } = source;
  const lines = linesOf(source);
  parseScenarios(source, { mayBeEmpty: lines.length > 0 });
  const all = lines.map((line) => syntaxOfLine(text, line));
  return buildTree(
    text,
    [...all.flatMap(({ tokens }) => tokens), token("end", text.length, text.length)],
    all.flatMap(({ nodes }) => nodes),
  );
}

const token = (kind: string, start: number, end: number): Token => ({
  kind,
  text: "",
  start,
  end,
  label: undefined,
});

/** What is not a formula on one line, such as a scenario's name, is one token, and so stays as it is. */
function syntaxOfLine(file: string, { text, start, end }: Line): Syntax {
  const { keyword = "" } = keywordOf(text);
  const rest = file.slice(start + keyword.length, end).trimStart();
  const from = end - rest.length;
  const isProse = keyword === "scenario" || keyword === "machine";
  // Spaces could turn an operation that is named as a keyword into that keyword.
  const isDelicate = !keyword && KEYWORDS.includes(/^\w*/.exec(text)?.[0] ?? "");
  const formula =
    isProse || isDelicate || /[\n\r\u2028\u2029]/.test(rest) ? undefined : formulaIn(rest);
  const moved = <T extends NodeRange | Token>(each: T): T => ({
    ...each,
    start: each.start + from,
    end: each.end + from,
  });
  return {
    tokens: [
      ...(keyword ? [token(keyword, start, start + keyword.length)] : []),
      ...(formula?.tokens.map(moved) ?? [token("string", from, end)]),
    ],
    nodes: [...(formula?.nodes.map(moved) ?? []), { kind: "clause", start, end }],
  };
}

function formulaIn(text: string): Syntax | undefined {
  return new Reporter().attempt(() => {
    const cursor = new Cursor({ file: "", text: asFormula(text) });
    parseFormula(cursor);
    const tokens = cursor.tokens.slice(0, -1);
    return cursor.at("end") ? { tokens, nodes: cursor.nodes } : undefined;
  });
}
