// Writes a command's files, once it is sure that none would replace anything unasked.

import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { InputError, type Diagnostic } from "@b-machines/kernel";
import type { Source } from "@b-machines/tools/language";
import { SaveFile } from "@b-machines/tools/internal/files";

/** Even `force` does not replace one of the command's own `inputs`. */
export function writeOutputs(
  outputs: readonly Source[],
  inputs: readonly string[],
  force = false,
): void {
  const planned = outputs.map(({ file, text }) => ({ target: new SaveFile(file), text }));
  const changed = planned.filter(
    ({ target, text }) => !target.isOccupied() || readFileSync(target.path, "utf8") !== text,
  );
  const refusals = changed.flatMap(({ target }) => refusalToReplace(target, inputs, force) ?? []);
  if (refusals.length > 0) throw new InputError(refusals);

  for (const { target, text } of changed) {
    makeFolder(dirname(target.path));
    target.write(text, { replace: force });
  }
}

export function refusalToReplace(
  target: SaveFile,
  inputs: readonly string[],
  force = false,
): Diagnostic | undefined {
  if (!target.isOccupied()) return undefined;
  const refusal = (message: string) => ({ code: "file-exists", file: target.path, message });
  if (inputs.some((input) => target.isAt(input)))
    return refusal("this is one of the command's own inputs. Write somewhere else");
  return force ? undefined : refusal("this file already exists. To replace it, add --force");
}

function makeFolder(folder: string): void {
  try {
    if (!existsSync(folder)) mkdirSync(folder, { recursive: true });
  } catch (error) {
    const message = `cannot make this folder (${(error as NodeJS.ErrnoException).code ?? "no reason"})`;
    throw new InputError({ code: "unwritable", file: folder, message });
  }
}
