// The editor's commands. Each asks the worker about the text as it is, and acts only if that is still so.

import { placeOf, type Source, type Span, type TextEdit } from "@b-machines/language";
import { haveSameFiles, type Project } from "@b-machines/session";
import type { EditorState } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { useEffectEvent, useState } from "preact/compat";
import { withFiles } from "../storage/folder.ts";
import type { Question, ResultOf } from "../worker/task.ts";
import type { Analyser } from "./analysis.ts";
import { openHover } from "./hover.ts";
import { reasonIn, type Reveal } from "./problems.tsx";

export interface Setting {
  readonly project: Project;
  readonly source: Source;
  readonly analyser: Analyser;
  readonly onReveal: Reveal;
  readonly onEdits: (edits: readonly TextEdit[]) => void;
}

const NO_NAME = "Put the cursor in a name that is declared.";

export function useCommands(
  { project, source, analyser, onReveal, onEdits }: Setting,
  view: { readonly current: EditorView | null },
) {
  const { file } = source;
  /** What the last command had to say. It stands while the file and the project are as they were then. */
  const [note, setNote] = useState<{ words: string; file: string; project: Project }>();
  const [found, setFound] = useState<{ references: ResultOf<"references">; project: Project }>();
  const [renamed, setRenamed] = useState<{ span: Span; project: Project }>();
  const say = (words: string) => setNote({ words, file, project });
  const cursor = () => view.current?.state.selection.main.from ?? 0;
  const goTo = (span: Span) => onReveal(placeOf(span));

  const isStill = useEffectEvent(
    (asked: Project, shown: string) => shown === file && haveSameFiles(asked, project),
  );
  const command = <T>(
    question: Question<T>,
    then: (value: T) => void,
    refused = "",
    otherwise?: () => void,
  ) => {
    setNote(undefined);
    void analyser.ask(question).then((answer) => {
      const isCurrent = isStill(project, file);
      if (!isCurrent || answer.refusal) otherwise?.();
      if (!isCurrent) return;
      if (answer.refusal) say(refused + reasonIn(answer.refusal));
      else then(answer.value);
    });
  };
  /** The page may not have heard of the last key yet. */
  const projectAt = ({ doc }: EditorState): Project => ({
    ...project,
    files: withFiles(project.files, [{ file, text: doc.toString() }]),
  });

  const commands = {
    goTo,
    offersAt: async (state: EditorState, at: number) =>
      (await analyser.ask((api) => api.completions(projectAt(state), file, at))).value,
    hoverAt: async (state: EditorState, at: number) =>
      (await analyser.ask((api) => api.hover(projectAt(state), file, at))).value,
    explain: () =>
      command(
        (api) => api.hover(project, file, cursor()),
        (hover) => {
          if (hover && view.current) openHover(view.current, hover.start);
          else say("Put the cursor in a name, a keyword or an operator.");
        },
      ),
    goToDefinition: (at = cursor()) =>
      command(
        (api) => api.definition(project, file, at),
        (span) => (span ? goTo(span) : say(NO_NAME)),
      ),
    findReferences: () =>
      command(
        (api) => api.references(project, file, cursor()),
        (references) => (references.length > 0 ? setFound({ references, project }) : say(NO_NAME)),
      ),
    rename: () => {
      // The new name may be typed before its dialog is there, and must not go into the text.
      view.current?.contentDOM.blur();
      command(
        (api) => api.renamable(project, file, cursor()),
        (range) => setRenamed({ span: { source, ...range }, project }),
        "Not renamed: ",
        () => view.current?.focus(),
      );
    },
    format: () =>
      command(
        (api) => api.format(source),
        (edits) => (edits.length > 0 ? onEdits(edits) : say("It is formatted already.")),
        "Not formatted: ",
      ),
  };
  return {
    commands,
    note: note?.file === file && haveSameFiles(note.project, project) ? note.words : undefined,
    /** Their places are right only until an edit. */
    references: found && haveSameFiles(found.project, project) ? found.references : undefined,
    closeReferences: () => setFound(undefined),
    /** The name for which a new one is being asked, and the project as it was then. */
    renamed,
    endRenaming: () => setRenamed(undefined),
  };
}
