// Everything that evaluates runs here, off the page's thread. Each call is given all that it needs, so
// a worker can be ended at any moment and another can take its place.

import { InputError } from "@b-machines/kernel";
import type { Source } from "@b-machines/language";
import * as session from "@b-machines/session";
import type {
  CheckReport,
  ObligationReport,
  PlannedFile,
  Project,
  TestResult,
  Workspace,
} from "@b-machines/session";
import { expose } from "comlink";
import { Editing } from "./editing.ts";
import { formatting } from "./formatting.ts";
import { drawStates, drawStructure } from "./graphs.ts";
import { Z3 } from "./z3.ts";

export interface CheckSettings {
  readonly deadlock: boolean;
  readonly isUnbounded: boolean;
  readonly goal: string;
  readonly ltl: string;
}

/** A browser does not say how much a tab may have, and ends one that takes too much. */
const MAX_BYTES = 2 ** 29;

async function check(
  project: Project,
  settings: CheckSettings,
  onProgress: (report: CheckReport) => void,
) {
  const opened = await session.openProject(project);
  const report = session.check(opened, {
    ...settings,
    goal: [settings.goal.trim() ? settings.goal : undefined, "the goal"],
    ltl: settings.ltl.trim() ? [settings.ltl] : [],
    save: {},
    onProgress,
    reasonToStop: ({ bytes }) => (bytes > MAX_BYTES ? session.MEMORY_IS_SHORT : undefined),
  });
  const madeFor = session.trimmed(project, opened.specification);
  const { marks } = session.outcomeOfCheck(sourceIn(project, project.main), report);
  // A goal or a temporal formula has a verdict of its own, which is not that of the clauses.
  const isPlain = !settings.goal.trim() && !settings.ltl.trim();
  return {
    ...report,
    given: opened.given,
    madeFor,
    marks: isPlain ? withGiven(marks, opened.given) : [],
  };
}

/** A verdict is only for the values that were set. */
const withGiven = (marks: readonly session.Mark[], given: readonly string[]) =>
  given.length === 0
    ? marks
    : marks.map((mark) => ({ ...mark, label: `${mark.label}, with ${given.join(", ")}` }));

const sourceIn = ({ files }: Project, file: string): Source =>
  files.find((each) => each.file === file) ?? { file, text: "" };

const answering =
  <Args extends unknown[], T>(work: (...args: Args) => Promise<T>) =>
  (...args: Args) =>
    session.answerOf(() => work(...args).catch(nameTheFields));

function nameTheFields(error: unknown): never {
  const [first] = session.diagnosticsOf(error);
  if (first?.code !== session.BAD_SETTING) throw error;
  throw new InputError({ ...first, message: `Under "Sizes and constants", ${first.message}` });
}

function editorApiOf(editing: Editing) {
  const at = <T>(question: (workspace: Workspace, file: string, offset: number) => Promise<T>) =>
    answering((project: Project, file: string, offset: number) =>
      editing.about(project, (workspace) => question(workspace, file, offset)),
    );
  return {
    analyse: answering((project: Project) =>
      editing.about(project, (workspace) => session.analyse(project, workspace)),
    ),
    read: answering((project: Project, file: string) =>
      editing.about(project, async (workspace) => ({
        source: sourceIn(project, file),
        colours: await workspace.colours(file),
        outline: await workspace.outline(file),
      })),
    ),
    hover: at((workspace, ...place) => workspace.hover(...place)),
    completions: at((workspace, ...place) => workspace.completions(...place)),
    definition: at((workspace, ...place) => workspace.definition(...place)),
    references: at((workspace, ...place) => workspace.references(...place)),
    renamable: at((workspace, ...place) => workspace.renamable(...place)),
    rename: answering((project: Project, request: Parameters<typeof session.renameIn>[2]) =>
      editing.about(project, (workspace) => session.renameIn(project, workspace, request)),
    ),
    format: answering((source: Source) => Promise.resolve(source).then(formatting)),
  };
}

const apiOf = (animator: session.Animator, z3: Z3, cache: Map<string, string>) => ({
  /** An answer shows that the worker is not in the middle of something. */
  ping: answering(() => Promise.resolve()),
  ...editorApiOf(new Editing()),
  drawStates: answering(drawStates),
  drawStructure: answering(drawStructure),
  animate: answering(animator.step.bind(animator)),
  check: answering(check),
  prove: answering(
    async (
      project: Project,
      strengthen: boolean,
      onProgress: (decided: ObligationReport) => void,
    ) => {
      const opened = await session.openProject(project);
      const development = await session.developmentIn(project, opened.specification);
      const { solver, signal } = z3.take();
      // The first question fetches Z3, which must not count against an obligation's time.
      await solver("");
      const request = {
        solver,
        signal,
        cache,
        strengthen,
        development,
        isDetailed: true,
        onProgress,
      };
      const proof = await session.prove(opened, request);
      const { marks } = session.outcomeOfProof(sourceIn(project, project.main), proof);
      // With added clauses, what is proved is not the text in the editor.
      const isAsWritten = !proof.additions?.length;
      return {
        ...proof,
        given: opened.given,
        marks: isAsWritten ? withGiven(marks, opened.given) : [],
      };
    },
  ),
  test: answering(
    (
      project: Project,
      done: number,
      onPlan: (files: readonly PlannedFile[]) => void,
      onResult: (result: TestResult) => void,
    ) => session.testProject(project, { done, onPlan, onResult }),
  ),
  wayToFailure: answering(session.wayToFailure),
  record: answering(session.recordRun),
  generate: answering(session.generateSuite),
  verify: answering(async (source: Source, wp: boolean) => ({
    file: source.file,
    verification: await session.verify(source, { ...z3.take(), wp, findsPrecondition: true }),
  })),
  run: answering(session.runProgram),
});

export type Api = ReturnType<typeof apiOf>;

expose(apiOf(new session.Animator(), new Z3(), new Map()));
