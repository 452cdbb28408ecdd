// Formats a file, and makes sure that only its layout has changed.

import { InputError } from "@b-machines/kernel";
import { Reporter } from "../reporter.ts";
import type { Source } from "../source.ts";
import { elementsOf, type SyntaxNode } from "../syntax/lossless.ts";
import { syntaxTreeOf } from "../syntax/machine.ts";
import { print, type Measurements } from "./printer.ts";
import { layoutInB, layoutOf, type NodeLayout } from "./tree.ts";
import { LINE_BREAK } from "./words.ts";

/** What the formatter needs to know of a language. */
export interface Notation extends Measurements {
  /** Throws an `InputError` if the text does not parse. */
  readonly parse: (source: Source) => SyntaxNode;
  readonly layOut: NodeLayout;
}

export const B: Notation = {
  width: 100,
  step: 4,
  layOut: layoutInB,
  parse(source) {
    const reporter = new Reporter();
    const tree = syntaxTreeOf(source, reporter);
    if (reporter.errors > 0) throw new InputError(reporter.diagnostics);
    return tree;
  },
};

/**
 * The text of a machine, a refinement, an implementation or a definition file, in the one style. Throws
 * an `InputError` if it does not parse.
 */
export function formatMachine(source: Source): string {
  return formatIn(B, source);
}

const MAX_ROUNDS = 5;
const BYTE_ORDER_MARK = "\ufeff";

export function formatIn(notation: Notation, { file, text: original }: Source): string {
  const mark = original.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
  const lineEnding = LINE_BREAK.exec(original)?.[0] ?? "\n";
  let text = original.slice(mark.length);
  let tree = notation.parse({ file, text });
  const content = contentOf(tree, text);
  // The breaks that one round makes are the author's to the next, which may then make more.
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const printed = print(layoutOf(tree, notation.layOut), notation, lineEnding);
    if (printed === text) return mark + text;
    text = printed;
    try {
      tree = notation.parse({ file, text });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw notFormatted(file, `the result would not be read (${error.diagnostics[0]?.message})`);
    }
    if (contentOf(tree, text) !== content)
      throw notFormatted(file, "more than its layout would change");
  }
  throw notFormatted(file, "its layout does not settle");
}

const notFormatted = (file: string, reason: string): InputError =>
  new InputError({ code: "not-formatted", file, message: `it is left as it is, since ${reason}` });

/** The tokens with the pragmas among them, and then all that is between the tokens but white space. */
function contentOf(tree: SyntaxNode, text: string): string {
  const [tokens, between]: [string[], string[]] = [[], []];
  let end = 0;
  for (const element of elementsOf(tree)) {
    if (!("trivia" in element)) continue;
    for (const { text: comment } of element.trivia)
      if (comment.startsWith("/*@")) tokens.push(comment.replace(/\s+/g, " "));
    tokens.push(element.kind, element.text);
    between.push(text.slice(end, element.start).replace(/\s+/g, ""));
    end = element.end;
  }
  return JSON.stringify([tokens, between.join("")]);
}
