// Puts clauses into the text of a machine, at the end of its invariant.

import {
  internalsOf,
  isOperation,
  locate,
  outermost,
  type Formula,
  type Source,
  type Specification,
} from "@b-machines/language";

/** An implication would take new clauses into its conclusion, and a disjunction would seem to. */
export const isLoose = (invariant: Formula | undefined): boolean =>
  invariant !== undefined && isOperation(invariant, "=>", "or") && !invariant.bracketed;

/** `isCompact` keeps every line where it is, so that messages still point into the author's file. */
export function pasted(
  specification: Specification,
  index: number,
  clauses: readonly string[],
  isCompact: boolean,
): Source {
  const { tree } = internalsOf(specification).loader.machines[index] ?? {};
  if (!tree) throw new RangeError(`there is no machine ${index}`);
  const { file, text } = tree.name.span.source;
  const newline = /\r\n|\r|\n/.exec(text)?.[0] ?? "\n";
  const whole = tree.clauses.get("INVARIANT");
  const spliced = (from: number, to: number, put: string) => ({
    file,
    text: text.slice(0, from) + put + text.slice(to),
  });
  if (!whole || !tree.invariant) {
    const [start = 0] = [...tree.clauses.values()].map((each) => each.start).slice(-1);
    const gap = isCompact ? " " : newline;
    return spliced(start, start, `INVARIANT ${clauses.join(` &${gap}`)}${gap}`);
  }
  const first = outermost(tree.invariant.span);
  const indent = locate(first)
    .text.slice(0, locate(first).column - 1)
    .replace(/\S/g, " ");
  const gap = isCompact ? " " : newline + indent;
  const added = clauses.map((each) => ` &${gap}${each}`).join("");
  const start =
    whole.start + (/^INVARIANT\s*/.exec(text.slice(whole.start, whole.end))?.[0].length ?? 0);
  const old = text.slice(start, whole.end);
  return spliced(start, whole.end, (isLoose(tree.invariant) ? `(${old})` : old) + added);
}
