import { plural } from "@b-machines/match/plural";
import { proxy } from "comlink";
import { useState } from "react";
import { PlaceLink, Problems } from "../editor/problems.tsx";
import { Banner, Sign } from "../editor/verdict.tsx";
import { BText } from "../hood/b-text.tsx";
import type { ShownObligation } from "../worker/proving.ts";
import { useTask, type ResultOf } from "../worker/task.ts";
import { STALE, useMarks, type ToolProps } from "./tool.tsx";

const RANKS = { refuted: 0, undecided: 1, proved: 2 };

const refutedIn = ({ obligations }: ResultOf<"prove">) =>
  obligations.flatMap(({ name, verdict, place }) =>
    verdict === "refuted" ? { message: `refuted: ${name}`, ...place } : [],
  );

export function Prover(tool: ToolProps) {
  const { project, onReveal } = tool;
  const [{ value, status, refusal }, task] = useTask<"prove">(true);
  const result = status === "done" && !refusal ? value : undefined;
  const isStale = useMarks(tool, result, refutedIn);
  const [soFar, setSoFar] = useState<readonly ShownObligation[]>([]);
  const [showsTrivial, setShowsTrivial] = useState(false);

  const start = () => {
    setSoFar([]);
    task.start((api, isLatest) =>
      api.prove(
        project,
        proxy((decided: ShownObligation) => {
          if (isLatest()) setSoFar((earlier) => [...earlier, decided]);
        }),
      ),
    );
  };
  const all = result?.obligations ?? soFar;
  const trivial = all.filter(({ isTrivial }) => isTrivial).length;
  const listed = all
    .filter(({ isTrivial }) => showsTrivial || !isTrivial)
    .sort((a, b) => RANKS[a.verdict] - RANKS[b.verdict]);

  return (
    <>
      <div className="line">
        <button className="primary" onClick={status === "running" ? task.cancel : start}>
          {status === "running" ? "Cancel" : "Prove"}
        </button>
        {trivial > 0 && (
          <label>
            <input
              type="checkbox"
              checked={showsTrivial}
              onChange={({ target }) => setShowsTrivial(target.checked)}
            />{" "}
            Show the {trivial} whose operation writes nothing that the clause mentions
          </label>
        )}
      </div>
      <Banner
        verdict={isStale ? undefined : status === "cancelled" ? "undecided" : result?.verdict}
      >
        {status === "idle" &&
          "Proves that every operation keeps the invariant, at any size. The first proof fetches Z3, which is 35 MB."}
        {status === "running" && "Proving…"}
        {status === "cancelled" && `Cancelled, after ${plural(soFar.length, "obligation")}.`}
        {status === "done" &&
          (result ? (isStale ? STALE : "") + result.headline : "It cannot be proved as it is.")}
      </Banner>
      {status === "running" && (
        <p className="progress">
          <progress aria-label="Proving" /> {plural(soFar.length, "obligation")} so far
        </p>
      )}
      {status === "done" && refusal && <Problems problems={refusal} onReveal={onReveal} />}
      {listed.length > 0 && (
        <ul className="claims" aria-label="Obligations">
          {listed.map((each) => (
            <Obligation key={each.name + each.verdict} obligation={each} {...tool} />
          ))}
        </ul>
      )}
    </>
  );
}

function Obligation({
  obligation,
  onReveal,
  onAnimate,
}: ToolProps & { obligation: ShownObligation }) {
  const { name, verdict, text, details, place, way } = obligation;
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
              {way && <button onClick={() => onAnimate(way)}>Open in the animator</button>}
            </div>
          </div>
        )}
      </details>
    </li>
  );
}
