import { plural } from "@b-machines/match/plural";
import type { Source, TextEdit } from "@b-machines/language";
import {
  isSame,
  isScenarioFile,
  withoutScenarios,
  type Mark as Verdict,
} from "@b-machines/session";
import { useMemo, useState } from "preact/compat";
import { useAnalysis } from "../editor/analysis.ts";
import { AssistedEditor } from "../editor/assisted-editor.tsx";
import type { Mark, Place } from "../editor/editor.tsx";
import { editBetween, requestedBy, type Requested } from "../editor/edits.ts";
import { Problems } from "../editor/problems.tsx";
import { Retry } from "../editor/retry.tsx";
import { useSettled } from "@b-machines/page-kit/settled";
import { useStore } from "@b-machines/page-kit/store";
import { withFiles } from "../storage/folder.ts";
import { StorageNotice } from "@b-machines/page-kit/notice";
import { canRetry } from "../worker/task.ts";
import { FileActions } from "./files.tsx";
import { ProjectBar } from "./project-bar.tsx";
import { choice as chosen } from "./projects.ts";
import { useRenaming } from "./renaming.tsx";
import { SettingsFields } from "./settings.tsx";
import { isMachine, projectSlot } from "./slot.ts";
import { Tools } from "./tools.tsx";
import "../styles/workbench.css";

export { reopen } from "./projects.ts";

export default function Workbench() {
  const { value: stored } = useStore(projectSlot);
  const { files, settings } = stored;
  const choice = useStore(chosen);
  const [revealed, setRevealed] = useState<Place>();
  const [requested, setRequested] = useState<Requested>();
  const machines = files.filter(isMachine);
  const main =
    [choice.main, stored.main].find((wanted) => machines.some(({ file }) => file === wanted)) ??
    machines[0]?.file ??
    "";
  const shown =
    files.find(({ file }) => file === choice.shown) ??
    files.find(({ file }) => file === main) ??
    files[0];
  const whole = useMemo(() => ({ files, main, settings }), [files, main, settings]);
  const settledWhole = useSettled(whole);
  const project = useMemo(() => withoutScenarios(whole), [whole]);
  const settled = useMemo(() => withoutScenarios(settledWhole), [settledWhole]);
  const showsScenarios = shown !== undefined && isScenarioFile(shown);

  const reveal = (place: Place) => {
    chosen.publish({ main, shown: place.file ?? main });
    setRevealed(place);
  };
  const keep = (edited: Source) => {
    const { value } = projectSlot;
    projectSlot.set({ ...value, files: withFiles(value.files, [edited]), main });
  };
  const edit = (edits: readonly TextEdit[]) => {
    const made = requestedBy(edits, projectSlot.value.files);
    if (!made) return;
    setRequested(made);
    keep({ file: made.file, text: made.text });
    chosen.publish({ main, shown: made.file });
  };
  const renaming = useRenaming({ ...stored, main }, shown?.file ?? "", setRevealed);

  const { state: analysing, task: analyser, problems } = useAnalysis(settledWhole, edit, reveal);
  const { value: analysis, refusal } = analysing;
  const [toolMarks, setToolMarks] = useState<readonly Mark[]>([]);
  const [verdicts, setVerdicts] = useState<readonly Verdict[]>([]);
  const isFresh = isSame(whole, analysis?.project);
  const all = useMemo(() => [...problems.values()].flat(), [problems]);
  const marks = useMemo(
    () => (isFresh ? [...all, ...toolMarks] : undefined),
    [isFresh, all, toolMarks],
  );

  const show = (file: string) => {
    const isNeeded = analysis?.project.main === main && analysis.needed.has(file);
    const isElsewhere = isMachine({ file }) && !isNeeded;
    chosen.publish({ main: isElsewhere ? file : main, shown: file });
  };
  const workOn = (file: string) => chosen.publish({ main: file, shown: file });

  const suite = analysis?.suites.find(({ file }) => file === shown?.file);
  const listed = new Set([shown?.file, !showsScenarios && analysis?.project.main]);
  const diagnostics =
    refusal ?? [...problems].flatMap(([file, own]) => (listed.has(file) ? own : []));
  // A scenario file is not to blame for an error in its machine.
  const hasErrors = (file: string) =>
    all.some((each) => each.file === file && !each.severity && each.code !== "error-elsewhere");
  const errors = diagnostics.filter(({ severity }) => !severity);
  const summary = () => {
    if (canRetry(analysing)) return "The text cannot be checked.";
    if (errors.length > 0) return plural(errors.length, "error");
    if (!main && !showsScenarios) return "A definition file is checked where a machine uses it.";
    if (!isFresh) return "Reading…";
    return suite
      ? `${suite.file} has ${plural(suite.count, "scenario")}, for ${suite.machine ?? "no machine"}.`
      : `${main} is well typed.`;
  };
  return (
    <div className="studio">
      <div className="studio-heading">
        <h1>Workbench</h1>
        <ProjectBar project={stored} />
        <FileActions project={stored} main={main} shown={shown} />
      </div>
      <StorageNotice slot={projectSlot} noun="work" />
      {shown ? (
        <div className="halves">
          <section className="pane" aria-label="Editor">
            <div className="file-tabs" role="group" aria-label="Files">
              {files.map(({ file }) => (
                <button
                  key={file}
                  aria-pressed={file === shown.file}
                  className={hasErrors(file) ? "has-errors" : undefined}
                  onClick={() => show(file)}
                >
                  {file}
                </button>
              ))}
            </div>
            <AssistedEditor
              project={whole}
              analyser={analyser}
              analysed={analysis?.project}
              source={shown}
              edition={stored.editions?.[shown.file]}
              onChange={keep}
              requested={requested}
              onEdits={edit}
              onReveal={reveal}
              onRenaming={renaming.onRenaming}
              onUndoRenaming={renaming.onUndo}
              onRedoRenaming={renaming.onRedo}
              verdicts={verdicts}
              marks={marks}
              revealed={revealed}
            />
            {renaming.notice}
            <section className="under-editor" aria-label="Problems" tabIndex={0}>
              <p aria-live="polite" className={errors.length > 0 ? "false" : "quiet"}>
                {summary()}
              </p>
              <Problems problems={diagnostics} onReveal={reveal} />
              <Retry state={analysing} onRetry={analyser.retry} />
            </section>
          </section>
          {main ? (
            <Tools
              name={stored.name || "The samples"}
              project={project}
              settled={settled}
              whole={whole}
              machines={machines.map(({ file }) => file)}
              onMain={workOn}
              onReveal={reveal}
              onMarks={setToolMarks}
              onVerdicts={setVerdicts}
              onEdit={({ file, text }) =>
                edit(
                  files.filter((each) => each.file === file).map((old) => editBetween(old, text)),
                )
              }
            >
              <SettingsFields
                settings={settings}
                constants={analysis?.constants}
                onChange={(changed) =>
                  projectSlot.set({ ...projectSlot.value, settings: changed, main })
                }
              />
            </Tools>
          ) : (
            <p className="apology">The tools need a machine. Open one, or start a new one.</p>
          )}
        </div>
      ) : (
        <p className="apology">There are no files. Drop some here, or start a new machine.</p>
      )}
    </div>
  );
}
