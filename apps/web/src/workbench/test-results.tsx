// The verdicts on one file's scenarios.

import type { TestResult } from "@b-machines/session";
import type { ReactNode } from "preact/compat";
import { PlaceLink, Problems, type Reveal } from "../editor/problems.tsx";
import { Sign } from "../editor/verdict.tsx";
import { shortened } from "../hood/shortened.ts";
import type { TaskState } from "../worker/task.ts";
import type { TestedFile } from "./test-run.ts";

interface Props {
  readonly tested: TestedFile;
  /** The search for the way to one of its failures. */
  readonly retracing: (TaskState<unknown> & { readonly index: number }) | undefined;
  readonly onRetrace: (file: string, index: number) => void;
  readonly onReveal: Reveal;
}

export function FileResults({ tested, retracing, onRetrace, onReveal }: Props) {
  const { file, machine, settings, diagnostics, scenarios, results } = tested;
  const given = settings.map(({ name, value }) => `${name} = ${shortened(value)}`).join(", ");
  const refusal = results.find((each) => each.refusal)?.refusal ?? [];
  const animating = (index: number) => {
    const own = retracing?.index === index ? retracing : undefined;
    const said = own?.status === "running" ? "Finding the way…" : own?.refusal?.[0]?.message;
    return (
      <div className="line">
        <button onClick={({ detail }) => detail < 2 && onRetrace(file, index)}>
          Open in the animator
        </button>
        <span aria-live="polite">{said}</span>
      </div>
    );
  };
  return (
    <section className="suite" aria-label={`Results of ${file}`}>
      <h2>
        {file}
        {machine && `, on ${machine}`}
        {given && `, with ${given}`}
      </h2>
      <Problems problems={[...diagnostics, ...refusal.slice(0, 3)]} onReveal={onReveal} />
      {scenarios.length > 0 && (
        <ul className="claims">
          {scenarios.map(({ name }, index) => {
            const result = results[index];
            return (
              <li key={index}>
                {result && <Sign verdict={result.verdict} />} {name}
                {!result && <span className="quiet"> (not run)</span>}
                {result && result.verdict !== "holds" && (
                  <Evidence file={file} result={result} onReveal={onReveal}>
                    {result.verdict === "fails" && result.state && animating(index)}
                  </Evidence>
                )}
              </li>
            );
          })}
        </ul>
      )}
    </section>
  );
}

function Evidence(props: {
  file: string;
  result: TestResult;
  onReveal: Reveal;
  children: ReactNode;
}) {
  const { file, result, onReveal, children } = props;
  const { verdict, line, step, expected, got, reason, state = {} } = result;
  const variables = verdict === "invalid" ? [] : Object.entries(state);
  const rows = [
    ["Expected", expected === undefined ? [] : [expected]],
    ["Got", got === undefined ? [] : [got]],
    ["Because", reason === undefined ? [] : [reason]],
    ["State", variables.map(([name, value]) => `${name} = ${shortened(value)}`)],
  ] as const;
  return (
    <div className="evidence">
      {line !== undefined && (
        <p>
          <PlaceLink place={{ file, line }} onReveal={onReveal} /> <code>{step}</code>
        </p>
      )}
      <dl className="values">
        {rows.map(
          ([label, texts]) =>
            texts.length > 0 && (
              <div key={label}>
                <dt>{label}</dt>
                <dd className="printed">{texts.join("\n")}</dd>
              </div>
            ),
        )}
      </dl>
      {children}
    </div>
  );
}
