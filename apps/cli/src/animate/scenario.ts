// Saves the run so far as a scenario.

import { existsSync } from "node:fs";
import { excerpt, type Trace, type TraceSizes } from "@b-machines/kernel";
import { linesOfSettings, scenarioOfRun, withScenarios } from "@b-machines/scenarios";
import { diagnosticsOf } from "@b-machines/session";
import { SaveFile } from "@b-machines/session/node";
import { overridesOf } from "@b-machines/system";
import { unquoted, type Saver } from "../interactive/saver.ts";
import { usage } from "../refusals.ts";
import { uninterrupted } from "../signals.ts";
import { machineFrom } from "../test/naming.ts";
import type { Reaction } from "./commands.ts";

/** The machine as the command line gave it. */
export interface Animated {
  readonly name: string;
  readonly inputs: readonly string[];
  readonly sizes: TraceSizes;
}

/** What follows `save`, if it is a scenario file and perhaps a name for the scenario. */
export function scenarioRequest(typed: string): { path: string; title: string } | undefined {
  const [, path, title] = /^(.*?\.scenario["']?)(?:\s+(.*))?$/i.exec(typed) ?? [];
  return path === undefined ? undefined : { path: unquoted(path), title: title ?? "" };
}

/** `earlier` is what the file holds already. */
export function scenarioText(
  trace: Trace,
  machine: Animated,
  path: string,
  title = "",
  earlier = "",
) {
  return withScenarios(
    { file: path, text: earlier },
    {
      machine: machineFrom(path, machine.name, machine.inputs),
      settings: linesOfSettings({ sizes: machine.sizes, overrides: overridesOf(trace.setup) }),
      scenarios: [scenarioOfRun(trace, title)],
    },
  );
}

export async function saveScenario(
  trace: Trace,
  machine: Animated,
  { path, title }: { path: string; title: string },
  saver: Saver,
): Promise<Reaction> {
  try {
    if (saver.isKeeping(path))
      throw usage("every step is kept there already. To add a scenario, name another file");
    const file = new SaveFile(path);
    const earlier = existsSync(path) ? await file.read() : "";
    const {
      text,
      names: [name = ""],
    } = scenarioText(trace, machine, path, title, earlier);
    await uninterrupted(() => file.write(text));
    const said = `Added the scenario "${excerpt(name)}" to ${excerpt(path)}. bm test runs it.`;
    return { trace, answer: { text: () => [said], json: () => ({ scenario: name, file: path }) } };
  } catch (error) {
    const errors = diagnosticsOf(error).map((each) => ({
      ...each,
      message: `not saved to ${[excerpt(path), each.line].filter(Boolean).join(":")}: ${each.message}`,
    }));
    return { trace, errors, verdict: "invalid" };
  }
}
