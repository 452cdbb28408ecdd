// A renaming that reaches past the text in the editor. It is made as a whole, and undone as a whole.

import { placeOf, plural, textOf, type Span } from "@b-machines/language";
import {
  editedTexts,
  haveSameFiles,
  haveSameSettings,
  type ProjectRenaming,
} from "@b-machines/session";
import { useState } from "preact/compat";
import type { Reveal } from "../editor/problems.tsx";
import { withNewEditions } from "../storage/folder.ts";
import { moveRun, store } from "./projects.ts";
import type { NamedProject } from "./slot.ts";

interface Done {
  /** The name as it was, where the user asked for another. */
  readonly old: Span;
  readonly before: NamedProject;
  readonly after: NamedProject;
  readonly move: ProjectRenaming["move"];
  /** The files that it has changed, by their new names. */
  readonly changed: readonly string[];
}

const isAsItWas = (project: NamedProject, earlier: NamedProject) =>
  project.name === earlier.name &&
  haveSameFiles(project, earlier) &&
  haveSameSettings(project, earlier);

const movedBy = (move: Done["move"], file: string) => (file === move?.from ? move.to : file);

function renamed(
  before: NamedProject,
  old: Span,
  { edits, move, settings }: ProjectRenaming,
): Done {
  const texts = editedTexts(edits);
  const files = before.files.map(({ file, text }) => ({
    file: movedBy(move, file),
    text: texts.get(file) ?? text,
  }));
  const changed = [...texts.keys()].map((file) => movedBy(move, file));
  // Each changed file starts a new undo history, or Ctrl-Z could bring the old name back in it alone.
  const after = withNewEditions(
    { ...before, files, settings, main: movedBy(move, before.main) },
    files.filter(({ file }) => changed.includes(file)),
  );
  return { old, before, after, move, changed };
}

function summaryOf({ before, after, move, changed }: Done): string {
  const files = changed.length > 3 ? plural(changed.length, "file") : changed.join(", ");
  const settings = haveSameSettings(before, after) ? "" : ", and under “Sizes and constants”";
  return `in ${files}${settings}.${move ? ` ${move.from} is now ${move.to}.` : ""}`;
}

export function useRenaming(project: NamedProject, shown: string, onReveal: Reveal) {
  /** In each list the latest is last. */
  const [{ past, future }, setHistory] = useState<Record<"past" | "future", readonly Done[]>>({
    past: [],
    future: [],
  });
  const [done, undone] = [past.at(-1), future.at(-1)];
  /** It is shown while the project is as it was then. */
  const [note, setNote] = useState<{ words: string; project: NamedProject }>();

  const onRenaming = (renaming: ProjectRenaming, old: Span, name: string) => {
    const made = renamed(project, old, renaming);
    const { before, after, move, changed } = made;
    const isPlainEdit = !move && changed.join() === shown && haveSameSettings(before, after);
    if (isPlainEdit) return false;
    if (move) moveRun(move.from, move.to);
    store(after, movedBy(move, shown));
    onReveal({ ...placeOf(old), file: movedBy(move, shown) });
    setHistory({ past: [...past, made], future: [] });
    setNote({ words: `Renamed ${textOf(old)} to ${name} ${summaryOf(made)}`, project: after });
    return true;
  };

  const undo = () => {
    if (done?.after.name !== project.name) return;
    if (!isAsItWas(project, done.after)) {
      const words =
        "The renaming cannot be undone, since the project has changed after it. Rename it back instead.";
      setNote({ words, project });
      return;
    }
    const back = done.move && { from: done.move.to, to: done.move.from };
    if (back) moveRun(back.from, back.to);
    // With their old editions, the files have their undo histories again.
    store({ ...done.before, main: movedBy(back, project.main) }, done.old.source.file);
    onReveal(placeOf(done.old));
    setHistory({ past: past.slice(0, -1), future: [...future, done] });
    setNote({ words: "The renaming is undone, in every file.", project: done.before });
  };

  /** The renamed files come back with their own histories, so what was typed in them can be redone too. */
  const redo = () => {
    if (!undone || !isAsItWas(project, undone.before)) return;
    const { after, move } = undone;
    if (move) moveRun(move.from, move.to);
    store({ ...after, main: movedBy(move, project.main) }, movedBy(move, shown));
    setHistory({ past: [...past, undone], future: future.slice(0, -1) });
    setNote({ words: `The renaming is made again, ${summaryOf(undone)}`, project: after });
  };

  const notice = (
    <div className="renamed" aria-live="polite">
      {note && isAsItWas(project, note.project) && (
        <p>
          {note.words} {note.project === done?.after && <button onClick={undo}>Undo</button>}
        </p>
      )}
    </div>
  );
  return {
    onRenaming,
    onUndo: () => done?.changed.includes(shown) && undo(),
    onRedo: redo,
    notice,
  };
}
