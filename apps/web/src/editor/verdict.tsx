import type { ReactNode } from "preact/compat";

const GOOD = { tone: "good", sign: "✓" };
const BAD = { tone: "bad", sign: "✗" };
const OPEN = { tone: "open", sign: "?" };
export const LOOKS = {
  holds: GOOD,
  proved: GOOD,
  true: GOOD,
  fails: BAD,
  refuted: BAD,
  false: BAD,
  invalid: { tone: "bad", sign: "!" },
  undecided: OPEN,
  unknown: OPEN,
};

type Word = keyof typeof LOOKS;

export function Sign({ verdict }: { verdict: Word }) {
  const { tone, sign } = LOOKS[verdict];
  return (
    <span className={`sign ${tone}`} role="img" aria-label={verdict}>
      {sign}
    </span>
  );
}

/** Without a verdict it is neutral, as for work under way. */
export function Banner({ verdict, children }: { verdict?: Word | undefined; children: ReactNode }) {
  return (
    <div role="status" className={`banner ${verdict ? LOOKS[verdict].tone : ""}`}>
      {children}
    </div>
  );
}
