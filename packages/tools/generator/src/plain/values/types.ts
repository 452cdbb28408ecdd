// The TypeScript type of each shape.

import type { Type } from "@b-machines/language";
import { sidesOf } from "@b-machines/system";
import { key } from "../../text.ts";
import type { Code } from "../code.ts";
import { memberShape, plainShape, rowShape, type Shape } from "../shapes.ts";
import type { Carrier, Meanings, Site } from "../site.ts";

/** What a caller gives or a getter shows is `readonly` throughout. */
export function typeText(shape: Shape, meanings: Meanings, isReadonly = false): string {
  const inner = (part: Shape) => typeText(part, meanings, isReadonly);
  const modifier = isReadonly ? "readonly " : "";
  switch (shape.kind) {
    case "scalar":
      return scalarText(shape.type, meanings, meanings.carrierOf(shape.type));
    case "pair":
      return `(readonly [${sidesOf(shape.type).map(plainShape).map(inner).join(", ")}])`;
    case "set":
      return `(readonly ${inner(memberShape(shape))}[])`;
    case "record":
      return `{ ${[...shape.fields].map(([name, each]) => `${modifier}${key(name)}: ${inner(each)}`).join("; ")} }`;
    case "array": {
      const [{ kind, type }] = shape.dimensions;
      if (kind === "interval") return `(${modifier}${inner(rowShape(shape))}[])`;
      const keys = type.kind === "boolean" ? '"false" | "true"' : inner(plainShape(type));
      const table = `Record<${keys}, ${inner(rowShape(shape))}>`;
      return isReadonly ? `Readonly<${table}>` : table;
    }
  }
}

export function scalarText(type: Type, meanings: Meanings, carrier: Carrier | undefined): string {
  if (carrier?.kind === "enumerated") return meanings.identifierOf(carrier);
  if (carrier?.kind === "parameter") return carrier.identifier;
  return type.kind === "boolean" || type.kind === "string" ? type.kind : "number";
}

export const instantiated = (name: string, types: readonly string[]): string =>
  types.length > 0 ? `${name}<${types.join(", ")}>` : name;

/** The text of a value where nothing around it says what its type is. */
export function typed({ text, shape, isLiteral }: Code, site: Site): string {
  return isLiteral ? `(${text} as ${typeText(shape, site.meanings, true)})` : text;
}
