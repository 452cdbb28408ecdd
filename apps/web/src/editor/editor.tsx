// CodeMirror, showing one file at a time. Each file keeps its own cursor and undo history.

import type { Note } from "@b-machines/kernel";
import type { Source } from "@b-machines/language";
import type { Colour, Mark as Verdict } from "@b-machines/session";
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
import { colouringNames, decorations, showingVerdicts } from "./decorations.ts";
import { editBetween, type Requested } from "./edits.ts";
import "../styles/editor.css";

export type Place = Pick<Note, "file" | "line" | "column" | "length">;
export interface Mark extends Note {
  readonly severity?: "warning";
  /** Its quick fixes. */
  readonly actions?: readonly { readonly name: string; readonly apply: () => void }[];
}

export interface EditorProps {
  readonly source: Source;
  /** When this changes, the text is another one, with an undo history of its own. */
  readonly edition: string | undefined;
  readonly onChange: (source: Source) => void;
  /** If this is how the text has changed, the change goes into the undo history. */
  readonly requested: Requested | undefined;
  /** It is called once for each file. */
  readonly language: () => Extension;
  /** It is given the view of the file that is shown. */
  readonly view: { current: EditorView | null };
  /** Of the text as it is. While there are none, the old ones move with the text. */
  readonly colours: readonly Colour[] | undefined;
  /** Those of a check or a proof that still stands, in any file. */
  readonly verdicts?: readonly Verdict[];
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

export function Editor({
  source,
  edition,
  onChange,
  requested,
  language,
  view,
  colours,
  verdicts,
  marks,
  revealed,
  currentLine,
}: EditorProps) {
  const { file, text } = source;
  const key = `${edition ?? ""} ${file}`;
  const holder = useRef<HTMLDivElement>(null);
  const states = useRef(new Map<string, EditorState>());
  const hadFocus = useRef(false);
  const changed = useEffectEvent(onChange);

  const asked = useEffectEvent(() =>
    requested?.file === file && requested.text === text ? requested : undefined,
  );

  const newState = useEffectEvent(() =>
    EditorState.create({
      // A file that a fix opens starts from its old text, so that the fix can be undone.
      doc: asked()?.before ?? text,
      extensions: [
        basicSetup,
        lintGutter(),
        language(),
        decorations,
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
    if (hadFocus.current) own.focus();
    return () => {
      hadFocus.current = own.hasFocus;
      kept.set(key, own.state);
      own.destroy();
    };
  }, [key, view]);

  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    const shown = doc?.toString() ?? text;
    if (shown === text) return;
    const own = asked();
    const edits = own?.before === shown ? own.edits : [editBetween({ file, text: shown }, text)];
    view.current?.dispatch({
      changes: edits.map(({ start, end, text: insert }) => ({ from: start, to: end, insert })),
      // Another tab's edit is not this one's to undo.
      annotations: [fromOutside.of(true), Transaction.addToHistory.of(own !== undefined)],
      // With an event of its own, it is not undone together with the typing just before it.
      userEvent: "tool",
    });
  }, [view, key, file, text]);

  useLayoutEffect(() => {
    if (!view.current || !marks) return;
    const { state } = view.current;
    const own = marks.filter((mark) => mark.file === file && mark.line !== undefined);
    const diagnostics = own.map(({ message, severity, actions = [], ...place }) => ({
      message,
      actions,
      severity: severity ?? ("error" as const),
      ...rangeOf(place, state.doc),
    }));
    view.current.dispatch(setDiagnostics(state, diagnostics));
  }, [view, key, file, marks]);

  useLayoutEffect(() => {
    if (colours) view.current?.dispatch({ effects: colouringNames(colours) });
  }, [view, key, colours]);

  useLayoutEffect(() => {
    const own = verdicts?.filter((each) => each.file === file) ?? [];
    view.current?.dispatch({ effects: showingVerdicts(own, view.current.state.doc) });
  }, [view, key, file, verdicts]);

  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (!doc) return;
    const start = currentLine === undefined ? undefined : rangeOf({ line: currentLine }, doc).from;
    const current =
      start === undefined ? [] : EditorView.decorations.of(Decoration.set(CURRENT.range(start)));
    view.current?.dispatch({ effects: stepping.reconfigure(current) });
  }, [view, key, text, currentLine]);

  useLayoutEffect(() => {
    if (!view.current || !revealed) return;
    const { from } = rangeOf(revealed, view.current.state.doc);
    view.current.dispatch({
      selection: { anchor: from },
      effects: EditorView.scrollIntoView(from, { y: "center" }),
    });
    view.current.focus();
  }, [view, revealed]);

  return <div className="code-editor" ref={holder} />;
}
