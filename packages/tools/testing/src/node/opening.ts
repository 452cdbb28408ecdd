// A machine's file or its TypeScript, ready for code to be held to it.

import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError, type Bindings, type Model } from "@b-machines/kernel";
import { declarationsOf, modelOf } from "@b-machines/tools/evaluator";
import { typecheckFile } from "@b-machines/tools/node";
import { subjectOf, type Settings } from "@b-machines/tools/scenarios";
import { refuse, strangersIn } from "../adapter.ts";
import type { Target } from "../target.ts";
import { Misfit, valueFrom } from "../values/from-code.ts";

/** A path from the working folder, or a `file:` URL. */
export type PathOrUrl = string | { readonly href: string };

export function pathOf(file: PathOrUrl): string {
  const text = typeof file === "string" ? file : file.href;
  return text.startsWith("file:") ? fileURLToPath(text) : resolve(text);
}

/** `constants` has ordinary JavaScript values, or the kernel's. */
export type Opener = (
  sizes: Settings["sizes"],
  constants: Readonly<Record<string, unknown>>,
) => Promise<Target>;

/** Reads the machine once. Throws an `InputError` if that cannot be done. */
export async function openerOf(
  machine: PathOrUrl | Model,
  lib: readonly PathOrUrl[],
): Promise<Opener> {
  if (isModel(machine))
    return async (sizes, constants) => {
      if (Object.keys(sizes).length > 0)
        refuse([
          `${machine.name} is written in TypeScript, which fixes its sizes. They can be given only for a file of B`,
        ]);
      const overrides = overridesFrom(constants, machine);
      const subject = await subjectOf({ model: machine, overrides });
      const { name: source, declarations } = machine;
      return { ...subject, source, declarations, settings: { sizes, overrides } };
    };

  const source = pathOf(machine);
  const { specification, diagnostics } = await typecheckFile(source, { lib: lib.map(pathOf) });
  if (!specification) throw new InputError(diagnostics);
  return async (sizes, constants) => {
    // Reading the constants needs their types, and their values can then bear on the size of a deferred set.
    const plain = modelOf(specification, sizes);
    const overrides = overridesFrom(constants, plain);
    const model =
      Object.keys(overrides).length > 0 ? modelOf(specification, sizes, overrides) : plain;
    const subject = await subjectOf({ model, text: model, overrides });
    const declarations = declarationsOf(specification, model);
    return { ...subject, source, declarations, settings: { sizes, overrides } };
  };
}

function isModel(machine: unknown): machine is Model {
  const isObject = typeof machine === "object" && machine !== null;
  if (typeof machine === "string" || (isObject && "href" in machine)) return false;
  if (isObject && "declarations" in machine) return true;
  const message =
    "the machine must be the path or URL of a .mch, .ref or .imp file, or what machine(...).end() gives";
  throw new InputError({ code: "bad-adapter", message });
}

function overridesFrom(
  given: Readonly<Record<string, unknown>>,
  { name: machine, declarations }: Model,
): Bindings {
  const { constants } = declarations;
  refuse(
    strangersIn(
      given,
      constants.map(({ name }) => name),
      `${machine} has no constant`,
    ),
  );
  try {
    return Object.fromEntries(
      constants
        .filter(({ name }) => Object.hasOwn(given, name))
        .map(({ name, type }) => [name, valueFrom(given[name], type, `the constant ${name}`)]),
    );
  } catch (error) {
    throw error instanceof Misfit
      ? new InputError({ code: "bad-adapter", message: error.message })
      : error;
  }
}
