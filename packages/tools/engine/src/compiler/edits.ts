// A set with a few elements changed, such as `(s - {a}) \/ {b}` or `f <+ {x |-> y}`. The changes are made
// to one copy, so that neither the written sets nor the steps on the way are interned.

import type { Term } from "../evaluator/term.ts";
import { RESULT } from "./codes/drafts.ts";
import { exclude, excludeArgument, include, replace } from "./codes/edits.ts";
import { SetCodec } from "./codes/sets.ts";
import type { Coded, Compilation, Scope } from "./compilation.ts";
import { value } from "./fallback.ts";
import { cachedCall } from "./memo.ts";

type Edit = (sets: never, size: number, item: number) => number;

/** For each operator: what it does with each element of the written set, and on which side that set stands. */
const EDITS = new Map<string, readonly [edit: Edit, side: number]>([
  ["\\/", [include, 1]],
  ["-", [exclude, 1]],
  ["\\", [exclude, 1]],
  ["<+", [replace, 1]],
  ["<<|", [excludeArgument, 0]],
]);
const MAX_ITEMS = 4;

interface Step {
  readonly edit: Edit;
  readonly items: readonly Term[];
}

/** The innermost set, and the steps from it. */
function stepsIn(term: Term): { base: Term; steps: Step[] } {
  const { operator = "", parts } = term;
  const [edit, side] = EDITS.get(operator) ?? [];
  const [written, rest] = side === 0 ? parts : parts.toReversed();
  if (!edit || !rest || written?.operator !== "{}" || written.parts.length > MAX_ITEMS)
    return { base: term, steps: [] };
  const { base, steps } = stepsIn(rest);
  return { base, steps: [...steps, { edit, items: written.parts }] };
}

/** Nothing for any other term, or if its sets are bit fields. */
export function edited(compilation: Compilation, term: Term, scope: Scope): Coded | undefined {
  const codec = compilation.codecOf(term);
  if (!(codec instanceof SetCodec) || codec.bitFields !== "none") return undefined;
  const { base, steps } = stepsIn(term);
  if (steps.length === 0) return undefined;
  const { script } = compilation;
  const args = [
    compilation.formula(base, scope),
    ...steps.flatMap(({ items }) => items.map((item) => value(compilation, item, scope))),
  ];
  const shape = steps.map(({ edit, items }) => `${script.use(edit)} ${items.length}`).join();
  const definition = () => {
    const [sets, draft] = [script.use(codec), script.use(RESULT)];
    const firstOf = (pair: string) => `${script.use(codec.element as object)}.firstOf(${pair})`;
    const parameters = ["set"];
    const statements = steps.flatMap(({ edit, items }) => {
      const names = items.map(() => script.newName());
      parameters.push(...names);
      return names.map((name, index) => {
        const by = (each: Edit) => script.call(each, sets, "size", name);
        // Written pairs that start alike are all kept.
        const repeats = names
          .slice(0, index)
          .map((other) => `${firstOf(other)} === ${firstOf(name)}`);
        return edit === replace && index > 0
          ? `size = ${repeats.join(" || ")} ? ${by(include)} : ${by(replace)};`
          : `size = ${by(edit)};`;
      });
    });
    return `(${parameters.join(", ")}) => {
      let size = ${sets}.load(set, ${draft});
      ${statements.join("\n")}
      return ${sets}.ofSorted(${draft}, size);
    }`;
  };
  const js = cachedCall(
    compilation,
    [codec, `edited ${shape}`],
    args.map((arg) => arg.js),
    definition,
  );
  return { js, codec };
}
