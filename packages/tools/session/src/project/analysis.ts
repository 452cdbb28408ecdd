// What is wrong with a project, and what its main machine needs. It is given for a project with errors too.

import type { Diagnostic } from "@b-machines/kernel";
import type { QuickFix } from "@b-machines/language";
import { languageOf } from "../editing/files.ts";
import type { Workspace } from "../editing/workspace.ts";
import { settableIn, type Project } from "./project.ts";
import { suitesIn, type ProjectSuite } from "./suites.ts";

export interface Problem extends Diagnostic {
  readonly fixes: readonly QuickFix[];
}

/** The `workspace` is over the project's files. */
export async function analyse(project: Project, workspace: Workspace) {
  const { files, main } = project;
  /** By the file that was read: the main one, each scenario file, and each definition file that the main one does not use. */
  const problems = new Map<string, Problem[]>();
  const needed = new Set<string>();
  if (main) {
    // The errors of all the files that it needs are listed, so none has to be pointed to.
    const all = await problemsOf(main, workspace);
    problems.set(
      main,
      all.filter(({ code }) => code !== "error-elsewhere"),
    );
    for (const { file } of (await workspace.basisOf(main)).basis.sources) needed.add(file);
  }
  for (const { file } of files)
    if (languageOf(file) === "definitions" && !needed.has(file))
      problems.set(file, await problemsOf(file, workspace));
  const suites = suitesIn(project);
  for (const suite of suites)
    problems.set(suite.file, inWordsOf(suite, await problemsOf(suite.file, workspace)));

  const specification = main ? await workspace.specification(main) : undefined;
  return {
    project,
    problems,
    needed,
    constants: specification && [...new Set(settableIn(specification))],
    suites: suites.map(({ file, machine, scenarios }) => ({
      file,
      machine,
      count: scenarios.length,
    })),
  };
}

async function problemsOf(reader: string, workspace: Workspace): Promise<Problem[]> {
  const diagnostics = await workspace.diagnostics(reader);
  const offered = [];
  for (const file of new Set(diagnostics.flatMap((each) => each.file ?? [])))
    offered.push(...(await workspace.fixes(file, { start: 0, end: Infinity }, [reader])));
  // A file below the reader is read again by itself, so its diagnostics are equal and not the same.
  const keyOf = ({ file, line, column, code }: Diagnostic) => [file, line, column, code].join();
  const fixes = new Map<string, QuickFix[]>();
  for (const { diagnostic, ...fix } of offered)
    fixes.set(keyOf(diagnostic), [...(fixes.get(keyOf(diagnostic)) ?? []), fix]);
  return diagnostics.map((each) => ({ ...each, fixes: fixes.get(keyOf(each)) ?? [] }));
}

/** A project finds a scenario file's machine by rules of its own, which the suite's message explains. */
function inWordsOf({ diagnostics }: ProjectSuite, problems: readonly Problem[]): Problem[] {
  const own = diagnostics.find(({ code }) => code === "no-machine");
  return problems.map((each) =>
    each.code === own?.code ? { ...each, message: own.message } : each,
  );
}
