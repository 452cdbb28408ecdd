import { randomInt } from "node:crypto";
import { formatDiagnostic, InputError, type Model } from "@b-machines/kernel";
import { linesOfSettings, settingsOfScenarios } from "@b-machines/tools/scenarios";
import { checkAdapter, refuse, strangersIn, type Adapter, type AnyAdapter } from "../adapter.ts";
import { runCampaign, type Report } from "../campaign.ts";
import { openerOf, pathOf, type PathOrUrl } from "./opening.ts";
import { readScenarios } from "./scenario-files.ts";

/** How the machine is set up, and which calls are made. */
export interface TestOptions {
  /** Values for the machine's constants, as ordinary JavaScript. */
  readonly constants?: Readonly<Record<string, unknown>> | undefined;
  /** MAXINT, MININT, and the size of each deferred set about which the machine says nothing. */
  readonly sizes?:
    { readonly maxint?: number; readonly minint?: number; readonly setSize?: number } | undefined;
  /** More folders in which to look for the machines that the file names. */
  readonly lib?: readonly PathOrUrl[] | undefined;
  /** Scenario files, which are run first. */
  readonly scenarios?: readonly PathOrUrl[] | undefined;
  /** Whether to run sequences that reach every branch and report. The default is true. */
  readonly generated?: boolean | undefined;
  /** How many random sequences to run. The default is 100. */
  readonly runs?: number | undefined;
  /** The most calls in each of them. The default is 30. */
  readonly length?: number | undefined;
  /** The most sequences to try in shrinking a failure. The default is 2000. */
  readonly shrinks?: number | undefined;
  /** The same seed gives the same calls. The default is a new one each time. */
  readonly seed?: number | undefined;
  /** Gives a report with the verdict `undecided`, in place of throwing. */
  readonly allowUndecided?: boolean | undefined;
}

const COUNTS = ["runs", "length", "shrinks", "seed"] as const;
const OPTIONS = [
  "constants",
  "sizes",
  "lib",
  "scenarios",
  "generated",
  "allowUndecided",
  ...COUNTS,
];

/**
 * Holds some code to a machine, which is a `.mch`, `.ref` or `.imp` file or a machine in TypeScript. It throws a
 * `ConformanceError` unless the code is seen to behave as the machine may, and an `InputError` if the machine,
 * the adapter or an option cannot be used.
 */
export async function testAgainst<Code, Constants = Readonly<Record<string, unknown>>>(
  machine: PathOrUrl | Model,
  adapter: Adapter<Code, Constants>,
  options: TestOptions = {},
): Promise<Report> {
  try {
    return await test(machine, adapter as AnyAdapter, options);
  } catch (error) {
    if (!(error instanceof InputError) || error.diagnostics.every(({ file }) => file === undefined))
      throw error;
    // A test runner shows only the message, so that must have the place.
    throw new InputError(
      error.diagnostics.map((each) => ({ ...each, message: formatDiagnostic(each) })),
    );
  }
}

async function test(
  machine: PathOrUrl | Model,
  adapter: AnyAdapter,
  options: TestOptions,
): Promise<Report> {
  checkOptions(options);
  const { constants = {}, sizes = {}, lib = [], scenarios = [] } = options;
  const open = await openerOf(machine, lib);
  const target = await open(sizes, constants);
  checkAdapter(adapter, target.model);
  const written = [];
  for (const file of scenarios) written.push(await readScenarios(pathOf(file), target, open));
  return runCampaign(target, adapter, {
    written,
    seed: options.seed ?? randomInt(2 ** 31),
    generated: options.generated ?? true,
    runs: options.runs ?? 100,
    length: options.length ?? 30,
    shrinks: options.shrinks ?? 2000,
    allowUndecided: options.allowUndecided ?? false,
  });
}

function checkOptions(options: TestOptions): void {
  const isCount = (count = 0) => Number.isSafeInteger(count) && count >= 0;
  refuse([
    ...strangersIn(options, OPTIONS, "testAgainst has no option"),
    ...strangersIn(options.sizes ?? {}, ["maxint", "minint", "setSize"], "sizes has no"),
    ...COUNTS.flatMap((name) =>
      isCount(options[name]) ? [] : `${name} must be a whole number, from 0 up`,
    ),
    ...(["lib", "scenarios"] as const).flatMap((name) =>
      Array.isArray(options[name] ?? []) ? [] : `${name} must be an array of paths or URLs`,
    ),
  ]);
  // Sizes have the same ranges here as in a scenario file, where they are checked.
  settingsOfScenarios({ settings: linesOfSettings({ sizes: options.sizes ?? {}, overrides: {} }) });
}
