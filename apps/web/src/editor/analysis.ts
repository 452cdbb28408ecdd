// A project's problems, from a worker that only the editor uses, so that no check or proof holds it up.

import type { Diagnostic } from "@b-machines/kernel";
import { placeOf, type TextEdit } from "@b-machines/language";
import type { Problem, Project } from "@b-machines/session";
import { useEffect, useEffectEvent, useMemo } from "preact/compat";
import { useTask } from "../worker/task.ts";
import type { Mark } from "./editor.tsx";
import type { Reveal } from "./problems.tsx";

export type Analyser = ReturnType<typeof useTask<"analyse">>[1];

/** The `problems` are by the file that was read, and choosing one of their fixes gives its edits to `onEdits`. */
export function useAnalysis(
  settled: Project,
  onEdits: (edits: readonly TextEdit[]) => void,
  onReveal: Reveal,
) {
  const [state, task] = useTask<"analyse">();
  useEffect(() => task.start((api) => api.analyse(settled)), [task, settled]);
  const edit = useEffectEvent((edits: readonly TextEdit[]) => {
    onEdits(edits);
    // The button goes with its problem, so the focus moves to what has changed.
    if (edits[0]) onReveal(placeOf(edits[0]));
  });
  const found = state.value?.problems;
  const problems = useMemo(() => {
    const markOf = ({ fixes, ...diagnostic }: Problem): Mark & Diagnostic => ({
      ...diagnostic,
      actions: fixes.map(({ title, edits }) => ({ name: title, apply: () => edit(edits) })),
    });
    return new Map([...(found ?? [])].map(([file, all]) => [file, all.map(markOf)]));
  }, [found]);
  return { state, task, problems };
}
