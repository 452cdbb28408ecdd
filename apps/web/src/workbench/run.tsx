// A check or a proof: starting it, and what has come of it.

import type { ReactNode } from "react";
import { Problems } from "../editor/problems.tsx";
import { Banner } from "../editor/verdict.tsx";
import type { Project } from "../worker/project.ts";
import { haveSameFiles } from "../worker/sameness.ts";
import type { TaskState } from "../worker/task.ts";
import type { ToolProps } from "./tool.tsx";

interface Result {
  readonly project: Project;
  readonly verdict: "holds" | "fails" | "undecided";
  readonly headline: string;
}

export function resultOf<T>({ status, value, refusal }: TaskState<T>): T | undefined {
  return status === "done" && !refusal ? value : undefined;
}

/** It starts the work or cancels it, and a double click only starts it. */
export function RunButton({
  isRunning,
  onRun,
  onCancel,
  children,
}: {
  isRunning: boolean;
  onRun: () => void;
  onCancel: () => void;
  children: ReactNode;
}) {
  return (
    <button
      className="primary"
      onClick={({ detail }) => detail < 2 && (isRunning ? onCancel() : onRun())}
    >
      {isRunning ? "Cancel" : children}
    </button>
  );
}

interface Props extends Pick<ToolProps, "project" | "onReveal"> {
  readonly state: TaskState<Result>;
  readonly words: Readonly<Record<"idle" | "running" | "cancelled" | "refused", string>>;
  readonly progress: string | undefined;
}

export function Outcome({ state, words, progress, project, onReveal }: Props) {
  const { status, refusal } = state;
  const result = resultOf(state);
  const caveat = !result
    ? ""
    : !haveSameFiles(result.project, project)
      ? "The files have changed since. Before that: "
      : result.project.main === project.main
        ? ""
        : "For another machine: ";
  return (
    <>
      <Banner verdict={status === "cancelled" ? "undecided" : caveat ? undefined : result?.verdict}>
        {status === "done" ? (result ? caveat + result.headline : words.refused) : words[status]}
      </Banner>
      {status === "running" && (
        <p className="progress">
          <progress aria-label={words.running} /> {progress}
        </p>
      )}
      {status === "done" && refusal && <Problems problems={refusal} onReveal={onReveal} />}
    </>
  );
}
