// Generating scenarios for the chosen machine, into a new file.

import { stemOf } from "@b-machines/language";
import { plural } from "@b-machines/match/plural";
import { PlaceLink } from "../editor/problems.tsx";
import { useTask } from "../worker/task.ts";
import { resultOf } from "./run.tsx";
import { nameForScenarios, projectSlot } from "./slot.ts";
import type { ToolProps } from "./tool.tsx";
import { thenWriting, Written } from "./writing.tsx";

export function Generating({ whole, onReveal }: ToolProps) {
  const [state, task] = useTask<"generate">();
  const isRunning = state.status === "running";
  const made = resultOf(state);
  const isThere = whole.files.some(({ file }) => file === made?.writing.file);
  const start = () => {
    const machine = nameForScenarios(projectSlot.value, whole.main);
    task.start(thenWriting((api) => api.generate(whole, machine)));
  };
  return (
    <>
      <div className="buttons">
        <button onClick={({ detail }) => detail < 2 && (isRunning ? task.cancel() : start())}>
          {isRunning ? "Cancel generating" : "Generate scenarios"}
        </button>
      </div>
      <Written
        state={state}
        running={`Looking for a way to each branch and report of ${stemOf(whole.main)}…`}
        onReveal={onReveal}
        onRetry={start}
      >
        {made && isThere && (
          <p>
            Wrote {plural(made.count, "scenario")} to{" "}
            <PlaceLink place={{ file: made.writing.file, line: 1 }} onReveal={onReveal} />.{" "}
            {made.unreached === 0
              ? "They reach every operation, branch and report."
              : `A comment at the top lists the ${made.unreached} that they leave out.`}{" "}
            They expect what the machine does now, so read them.
            {made.fault && ` The last one fails: ${made.fault}`}
          </p>
        )}
      </Written>
    </>
  );
}
