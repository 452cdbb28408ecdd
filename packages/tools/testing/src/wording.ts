// What a developer reads when their code is not shown to conform.

import { printable } from "@b-machines/kernel";
import { linesOfSettings, writeScenarios } from "@b-machines/tools/scenarios";
import { ConformanceError } from "./conformance-error.ts";
import type { Finding } from "./finding.ts";
import type { Target } from "./target.ts";

const HEADLINES = {
  fails: (machine: string) => `The code does not behave as ${machine} does`,
  undecided: (machine: string) => `It is undecided whether the code behaves as ${machine} does`,
  invalid: (machine: string) => `${machine} itself goes wrong, so run bm check on it`,
};

/** `origin` says which sequence first went wrong. */
export function errorOf(
  finding: Finding,
  target: Target,
  seed: number,
  origin: string,
): ConformanceError {
  const { verdict, at, expected, got, reason, state, steps, cause } = finding;
  const scenario = writeScenarios({
    machine: { name: target.source },
    settings: linesOfSettings(target.settings),
    scenarios: [{ name: `found with seed ${seed}`, steps }],
  });
  const rows = {
    at,
    expected,
    got,
    because: reason,
    "state before": Object.entries(state)
      .map(([name, value]) => `${name} = ${value}`)
      .join(", "),
    "found by": origin,
    seed: String(seed),
  };
  const lines = Object.entries(rows).flatMap(([label, text]) =>
    text ? `  ${`${label}:`.padEnd(14)}${text}` : [],
  );
  const message = [`${HEADLINES[verdict](target.model.name)}.`, ...lines, "", scenario].join("\n");
  const details = { verdict, seed, expected, got, state, scenario };
  return new ConformanceError(printable(message), details, cause === undefined ? {} : { cause });
}

/** For a test that found nothing wrong, but did too little to pass. */
export function errorOfGap(
  { model }: Target,
  seed: number,
  expected: string,
  got: string,
  advice: string,
): ConformanceError {
  const message = `${HEADLINES.undecided(model.name)}: ${got}, with the seed ${seed}. ${advice}`;
  return new ConformanceError(message, {
    verdict: "undecided",
    seed,
    expected,
    got,
    state: {},
    scenario: "",
  });
}
