import { formatVerification, type Format } from "@b-machines/hoare";
import { readText } from "@b-machines/language/node";
import { verify } from "@b-machines/session";
import { requireKind } from "../file-kinds.ts";
import type { Supervisor } from "../supervision/jobs.ts";
import type { Result } from "../verdict.ts";

export interface HoareOptions {
  readonly wp?: boolean;
  readonly format?: Format;
  readonly effort?: number;
  readonly json?: boolean;
}

const MAX_MEBIBYTES = 1;

export async function hoare(
  file: string,
  options: HoareOptions,
  { solver }: Supervisor,
): Promise<Result> {
  requireKind(file, "triple");
  const text = await readText(file, MAX_MEBIBYTES);
  const verification = await verify({ file, text }, { ...options, solver });
  const { verdict, diagnostics, ...fields } = verification;
  return { verdict, diagnostics, fields, text: formatVerification(verification, options.format) };
}
