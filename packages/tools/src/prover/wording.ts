// A proof in words, which the command and the web app share.

import { excerpt, format, type Bindings } from "@b-machines/kernel";
import { formatCall } from "../explorer/call.ts";
import { plural } from "../plural.ts";
import type { Obligation, Refutation } from "./verdicts.ts";

/** The verdict, with how many obligations have each. */
export function describeProof(
  machine: string,
  obligations: readonly Pick<Obligation, "verdict">[],
): string {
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
  return `${machine} ${ending}`;
}

/** Why an obligation is not proved, a line at a time. */
export function describeObligation({ reason, refutation }: Obligation): string[] {
  if (!refutation) return reason ? [reason] : [];
  const line = (label: string, values: Bindings) => {
    const shown = Object.entries(values).map(
      ([name, value]) => `${name} = ${excerpt(format(value))}`,
    );
    return shown.length > 0 ? [`${label}: ${shown.join(", ")}`] : [];
  };
  const sizes = Object.entries(refutation.sets).map(
    ([name, size]) => [`card(${name})`, size] as const,
  );
  return [
    ...line("sets", Object.fromEntries(sizes)),
    ...line("constants", refutation.constants),
    ...line("state", refutation.state),
    ...line("arguments", refutation.arguments),
    ...line("choices", refutation.choices),
    ...line("a loop's invariant, which may be too weak, allows", refutation.loops),
    ...reachabilityOf(refutation),
  ];
}

function reachabilityOf({ isReachable, trace }: Refutation): string[] {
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
