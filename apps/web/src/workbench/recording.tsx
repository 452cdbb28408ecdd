// Saving the animator's run as a scenario.

import { plural } from "@b-machines/match/plural";
import { isScenarioFile, type Project } from "@b-machines/session";
import { Naming } from "../editor/naming.tsx";
import { PlaceLink } from "../editor/problems.tsx";
import { useTask, type ResultOf } from "../worker/task.ts";
import { resultOf } from "./run.tsx";
import { nameForScenarios, projectSlot } from "./slot.ts";
import type { ToolProps } from "./tool.tsx";
import { thenWriting, Written } from "./writing.tsx";

type View = ResultOf<"animate">;
type Recording = ReturnType<typeof useRecording>;

export function useRecording(whole: Project) {
  const [state, task] = useTask<"record">();
  const save = ({ project, trace, at }: View, name: string) => {
    // The trace is of the text that the animator has read, which may be an edit behind.
    const files = [...project.files, ...whole.files.filter(isScenarioFile)];
    const run = { trace, at, name, machine: nameForScenarios(projectSlot.value, project.main) };
    task.start(thenWriting((api) => api.record({ ...project, files }, run)));
  };
  return { state, save, cancel: task.cancel, retry: task.retry };
}

export function SaveScenario({ view, recording }: { view: View; recording: Recording }) {
  const isSaving = recording.state.status === "running";
  const subject = view.at === 0 ? "the initial state" : `the ${plural(view.at, "step")} so far`;
  return (
    <Naming
      yes="Save"
      hint={`It expects ${subject} again, whenever you use Test. Name it after what it shows.`}
      whyNot={() => (isSaving ? "The last scenario is still being saved." : undefined)}
      onName={(name) => recording.save(view, name)}
    >
      Save as scenario
    </Naming>
  );
}

export function Saved({ recording, whole, onReveal }: ToolProps & { recording: Recording }) {
  const { state, cancel, retry } = recording;
  const saved = resultOf(state);
  const isThere = whole.files.some(({ file }) => file === saved?.writing.file);
  return (
    <>
      <Written state={state} running="Saving the scenario…" onReveal={onReveal} onRetry={retry}>
        {saved && isThere && (
          <p>
            Saved “{saved.name}” at{" "}
            <PlaceLink
              place={{ file: saved.writing.file, line: saved.line ?? 1 }}
              onReveal={onReveal}
            />
            .
            {saved.passedOver &&
              ` ${saved.passedOver} is left as it is, since its machine or its settings differ, or it has an error.`}
            {saved.fault && ` It fails until the machine is mended: ${saved.fault}`}
          </p>
        )}
      </Written>
      {state.status === "running" && (
        <div className="buttons late">
          <button onClick={({ detail }) => detail < 2 && cancel()}>Cancel saving</button>
        </div>
      )}
    </>
  );
}
