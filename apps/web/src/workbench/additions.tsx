// The clauses that strengthening has found, and the button that puts them into their machine.

import { instructionFor, type Addition } from "@b-machines/prover";
import { BText } from "../hood/b-text.tsx";
import type { ToolProps } from "./tool.tsx";

export function AddedClauses({ addition, project, onEdit }: ToolProps & { addition: Addition }) {
  const { machine, clauses, file, before, after } = addition;
  const text = project.files.find((each) => each.file === file)?.text;
  const isInserted = text === after;
  // A double click must not take out what it has just put in.
  const toggle = ({ detail }: MouseEvent) =>
    detail < 2 && onEdit({ file, text: isInserted ? before : after });
  return (
    <section className="evidence" aria-label={`Clauses for ${machine}`}>
      <p>{instructionFor(addition)}</p>
      <pre>
        <BText text={clauses.map((each) => `& ${each}`).join("\n")} />
      </pre>
      {isInserted || text === before ? (
        <div className="line">
          <button onClick={toggle}>{isInserted ? "Take them out" : `Insert into ${file}`}</button>
          {isInserted && <span>They are in {file}. Prove it again.</span>}
        </div>
      ) : (
        <p className="quiet">{file} has changed since. Copy the clauses, or strengthen it again.</p>
      )}
    </section>
  );
}
