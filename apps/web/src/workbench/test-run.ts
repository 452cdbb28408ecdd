// A run of a project's scenarios. When one outlasts its time, the worker is ended, and the rest go on in a new one.

import type { PlannedFile, Project, TestResult } from "@b-machines/session";
import { proxy } from "comlink";
import { useState } from "preact/compat";
import { useTask } from "../worker/task.ts";

interface TestRun {
  readonly project: Project;
  readonly files: readonly PlannedFile[];
  /** So far, in the order of the files' scenarios. */
  readonly results: readonly TestResult[];
}

export function useTestRun() {
  const [state, task] = useTask<"test">();
  const [shown, show] = useState<TestRun>();

  const start = (project: Project, seconds: number) => {
    let run: TestRun = { project, files: [], results: [] };
    let timer: ReturnType<typeof setTimeout> | undefined;
    const add = (result: TestResult) => show((run = { ...run, results: [...run.results, result] }));

    const giveUp = () => {
      const endless = run.files.flatMap(({ scenarios }) => scenarios)[run.results.length];
      if (!endless) return;
      const reason = `it took more than ${seconds} s`;
      add({ ...endless, verdict: "undecided", reason, details: [reason] });
      task.cancel();
      goOn();
    };
    const goOn = () =>
      task.start((api, isLatest) => {
        // The clock starts at the worker's first word, so fetching its code counts against no scenario.
        const watching =
          <T>(note: (news: T) => void) =>
          (news: T) => {
            if (!isLatest()) return;
            note(news);
            clearTimeout(timer);
            timer = setTimeout(() => isLatest() && giveUp(), seconds * 1000);
          };
        const plan = (files: TestRun["files"]) => show((run = { ...run, files }));
        return api.test(project, run.results.length, proxy(watching(plan)), proxy(watching(add)));
      });

    show(run);
    goOn();
  };
  return { state, run: shown, start, cancel: task.cancel };
}

/** Each file with its own results, as far as there are any. */
export function resultsByFile({ files, results }: TestRun) {
  let next = 0;
  return files.map((file) => ({
    ...file,
    results: results.slice(next, (next += file.scenarios.length)),
  }));
}

export type TestedFile = ReturnType<typeof resultsByFile>[number];
