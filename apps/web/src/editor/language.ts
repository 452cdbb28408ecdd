// What CodeMirror does in a file of B, of definitions, of scenarios or of a triple.

import type { Offers, Span } from "@b-machines/language";
import { highlightFile, type Hover } from "@b-machines/session";
import { EditorState, type Extension } from "@codemirror/state";
import { closeHoverTooltips, EditorView, hasHoverTooltips, keymap } from "@codemirror/view";
import { colours } from "./colours.ts";
import { completion } from "./completion.ts";
import { hover } from "./hover.ts";

/** The editor's questions, and the commands that its keys give. */
export interface Assistant {
  readonly offersAt: (state: EditorState, at: number) => Promise<Offers | undefined>;
  readonly hoverAt: (state: EditorState, at: number) => Promise<Hover | undefined>;
  readonly goTo: (span: Span) => void;
  readonly goToDefinition: (at?: number) => void;
  readonly findReferences: () => void;
  readonly rename: () => void;
  readonly format: () => void;
  /** For when the file itself has nothing left to undo, or to redo. */
  readonly undoRenaming: () => void;
  readonly redoRenaming: () => void;
}

const DATA = [{ commentTokens: { line: "//" }, closeBrackets: { brackets: ["(", "[", "{"] } }];

/** An editor's extensions outlive a render, so `assistant` gives the latest one. */
export function languageFor(file: string, assistant: () => Assistant): Extension {
  const bound = (
    key: string,
    command:
      "goToDefinition" | "findReferences" | "rename" | "format" | "undoRenaming" | "redoRenaming",
  ) => ({
    key,
    run: () => {
      assistant()[command]();
      return true;
    },
  });
  return [
    colours((text) => highlightFile({ file, text })),
    EditorState.languageData.of(() => DATA),
    completion((state, at) => assistant().offersAt(state, at)),
    hover(
      (state, at) => assistant().hoverAt(state, at),
      (span) => assistant().goTo(span),
    ),
    keymap.of([
      bound("F12", "goToDefinition"),
      bound("Shift-F12", "findReferences"),
      bound("F2", "rename"),
      bound("Shift-Alt-f", "format"),
      bound("Mod-z", "undoRenaming"),
      bound("Mod-y", "redoRenaming"),
      bound("Mod-Shift-z", "redoRenaming"),
      {
        key: "Escape",
        run(view) {
          // The key goes on to CodeMirror, for which it lets Tab leave the editor.
          if (hasHoverTooltips(view.state)) view.dispatch({ effects: closeHoverTooltips });
          return false;
        },
      },
    ]),
    EditorView.domEventHandlers({
      mousedown(event, view) {
        const at = event.ctrlKey || event.metaKey ? view.posAtCoords(event) : null;
        if (at !== null) assistant().goToDefinition(at);
        return at !== null;
      },
    }),
  ];
}
