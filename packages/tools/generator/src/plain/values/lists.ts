// The methods of a list that holds a set.

import { set, type Type } from "@b-machines/language";
import { plain, type Code } from "../code.ts";
import { memberShape, plainShape } from "../shapes.ts";
import type { Site } from "../site.ts";
import { typed, typeText } from "./types.ts";

type Test = (member: Code) => string;

/** A list that has just been made. Members that are not scalars may still be shared. */
export function newList(text: string, member: Type): Code {
  return { ...plain(text, set(member)), isFresh: plainShape(member).kind === "scalar" };
}

const called = (list: Code, method: string, argument: string, site: Site) =>
  `${typed(list, site)}.${method}(${argument})`;

export function every(list: Code, test: Test, site: Site, name = "each"): string {
  const callback = site.lambda(name, memberShape(list.shape), test);
  return callback.endsWith("=> (true)") ? "true" : called(list, "every", callback, site);
}

export const some = (list: Code, test: Test, site: Site, name = "each"): string =>
  called(list, "some", site.lambda(name, memberShape(list.shape), test), site);

export function filtered(list: Code, test: Test, site: Site): Code {
  const shape = memberShape(list.shape);
  // Without a return type, the compiler would take the test for a type guard.
  return newList(
    called(list, "filter", site.lambda("each", shape, test, "boolean"), site),
    shape.type,
  );
}

/** The caller sees to it that no result comes twice. With `flatMap`, the body gives a list of them. */
export function mapped(
  list: Code,
  method: "map" | "flatMap",
  result: Type,
  body: (member: Code) => string,
  site: Site,
  name = "each",
): Code {
  const returns = typeText(plainShape(method === "map" ? result : set(result)), site.meanings);
  const callback = site.lambda(name, memberShape(list.shape), body, returns);
  return newList(called(list, method, callback, site), result);
}

/** Every element of an enumerated set, or of BOOL. */
export function keysOf(type: Type, { meanings }: Site): Code {
  const carrier = meanings.carrierOf(type);
  const text = carrier?.kind === "enumerated" ? meanings.identifierOf(carrier) : "[false, true]";
  return plain(text, set(type));
}

export const range = (from: string, to: string, type: Type, site: Site): Code =>
  newList(`${site.file.support("range")}(${from}, ${to})`, type);
