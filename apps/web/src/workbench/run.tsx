// A check, a proof or a test: starting it, and what has come of it.

import { haveSameFiles, haveSameSettings, type Project } from "@b-machines/session";
import { useState, type ReactNode } from "preact/compat";
import type { Mark } from "../editor/editor.tsx";
import { Problems } from "../editor/problems.tsx";
import { Retry } from "../editor/retry.tsx";
import { Banner } from "../editor/verdict.tsx";
import type { TaskState } from "../worker/task.ts";
import type { ToolProps } from "./tool.tsx";

interface Result {
  readonly verdict: "holds" | "fails" | "invalid" | "undecided";
  readonly headline: string;
  /** The sizes and constants that were set. */
  readonly given: readonly string[];
}

/** All that a result is computed from. The `options` are a tool's own, in words. */
interface Inputs {
  readonly project: Project;
  readonly options: readonly string[];
}

function caveatOf(asked: Inputs, now: Inputs): string {
  const changed = [
    !haveSameFiles(asked.project, now.project) && "files",
    !haveSameSettings(asked.project, now.project) && "sizes and constants",
    JSON.stringify(asked.options) !== JSON.stringify(now.options) && "options",
  ].filter(Boolean);
  if (changed.length > 0)
    return `Out of date. The ${changed.join(" and the ")} have changed since. Before that: `;
  return asked.project.main === now.project.main ? "" : "For another machine: ";
}

/** `begin` notes the inputs of a run. Once any differs, the `caveat` goes before all that is said of that run. */
export function useInputs(now: Inputs) {
  const [asked, setAsked] = useState<Inputs>();
  return {
    asked: asked ?? now,
    caveat: asked ? caveatOf(asked, now) : "",
    begin: (inputs = now) => setAsked(inputs),
  };
}

/** What was found. It is set apart once it is out of date. */
export function Found({ caveat, children }: { caveat: string; children: ReactNode }) {
  return (
    <div className={caveat ? "found stale" : "found"}>
      {caveat && <p className="since">This is not about what is here now.</p>}
      {children}
    </div>
  );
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

interface Props extends Pick<ToolProps, "onReveal" | "report"> {
  /** The tool's name. */
  readonly name: string;
  readonly state: TaskState<Result>;
  readonly inputs: ReturnType<typeof useInputs>;
  readonly words: Readonly<Record<"idle" | "running" | "cancelled" | "refused", string>>;
  /** What the report says it was run on. By default, the main machine. */
  readonly machines?: readonly string[];
  readonly progress: string | undefined;
  /** What was found, as lines of the report. */
  readonly details: () => readonly string[];
  readonly onRetry: () => void;
}

export function Outcome(props: Props) {
  const { name, state, inputs, words, progress, details, report, onRetry, onReveal } = props;
  const { asked, caveat } = inputs;
  const { machines = [asked.project.main] } = props;
  const { status, refusal } = state;
  const result = resultOf(state);
  const said = caveat + (status === "done" ? (result?.headline ?? words.refused) : words[status]);
  const verdict = status === "cancelled" ? "undecided" : result?.verdict;
  const refused = status === "done" ? (refusal ?? []) : [];
  const given = result?.given.length ? [`With ${result.given.join(", ")}.`] : [];
  report.set(name, () =>
    status === "idle"
      ? ["It has not been run."]
      : [
          said,
          ...machines.map((machine) => `Machine: ${machine}`),
          ...given,
          ...asked.options,
          ...refused.map(placed),
          ...details(),
        ],
  );
  return (
    <>
      <Banner verdict={caveat ? undefined : verdict}>{[said, ...given].join(" ")}</Banner>
      {status === "running" && (
        <p className="progress">
          <progress aria-label={words.running} /> {progress}
        </p>
      )}
      {refused.length > 0 && (
        <Found caveat={caveat}>
          <Problems problems={refused} onReveal={onReveal} />
        </Found>
      )}
      <Retry state={state} onRetry={onRetry} />
    </>
  );
}

/** A problem as a line of the report. */
export function placed({ file, line, message }: Mark): string {
  return file === undefined || line === undefined ? message : `${file}:${line}: ${message}`;
}
