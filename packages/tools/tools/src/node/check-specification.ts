import { fileURLToPath } from "node:url";
import { formatDiagnostic, type Machine, type Signature } from "@b-machines/kernel";
import { conform, formatCall } from "@b-machines/engine";
import { typecheckFile } from "@b-machines/language/node";
import { prove } from "@b-machines/prover";
import { z3 } from "@b-machines/prover/node";

export type PathOrUrl = string | { readonly href: string };

export const pathOf = (file: PathOrUrl) =>
  typeof file === "string" ? file : fileURLToPath(file.href);

/** Which rules a specification must pass. */
export interface SpecificationOptions {
  readonly atelierB?: boolean;
  /** Whether the comparison must reach every operation and every report. */
  readonly coverage?: boolean;
}

/**
 * For a test: everything that is wrong with the `.mch` file at a path or URL, so an empty list is a pass. The file
 * must type-check under Atelier B's rules without a warning and, if its TypeScript is given,
 * conform to that. With `atelierB: false`, it need only be well typed.
 */
export async function checkSpecification(
  file: PathOrUrl,
  machine?: Machine<Signature>,
  options?: SpecificationOptions,
): Promise<string[]> {
  const atelierB = options?.atelierB ?? true;
  const { specification, diagnostics } = await typecheckFile(pathOf(file), { atelierB });
  const problems = diagnostics
    .filter(({ severity }) => atelierB || !severity)
    .map(formatDiagnostic);
  if (!specification || !machine) return problems;
  const {
    problems: differences,
    trace,
    call,
  } = conform(machine, specification, { coverage: options?.coverage });
  const way = [...(trace?.steps() ?? []), ...(call ? [call] : [])].map(formatCall).join("; ");
  return [...problems, ...differences.map((each) => (way ? `${each}, after ${way}` : each))];
}

/**
 * For a test: each proof obligation of the `.mch` file at a path or URL, or of a machine below it, that is
 * not proved. An empty list is a pass. It needs the package z3-solver.
 */
export async function proveSpecification(file: PathOrUrl): Promise<string[]> {
  const { specification, diagnostics } = await typecheckFile(pathOf(file), {});
  if (!specification) return diagnostics.map(formatDiagnostic);
  const { obligations } = await prove(specification, { solver: z3, seconds: Infinity });
  return obligations
    .filter(({ verdict }) => verdict !== "proved")
    .map(({ name, verdict }) => `${name}: ${verdict}`);
}
