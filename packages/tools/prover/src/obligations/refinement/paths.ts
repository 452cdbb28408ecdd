// A substitution that chooses among branches, as one substitution for each way through it.

import { present, type Formula } from "@b-machines/language";
import { and, not, TRUE, type Branching, type Substitution } from "@b-machines/system";

/** Past this many, a part is left whole. */
const MAX_PATHS = 32;

/** Together, they have the outcomes that it has. */
export function pathsOf(node: Substitution): Substitution[] {
  if (!node.mayChoose) return [node];
  const paths = split(node);
  return paths.length > MAX_PATHS ? [node] : paths;
}

function split(node: Substitution): Substitution[] {
  switch (node.kind) {
    case "if":
    case "choice":
      return guarded(node).flatMap(([guard, branch]) =>
        pathsOf(branch).map((body) => ({
          ...node,
          kind: "choice",
          branches: [{ guard, guardSpans: [], body }],
          otherwise: undefined,
        })),
      );
    case "any":
    case "local":
    case "assert":
      return pathsOf(node.body).map((body) => ({ ...node, body }));
    case "parallel":
    case "sequence":
      return node.parts
        .reduce<Substitution[][]>(
          (sofar, part) => {
            const paths = pathsOf(part);
            const each = sofar.length * paths.length > MAX_PATHS ? [part] : paths;
            return sofar.flatMap((earlier) => each.map((path) => [...earlier, path]));
          },
          [[]],
        )
        .map((parts) => ({ ...node, parts }));
    case "call":
      return pathsOf(node.operation.body).map((body) => ({
        ...node,
        operation: { ...node.operation, body },
      }));
    case "assign":
    case "element":
    case "while":
      return [node];
  }
}

/** Each branch, with all that must be true for it to be taken. */
function guarded({ kind, span, branches, otherwise }: Branching): [Formula, Substitution][] {
  const closed = branches.map(({ guard = TRUE }) => not(guard));
  const skip: Substitution = { kind: "assign", span, mayChoose: false, assignments: [] };
  return [
    ...branches.map(({ guard = TRUE, body }, index): [Formula, Substitution] => [
      kind === "if" ? and(...closed.slice(0, index), guard) : guard,
      body,
    ]),
    ...present(otherwise ?? (kind === "if" ? skip : undefined)).map(
      (body): [Formula, Substitution] => [and(...closed), body],
    ),
  ];
}
