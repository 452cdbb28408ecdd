import { plural } from "@b-machines/match/plural";
import type { FileNames } from "@b-machines/tools/internal/editing";
import { useEffect, useMemo, useRef, useState } from "react";
import { Editor, type Mark, type Place } from "../editor/editor.tsx";
import { Problems } from "../editor/problems.tsx";
import { withFiles, type Folder } from "../storage/folder.ts";
import { StorageNotice, useSlot } from "../storage/notice.tsx";
import { isSame } from "../worker/sameness.ts";
import { useSettled, useTask } from "../worker/task.ts";
import { bLanguage, type Knowledge } from "./b-language.ts";
import { FileActions } from "./files.tsx";
import { isMachine, workbenchSlot } from "./slot.ts";
import { Tools } from "./tools.tsx";
import "../styles/workbench.css";

interface Choice {
  readonly main: string;
  readonly shown: string;
  readonly revealed?: Place;
}

/** For coming back from another page. */
let lastChoice: Choice | undefined;

export default function Workbench() {
  const { files, main: storedMain } = useSlot(workbenchSlot).value;
  // Another tab's edits come here, but not its choice of what to look at.
  const [choice, choose] = useState<Choice>(lastChoice ?? { main: storedMain, shown: storedMain });
  useEffect(() => {
    lastChoice = { main: choice.main, shown: choice.shown };
  }, [choice]);
  const machines = files.filter(isMachine);
  const main = (machines.find(({ file }) => file === choice.main) ?? machines[0])?.file ?? "";
  const shown =
    files.find(({ file }) => file === choice.shown) ??
    files.find(({ file }) => file === main) ??
    files[0];
  const project = useMemo(() => ({ files, main }), [files, main]);
  const settled = useSettled(project);

  const [{ value: analysis, refusal }, analyser] = useTask<"analyse">();
  useEffect(() => analyser.start((api) => api.analyse(settled)), [analyser, settled]);
  const [toolMarks, setToolMarks] = useState<readonly Mark[]>([]);
  const isFresh = isSame(project, analysis?.project);
  const marks = useMemo(
    () => (isFresh ? [...(analysis?.diagnostics ?? []), ...toolMarks] : undefined),
    [isFresh, analysis, toolMarks],
  );

  const reveal = (place: Place) => choose({ main, shown: place.file ?? main, revealed: place });
  const show = (file: string) => {
    const isNeeded = analysis?.project.main === main && analysis.needed.has(file);
    const isElsewhere = isMachine({ file, text: "" }) && !isNeeded;
    choose({ main: isElsewhere ? file : main, shown: file });
  };
  const workOn = (file: string) => {
    choose({ main: file, shown: file });
  };
  const replaceFolder = (folder: Folder, file = folder.main) => {
    workbenchSlot.set(folder);
    choose({ main: folder.main, shown: file });
  };

  const lastNames = useRef(new Map<string, FileNames>());
  const knowledge = useRef<Knowledge>({ names: undefined, text: undefined, reveal });
  const [language] = useState(() => bLanguage(() => knowledge.current));
  useEffect(() => {
    const file = shown?.file ?? "";
    const fresh = analysis?.names.get(file);
    if (fresh) lastNames.current.set(file, fresh);
    const text = fresh && analysis?.project.files.find((each) => each.file === file)?.text;
    knowledge.current = { names: lastNames.current.get(file), text, reveal };
  });

  const diagnostics = refusal ?? analysis?.diagnostics ?? [];
  const errors = diagnostics.filter(({ severity }) => !severity);
  return (
    <div className="studio">
      <div className="studio-heading">
        <h1>Workbench</h1>
        <FileActions shown={shown} onFolder={replaceFolder} />
      </div>
      <StorageNotice slot={workbenchSlot} noun="work" />
      {shown ? (
        <div className="halves">
          <section className="pane" aria-label="Editor">
            <div className="file-tabs" role="group" aria-label="Files">
              {files.map(({ file }) => (
                <button
                  key={file}
                  aria-pressed={file === shown.file}
                  className={errors.some((error) => error.file === file) ? "has-errors" : undefined}
                  onClick={() => show(file)}
                >
                  {file}
                </button>
              ))}
            </div>
            <Editor
              source={shown}
              onChange={(edited) =>
                workbenchSlot.set({
                  files: withFiles(workbenchSlot.getSnapshot().value.files, [edited]),
                  main,
                })
              }
              language={language}
              marks={marks}
              revealed={choice.revealed}
            />
            <section className="under-editor" aria-label="Problems" tabIndex={0}>
              <p aria-live="polite" className={errors.length > 0 ? "false" : "quiet"}>
                {errors.length > 0
                  ? plural(errors.length, "error")
                  : analysis
                    ? `${analysis.project.main} is well typed.`
                    : "Reading…"}
              </p>
              <Problems problems={diagnostics} onReveal={reveal} />
            </section>
          </section>
          <Tools
            project={project}
            settled={settled}
            machines={machines.map(({ file }) => file)}
            onMain={workOn}
            onReveal={reveal}
            onMarks={setToolMarks}
          />
        </div>
      ) : (
        <p className="apology">There are no files. Drop some here, or start a new machine.</p>
      )}
    </div>
  );
}
