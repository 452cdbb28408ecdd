// CodeMirror, showing one file at a time. Each file keeps its own cursor and undo history.

import type { Note } from "@b-machines/kernel";
import type { Source } from "@b-machines/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import {
  Annotation,
  Compartment,
  EditorState,
  Transaction,
  type Extension,
  type Text,
} from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { basicSetup } from "codemirror";
import { useEffectEvent, useLayoutEffect, useRef } from "preact/compat";
import { sharedEnds } from "../hood/shortened.ts";
import "../styles/editor.css";

export type Place = Pick<Note, "file" | "line" | "column" | "length">;
export type Mark = Note & { readonly severity?: "warning" };

interface Props {
  readonly source: Source;
  /** When this changes, the text is another one, with an undo history of its own. */
  readonly edition: string | undefined;
  readonly onChange: (source: Source) => void;
  /** A text that a tool has made at the user's request. Changing to it can be undone, as typing can. */
  readonly requested?: string | undefined;
  /** It is read once for each file. */
  readonly language: Extension;
  /** Nothing while they are being worked out, so that the old ones move with the text. */
  readonly marks: readonly Mark[] | undefined;
  /** The editor goes there whenever this is a new object. */
  readonly revealed?: Place | undefined;
  /** The line that a program is about to run. */
  readonly currentLine?: number | undefined;
}

const fromOutside = Annotation.define<boolean>();
const stepping = new Compartment();
const CURRENT = Decoration.line({ class: "cm-current" });

/** A place with no column is its whole line. */
function rangeOf({ line = 1, column, length = 0 }: Place, doc: Text) {
  const whole = doc.line(Math.min(line, doc.lines));
  if (column === undefined) return { from: whole.from, to: whole.to };
  const from = Math.min(whole.from + column - 1, doc.length);
  return { from, to: Math.min(from + length, doc.length) };
}

/** It leaves out what the texts share at both ends, so the cursor stays where it is. */
function changeBetween(old: string, text: string) {
  const { from, tail } = sharedEnds(old, text);
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}

export function Editor({
  source,
  edition,
  onChange,
  requested,
  language,
  marks,
  revealed,
  currentLine,
}: Props) {
  const { file, text } = source;
  const key = `${edition ?? ""} ${file}`;
  const holder = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const states = useRef(new Map<string, EditorState>());
  const changed = useEffectEvent(onChange);

  const isRequested = useEffectEvent(() => text === requested);

  const newState = useEffectEvent(() =>
    EditorState.create({
      doc: text,
      extensions: [
        basicSetup,
        lintGutter(),
        language,
        stepping.of([]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": file, tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.some((each) => each.annotation(fromOutside)))
            changed({ file, text: state.doc.toString() });
        }),
      ],
    }),
  );

  useLayoutEffect(() => {
    const kept = states.current;
    const own = new EditorView({
      state: kept.get(key) ?? newState(),
      ...(holder.current && { parent: holder.current }),
    });
    view.current = own;
    return () => {
      kept.set(key, own.state);
      own.destroy();
    };
  }, [key]);

  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    const shown = doc?.toString() ?? text;
    // Another tab's edit is not this one's to undo.
    if (shown !== text)
      view.current?.dispatch({
        changes: changeBetween(shown, text),
        annotations: [fromOutside.of(true), Transaction.addToHistory.of(isRequested())],
      });
  }, [key, text]);

  useLayoutEffect(() => {
    if (!view.current || !marks) return;
    const { state } = view.current;
    const own = marks.filter((mark) => mark.file === file && mark.line !== undefined);
    const diagnostics = own.map(({ message, severity, ...place }) => ({
      message,
      severity: severity ?? ("error" as const),
      ...rangeOf(place, state.doc),
    }));
    view.current.dispatch(setDiagnostics(state, diagnostics));
  }, [key, file, marks]);

  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (!doc) return;
    const start = currentLine === undefined ? undefined : rangeOf({ line: currentLine }, doc).from;
    const decorations =
      start === undefined ? [] : EditorView.decorations.of(Decoration.set(CURRENT.range(start)));
    view.current?.dispatch({ effects: stepping.reconfigure(decorations) });
  }, [key, text, currentLine]);

  useLayoutEffect(() => {
    if (!view.current || !revealed) return;
    const { from } = rangeOf(revealed, view.current.state.doc);
    view.current.dispatch({
      selection: { anchor: from },
      effects: EditorView.scrollIntoView(from, { y: "center" }),
    });
    view.current.focus();
  }, [revealed]);

  return <div className="code-editor" ref={holder} />;
}
