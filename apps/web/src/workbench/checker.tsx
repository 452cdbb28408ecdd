import type { Progress } from "@b-machines/tools/explorer";
import { proxy } from "comlink";
import { useState } from "react";
import { Problems } from "../editor/problems.tsx";
import { Banner } from "../editor/verdict.tsx";
import { useTask, type ResultOf } from "../worker/task.ts";
import { DeferredSets, STALE, useMarks, type ToolProps } from "./tool.tsx";

type Result = ResultOf<"check">;

const faultsOf = ({ fault }: Result) => (fault ? [fault] : []);
const covered = ({ states, transitions, depth }: Progress) =>
  `${states.toLocaleString("en")} states and ${transitions.toLocaleString("en")} transitions, to depth ${depth.toLocaleString("en")}`;

export function Checker(tool: ToolProps) {
  const { project, onReveal } = tool;
  const [{ value, status, refusal }, task] = useTask<"check">();
  const result = status === "done" && !refusal ? value : undefined;
  const isStale = useMarks(tool, result, faultsOf);
  const [settings, setSettings] = useState({ deadlock: true, isUnbounded: false, goal: "" });
  const [progress, setProgress] = useState<Progress>();

  const start = () => {
    setProgress(undefined);
    task.start((api, isLatest) =>
      api.check(
        project,
        settings,
        proxy((now: Progress) => {
          if (isLatest()) setProgress(now);
        }),
      ),
    );
  };
  const checkbox = (name: "deadlock" | "isUnbounded", label: string) => (
    <label>
      <input
        type="checkbox"
        checked={settings[name]}
        onChange={({ target }) => setSettings({ ...settings, [name]: target.checked })}
      />{" "}
      {label}
    </label>
  );

  return (
    <>
      <form
        className="settings"
        onSubmit={(event) => {
          event.preventDefault();
          if (status === "running") task.cancel();
          else start();
        }}
      >
        <div className="line">
          <button className="primary">{status === "running" ? "Cancel" : "Check"}</button>
          {checkbox("deadlock", "A deadlock is a fault")}
          {checkbox("isUnbounded", "Search past the budget")}
        </div>
        <label className="line">
          Goal
          <input
            value={settings.goal}
            placeholder="optional: a predicate to reach"
            spellCheck={false}
            onChange={({ target }) => setSettings({ ...settings, goal: target.value })}
          />
        </label>
      </form>
      <Banner
        verdict={isStale ? undefined : status === "cancelled" ? "undecided" : result?.verdict}
      >
        {status === "idle" &&
          "Visits every reachable state, and finds the shortest way to break the machine."}
        {status === "running" && "Checking…"}
        {status === "cancelled" &&
          `Cancelled, so undecided.${progress ? ` Nothing was found in ${covered(progress)}.` : ""}`}
        {status === "done" &&
          (result ? (isStale ? STALE : "") + result.headline : "It cannot be checked as it is.")}
      </Banner>
      {status === "running" && (
        <p className="progress">
          <progress aria-label="Checking" /> {progress && covered(progress)}
        </p>
      )}
      {status === "done" && refusal && <Problems problems={refusal} onReveal={onReveal} />}
      {result && <Findings result={result} {...tool} />}
    </>
  );
}

function Findings({ result, project, onReveal, onAnimate }: ToolProps & { result: Result }) {
  const { fault, way, cuts, verdict, warnings, sizes } = result;
  const open = () => {
    if (way) onAnimate({ ...way, file: project.main });
    if (fault?.line !== undefined) onReveal({ ...fault });
  };
  return (
    <>
      <Problems problems={faultsOf(result)} onReveal={onReveal} />
      {verdict === "undecided" && (
        <section aria-label="What was left out">
          <h2>What was left out</h2>
          <ul className="reasons">
            {cuts.map((cut) => (
              <li key={cut}>{cut}</li>
            ))}
          </ul>
        </section>
      )}
      {way && (
        <section aria-label="The way there">
          <h2>
            {way.isShortest ? "A shortest way there" : "A way there, perhaps not the shortest"}
          </h2>
          <ol className="way" start={way.length - way.lastSteps.length + 1}>
            {way.lastSteps.map((step, index) => (
              <li key={index}>{step}</li>
            ))}
            {way.call && <li className="false">{way.call}</li>}
          </ol>
          {way.length === 0 && !way.call && <p>It is an initial state.</p>}
          <div className="line">
            <button className="primary" onClick={open}>
              Open in the animator
            </button>
          </div>
        </section>
      )}
      <Problems problems={warnings} onReveal={onReveal} />
      <DeferredSets sizes={sizes} />
    </>
  );
}
