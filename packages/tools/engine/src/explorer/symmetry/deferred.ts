import type { BType } from "@b-machines/kernel";

/** The names of the deferred sets whose elements a value of this type can hold. */
export function deferredIn(type: BType): string[] {
  switch (type.kind) {
    case "given":
      return type.isDeferred ? [type.name] : [];
    case "pair":
      return [...deferredIn(type.first), ...deferredIn(type.second)];
    case "set":
      return deferredIn(type.element);
    case "record":
      return Object.values(type.fields).flatMap(deferredIn);
    case "integer":
    case "boolean":
    case "string":
      return [];
  }
}

/** Whether a permutation can change such a value. */
export const isMovable = ({ type }: { readonly type: BType }) => deferredIn(type).length > 0;
