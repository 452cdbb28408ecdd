import { placeOf, plural, textOf, type Span } from "@b-machines/language";
import { PlaceLink, type Reveal } from "./problems.tsx";

interface Props {
  readonly references: readonly (Span & { readonly isDeclaration: boolean })[];
  readonly onReveal: Reveal;
  readonly onClose: () => void;
}

const MOST_LISTED = 200;
/** How many characters of its line are shown on each side of a name. */
const AROUND = 40;

export function References({ references, onReveal, onClose }: Props) {
  const [first] = references;
  const files = new Set(references.map(({ source }) => source.file));
  return (
    <section className="under-editor references" aria-label="References">
      <div className="line">
        <p>
          <code>{first && textOf(first)}</code> is written {plural(references.length, "time")}, in{" "}
          {plural(files.size, "file")}.
          {references.length > MOST_LISTED && ` These are the first ${MOST_LISTED}.`}
        </p>
        <button onClick={onClose}>Close</button>
      </div>
      <ul>
        {references.slice(0, MOST_LISTED).map((reference, index) => {
          const { source, start, end, isDeclaration } = reference;
          const before = source.text.slice(Math.max(0, start - AROUND), start).split("\n");
          const [after] = source.text.slice(end, end + AROUND).split("\n");
          return (
            <li key={index}>
              <PlaceLink place={placeOf(reference)} onReveal={onReveal} />{" "}
              <code>
                {before.at(-1)?.trimStart()}
                <mark>{textOf(reference)}</mark>
                {after}
              </code>
              {isDeclaration && <span className="quiet"> declared</span>}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
