// Assignment. Elaboration has made `a(i) := e` a new value for all of a, and this finds the one item again.

import { isOperation, printFormula, type Formula } from "@b-machines/language";
import { operation, typeOf } from "@b-machines/system";
import type { Code } from "../code.ts";
import { isSequence } from "../shapes.ts";
import type { Site } from "../site.ts";
import { fieldOf, isArray, itemAt, slotAt } from "../values/arrays.ts";
import { generalised, noteStored, owned } from "../values/conversion.ts";

/** A statement that changes only the part of `target` in which `value` differs from it, if the value's form shows one. It checks the index if nothing else does. */
export function updateOf(
  target: Formula,
  place: Code,
  value: Formula,
  checksIndex: boolean,
  site: Site,
): string | undefined {
  const isTarget = (formula: Formula) => isSamePlace(formula, target);
  if (value.kind === "rec" && place.shape.kind === "record") {
    const fieldIn = (field: string, type = typeOf(value)): Formula => ({
      kind: "field",
      record: target,
      field,
      type,
      span: target.span,
    });
    const changed = value.fields.filter(
      ({ name = "", value: each }) => !isSamePlace(each, fieldIn(name)),
    );
    const [only] = changed;
    if (only?.name === undefined || changed.length > 1 || value.fields.length === 1)
      return undefined;
    return stored(
      fieldIn(only.name, typeOf(only.value)),
      fieldOf(place, only.name, site),
      only.value,
      checksIndex,
      site,
    );
  }
  if (!isArray(place) || !isOperation(value, "<+", "<-", "^") || !isTarget(value.operands[0]))
    return undefined;
  const [, change] = value.operands;
  if (value.operator === "<+") {
    const [maplet] =
      isOperation(change, "{}") && change.operands.length === 1 ? change.operands : [];
    if (!maplet || !isOperation(maplet, "|->", ",")) return undefined;
    const [key, item] = maplet.operands;
    const at = (checksIndex ? slotAt : itemAt)(place, generalised(site.value(key), site), site);
    return stored(operation("apply", typeOf(item), target, key), at, item, checksIndex, site);
  }
  const added =
    value.operator === "<-" ? [change] : isOperation(change, "[]") ? change.operands : undefined;
  if (!added || !isSequence(place.shape)) return undefined;
  const items = added.map((each) => owned(site.value(each, place.shape.item), site));
  return `${place.text}.push(${items.join(", ")});`;
}

export function stored(
  target: Formula,
  place: Code,
  value: Formula,
  checksIndex: boolean,
  site: Site,
): string {
  const statement =
    updateOf(target, place, value, checksIndex, site) ??
    `${place.text} = ${owned(site.value(value, place.shape), site)};`;
  noteStored(place, site);
  return statement;
}

function isSamePlace(a: Formula, b: Formula): boolean {
  if (a.kind === "name") return b.kind === "name" && a.declaration === b.declaration;
  if (a.kind === "field")
    return b.kind === "field" && a.field === b.field && isSamePlace(a.record, b.record);
  if (!isOperation(a, "apply") || !isOperation(b, "apply")) return false;
  const keyOf = (args: readonly Formula[]) => args.flatMap(partsOfKey).map(printFormula).join();
  const [[f, ...these], [g, ...those]] = [a.operands, b.operands];
  return isSamePlace(f, g) && keyOf(these) === keyOf(those);
}

const partsOfKey = (key: Formula): Formula[] =>
  isOperation(key, "|->", ",") ? key.operands.flatMap(partsOfKey) : [key];
