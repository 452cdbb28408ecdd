// The job of a lens that proves: a machine's obligations or a triple's conditions, as marks beside the text.

import { basename } from "node:path";
import type { Source } from "@b-machines/language";
import {
  languageOf,
  outcomeOfProof,
  outcomeOfTriple,
  prove,
  verify,
  type Outcome,
} from "@b-machines/session";
import type { LanguageOptions } from "../options.ts";
import { openCache } from "../prove/cache.ts";
import { locate } from "../specification/load.ts";
import { loadWritten } from "../specification/model.ts";
import type { Supervisor } from "../supervision/jobs.ts";

export async function marks(
  file: string,
  options: LanguageOptions & { readonly source: Source; readonly workers?: number },
  { report, solver }: Supervisor,
): Promise<Outcome> {
  const { source, workers = 1 } = options;
  if (languageOf(file) === "hoare")
    return outcomeOfTriple(source, await verify(source, { solver, findsPrecondition: true }));
  let count = 0;
  const machine = await loadWritten(await locate(file), options);
  const proof = await prove(machine, {
    solver,
    concurrency: workers,
    cache: openCache(),
    onProgress: ({ name }) => report(`${++count} decided: ${name}`),
  });
  const outcome = outcomeOfProof(source, proof);
  const { kind, links = [] } = machine.specification.machines.at(-1) ?? {};
  if (kind !== "IMPLEMENTATION" || links.length === 0) return outcome;
  const rest = `The implementations of the machines below it are left out. For those too, run bm prove ${basename(file)}`;
  return {
    ...outcome,
    label: `${outcome.label}, without other implementations`,
    summary: `${outcome.summary}\n${rest}`,
  };
}
