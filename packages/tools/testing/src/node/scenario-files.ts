// The developer's own scenario files. Each must hold on the machine before it can say anything about the code.

import { readFile } from "node:fs/promises";
import { InputError } from "@b-machines/kernel";
import { parseScenarios, runScenario, settingsOfScenarios } from "@b-machines/tools/scenarios";
import type { Plan } from "../campaign.ts";
import type { Target } from "../target.ts";
import type { Opener } from "./opening.ts";

/** The file's `set` lines take the place of the test's own settings, and its `machine` line is not read. */
export async function readScenarios(
  file: string,
  usual: Target,
  open: Opener,
): Promise<Plan["written"][number]> {
  const text = await readFile(file, "utf8").catch((error: unknown) => {
    const message = `cannot read this file: ${(error as Error).message}`;
    throw new InputError({ code: "unreadable", file, message });
  });
  const { settings, scenarios } = parseScenarios({ file, text });
  const { sizes, overrides } = settingsOfScenarios({ settings });
  const target =
    settings.length === 0
      ? usual
      : await open({ ...usual.settings.sizes, ...sizes }, { ...usual.overrides, ...overrides });

  for (const scenario of scenarios) {
    const { verdict, line = 1, expected = "", got = "", reason } = runScenario(target, scenario);
    // The code's own choices may settle what is undecided here.
    if (verdict === "holds" || verdict === "undecided") continue;
    const why = reason ?? `expected ${expected}, but got ${got}`;
    const message = `the scenario "${scenario.name}" does not hold on ${target.model.name} itself: ${why}`;
    throw new InputError({ code: "bad-scenario", file, line, message });
  }
  return { file, target, scenarios };
}
