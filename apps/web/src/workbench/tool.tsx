// What the workbench's tools have in common.

import { describeSets } from "@b-machines/tools/internal/check-wording";
import { useEffect } from "react";
import type { Mark } from "../editor/editor.tsx";
import type { Reveal } from "../editor/problems.tsx";
import type { Position } from "../worker/animating.ts";
import type { Project } from "../worker/project.ts";
import { haveSameFiles } from "../worker/sameness.ts";

/** A trace to open in the animator, and perhaps a call that goes wrong at its end. */
export interface Way {
  readonly position: Position;
  readonly call?: string | undefined;
}

export interface ToolProps {
  readonly project: Project;
  /** The same, at the last pause in typing. */
  readonly settled: Project;
  readonly isShown: boolean;
  readonly onReveal: Reveal;
  readonly onMarks: (marks: readonly Mark[]) => void;
  readonly onAnimate: (way: Way) => void;
}

/**
 * Marks a result's faults in the editor while its tool is shown. It says whether the files have changed
 * since, which would leave the marks in the wrong places.
 */
export function useMarks<Result extends { readonly project: Project }>(
  { project, isShown, onMarks }: ToolProps,
  result: Result | undefined,
  marksOf: (result: Result) => readonly Mark[],
): boolean {
  const isStale = result !== undefined && !haveSameFiles(result.project, project);
  useEffect(() => {
    if (!isShown || !result || isStale) return undefined;
    onMarks(marksOf(result));
    return () => onMarks([]);
  }, [isShown, isStale, result, marksOf, onMarks]);
  return isStale;
}

export function DeferredSets({ sizes }: { sizes: Readonly<Record<string, number>> }) {
  return describeSets(sizes).map((line) => (
    <p key={line} className="quiet">
      {line}
    </p>
  ));
}
