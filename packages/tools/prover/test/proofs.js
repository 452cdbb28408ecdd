import { expect } from "vitest";
import { z3 } from "../src/node/z3.ts";
import { prove } from "../src/prove.ts";
import { check, machine } from "@b-machines/language/test/machines.js";

export async function proofOf(clauses, { files, ...options } = {}) {
  const { specification, diagnostics } = await check(
    clauses.startsWith("MACHINE") ? clauses : machine(clauses),
    { files },
  );
  expect(diagnostics.filter(({ severity }) => !severity)).toEqual([]);
  return prove(specification, { solver: z3, seconds: Infinity, ...options });
}

/** The names of the obligations that are not proved, each with its verdict. */
export async function unproved(clauses, options) {
  const { obligations } = await proofOf(clauses, options);
  return obligations
    .filter(({ verdict }) => verdict !== "proved")
    .map(({ name, verdict }) => `${verdict}: ${name}`);
}
