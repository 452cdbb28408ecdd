import type { Diagnostic } from "@b-machines/kernel";
import type { Mark, Place } from "./editor.tsx";

export type Reveal = (place: Place) => void;

export function PlaceLink({ place, onReveal }: { place: Place; onReveal: Reveal }) {
  const { file, line } = place;
  // A goal or an argument has a line too, but no file.
  if (line === undefined || !file?.includes(".")) return null;
  return (
    <button className="place" onClick={() => onReveal({ ...place })}>
      {file}:{line}
    </button>
  );
}

export function Problems({
  problems,
  onReveal,
}: {
  problems: readonly (Mark & Pick<Diagnostic, "notes">)[];
  onReveal: Reveal;
}) {
  if (problems.length === 0) return null;
  return (
    <ul className="problem-list">
      {problems.map((problem, index) => (
        <li key={index} className={problem.severity ?? "error"}>
          <PlaceLink place={problem} onReveal={onReveal} /> {problem.severity && "Warning: "}
          {problem.message}
          {problem.notes?.map((note, number) => (
            <span key={number} className="quiet">
              {" "}
              ({note.message}: <PlaceLink place={note} onReveal={onReveal} />)
            </span>
          ))}
        </li>
      ))}
    </ul>
  );
}
