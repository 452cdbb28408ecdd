// A proof in words, which the command and the web app share.

import { excerpt, format, type Bindings } from "@b-machines/kernel";
import { formatCall } from "@b-machines/engine";
import { plural, present } from "@b-machines/language";
import type { Addition, Counterexample, Obligation, Proof } from "./verdicts.ts";

/** The verdict, with how many obligations have each. */
export function describeProof(machine: string, { obligations, additions = [] }: Proof): string {
  const count = (verdict: Obligation["verdict"]) =>
    obligations.filter((each) => each.verdict === verdict).length;
  const total = plural(obligations.length, "obligation");
  const tally = `Of ${total}: ${count("proved")} proved, ${count("refuted")} refuted, ${count("undecided")} undecided.`;
  const ending =
    count("refuted") > 0
      ? `fails. ${tally}`
      : count("undecided") > 0
        ? `is undecided. ${tally}`
        : `holds: ${total}, all proved.`;
  const added = additions.flatMap(({ clauses }) => clauses).length;
  return `${machine}${added > 0 ? `, with ${plural(added, "added clause")},` : ""} ${ending}`;
}

/** What strengthening has found, ready to paste. Each paragraph ends in an empty line. */
export function describeAdditions({
  verdict,
  additions,
}: Pick<Proof, "verdict" | "additions">): string[] {
  if (additions?.length === 0)
    return [
      verdict === "holds" ? "No clause needs to be added." : "No clauses were found that help.",
      "",
    ];
  return (additions ?? []).flatMap((addition) => [
    instructionFor(addition),
    ...addition.clauses.map((each) => `  & ${each}`),
    "",
  ]);
}

export const instructionFor = ({ machine, needsBrackets }: Addition): string =>
  needsBrackets
    ? `Put the INVARIANT of ${machine} in brackets, and add after them:`
    : `Add to the end of the INVARIANT of ${machine}:`;

/** Why an obligation is not proved, what is left of it, and what to try, a line at a time. */
export function describeObligation(obligation: Obligation): string[] {
  const { reason, counterexample, residue, advice = [] } = obligation;
  const given = residue?.hypotheses.map(
    (each, index) => `${index === 0 ? "given:" : "      "} ${shortened(each)}`,
  );
  return [
    ...present(reason),
    ...(given ?? []),
    ...present(residue).map(({ goal }) => `goal:  ${shortened(goal)}`),
    ...(counterexample ? describeCounterexample(counterexample) : []),
    ...advice,
  ];
}

const MAX_LINE = 300;

const shortened = (text: string) =>
  text.length > MAX_LINE ? `${text.slice(0, MAX_LINE - 3)}...` : text;

function describeCounterexample(counterexample: Counterexample): string[] {
  const line = (label: string, values: Bindings) => {
    const shown = Object.entries(values).map(
      ([name, value]) => `${name} = ${excerpt(format(value))}`,
    );
    return shown.length > 0 ? [`${label}: ${shown.join(", ")}`] : [];
  };
  const sizes = Object.entries(counterexample.sets).map(
    ([name, size]) => [`card(${name})`, size] as const,
  );
  return [
    ...line("sets", Object.fromEntries(sizes)),
    ...line("constants", counterexample.constants),
    ...line("state", counterexample.state),
    ...line("arguments", counterexample.args),
    ...line("choices", counterexample.choices),
    ...line("a loop's invariant, which may be too weak, allows", counterexample.loops),
    ...reachabilityOf(counterexample),
  ];
}

function reachabilityOf(counterexample: Counterexample): string[] {
  const { isReachable, trace, statesCleared, isInvariantWeak } = counterexample;
  if (isInvariantWeak)
    return [
      "This state cannot be reached, and the obligation is true in every state that can. So the invariant is too weak.",
    ];
  if (statesCleared !== undefined)
    return [
      `This state cannot be reached. With these sets and constants, the obligation is true in the ${plural(statesCleared, "state")} that can, so the invariant may be too weak.`,
    ];
  if (!isReachable)
    return [
      "This state is not known to be reachable. If it is not, strengthen the invariant to rule it out.",
    ];
  if (!trace) return [];
  return [
    trace.length === 0
      ? "This state is reachable: it is an initial one."
      : `This state is reachable, by ${trace.steps().map(formatCall).join("; ")}.`,
  ];
}
