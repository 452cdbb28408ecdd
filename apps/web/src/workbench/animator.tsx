import { isSame } from "@b-machines/session";
import { useState } from "preact/compat";
import { Problems } from "../editor/problems.tsx";
import { Retry } from "../editor/retry.tsx";
import { useStore } from "@b-machines/page-kit/store";
import { download } from "@b-machines/page-kit/download";
import { MAX_SAVE_MEBIBYTES, messageOf, textOf, UploadButton } from "@b-machines/page-kit/files";
import { StorageNotice } from "@b-machines/page-kit/notice";
import { canRetry, type ResultOf } from "../worker/task.ts";
import { useAnimation } from "./animation-state.ts";
import { History, Invariant, Operations, Outcomes, Printed, Values } from "./animation.tsx";
import { Drawings } from "./drawings.tsx";
import { FormulaBox } from "./formula.tsx";
import { Mismatch } from "./levels.tsx";
import { SaveScenario, Saved, useRecording } from "./recording.tsx";
import { projectSlot, runsSlot, traceFileOf } from "./slot.ts";
import { DeferredSets, useMarks, type ToolProps, type Replay } from "./tool.tsx";

const faultsOf = ({ clauses, refusals }: ResultOf<"animate">) => [
  ...clauses.flatMap(({ fault }) => fault ?? []),
  ...refusals,
];

export function Animator({ way, ...tool }: ToolProps & { way: Replay | undefined }) {
  const { project, settled, onReveal } = tool;
  const [formula, setFormula] = useState("");
  const { state, act, startAgain, cancel, retry } = useAnimation(project, settled, way, formula);
  const { value, status, refusal } = state;
  const isProjectStored = !useStore(projectSlot).trouble;
  const view = value?.project.main === project.main && !refusal ? value : undefined;
  const isFresh = isSame(project, view?.project);
  useMarks(tool, isFresh ? view : undefined, faultsOf);
  const [unread, setUnread] = useState<{ message: string; view: typeof view }>();

  const recording = useRecording(tool.whole);

  const save = () => view && download(traceFileOf(project.main), view.trace);
  const upload = (file: File) =>
    textOf(file, MAX_SAVE_MEBIBYTES).then(
      (load) => act({ load }),
      (error: unknown) =>
        setUnread({ message: `${file.name} cannot be opened: ${messageOf(error)}`, view }),
    );

  return (
    <>
      {isProjectStored && <StorageNotice slot={runsSlot} noun="run" onDownload={save} />}
      <div className="buttons">
        <button onClick={startAgain}>Start again</button>
        {view && <button onClick={save}>Save trace</button>}
        {view && <SaveScenario view={view} recording={recording} />}
        <UploadButton onFile={upload}>Load trace</UploadButton>
        {status === "running" && (
          <button className="late" onClick={cancel}>
            Cancel
          </button>
        )}
      </div>
      <Saved recording={recording} {...tool} />
      <div role="alert" className="alerts">
        {unread && unread.view === view && <p className="false">{unread.message}</p>}
        {status === "cancelled" && (
          <p className="false">
            Cancelled.{" "}
            {view &&
              (isFresh
                ? "The animation is where it was."
                : "What is shown is from before the last change.")}
          </p>
        )}
        {refusal && !canRetry(state) && <p>The machine cannot run as it is.</p>}
        {view?.misfit && <p>{view.misfit.replace(/\.?$/, ".")}</p>}
        {view && view.ownConstants.length > 0 && (
          <p>
            This trace has its own value of {view.ownConstants.join(", ")}. Start again to use what
            the text and the fields say.
          </p>
        )}
        <Problems
          problems={refusal?.slice(0, 3) ?? (view ? faultsOf(view) : [])}
          onReveal={onReveal}
        />
      </div>
      {view?.mismatch && <Mismatch table={view.mismatch} />}
      <Retry state={state} onRetry={retry} />
      {view && (
        <div className="animation" aria-busy={status === "running" || !isFresh}>
          <div>
            <Operations operations={view.operations} onCall={(call) => act({ call })} />
            <Outcomes view={view} onChoose={(alternative) => act({ alternative })} />
          </div>
          <div>
            <History view={view} onGo={(goTo) => act({ goTo })} />
            <Printed printed={view.printed} />
            <Drawings {...view} />
            {view.levels?.map(({ machine, state: values }) => (
              <Values
                key={machine}
                title={`Variables of ${machine}`}
                values={values}
                changed={view.changed}
              />
            )) ?? <Values title="Variables" values={view.variables} changed={view.changed} />}
            <FormulaBox formula={formula} answer={view.answer} onFormula={setFormula} />
            <Invariant clauses={view.clauses} />
            <Values title="Constants" values={view.constants} />
            <DeferredSets sizes={view.sizes} />
            {view.hasOwnSizes && (
              <p className="quiet">
                This trace has sizes of its own, with MAXINT {view.sizes["MAXINT"]} and MININT{" "}
                {view.sizes["MININT"]}. Starting again goes back to the machine&apos;s.
              </p>
            )}
          </div>
        </div>
      )}
    </>
  );
}
