import { useEffect, useRef } from "react";
import { BText } from "./b-text.tsx";
import { scrollWithin } from "./scrolling.ts";

/** An operation's B text, scrolled to the report that it gave. A long line wraps under its own start. */
export function Operation({
  name,
  text,
  outputs,
}: {
  name: string;
  text: string;
  outputs: readonly (string | undefined)[];
}) {
  const box = useRef<HTMLDivElement>(null);
  const given = outputs.join();
  useEffect(() => scrollWithin(box.current, "mark"), [text, given]);
  return (
    <div
      ref={box}
      className="b-text"
      tabIndex={0}
      role="group"
      aria-label={`The B text of ${name}`}
    >
      {text.split("\n").map((line, index) => (
        <div key={index} style={{ marginLeft: `${Math.max(0, line.search(/\S/)) / 2}ch` }}>
          <BText text={line.trim()} marked={outputs} />
        </div>
      ))}
    </div>
  );
}
