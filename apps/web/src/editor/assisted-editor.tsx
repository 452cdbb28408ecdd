// The editor with all that the workspace knows: its keys, and a bar of buttons for those who have no keyboard.

import { textOf, type Span } from "@b-machines/language";
import {
  haveSameFiles,
  haveSameSettings,
  languageOf,
  type ProjectRenaming,
} from "@b-machines/session";
import type { EditorView } from "@codemirror/view";
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "preact/compat";
import type { ResultOf } from "../worker/task.ts";
import { useCommands, type Setting } from "./commands.ts";
import { Editor, type EditorProps } from "./editor.tsx";
import { languageFor, type Assistant } from "./language.ts";
import { Outline } from "./outline.tsx";
import { References } from "./references.tsx";
import { RenameDialog } from "./rename-dialog.tsx";

interface Props extends Setting, Omit<EditorProps, "language" | "view" | "colours"> {
  /** The project as the worker last analysed it. Colours and the outline wait for that, so problems come first. */
  readonly analysed: Setting["project"] | undefined;
  /** For a host with several files. It makes a renaming that reaches past this text, and gives false for any other. */
  readonly onRenaming?: (renaming: ProjectRenaming, old: Span, name: string) => boolean;
  readonly onUndoRenaming?: () => void;
  readonly onRedoRenaming?: () => void;
}

export function AssistedEditor(props: Props) {
  const { project, source, analyser, analysed, onReveal, onEdits, onRenaming } = props;
  const { file, text } = source;
  const view = useRef<EditorView>(null);
  const { commands, note, references, closeReferences, renamed, endRenaming } = useCommands(
    props,
    view,
  );
  const assistant = useEffectEvent((): Assistant => ({
    ...commands,
    undoRenaming: () => props.onUndoRenaming?.(),
    redoRenaming: () => props.onRedoRenaming?.(),
  }));

  const [wantsOutline, setWantsOutline] = useState(false);
  // There is room below the text for one list.
  const isOutlined = wantsOutline && !references;
  const toggleOutline = () => {
    setWantsOutline(!isOutlined);
    closeReferences();
  };

  const [read, setRead] = useState<ResultOf<"read">>();
  useEffect(() => {
    let isWanted = true;
    if (analysed?.files.some((each) => each.file === file))
      void analyser
        .ask((api) => api.read(analysed, file))
        .then(({ value }) => isWanted && setRead(value));
    return () => {
      isWanted = false;
    };
  }, [analyser, analysed, file]);
  const own = read?.source.file === file ? read : undefined;

  // The dialog may go without being closed, and then the browser does not give the focus back.
  const isRenaming = renamed !== undefined;
  useLayoutEffect(
    () => (isRenaming ? () => void setTimeout(() => view.current?.focus()) : undefined),
    [isRenaming],
  );
  const write = (renaming: ProjectRenaming, name: string) => {
    if (!renamed) return undefined;
    if (!haveSameFiles(renamed.project, project) || !haveSameSettings(renamed.project, project))
      return "Not renamed: the project has changed meanwhile. Cancel, and try again.";
    endRenaming();
    if (renaming.edits.length > 0 && !onRenaming?.(renaming, renamed.span, name))
      onEdits(renaming.edits);
    return undefined;
  };

  return (
    <>
      <Editor
        {...props}
        view={view}
        language={() => languageFor(file, assistant)}
        colours={own?.source.text === text ? own.colours : undefined}
      />
      <div className="editor-bar" role="group" aria-label="Editing">
        {/* A triple is short, and its page has another thing that is called its outline. */}
        {languageOf(file) !== "hoare" && (
          <button aria-expanded={isOutlined} onClick={toggleOutline}>
            Outline
          </button>
        )}
        <button onClick={commands.explain}>Explain</button>
        <button title="Shift-F12" onClick={commands.findReferences}>
          References
        </button>
        <button title="F2" onClick={commands.rename}>
          Rename…
        </button>
        <button title="Shift-Alt-F" onClick={commands.format}>
          Format
        </button>
        <p aria-live="polite">{note}</p>
      </div>
      {isOutlined && own && <Outline source={own.source} items={own.outline} onReveal={onReveal} />}
      {references && (
        <References
          references={references}
          onReveal={onReveal}
          onClose={() => {
            closeReferences();
            view.current?.focus();
          }}
        />
      )}
      {renamed && (
        <RenameDialog
          old={textOf(renamed.span)}
          renamingTo={(name) => {
            const request = { file: renamed.span.source.file, offset: renamed.span.start, name };
            return analyser.ask((api) => api.rename(renamed.project, request));
          }}
          onRenaming={write}
          onClose={endRenaming}
        />
      )}
    </>
  );
}
