import { useEffect, useRef } from "react";

/** Stands between two people's turns. The keyboard starts on its heading, so a doubled Enter shows nothing. */
export function HandOver({ to, onReady }: { to: string; onReady: () => void }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), [to]);
  return (
    <section className="card hand-over">
      <h2 ref={heading} tabIndex={-1}>
        Pass the screen to {to}
      </h2>
      <p className="quiet">Both fleets stay hidden until they are ready.</p>
      <button className="primary" onClick={({ detail }) => detail < 2 && onReady()}>
        I am {to}
      </button>
    </section>
  );
}
