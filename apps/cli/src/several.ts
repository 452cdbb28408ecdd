// Runs a command on each of several files in turn, shows each result as it comes, and sums them up.

import type { Diagnostic } from "@b-machines/kernel";
import { answerOf, summaryOf, worstOf } from "@b-machines/session";
import { EXIT_CODES } from "./exit-codes.ts";
import { answersLeftOut, isFolder, MACHINE_FILES, withoutFolders } from "./folders.ts";
import { printDiagnostics, printText } from "./printing.ts";
import { hearInterruption, wasInterrupted } from "./supervision/interruption.ts";
import { settingsUsedByNone } from "./unused-settings.ts";
import type { Result } from "./verdict.ts";

/** What a command's arguments name. */
interface Kind {
  readonly noun: string;
  /** Of the files that a folder stands for. */
  readonly endings: readonly string[];
  readonly isFolder: (name: string) => boolean | Promise<boolean>;
}

export const MACHINES: Kind = {
  noun: "machine",
  endings: MACHINE_FILES,
  // A built-in machine's name means that machine, so a folder of the same name is written as ./Grid.
  async isFolder(name) {
    if (!isFolder(name)) return false;
    const { MACHINE_NAMES, SPECIFICATION_NAMES } = await import("@b-machines/catalogue");
    return ![...MACHINE_NAMES, ...SPECIFICATION_NAMES].includes(name);
  },
};

export const TRIPLES: Kind = { noun: "triple", endings: [".hoare"], isFolder };

/** A folder counts as several even if it holds one file, so that the form of the answer does not depend on that. */
export async function onlyOneOf(names: readonly string[], kind: Kind): Promise<string | undefined> {
  const [name = ""] = names;
  return names.length === 1 && !(await kind.isFolder(name)) ? name : undefined;
}

interface Manner {
  readonly json?: boolean | undefined;
  /** The work is done in this thread, and each result is a line that names its file. */
  readonly isQuick?: boolean;
  /** It is put before each heading and each line of the summary, to make them comments. */
  readonly margin?: string | undefined;
  /** Each folder in a folder is somebody's answer, so one with no machine is named. */
  readonly areAnswers?: boolean;
}

export type FileResult = Result & { readonly file: string };

export async function runOnEach(
  names: readonly string[],
  kind: Kind,
  run: (file: string) => Promise<Result>,
  { json = false, isQuick = false, margin = "", areAnswers = false }: Manner,
): Promise<Result & { readonly results: readonly FileResult[] }> {
  const framed = (lines: string[]) => lines.map((line) => `${line && margin + line}\n`).join("");
  const results: FileResult[] = [];
  // Machines that see the same one would each repeat its diagnostics.
  const diagnostics = new Map<string, Diagnostic>();
  const isNew = (each: Diagnostic) =>
    diagnostics.size < diagnostics.set(JSON.stringify(each), each).size;

  const { files, leftOut } = await filesOf(names, kind, areAnswers);
  // A listener would wait for work in this thread, so Ctrl-C is left to end that at once.
  const stopHearing = isQuick ? undefined : hearInterruption();
  try {
    for (const { file, refusal } of files) {
      // After Ctrl-C a job answers without starting, and only the summary mentions it.
      const isShown = !json && !wasInterrupted();
      if (isShown && !isQuick)
        printText(framed([...(results.length > 0 ? [""] : []), `== ${file}`]));
      const result = refusal ? refused(refusal) : await resultOf(file, run);
      const fresh = result.diagnostics.filter(isNew);
      results.push({ ...result, file });
      if (!isShown) continue;
      printDiagnostics(isQuick ? fresh : result.diagnostics);
      printText(result.text ?? "");
    }
  } finally {
    stopHearing?.();
  }

  const misuses = settingsUsedByNone(results);
  if (!json) printDiagnostics([...leftOut, ...misuses]);
  const verdicts = results.map(({ verdict }) => verdict);
  const setbacks = results.flatMap(({ verdict, file }) =>
    verdict === "holds" ? [] : `${verdict.padEnd(9)} ${file}`,
  );
  return {
    verdict: misuses.length > 0 ? "invalid" : worstOf(verdicts),
    diagnostics: [...diagnostics.values(), ...leftOut, ...misuses],
    fields: { results: results.map(inJson) },
    text: framed(["", ...setbacks, summaryOf(verdicts, kind.noun)]),
    shown: "text",
    exitCode: results.find(({ exitCode }) => exitCode !== undefined)?.exitCode,
    results,
  };
}

/** A folder that is empty or unreadable stays, with the reason. */
async function filesOf(names: readonly string[], kind: Kind, areAnswers: boolean) {
  const files: { file: string; refusal?: readonly Diagnostic[] | undefined }[] = [];
  const leftOut: Diagnostic[] = [];
  for (const name of names) {
    const { value = [name], refusal } = await answerOf(async () => {
      if (!(await kind.isFolder(name))) return [name];
      const found = withoutFolders([name], kind.endings);
      if (areAnswers) leftOut.push(...answersLeftOut(name, found));
      return found;
    });
    for (const file of value) files.push({ file, refusal });
  }
  return { files, leftOut };
}

const refused = (diagnostics: readonly Diagnostic[]): Result => ({
  verdict: "invalid",
  diagnostics,
});

/** Even a bug that one file brings out does not cost the others their results. */
async function resultOf(file: string, run: (file: string) => Promise<Result>): Promise<Result> {
  try {
    const { value, refusal = [] } = await answerOf(() => run(file));
    return value ?? refused(refusal);
  } catch (error) {
    const cause = error instanceof Error ? (error.stack ?? error.message) : String(error);
    const message = `bm has a bug. Please report this, with the command that you ran:\n${cause}`;
    const diagnostics = [{ code: "bug", file, message }];
    return { verdict: "undecided", diagnostics, exitCode: EXIT_CODES.bug };
  }
}

function inJson({ file, verdict, diagnostics, fields }: FileResult) {
  return { file, verdict, diagnostics, ...fields };
}
