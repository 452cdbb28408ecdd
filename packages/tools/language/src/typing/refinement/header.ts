import { plural } from "../../plural.ts";
import type { Name } from "../../syntax/tree.ts";
import type { Context } from "../context.ts";
import type { Header } from "../operations.ts";
import type { OperationSymbol } from "../scope.ts";
import type { Type } from "../type.ts";

/** Inputs and outputs are matched by position, and take their types from the specification. */
export function requireHeader(
  own: Header,
  specification: OperationSymbol,
  { name, span }: Pick<Name, "name" | "span">,
  { reporter, inference }: Context,
  typeOf = (type: Type) => type,
): void {
  for (const part of ["inputs", "outputs"] as const) {
    if (own[part].length !== specification[part].length) {
      const message = `${name} has ${plural(own[part].length, part.slice(0, -1))} here, but its specification has ${specification[part].length}`;
      reporter.error("bad-refinement", span, message, [
        specification.tree.name.span,
        "that is here",
      ]);
    }
    for (const [index, { type, name: formal }] of specification[part].entries()) {
      const mine = own[part][index];
      if (mine) inference.require(mine.span, mine.type, typeOf(type), `the specified ${formal} is`);
    }
  }
}
