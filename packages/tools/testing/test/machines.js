// Small machines in files, and right code for them, in which each test plants its own mistake.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { modelOf } from "@b-machines/tools/evaluator";
import { typecheckFile } from "@b-machines/tools/node";
import {
  parseScenarios,
  runScenario,
  settingsOfScenarios,
  subjectOf,
} from "@b-machines/tools/scenarios";
import { expect, onTestFinished } from "vitest";
import { testAgainst } from "../src/node/index.ts";

/** Writes files into a folder that goes after the test, and gives the path of the first. */
export function written(files) {
  const folder = mkdtempSync(join(tmpdir(), "bm-testing-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return join(folder, Object.keys(files)[0]);
}

export const machineOf = (clauses) => written({ "M.mch": `MACHINE M ${clauses} END` });

export const run = (machine, adapter, options) =>
  testAgainst(machine, adapter, { seed: 1, runs: 20, ...options });

export const errorOf = (...args) =>
  run(...args).then(
    (report) => expect.unreachable(`it passed: ${JSON.stringify(report)}`),
    (error) => error,
  );

/** The lines after the scenario's name. */
export const stepsIn = ({ scenario }) =>
  scenario
    .split(/^scenario .*\n/m)[1]
    .trimEnd()
    .split("\n");

/** What the runner of scenarios says of the printed text, with nothing else to go on. */
export async function verdictOnMachine({ scenario: text }) {
  const file = parseScenarios({ file: "found.scenario", text });
  const { sizes, overrides } = settingsOfScenarios(file);
  const { specification } = await typecheckFile(file.machine.name);
  const model = modelOf(specification, sizes, overrides);
  return runScenario(await subjectOf({ model, text: model, overrides }), file.scenarios[0]).verdict;
}

export const STACK = `
  CONSTANTS most PROPERTIES most = 3
  VARIABLES items INVARIANT items : seq(INTEGER) & size(items) <= most INITIALISATION items := []
  OPERATIONS
    Push(item) = PRE item : INTEGER & size(items) < most THEN items := items <- item END;
    top <-- Pop = PRE items /= [] THEN top := last(items) || items := front(items) END`;

export function stack(operations, rest) {
  return {
    create: ({ most }) => ({ most, items: [] }),
    operations: {
      Push({ most, items }, item) {
        if (items.length >= most) throw new RangeError("full");
        items.push(item);
      },
      Pop({ items }) {
        if (items.length === 0) throw new RangeError("empty");
        return items.pop();
      },
      ...operations,
    },
    state: { items: ({ items }) => items },
    ...rest,
  };
}
