// Work in the worker that ends by writing a scenario file of the open project.

import type { Writing } from "@b-machines/session";
import type { ReactNode } from "preact/compat";
import { Problems, type Reveal } from "../editor/problems.tsx";
import { Retry } from "../editor/retry.tsx";
import { withFiles, withNewEditions } from "../storage/folder.ts";
import type { TaskState, Work } from "../worker/task.ts";
import { projectSlot } from "./slot.ts";

/** Nothing is written if the user, here or in another tab, has changed the file or the project meanwhile. */
export function thenWriting<T extends { writing: Writing }>(work: Work<T>): Work<T> {
  const { name } = projectSlot.value;
  return async (api, isLatest) => {
    const answer = await work(api, isLatest);
    if (!answer.value || !isLatest()) return answer;
    const { before, ...source } = answer.value.writing;
    const project = projectSlot.value;
    const now = project.files.find(({ file }) => file === source.file);
    if (project.name !== name || now?.text !== before) {
      const message = `${source.file} or the project has changed meanwhile. Try again`;
      return { refusal: [{ code: "changed", message }] };
    }
    const written = { ...project, files: withFiles(project.files, [source]) };
    projectSlot.set(now ? written : withNewEditions(written, [source]));
    return answer;
  };
}

interface Props {
  readonly state: TaskState<unknown>;
  readonly running: string;
  /** What to say once the file is written. */
  readonly children: ReactNode;
  readonly onReveal: Reveal;
  readonly onRetry: () => void;
}

export function Written({ state, running, children, onReveal, onRetry }: Props) {
  const { status, refusal } = state;
  return (
    <div className="written" aria-live="polite">
      {status === "running" && <p>{running}</p>}
      {status === "cancelled" && <p>Cancelled. Nothing was written.</p>}
      {status === "done" &&
        (refusal ? (
          <>
            <p className="false">Nothing was written.</p>
            <Problems problems={refusal.slice(0, 3)} onReveal={onReveal} />
            <Retry state={state} onRetry={onRetry} />
          </>
        ) : (
          children
        ))}
    </div>
  );
}
