import { describeSets, type Progress } from "@b-machines/engine";
import { linesOfTable } from "@b-machines/session";
import { proxy } from "comlink";
import { useState } from "preact/compat";
import { Problems } from "../editor/problems.tsx";
import { Checkbox } from "@b-machines/page-kit/choice";
import type { CheckSettings } from "../worker/worker.ts";
import { useTask, type ResultOf } from "../worker/task.ts";
import { Levels, Mismatch } from "./levels.tsx";
import { Found, Outcome, placed, resultOf, RunButton, useInputs } from "./run.tsx";
import { DeferredSets, useMarks, useVerdicts, type ToolProps } from "./tool.tsx";

type Result = ResultOf<"check">;

const faultsOf = ({ fault }: Result) => (fault ? [fault] : []);
const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

const covered = ({ states, transitions, depth }: Progress) =>
  `${counted(states, "state")} and ${counted(transitions, "transition")}, to depth ${depth.toLocaleString("en")}`;

const optionsIn = ({ deadlock, isUnbounded, goal, ltl }: CheckSettings) => [
  deadlock && !ltl.trim() ? "A deadlock is a fault." : "A deadlock is no fault.",
  ...(isUnbounded ? ["The search goes past its budget."] : []),
  ...(goal.trim() ? [`Goal: ${goal.trim()}`] : []),
  ...(ltl.trim() ? [`Temporal formula: ${ltl.trim()}`] : []),
];

const MAX_STEPS_SHOWN = 50;

/** The last steps of the way, and the number of the first of them. */
function endOf({ way }: Result) {
  const steps = way?.steps.slice(-MAX_STEPS_SHOWN) ?? [];
  return { steps, first: (way?.steps.length ?? 0) - steps.length + 1 };
}

const detailsOf = (result: Result) => {
  const { way, fault, table, cuts, warnings, sizes } = result;
  const { steps, first } = endOf(result);
  return [
    ...faultsOf(result).map(placed),
    ...[...steps, ...(way && fault?.call ? [fault.call] : [])].map(
      (step, index) => `  ${first + index}. ${step}`,
    ),
    ...(result.sequel ? [result.sequel] : []),
    ...(table ? linesOfTable(table) : []),
    ...cuts.map((cut) => `Left out: ${cut}`),
    ...warnings.map((warning) => `Warning: ${placed(warning)}`),
    ...describeSets(sizes),
  ];
};

export function Checker(tool: ToolProps) {
  const { project } = tool;
  const [state, task] = useTask<"check">();
  const result = resultOf(state);
  const [settings, setSettings] = useState({
    deadlock: true,
    isUnbounded: false,
    goal: "",
    ltl: "",
  });
  const [progress, setProgress] = useState<Progress>();
  const inputs = useInputs({ project, options: optionsIn(settings) });
  const { caveat } = inputs;
  const checked = inputs.asked.project.main;
  useMarks(tool, caveat ? undefined : result, faultsOf);
  useVerdicts(tool, caveat ? undefined : result?.marks);

  const start = () => {
    setProgress(undefined);
    inputs.begin();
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
    <Checkbox checked={settings[name]} onChange={(on) => setSettings({ ...settings, [name]: on })}>
      {label}
    </Checkbox>
  );
  const field = (name: "goal" | "ltl", label: string, placeholder: string) => (
    <label className="line">
      {label}
      <input
        value={settings[name]}
        placeholder={placeholder}
        spellcheck={false}
        onChange={({ currentTarget }) => setSettings({ ...settings, [name]: currentTarget.value })}
      />
    </label>
  );

  return (
    <>
      <form className="settings" onSubmit={(event) => event.preventDefault()}>
        <div className="line">
          <RunButton isRunning={state.status === "running"} onRun={start} onCancel={task.cancel}>
            Check
          </RunButton>
          {checkbox("deadlock", "A deadlock is a fault")}
          {checkbox("isUnbounded", "Search past the budget")}
        </div>
        {field("goal", "Goal", "optional: a predicate to reach")}
        {field("ltl", "LTL", "optional: a temporal formula, such as G F [Op]")}
      </form>
      <Outcome
        {...tool}
        name="Check"
        state={state}
        inputs={inputs}
        details={() => (result ? detailsOf(result) : [])}
        onRetry={start}
        progress={progress && covered(progress)}
        words={{
          idle: "Visits every reachable state, and finds the shortest way to break the machine.",
          running: `Checking ${checked}…`,
          cancelled: `Cancelled, so undecided.${progress ? ` Nothing was found in ${covered(progress)}.` : ""}`,
          refused: `${checked} cannot be checked as it is.`,
        }}
      />
      {result && (
        <Found caveat={caveat}>
          <Findings result={result} {...tool} />
        </Found>
      )}
    </>
  );
}

function Findings({ result, onReveal, onAnimate }: ToolProps & { result: Result }) {
  const { fault, table, saved, madeFor, isShortest, cuts, verdict, warnings, sizes } = result;
  const { steps, first } = endOf(result);
  const { sequel } = result;
  const heading = isShortest ? "A shortest way there" : "A way there, perhaps not the shortest";
  const open = () => {
    if (saved) onAnimate({ position: { trace: saved, madeFor }, call: fault?.call });
    if (fault?.line !== undefined) onReveal({ ...fault });
  };
  return (
    <>
      <Problems problems={faultsOf(result)} onReveal={onReveal} />
      {table &&
        (fault?.mismatch ? (
          <Mismatch table={table} />
        ) : (
          <Levels title="The state at each level" table={table} />
        ))}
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
      {saved && (
        <section aria-label="The way there">
          <h2>{sequel ? "A run on which it is false" : heading}</h2>
          <ol className="way" start={first}>
            {steps.map((step, index) => (
              <li key={index}>{step}</li>
            ))}
            {fault?.call && <li className="false">{fault.call}</li>}
          </ol>
          {steps.length === 0 && !fault?.call && <p>It is an initial state.</p>}
          {sequel && <p>{sequel}</p>}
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
