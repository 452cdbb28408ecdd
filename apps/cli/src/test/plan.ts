// Which files are run on which machines.

import { existsSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { MACHINE_NAMES, SPECIFICATION_NAMES } from "@b-machines/catalogue";
import { InputError, type Diagnostic } from "@b-machines/kernel";
import { fileOf, isComponentFile, type Source } from "@b-machines/language";
import { readText } from "@b-machines/language/node";
import { suiteOf, TEST_FILES, type Suite } from "@b-machines/scenarios";
import { answerOf } from "@b-machines/session";
import { requireKind } from "../file-kinds.ts";
import { answersLeftOut, withoutFolders } from "../folders.ts";
import { usage } from "../refusals.ts";
import { MACHINES } from "../several.ts";
import { isModule } from "../specification/module-name.ts";

/** One file on one machine. It holds the file's text, since it goes to another thread. */
export interface Pairing {
  readonly source: Source;
  readonly machine: string;
  readonly names: readonly string[];
}

const MAX_MEBIBYTES = 64;

const isMachineFile = (file: string) => isComponentFile(file) || isModule(file);

/** A file that cannot be used gives diagnostics, and the others are run all the same. */
export async function planOf(names: readonly string[], flagged: readonly string[] = []) {
  // A shell turns `--machine */Lift.mch` into one flag with several machines after it.
  const further = flagged.length > 0 ? names.filter(isMachineFile) : [];
  const [paths, given] = [
    names.filter((name) => !further.includes(name)),
    [...flagged, ...further],
  ];
  if (paths.length === 0) throw usage("give a .scenario file, a saved trace, or a folder of them");
  const diagnostics: Diagnostic[] = [];
  const each = async <T, U>(items: readonly T[], work: (item: T) => U[] | Promise<U[]>) => {
    const all: U[] = [];
    for (const item of items) {
      const { value = [], refusal = [] } = await answerOf(() => work(item));
      all.push(...value);
      diagnostics.push(...refusal);
    }
    return all;
  };
  const files = await each(paths, (path) => withoutFolders([path], TEST_FILES));
  const suites = await each([...new Set(files)], async (file) => [
    await read(file, given.length === 0, diagnostics),
  ]);
  const machines = await each(given, async (name) =>
    (await MACHINES.isFolder(name)) ? machinesIn(name, diagnostics) : [name],
  );
  const pairings: Pairing[] =
    given.length === 0
      ? suites
      : [...new Set(machines)].flatMap((machine) => suites.map((suite) => ({ ...suite, machine })));
  return { pairings, diagnostics };
}

function machinesIn(folder: string, warnings: Diagnostic[]): string[] {
  const machines = withoutFolders([folder], MACHINES.endings);
  warnings.push(...answersLeftOut(folder, machines));
  return machines;
}

async function read(file: string, needsMachine: boolean, warnings: Diagnostic[]): Promise<Pairing> {
  if (isMachineFile(file)) {
    const message =
      "this is a machine, and a file of scenarios is wanted here. Put --machine before it, or --generate to write scenarios for it";
    throw new InputError({ code: "usage", file, message });
  }
  requireKind(file, "tests");
  const source = { file, text: await readText(file, MAX_MEBIBYTES) };
  const suite = suiteOf(source);
  for (const test of suite.tests) {
    if (!("steps" in test) || test.steps.length > 0) continue;
    const message = "this scenario has no steps, so it tests only that the machine starts";
    warnings.push({
      code: "empty-scenario",
      severity: "warning",
      file,
      line: test.line ?? 1,
      message,
    });
  }
  const machine = needsMachine ? machineOf(suite, warnings) : "";
  return { source, machine, names: suite.tests.map(({ name }) => name) };
}

/** A path, or else the name of a built-in machine. Throws an `InputError` if the file names none. */
export function machineOf(
  { file, machine, tests }: Omit<Suite, "settings">,
  warnings: Diagnostic[],
  exists: (path: string) => boolean = existsSync,
): string {
  if (!machine) {
    const message =
      'this names no machine. Give --machine, or begin a file of scenarios with a line such as "machine Lift.mch"';
    throw new InputError({ code: "no-machine", file, message });
  }
  const { name, line } = machine;
  const near = (path: string) => (isAbsolute(path) ? path : join(dirname(file), path));
  const isTrace = tests.some((test) => "text" in test);
  if (!isTrace && /[./\\]/.test(name)) return near(name);
  const kinds = ["MACHINE", "REFINEMENT", "IMPLEMENTATION"] as const;
  const beside = kinds.map((kind) => near(fileOf(name, kind))).find(exists);
  if (beside === undefined)
    return isTrace
      ? fileOf(name)
          .replace(/\.mch$/, "")
          .replaceAll(".", "_")
      : name;
  if (isTrace || ![...MACHINE_NAMES, ...SPECIFICATION_NAMES].includes(name)) return beside;
  const message = `${name} means the built-in machine. For the file beside this one, write ${fileOf(name)}`;
  warnings.push({
    code: "built-in-machine",
    severity: "warning",
    file,
    ...(line && { line }),
    message,
  });
  return name;
}
