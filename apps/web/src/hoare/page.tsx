import { printValues, type Values, type Verification } from "@b-machines/hoare";
import type { Source, TextEdit } from "@b-machines/language";
import { isSame, languageOf } from "@b-machines/session";
import { useLayoutEffect, useMemo, useState } from "preact/compat";
import { useAnalysis } from "../editor/analysis.ts";
import { AssistedEditor } from "../editor/assisted-editor.tsx";
import type { Mark, Place } from "../editor/editor.tsx";
import { requestedBy, type Requested } from "../editor/edits.ts";
import { useSettled } from "@b-machines/page-kit/settled";
import { useStore } from "@b-machines/page-kit/store";
import { withFiles } from "../storage/folder.ts";
import { StorageNotice } from "@b-machines/page-kit/notice";
import { useTask } from "../worker/task.ts";
import { ProgramActions } from "./files.tsx";
import { Proof } from "./proof.tsx";
import { chosenFile, EXAMPLES, hoareSlot, ROW_SCAN } from "./slot.ts";
import { Stepper } from "./stepper.tsx";
import "../styles/workbench.css";
import "../styles/hoare.css";

/** The editor tells a file's language by its ending, and a triple may have come in a `.txt` file. */
const forEditor = ({ file, text }: Source): Source => ({
  file: languageOf(file) === "hoare" ? file : `${file}.hoare`,
  text,
});

const projectOf = (source: Source) => ({ files: [source], main: source.file, settings: [] });

/** Each refuted condition at its assertion, and any other place that is to blame. */
function marksOf({ conditions, diagnostics }: Verification): Mark[] {
  const refuted = conditions.flatMap(({ name, state, place }) =>
    state ? { message: `Refuted: ${name}. False in ${printValues(state)}.`, ...place } : [],
  );
  const isRepeat = (mark: Mark) =>
    !mark.severity &&
    refuted.some(({ line, column }) => line === mark.line && column === mark.column);
  // Apart from a false triple, an error is about the first wrong step.
  const first = conditions.find(({ state }) => state)?.state;
  const blamed = diagnostics.map((each) =>
    first && !each.severity && each.code !== "false-triple"
      ? { ...each, message: `${each.message}, as ${printValues(first)} shows` }
      : each,
  );
  return [...refuted, ...blamed.filter((each) => !isRepeat(each))];
}

export { reopen } from "./slot.ts";

export default function Hoare() {
  const { files: own, editions } = useStore(hoareSlot).value;
  const chosen = useStore(chosenFile);
  const files = withFiles(EXAMPLES, own);
  const { file, text } = files.find((each) => each.file === chosen) ??
    files.find((each) => each.file === ROW_SCAN) ?? { file: "", text: "" };
  const source = useMemo(() => ({ file, text }), [file, text]);
  const paused = useSettled(source);
  // Only typing is waited for.
  const settled = paused.file === file ? paused : source;
  const [wp, setWp] = useState(false);
  const [revealed, reveal] = useState<Place>();
  const [currentLine, setCurrentLine] = useState<number>();
  const [given, give] = useState<{ file: string; start: Values }>();

  const [state, task] = useTask<"verify">();
  const [asked, setAsked] = useState<{ source: Source; wp: boolean }>();
  useLayoutEffect(() => {
    task.start((api) => api.verify(settled, wp));
    setAsked({ source: settled, wp });
  }, [task, settled, wp]);
  const isFresh = state.status === "done" && asked?.source === source && asked.wp === wp;

  const keep = (edited: Pick<Source, "text">) => {
    const all = withFiles(hoareSlot.value.files, [{ file, text: edited.text }]);
    const isChanged = (each: Source) =>
      !EXAMPLES.some((example) => example.file === each.file && example.text === each.text);
    hoareSlot.set({ ...hoareSlot.value, files: all.filter(isChanged), main: file });
  };
  const shown = forEditor(source);
  const project = projectOf(shown);
  const [requested, setRequested] = useState<Requested>();
  const edit = (edits: readonly TextEdit[]) => {
    const made = requestedBy(edits, project.files);
    if (!made) return;
    setRequested(made);
    keep(made);
  };
  const analysis = useAnalysis(
    useMemo(() => projectOf(forEditor(settled)), [settled]),
    edit,
    reveal,
  );
  const analysed = analysis.state.value?.project;
  const problems = isSame(project, analysed) ? analysis.problems.get(shown.file) : undefined;

  // The editor's worker finds the same errors in a text as the prover's, and their fixes too.
  const errors = problems?.some(({ severity }) => !severity) ? problems : undefined;
  const marks = useMemo(() => {
    if (errors) return errors;
    const found = isFresh && (state.refusal ?? (state.value && marksOf(state.value.verification)));
    return found ? found.map((each) => ({ ...each, file: shown.file })) : undefined;
  }, [errors, isFresh, state, shown.file]);

  return (
    <div className="studio">
      <div className="studio-heading">
        <h1>Hoare logic</h1>
        <ProgramActions
          files={files}
          source={source}
          isOwn={own.some((each) => each.file === file)}
        />
      </div>
      <StorageNotice slot={hoareSlot} noun="work" />
      <div className="halves hoare">
        <div className="stack">
          <section className="pane" aria-label="Program">
            <AssistedEditor
              project={project}
              analyser={analysis.task}
              analysed={analysed}
              source={shown}
              edition={editions?.[file]}
              onChange={keep}
              onEdits={edit}
              onReveal={reveal}
              requested={requested}
              marks={marks}
              revealed={revealed}
              currentLine={currentLine}
            />
          </section>
          <Stepper
            key={settled.file}
            source={settled}
            given={given?.file === file ? given.start : undefined}
            onGive={(start) => give({ file, start })}
            onLine={setCurrentLine}
          />
        </div>
        <Proof
          file={file}
          state={state.refusal && errors ? { ...state, refusal: errors } : state}
          isFresh={isFresh}
          wp={wp}
          onWp={setWp}
          onCancel={task.cancel}
          onRetry={task.retry}
          onReveal={reveal}
          onRun={(start) => give({ file, start: { ...start } })}
        />
      </div>
    </div>
  );
}
