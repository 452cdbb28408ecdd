// Parts of a specification as their author wrote them, for showing beside a running machine.

import { highlight } from "./highlight.ts";
import { locate, type Span } from "./source.ts";
import { internalsOf, type Specification } from "./specification.ts";
import { conjunctsOf } from "./syntax/walk.ts";

/** One machine's own parts. */
export interface MachineExcerpts {
  readonly name: string;
  readonly constants: readonly string[];
  readonly variables: readonly string[];
  /** The text of each invariant clause that has a `@label`, by that label. */
  readonly clauses: ReadonlyMap<string, string>;
  /** The text of each operation, from its header on, and of the INITIALISATION under that name. Any definition of a substitution that it uses follows. */
  readonly operations: ReadonlyMap<string, string>;
}

/** The main machine comes first. */
export function excerptsOf(specification: Specification): MachineExcerpts[] {
  return internalsOf(specification)
    .loader.machines.toReversed()
    .map(({ name, tree, expander }) => {
      const substitutions = [...expander.definitions.values()].flatMap((each) =>
        each.substitution && !each.formula ? [[each.name, each.substitution] as const] : [],
      );
      const explained = (from: Span, to: Span) => {
        const text = written(from, to);
        const words = new Set(highlight(text).map((piece) => piece.text));
        return [
          text,
          ...substitutions
            .filter(([each]) => words.has(each.name))
            .map(([each, body]) => written(each.span, body.span)),
        ].join("\n\n");
      };
      const initialisation = tree.clauses.get("INITIALISATION");
      return {
        name,
        constants: tree.constants.map((each) => each.name),
        variables: tree.variables.map((each) => each.name),
        clauses: new Map(
          conjunctsOf(tree.invariant, true).flatMap(({ label, span }) =>
            label ? [[label, written(span, span)] as const] : [],
          ),
        ),
        operations: new Map([
          ...(initialisation
            ? [["INITIALISATION", explained(initialisation, initialisation)] as const]
            : []),
          ...tree.operations.map(
            (each) =>
              [
                each.name.name,
                explained((each.outputs[0] ?? each.name).span, each.body.span),
              ] as const,
          ),
        ]),
      };
    });
}

/** Where a definition was used, and not what it stands for. */
const outermost = (span: Span): Span => (span.via ? outermost(span.via) : span);

/** Moved to the left, as far as its first line was indented. */
function written(from: Span, to: Span): string {
  const [first, last] = [outermost(from), outermost(to)];
  const indent = new RegExp(`^[ \\t]{0,${locate(first).column - 1}}`, "gm");
  return first.source.text.slice(first.start, last.end).replace(indent, "");
}
