import type { ScenarioResult } from "./result.ts";

/** A long variable is seldom the point, while what was expected always is. */
const LONGEST = { variable: 200, other: 2000 };

/** Why a scenario does not hold, in lines: the place and the step, what was expected, what came, and the state. */
export function detailsOf(result: ScenarioResult, file: string): string[] {
  const { verdict, line, step, expected, got, reason, state = {} } = result;
  if (verdict === "holds") return [];
  const variables =
    verdict === "invalid"
      ? []
      : Object.entries(state).map((each) => cut(each.join(" = "), LONGEST.variable));
  const rows = [
    ["expected", expected],
    ["got", got],
    ["because", reason],
    ...variables.map((each, index) => [index === 0 ? "state" : "", each] as const),
  ] as const;
  return [
    ...(line === undefined ? [] : [`${file}:${line}${step === undefined ? "" : `: ${cut(step)}`}`]),
    ...rows.flatMap(([label, text]) =>
      text === undefined ? [] : `${label.padEnd(9)} ${cut(text)}`,
    ),
  ];
}

const cut = (text: string, most = LONGEST.other) =>
  text.length > most ? `${text.slice(0, most)}...` : text;
