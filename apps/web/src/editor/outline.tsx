import { placeOf, type OutlineItem, type Source } from "@b-machines/language";
import type { Reveal } from "./problems.tsx";

interface Props {
  readonly source: Source;
  readonly items: readonly OutlineItem[];
  readonly onReveal: Reveal;
}

/** A longer list would be slow to draw, and no help. */
const MOST_LISTED = 200;

/** A line for each clause or scenario, with what that declares. */
export function Outline({ source, items: all, onReveal }: Props) {
  // A machine holds all its clauses, and its name is on the tab above.
  const items = all.flatMap((item) => (item.kind === "machine" ? item.children : [item]));
  const link = ({ name, detail, at }: OutlineItem, index: number) => (
    <button
      key={index}
      className="place"
      title={detail || undefined}
      onClick={() => onReveal(placeOf({ source, start: at.start, end: at.end }))}
    >
      {name}
    </button>
  );
  return (
    <section className="under-editor file-outline" aria-label="Outline">
      {items.length === 0 && <p className="quiet">There is nothing to list.</p>}
      <ul>
        {items.slice(0, MOST_LISTED).map((item, index) => (
          <li key={index}>
            {[item, ...item.children.slice(0, MOST_LISTED)].map(link)}
            {item.children.length > MOST_LISTED && "…"}
          </li>
        ))}
      </ul>
      {items.length > MOST_LISTED && "…"}
    </section>
  );
}
