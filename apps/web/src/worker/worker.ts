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
} from "@b-machines/session";
import { expose } from "comlink";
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
  return { ...report, given: opened.given, madeFor };
}

async function analyse(project: Project) {
  const suites = session.suitesIn(project).map(({ scenarios, ...suite }) => ({
    ...suite,
    count: scenarios.length,
  }));
  return { ...(await session.analyse(project)), suites };
}

const answering =
  <Args extends unknown[], T>(work: (...args: Args) => Promise<T>) =>
  (...args: Args) =>
    session.answerOf(() => work(...args).catch(nameTheFields));

function nameTheFields(error: unknown): never {
  const [first] = session.diagnosticsOf(error);
  if (first?.code !== session.BAD_SETTING) throw error;
  throw new InputError({ ...first, message: `Under "Sizes and constants", ${first.message}` });
}

const apiOf = (animator: session.Animator, z3: Z3, cache: Map<string, string>) => ({
  /** An answer shows that the worker is not in the middle of something. */
  ping: answering(() => Promise.resolve()),
  analyse: answering(analyse),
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
      return { ...(await session.prove(opened, request)), given: opened.given };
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
