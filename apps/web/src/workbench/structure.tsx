import { plural } from "@b-machines/match/plural";
import { stemOf } from "@b-machines/language";
import { isSame } from "@b-machines/session";
import { useEffect, useState } from "preact/compat";
import { Retry } from "../editor/retry.tsx";
import { download } from "@b-machines/page-kit/download";
import { useTask } from "../worker/task.ts";
import { resultOf, RunButton } from "./run.tsx";
import type { ToolProps } from "./tool.tsx";

export function Structure({ project, settled, isShown }: ToolProps) {
  const [state, task] = useTask<"drawStructure">();
  useEffect(() => {
    if (isShown) task.start((api) => api.drawStructure(settled));
  }, [task, settled, isShown]);
  const { refusal } = state;
  const value = state.value?.project.main === project.main ? state.value : undefined;
  const isFresh = isSame(project, value?.project);
  const { nodes = [], edges = [] } = value?.graph ?? {};
  const links = edges.map(
    ({ from, to, label }) => `${nodes[from] ?? ""} ${label} ${nodes[to] ?? ""}`,
  );
  return (
    <>
      <figure className="structure" aria-busy={!isFresh}>
        {refusal && (
          <p className="false" role="alert">
            {value ? "This is the structure from before the error" : "There is no diagram"}:{" "}
            {refusal[0]?.message}
          </p>
        )}
        <Retry state={state} onRetry={task.retry} />
        {/* As an image, nothing in the drawing can act on the page. */}
        {value && (
          <img
            src={`data:image/svg+xml,${encodeURIComponent(value.svg)}`}
            alt={links.join(". ") || `${nodes.join()} stands alone`}
          />
        )}
        <figcaption className="quiet">
          A machine calls those that it includes or imports, and only reads those that it sees.
        </figcaption>
      </figure>
      <div className="buttons">
        <button
          aria-disabled={!isFresh}
          onClick={() => value && isFresh && download(`${stemOf(project.main)}.svg`, value.svg)}
        >
          Download diagram
        </button>
      </div>
      <StateGraph project={project} />
    </>
  );
}

function StateGraph({ project }: Pick<ToolProps, "project">) {
  const [state, task] = useTask<"drawStates">();
  const [asked, setAsked] = useState(project);
  const start = () => {
    setAsked(project);
    task.start(async (api, isLatest) => {
      const answer = await api.drawStates(project);
      if (answer.value && isLatest())
        download(`${stemOf(project.main)}-states.svg`, answer.value.svg);
      return answer;
    });
  };
  const drawn = resultOf(state);
  return (
    <section aria-label="State graph" className="stack">
      <div className="line">
        <RunButton isRunning={state.status === "running"} onRun={start} onCancel={task.cancel}>
          Download state graph
        </RunButton>
        <span className="quiet">It shows each reachable state, and the calls between them.</span>
      </div>
      {isSame(project, asked) && state.status === "done" && (
        <div role="alert">
          {drawn && (
            <p>
              It has {plural(drawn.states, "state")}
              {drawn.cuts.length > 0
                ? `, and is not complete: ${drawn.cuts.join("; ")}.`
                : ", which is all of them."}
            </p>
          )}
          {state.refusal && <p className="false">{state.refusal[0]?.message}</p>}
          <Retry state={state} onRetry={start} />
        </div>
      )}
    </section>
  );
}
