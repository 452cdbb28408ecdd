// The job of a lens that proves: a machine's obligations or a triple's conditions, as marks beside the text.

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
  const proof = await prove(await loadWritten(await locate(file), options), {
    solver,
    concurrency: workers,
    cache: openCache(),
    onProgress: ({ name }) => report(`${++count} decided: ${name}`),
  });
  return outcomeOfProof(source, proof);
}
