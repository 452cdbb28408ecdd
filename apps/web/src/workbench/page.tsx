import { plural } from "@b-machines/match/plural";
import type { FileNames, Source } from "@b-machines/language";
import { highlightFile, isSame, isScenarioFile, withoutScenarios } from "@b-machines/session";
import { useEffect, useMemo, useRef, useState } from "preact/compat";
import { Editor, type Mark, type Place } from "../editor/editor.tsx";
import { Problems } from "../editor/problems.tsx";
import { Retry } from "../editor/retry.tsx";
import { useSettled } from "@b-machines/page-kit/settled";
import { useStore } from "@b-machines/page-kit/store";
import { withFiles } from "../storage/folder.ts";
import { StorageNotice } from "@b-machines/page-kit/notice";
import { canRetry, useTask, type ResultOf } from "../worker/task.ts";
import { bLanguage, type Knowledge } from "./b-language.ts";
import { FileActions } from "./files.tsx";
import { ProjectBar } from "./project-bar.tsx";
import { choice as chosen } from "./projects.ts";
import { SettingsFields } from "./settings.tsx";
import { isMachine, projectSlot } from "./slot.ts";
import { Tools } from "./tools.tsx";
import "../styles/workbench.css";

export { reopen } from "./projects.ts";

const diagnosticsIn = ({ diagnostics, suites }: ResultOf<"analyse">) => [
  ...diagnostics,
  ...suites.flatMap((suite) => suite.diagnostics),
];

export default function Workbench() {
  const { value: stored } = useStore(projectSlot);
  const { files, settings } = stored;
  const choice = useStore(chosen);
  const [revealed, setRevealed] = useState<Place>();
  const [requested, setRequested] = useState<string>();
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

  const [analysing, analyser] = useTask<"analyse">();
  const { value: analysis, refusal } = analysing;
  useEffect(() => analyser.start((api) => api.analyse(settledWhole)), [analyser, settledWhole]);
  const [toolMarks, setToolMarks] = useState<readonly Mark[]>([]);
  const isFresh = isSame(whole, analysis?.project);
  const marks = useMemo(
    () => (isFresh && analysis ? [...diagnosticsIn(analysis), ...toolMarks] : undefined),
    [isFresh, analysis, toolMarks],
  );

  const reveal = (place: Place) => {
    chosen.publish({ main, shown: place.file ?? main });
    setRevealed(place);
  };
  const show = (file: string) => {
    const isNeeded = analysis?.project.main === main && analysis.needed.has(file);
    const isElsewhere = isMachine({ file }) && !isNeeded;
    chosen.publish({ main: isElsewhere ? file : main, shown: file });
  };
  const keep = (edited: Source) => {
    const { value } = projectSlot;
    projectSlot.set({ ...value, files: withFiles(value.files, [edited]), main });
  };
  const workOn = (file: string) => chosen.publish({ main: file, shown: file });

  const lastNames = useRef(new Map<string, FileNames>());
  const knowledge = useRef<Knowledge>({ names: undefined, text: undefined, reveal });
  const [languages] = useState(() => ({
    b: bLanguage(() => knowledge.current),
    scenarios: bLanguage(
      () => knowledge.current,
      (text) => highlightFile({ file: ".scenario", text }),
    ),
  }));
  const suite = analysis?.suites.find(({ file }) => file === shown?.file);
  useEffect(() => {
    // A scenario file is completed with the names of its machine.
    const file = suite?.machine ?? (showsScenarios ? main : (shown?.file ?? ""));
    const fresh = analysis?.names.get(file);
    if (fresh) lastNames.current.set(file, fresh);
    const text = fresh && analysis?.project.files.find((each) => each.file === file)?.text;
    knowledge.current = { names: lastNames.current.get(file), text, reveal };
  });

  const ofMachine = main ? analysis?.diagnostics : undefined;
  const diagnostics = refusal ?? (showsScenarios ? suite?.diagnostics : ofMachine) ?? [];
  const hasErrors = (file: string) =>
    analysis !== undefined &&
    diagnosticsIn(analysis).some((each) => each.file === file && !each.severity);
  const errors = diagnostics.filter(({ severity }) => !severity);
  const summary = () => {
    if (canRetry(analysing)) return "The text cannot be checked.";
    if (!main && !showsScenarios) return "A definition file is checked where a machine uses it.";
    if (errors.length > 0) return plural(errors.length, "error");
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
            <Editor
              source={shown}
              edition={stored.editions?.[shown.file]}
              onChange={keep}
              requested={requested}
              language={showsScenarios ? languages.scenarios : languages.b}
              marks={marks}
              revealed={revealed}
            />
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
              onEdit={(edited) => {
                setRequested(edited.text);
                keep(edited);
                chosen.publish({ main, shown: edited.file });
              }}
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
