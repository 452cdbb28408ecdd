// The part of `bm generate` that proves an implementation's development, and makes its classes.

import { generateClasses } from "@b-machines/generator";
import { inNotation, printable, type Diagnostic } from "@b-machines/kernel";
import { developmentOf } from "@b-machines/language";
import { implementationsNear } from "@b-machines/language/node";
import { prove, type ObligationReport } from "@b-machines/session";
import { withOverrides } from "../constants.ts";
import type { OutputOptions } from "../options.ts";
import { openCache } from "../prove/cache.ts";
import type { Supervisor } from "../supervision/jobs.ts";
import { checkProperties } from "./export.ts";
import { locate } from "./load.ts";
import { loadWritten } from "./model.ts";

export interface ClassesOptions extends OutputOptions {
  readonly effort?: number;
  readonly timeout?: number;
  readonly cache?: boolean;
  readonly workers?: number;
}

export async function classes(
  name: string,
  options: ClassesOptions,
  { report, solver }: Supervisor,
) {
  const machine = await loadWritten(await locate(name), options);
  const { specification, overrides, sizes } = machine;
  const unchecked = checkProperties(specification, overrides, options);
  const development = await developmentOf(
    specification,
    await implementationsNear(specification, options.lib),
  );
  const generated = (isProved: boolean) =>
    generateClasses(specification, development, {
      maxint: sizes.maxint,
      minint: sizes.minint,
      overrides,
      isProved,
    });
  // What cannot be generated is refused before any time is spent on a proof.
  const unproved = await generated(false);
  const proof = await prove(machine, {
    development,
    solver,
    concurrency: options.workers ?? 1,
    cache: options.cache ? openCache() : undefined,
    effort: options.effort,
    seconds: options.timeout,
    onProgress: (decided) => report(printable(decided.name)),
  });
  const open = proof.obligations.filter(({ verdict }) => verdict !== "proved");
  const isProved = open.length === 0;
  const { modules, basic, byHand, warnings } = isProved ? await generated(true) : unproved;
  const toWrite = byHand.map(({ name }) => name);
  const files = [...development.implementations.values()].flatMap((each) => each.files);
  return {
    modules,
    inputs: [...machine.inputs, ...files],
    title: specification.name + withOverrides(overrides),
    notes: [
      ...(basic.length > 0
        ? [`With no implementation, so from the specification: ${basic.join(", ")}.`]
        : []),
      ...byHand.map(
        ({ name, reason }) =>
          `${name} is only an interface: write its code, and give an object of it to the constructor. ${reason}.`,
      ),
      isProved
        ? `The development is proved: all ${proof.obligations.length} obligations.`
        : "The development is NOT proved.",
      ...(isProved && byHand.length > 0
        ? [`That rests on your code keeping to its specification: ${toWrite.join(", ")}.`]
        : []),
    ],
    diagnostics: [
      ...machine.warnings,
      ...development.warnings,
      ...unchecked,
      ...warnings,
      ...(isProved ? [] : [notProved(name, open)]),
    ],
    fields: {
      proved: isProved,
      fromSpecification: basic,
      byHand: toWrite,
      overrides: inNotation(overrides),
    },
  };
}

function notProved(file: string, open: readonly ObligationReport[]): Diagnostic {
  const refuted = open.filter(({ verdict }) => verdict === "refuted");
  const [first] = [...refuted, ...open];
  const counts = `${refuted.length} refuted and ${open.length - refuted.length} undecided`;
  const message = `the development is not proved, so the code may be wrong. Its obligations include ${counts}, such as "${first?.name ?? ""}". Run bm prove to see them`;
  return { code: "not-proved", severity: "warning", file, message };
}
