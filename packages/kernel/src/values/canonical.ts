import { format } from "./format.ts";
import type { Value } from "./value.ts";

/** Text that is the same for two lists of values exactly when they are equal, for use as a key. */
export function canonical(values: readonly Value[]): string {
  return values.map(key).join();
}

/** Unlike `format`, this writes a sequence as the set of pairs that it equals. */
function key(value: Value): string {
  if (typeof value !== "object") return format(value);
  if (value.kind === "pair") return `(${key(value.first)},${key(value.second)})`;
  if (value.kind === "set") return `{${canonical(value.elements)}}`;
  return value.kind === "record"
    ? `<${canonical(Object.entries(value.fields).flat())}>`
    : format(value);
}
