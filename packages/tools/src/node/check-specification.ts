import { fileURLToPath } from "node:url";
import { formatDiagnostic, type Machine, type Signature } from "@b-machines/kernel";
import { differencesInOutline } from "../explorer/outline.ts";
import { typecheckFile } from "./sources.ts";

/**
 * For a test: everything that is wrong with the `.mch` file at a URL, so an empty list is a pass. The file
 * must type-check under Atelier B's rules without a warning and, if its TypeScript is given,
 * declare the same names as that.
 */
export async function checkSpecification(
  file: { readonly href: string },
  machine?: Machine<Signature>,
): Promise<string[]> {
  const { specification, diagnostics } = await typecheckFile(fileURLToPath(file.href), {
    atelierB: true,
  });
  const differences = specification && machine ? differencesInOutline(machine, specification) : [];
  return [...diagnostics.map(formatDiagnostic), ...differences];
}
