import { isKind, type Value } from "./value.ts";

export const ESCAPES = new Map([
  ["\\", "\\\\"],
  ['"', '\\"'],
  ["\n", "\\n"],
  ["\r", "\\r"],
  ["\t", "\\t"],
]);

/** A value in ASCII B notation, as ProB writes it: `{(1|->6),(6|->8)}`, `[1,3,39]`. */
export function format(value: Value): string {
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  if (typeof value !== "object") return String(value);
  switch (value.kind) {
    case "pair":
      return `(${format(value.first)}|->${format(value.second)})`;
    case "set":
      return value.printsAsSequence
        ? `[${value.elements.map((entry) => format(isKind(entry, "pair") ? entry.second : entry)).join(",")}]`
        : `{${value.elements.map(format).join(",")}}`;
    case "string":
      return `"${value.text.replace(/[\\"\n\r\t]/g, (special) => ESCAPES.get(special) ?? special)}"`;
    case "record": {
      const fields = Object.entries(value.fields).map(([name, each]) => `${name}:${format(each)}`);
      return `rec(${fields.join(",")})`;
    }
    case "infinite":
      return value.notation;
  }
}
