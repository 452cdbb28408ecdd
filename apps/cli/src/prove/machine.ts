// `bm prove`, and its proof for a person and as JSON.

import { excerpt, inNotation, printable } from "@b-machines/kernel";
import { developmentOf } from "@b-machines/language";
import { implementationsNear } from "@b-machines/language/node";
import { describeAdditions } from "@b-machines/prover";
import { prove as proveAll, type ObligationReport } from "@b-machines/session";
import { titleOf } from "../constants.ts";
import type { LanguageOptions } from "../options.ts";
import { usage } from "../refusals.ts";
import { locate } from "../specification/load.ts";
import { loadWritten } from "../specification/model.ts";
import type { Supervisor } from "../supervision/jobs.ts";
import type { Result } from "../verdict.ts";
import { openCache } from "./cache.ts";

export interface ProveCommandOptions extends LanguageOptions {
  readonly show?: string;
  readonly effort?: number;
  readonly timeout?: number;
  readonly strengthen?: boolean;
  readonly development?: boolean;
  readonly workers?: number;
  readonly cache?: boolean;
  readonly json?: boolean;
}

type Obligations = readonly ObligationReport[];

export async function prove(
  name: string,
  options: ProveCommandOptions,
  { report, print, solver }: Supervisor,
): Promise<Result> {
  const { show, effort, strengthen, workers = 1 } = options;
  const isShown = show !== undefined;
  const listing = new Listing();
  const machine = await loadWritten(await locate(name), options);
  const { specification } = machine;
  const isWhole = options.development ?? specification.machines.at(-1)?.kind === "IMPLEMENTATION";
  const development = isWhole
    ? await developmentOf(specification, await implementationsNear(specification, options.lib))
    : undefined;
  if (strengthen) report("looking for clauses");
  const proof = await proveAll(machine, {
    title: titleOf(specification.name, machine.overrides),
    development,
    solver,
    concurrency: workers,
    cache: options.cache ? openCache() : undefined,
    effort,
    seconds: options.timeout,
    strengthen,
    only: isShown ? (each) => each.includes(show) : undefined,
    isDetailed: isShown,
    onProgress(decided) {
      if (!isShown && !options.json) print(listing.next(decided));
      report(printable(decided.name));
    },
  });

  const obligations = isShown ? named(show, proof.obligations) : proof.obligations;
  const faults = obligations.flatMap(({ name, verdict, kind, place }) =>
    verdict === "refuted"
      ? { code: kind.replace("_", "-"), message: `refuted: ${name}`, ...place }
      : [],
  );
  const isProved = obligations.every(({ verdict }) => verdict === "proved");
  const { MAXINT, MININT } = machine.text.sizes;
  const { additions } = proof;
  if (!isShown && !options.json) print(listing.rest());
  return {
    verdict: faults.length > 0 ? "fails" : isProved ? "holds" : "undecided",
    diagnostics: [...machine.warnings, ...proof.warnings, ...faults],
    fields: {
      obligations: obligations.map((each) => ({
        ...fieldsOf(each),
        ...(isShown && { text: each.text }),
      })),
      ...(additions && {
        clauses: additions.flatMap(({ clauses }) => clauses),
        additions: additions.map(({ machine, file, clauses, needsBrackets }) => ({
          machine,
          file,
          clauses,
          needsBrackets,
        })),
      }),
      ...(development && {
        implementations: Object.fromEntries(
          [...development.implementations].map(([each, { name: own }]) => [each, own]),
        ),
        unimplemented: development.unimplemented,
      }),
      overrides: inNotation(machine.overrides),
      sizes: { MAXINT, MININT },
    },
    text: isShown
      ? `${obligations.map(shownText).join("\n\n")}\n`
      : linesOf(["", ...describeAdditions(proof), ...proof.notes, proof.headline]),
  };
}

const linesOf = (lines: readonly string[]) => lines.map((line) => `${line}\n`).join("");

/** The obligation with just this name, or else all those that have it as a part of theirs. */
function named(name: string, matching: Obligations): Obligations {
  if (matching.length === 0)
    throw usage(
      `--show: no obligation has "${excerpt(name)}" in its name. Without --show, they are listed`,
    );
  const exact = matching.filter((each) => each.name === name);
  return exact.length > 0 ? exact : matching;
}

function fieldsOf(obligation: ObligationReport) {
  const { name, verdict, machine, kind, method, reason, counterexample } = obligation;
  const { residue, advice, isCached: cached } = obligation;
  return { name, verdict, machine, kind, method, reason, counterexample, residue, advice, cached };
}

/** The lines for obligations, as they come. Those that are untouched are only counted, at the end of their machine. */
class Listing {
  #machine = "";
  #untouched = 0;

  next({ machine, method, verdict, name, details }: ObligationReport): string {
    const earlier = machine === this.#machine ? "" : this.rest();
    this.#machine = machine;
    if (method === "untouched") this.#untouched++;
    const lines = [`${verdict.padEnd(9)} ${name}`, ...details.map((line) => `            ${line}`)];
    return earlier + (method === "untouched" ? "" : linesOf(lines));
  }

  rest(): string {
    const count = this.#untouched;
    this.#untouched = 0;
    const line = `proved    ${count} more of ${this.#machine}, where the operation writes nothing that the clause mentions`;
    return linesOf(count > 0 ? [line] : []);
  }
}

/** It is B throughout, so it can be pasted into another tool. */
function shownText({ name, verdict, details, text }: ObligationReport): string {
  return [...[`${name}: ${verdict}`, ...details].map((line) => `// ${line}`), text].join("\n");
}
