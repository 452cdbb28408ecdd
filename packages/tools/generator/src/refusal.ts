import { InputError } from "@b-machines/kernel";
import { placeOf, type Span } from "@b-machines/language";

/** Nothing is approximated: what has no exact form in TypeScript is refused, with its place and the reason. */
export function unsupported(span: Span, reason: string): never {
  throw new InputError({
    code: "unsupported",
    message: `this cannot be generated: ${reason}`,
    ...placeOf(span),
  });
}

/** A refusal's place and reason, without its advice, for a message about what was done instead. */
export function reasonFor({ diagnostics: [first] }: InputError): string {
  const place = first?.line === undefined ? "" : `At line ${first.line} of ${first.file ?? ""}, `;
  return place + (first?.message.replace(/^[^:]*: /, "").split(". ")[0] ?? "");
}
