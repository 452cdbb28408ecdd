import { stemOf } from "@b-machines/language";
import { plural } from "@b-machines/match/plural";
import { describeAdditions } from "@b-machines/prover";
import { SIZES, type ObligationReport } from "@b-machines/session";
import { proxy } from "comlink";
import { useState } from "preact/compat";
import { PlaceLink, Problems } from "../editor/problems.tsx";
import { Sign } from "../editor/verdict.tsx";
import { BText } from "../hood/b-text.tsx";
import { Checkbox } from "@b-machines/page-kit/choice";
import { useTask, type ResultOf } from "../worker/task.ts";
import { AddedClauses } from "./additions.tsx";
import { Found, Outcome, placed, resultOf, RunButton, useInputs } from "./run.tsx";
import { isMachine } from "./slot.ts";
import { useMarks, useVerdicts, type ToolProps } from "./tool.tsx";

const RANKS = { refuted: 0, undecided: 1, proved: 2 };

const isTrivial = ({ method }: ObligationReport) => method === "untouched";

const refutedIn = ({ obligations }: ResultOf<"prove">) =>
  obligations.flatMap(({ name, verdict, place }) =>
    verdict === "refuted" ? { message: `refuted: ${name}`, ...place } : [],
  );

export function Prover(tool: ToolProps) {
  // A proof is for deferred sets of every size.
  const settings = tool.project.settings.filter(([name]) => name !== SIZES.setSize.name);
  const project = { ...tool.project, settings };
  const [state, task] = useTask<"prove">();
  const result = resultOf(state);
  const inputs = useInputs({ project, options: [] });
  const { caveat } = inputs;
  const proved = inputs.asked.project;
  useMarks(tool, caveat ? undefined : result, refutedIn);
  useVerdicts(tool, caveat ? undefined : result?.marks);
  const [soFar, setSoFar] = useState<readonly ObligationReport[]>([]);
  const [showsTrivial, setShowsTrivial] = useState(false);

  const [strengthens, setStrengthens] = useState(false);

  const start = (strengthen: boolean) => {
    setStrengthens(strengthen);
    setSoFar([]);
    inputs.begin();
    task.start((api, isLatest) =>
      api.prove(
        project,
        strengthen,
        proxy((decided: ObligationReport) => {
          if (isLatest()) setSoFar((earlier) => [...earlier, decided]);
        }),
      ),
    );
  };
  const all = result?.obligations ?? soFar;
  const trivial = all.filter(isTrivial).length;
  const listed = all
    .filter((each) => showsTrivial || !isTrivial(each))
    .sort((a, b) => RANKS[a.verdict] - RANKS[b.verdict]);

  return (
    <>
      <div className="line">
        <RunButton
          isRunning={state.status === "running"}
          onRun={() => start(false)}
          onCancel={task.cancel}
        >
          Prove
        </RunButton>
        <button disabled={state.status === "running"} onClick={() => start(true)}>
          Strengthen
        </button>
        {trivial > 0 && (
          <Checkbox checked={showsTrivial} onChange={setShowsTrivial}>
            Show the {trivial} whose operation writes nothing that the clause mentions
          </Checkbox>
        )}
      </div>
      <Outcome
        {...tool}
        name="Prove"
        state={state}
        inputs={inputs}
        details={() => [
          ...(result ? describeAdditions(result) : []),
          ...(result?.notes ?? []),
          ...(result?.warnings ?? []).map((warning) => `Warning: ${placed(warning)}`),
          ...all.flatMap(({ name, verdict, details }) => [
            `${verdict}: ${name}`,
            ...(verdict === "proved" ? [] : details.map((line) => `    ${line}`)),
          ]),
        ]}
        onRetry={() => start(strengthens)}
        progress={`${plural(soFar.length, "obligation")} so far`}
        words={{
          idle: "Proves that every operation keeps the invariant, and refines its abstraction if it has one, at any size. Strengthen also looks for clauses that the invariant lacks. The first proof fetches Z3, which is 35 MB.",
          running: `${strengthens ? "Strengthening" : "Proving"} ${proved.main}…`,
          cancelled: `Cancelled, after ${plural(soFar.length, "obligation")}.`,
          refused: `${proved.main} cannot be proved as it is.`,
        }}
      />
      {!caveat && result?.notes.map((note) => <p key={note}>{note}</p>)}
      {result?.additions?.length === 0 && !caveat && <p>{describeAdditions(result)[0]}</p>}
      {result?.additions?.map((each) => (
        <AddedClauses key={each.machine} addition={each} {...tool} />
      ))}
      {all.length + (result?.warnings.length ?? 0) > 0 && (
        <Found caveat={caveat}>
          {result && <Problems problems={result.warnings} onReveal={tool.onReveal} />}
          {listed.length > 0 && (
            <ul className="claims" aria-label="Obligations">
              {listed.map((each) => (
                <Obligation
                  key={each.name + each.verdict}
                  obligation={each}
                  {...tool}
                  project={{ ...proved, settings: tool.project.settings }}
                />
              ))}
            </ul>
          )}
        </Found>
      )}
    </>
  );
}

function Obligation({
  obligation,
  project,
  onReveal,
  onAnimate,
}: ToolProps & { obligation: ObligationReport }) {
  const { name, verdict, text, details, place, machine, replay } = obligation;
  const home = project.files.find((each) => isMachine(each) && stemOf(each.file) === machine);
  const madeFor = replay?.isMain ? project : { ...project, main: home?.file ?? "" };
  const [isOpen, setOpen] = useState(verdict === "refuted");
  return (
    <li>
      <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          <Sign verdict={verdict} /> {name}
        </summary>
        {isOpen && (
          <div className="evidence">
            {details.map((line) => (
              <p key={line}>{line}</p>
            ))}
            <pre>
              <BText text={text} />
            </pre>
            <div className="line">
              <PlaceLink place={place} onReveal={onReveal} />
              {replay && (
                <button onClick={() => onAnimate({ position: { trace: replay.trace, madeFor } })}>
                  Open in the animator
                </button>
              )}
            </div>
          </div>
        )}
      </details>
    </li>
  );
}
