// What the workbench's tools have in common.

import { describeSets } from "@b-machines/engine";
import type { Source } from "@b-machines/language";
import type { Mark as Verdict, Position, Project } from "@b-machines/session";
import { useEffect } from "preact/compat";
import type { Mark } from "../editor/editor.tsx";
import type { Reveal } from "../editor/problems.tsx";

/** A trace to open in the animator, and perhaps a call that goes wrong at its end. */
export interface Replay {
  readonly position: Position;
  readonly call?: string | undefined;
}

export interface ToolProps {
  /** Without its scenario files, so that a change to one leaves a check or a proof standing. */
  readonly project: Project;
  /** The same, at the last pause in typing. */
  readonly settled: Project;
  /** With its scenario files. */
  readonly whole: Project;
  readonly isShown: boolean;
  readonly onReveal: Reveal;
  readonly onMarks: (change: (marks: readonly Mark[]) => readonly Mark[]) => void;
  readonly onVerdicts: (change: (verdicts: readonly Verdict[]) => readonly Verdict[]) => void;
  /** Replaces a file's text, and shows the file. */
  readonly onEdit: (source: Source) => void;
  readonly onAnimate: (way: Replay) => void;
  /** Each tool keeps its part of the report here, under its name. */
  readonly report: Map<string, () => readonly string[]>;
}

/** Marks a result's faults in the editor while its tool is shown. One that is out of date must not be given. */
export function useMarks<Result>(
  { isShown, onMarks }: ToolProps,
  result: Result | undefined,
  marksOf: (result: Result) => readonly Mark[],
): void {
  useEffect(() => {
    if (!isShown || !result) return undefined;
    const own = marksOf(result);
    onMarks(() => own);
    // The next tool may have made its marks already.
    return () => onMarks((marks) => (marks === own ? [] : marks));
  }, [isShown, result, marksOf, onMarks]);
}

/** Sets a result's verdicts beside the clauses, whichever tool is shown. One that is out of date must not be given. */
export function useVerdicts({ onVerdicts }: ToolProps, own: readonly Verdict[] | undefined): void {
  useEffect(() => {
    if (!own) return undefined;
    onVerdicts((all) => [...all, ...own]);
    return () => onVerdicts((all) => all.filter((each) => !own.includes(each)));
  }, [own, onVerdicts]);
}

export function DeferredSets({ sizes }: { sizes: Readonly<Record<string, number>> }) {
  return describeSets(sizes).map((line) => (
    <p key={line} className="quiet">
      {line}
    </p>
  ));
}
