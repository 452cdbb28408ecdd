import { summaryOfTests } from "@b-machines/session";
import { useEffectEvent, useMemo, useState } from "preact/compat";
import type { Mark } from "../editor/editor.tsx";
import { useTask } from "../worker/task.ts";
import { Generating } from "./generating.tsx";
import { Found, Outcome, placed, RunButton, useInputs } from "./run.tsx";
import { FileResults } from "./test-results.tsx";
import { resultsByFile, useTestRun, type TestedFile } from "./test-run.ts";
import { useMarks, type ToolProps } from "./tool.tsx";

/** The default is that of `bm test`. */
const SECONDS = { usual: 10, most: 86_400 };

const secondsIn = (typed: string) =>
  Number(typed) > 0 ? Math.min(Number(typed), SECONDS.most) : SECONDS.usual;

const failuresIn = (files: readonly TestedFile[]): Mark[] =>
  files.flatMap(({ file, results }) =>
    results.flatMap(({ verdict, line, expected = "", got = "", reason }) =>
      line === undefined || verdict === "holds" || verdict === "undecided"
        ? []
        : { file, line, message: reason ?? `expected ${expected}, and got ${got}` },
    ),
  );

const linesOf = ({ file, machine, diagnostics, scenarios, results }: TestedFile) => [
  machine ? `${file}, on ${machine}` : file,
  ...[...diagnostics, ...(results[0]?.refusal ?? [])].map(placed),
  ...scenarios.flatMap(({ name }, index) => [
    `${results[index]?.verdict ?? "not run"}: ${name}`,
    ...(results[index]?.details ?? []).map((line) => `    ${line}`),
  ]),
];

export function Tester(tool: ToolProps) {
  const { whole } = tool;
  const { state, run, start, cancel } = useTestRun();
  const [typed, setTyped] = useState("");
  const seconds = secondsIn(typed);
  const files = useMemo(() => (run ? resultsByFile(run) : []), [run]);
  const isRunning = state.status === "running";

  // A file has its own settings, and the chosen machine matters only to one that names none.
  const project = { ...whole, settings: [] };
  const options = [`A scenario may take ${seconds} s.`];
  const main = run && !files.some((each) => each.followsMain) ? run.project.main : whole.main;
  const inputs = useInputs({ project: { ...project, main }, options });
  const { caveat } = inputs;
  useMarks(tool, caveat || isRunning ? undefined : files, failuresIn);
  const test = () => {
    inputs.begin({ project, options });
    start(project, seconds);
  };

  const [retracing, retracer] = useTask<"wayToFailure">();
  const [retraced, setRetraced] = useState<{ run: typeof run; file: string; index: number }>();
  const onAnimate = useEffectEvent(tool.onAnimate);
  const retrace = useEffectEvent((file: string, index: number) => {
    if (!run) return;
    setRetraced({ run, file, index });
    retracer.start(async (api, isLatest) => {
      // With the fields as they are now, the animator lets the trace keep the file's settings.
      const tested = { ...run.project, settings: whole.settings };
      const answer = await api.wayToFailure(tested, file, index);
      if (answer.value && isLatest()) onAnimate(answer.value);
      return answer;
    });
  });

  const { results = [] } = run ?? {};
  const summary = { ...summaryOfTests(files, results), given: [] };
  const total = files.reduce((sum, { scenarios }) => sum + scenarios.length, 0);
  const soFar = `${results.length} of ${total}`;
  return (
    <>
      <div className="line">
        <RunButton isRunning={isRunning} onRun={test} onCancel={cancel}>
          Test
        </RunButton>
        <label className="line">
          Seconds for each scenario
          <input
            className="seconds"
            inputMode="decimal"
            value={typed}
            placeholder={String(SECONDS.usual)}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
      </div>
      <Outcome
        {...tool}
        name="Test"
        machines={[]}
        state={{ ...state, value: summary }}
        inputs={inputs}
        details={() => files.flatMap(linesOf)}
        onRetry={test}
        progress={total > 0 ? soFar : undefined}
        words={{
          idle: "Runs the calls in each .scenario file of the project, and compares what comes with what it expects. Write one with “New scenarios”, save a run from the animator, or generate some.",
          running: "Testing…",
          cancelled: `Cancelled${total > 0 ? ` after ${soFar}` : ""}, so undecided.`,
          refused: "The scenarios could not all be run.",
        }}
      />
      {files.length > 0 && (
        <Found caveat={caveat}>
          {files.map((each) => (
            <FileResults
              key={each.file}
              tested={each}
              retracing={
                retraced?.run === run && retraced?.file === each.file
                  ? { ...retracing, index: retraced.index }
                  : undefined
              }
              onRetrace={retrace}
              onReveal={tool.onReveal}
            />
          ))}
          {whole.settings.length > 0 && (
            <p className="quiet">
              A scenario file has its own <code>set</code> lines, and ignores “Sizes and constants”.
            </p>
          )}
        </Found>
      )}
      <Generating {...tool} />
    </>
  );
}
