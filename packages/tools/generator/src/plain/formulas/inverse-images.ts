// `f~[S]` and `dom(f |> S)` for an array f. They are the usual glue, so preconditions are full of them.

import { isOperation, type Formula } from "@b-machines/language";
import type { Code } from "../code.ts";
import type { Site } from "../site.ts";
import { everyRow, indicesOf, isArray, rowAt } from "../values/arrays.ts";
import { filtered } from "../values/lists.ts";
import { isSame, namesOfKind } from "./equations.ts";
import { invariantOf, TOTAL_FUNCTIONS, typingOf } from "./typing.ts";

/** Nothing unless the set has one of those forms, with an array of one dimension. */
function inverseImageIn(set: Formula, site: Site) {
  const [f, items] = operandsOf(set) ?? [];
  if (!f || !items) return undefined;
  const array = site.value(f);
  return isArray(array) && array.shape.dimensions.length === 1 ? { f, array, items } : undefined;
}

function operandsOf(set: Formula): readonly Formula[] | undefined {
  if (!isOperation(set, "image", "dom")) return undefined;
  const [inner] = set.operands;
  if (set.operator === "dom") return isOperation(inner, "|>") ? inner.operands : undefined;
  return isOperation(inner, "~") ? [inner.operands[0], set.operands[1]] : undefined;
}

export function listedIndices(set: Formula, site: Site): Code | undefined {
  const found = inverseImageIn(set, site);
  if (!found) return undefined;
  const { array, items } = found;
  return filtered(indicesOf(array, site), (key) => site.has(rowAt(array, key, site), items), site);
}

/**
 * `s = D`, where the glue says `s = f~[S]` and the invariant `f : D --> T`, asks only whether every item is in S.
 * The glue is read only between operations, when that invariant holds.
 */
export function hasEveryIndex(variable: Formula, set: Formula, site: Site): string | undefined {
  if (variable.kind !== "name" || variable.declaration?.kind !== "variable") return undefined;
  const found = inverseImageIn(site.expanded(variable), site);
  if (found?.f.kind !== "name" || !found.f.declaration) return undefined;
  const { meanings } = site;
  const typing = typingOf(found.f.declaration, invariantOf(meanings), meanings);
  if (!typing || !isOperation(typing, ...TOTAL_FUNCTIONS) || !isSame(typing.operands[0], set))
    return undefined;
  // An input or a bound name may be spelt like a constant.
  const [these, those] = [typing.operands[0], set].map(
    (each) => namesOfKind(each, "constant").length,
  );
  if (these !== those) return undefined;
  return everyRow(found.array, (item) => site.has(item, found.items), site);
}
