// The shape of ProB's `.prob2trace` files, formats 0 to 6, and of what we keep in `description`.

import * as v from "valibot";
import { excerpt, InputError } from "../diagnostic.ts";
import { parseJsonValues, placeOf } from "./json.ts";

export const FORMAT_VERSION = 6;
export const DESCRIPTION_VERSION = 1;
export const SETUP_CONSTANTS = "$setup_constants";
export const INITIALISE_MACHINE = "$initialise_machine";

// Valibot's own record drops the keys `constructor` and `__proto__`, which are names like any other.
const textByName = v.custom<Readonly<Record<string, string>>>(
  (input) =>
    typeof input === "object" &&
    input !== null &&
    !Array.isArray(input) &&
    Object.values(input).every((value) => typeof value === "string"),
  "expected an object whose values are strings",
);

const transition = v.object({
  name: v.string(),
  params: v.nullish(textByName, {}),
  results: v.nullish(textByName, {}),
  destState: v.nullish(textByName, {}),
  destStateNotChanged: v.nullish(v.array(v.string()), []),
});

const traceFile = v.object({
  description: v.nullish(v.string(), ""),
  transitionList: v.array(transition),
  metadata: v.nullish(
    v.object({
      fileType: v.nullish(v.literal("Trace")),
      formatVersion: v.nullish(
        v.pipe(
          v.number(),
          v.maxValue(FORMAT_VERSION, `only formats up to ${FORMAT_VERSION} can be read`),
        ),
      ),
      modelName: v.nullish(v.string()),
    }),
  ),
});

const formatZeroMetadata = v.object({ Model: v.string() });

const description = v.object({
  bMachines: v.literal(DESCRIPTION_VERSION, "it was written by a later version of B Machines"),
  versions: v.optional(textByName, {}),
  overridden: v.optional(v.array(v.string()), []),
  match: v.optional(v.unknown()),
  text: v.optional(v.string(), ""),
});

export type Transition = v.InferOutput<typeof transition>;
export type Description = v.InferOutput<typeof description>;

export interface TraceFile {
  readonly modelName: string | undefined;
  readonly description: Description;
  readonly transitions: readonly Transition[];
}

export function readTraceFile(text: string): TraceFile {
  if (text.trim() === "") throw new InputError({ code: "bad-json", message: "the file is empty" });
  const [json, trailer] = parseJsonValues(text);
  const file = validate(traceFile, json, text, []);
  const named = trailer === undefined ? undefined : validate(formatZeroMetadata, trailer, text, []);
  return {
    modelName: file.metadata?.modelName ?? named?.Model,
    description: validate(description, descriptionJson(file.description, text), text, [
      "description",
    ]),
    transitions: file.transitionList,
  };
}

/** ProB's users write anything they like in a description. Ours is told by its first key. */
function descriptionJson(written: string, text: string): unknown {
  if (!/^\s*\{\s*"bMachines"/.test(written))
    return { bMachines: DESCRIPTION_VERSION, text: written };
  try {
    return JSON.parse(written);
  } catch {
    const message = "the description, which holds the match's settings, is damaged";
    throw new InputError({ code: "bad-trace", message, ...placeOf(text, ["description"]) });
  }
}

function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  json: unknown,
  text: string,
  within: string[],
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, json, { abortEarly: true, message: mismatch });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = [...within, ...(issue.path ?? []).map(({ key }) => key as string | number)];
  throw new InputError({
    code: "bad-trace",
    message: `this is not a trace that can be read: ${path.join(".") || "the file"}: ${issue.message}`,
    ...placeOf(text, path),
  });
}

function mismatch({ input, expected, received }: v.BaseIssue<unknown>): string {
  if (input === undefined) return "it is missing";
  return `expected ${expected ?? "something else"}, but found ${excerpt(received)}`;
}
