import type { Diagnostic } from "@b-machines/kernel";
import type { Mark, Place } from "./editor.tsx";

export type Reveal = (place: Place) => void;

/** The first reason for a refusal, as the end of a sentence. */
export function reasonIn([first]: readonly Diagnostic[]): string {
  const { line, message = "" } = first ?? {};
  return (line === undefined ? "" : `line ${line}: `) + message.replace(/[^.?]$/, "$&.");
}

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
          {problem.actions?.map(({ name, apply }) => (
            // The second click of a double click would meet the fix of the next problem.
            <button key={name} className="fix" onClick={({ detail }) => detail < 2 && apply()}>
              {name}
            </button>
          ))}
        </li>
      ))}
    </ul>
  );
}
