// A proof, for a person and as JSON.

import {
  excerpt,
  format,
  inNotation,
  transitionsOf,
  type Bindings,
  type Diagnostic,
} from "@b-machines/kernel";
import { formatCall } from "@b-machines/tools/explorer";
import type { Obligation, Refutation } from "@b-machines/tools/prover";
import { plural } from "@b-machines/match/plural";

export function fieldsOf({ name, verdict, machine, kind, method, reason, refutation }: Obligation) {
  const counterexample = refutation && {
    sets: refutation.sets,
    constants: inNotation(refutation.constants),
    state: inNotation(refutation.state),
    arguments: inNotation(refutation.arguments),
    choices: inNotation(refutation.choices),
    loops: inNotation(refutation.loops),
    reachable: refutation.isReachable,
    trace: refutation.trace && transitionsOf(refutation.trace),
  };
  return { name, verdict, machine, kind, method, reason, counterexample };
}

export function diagnosticOf({ name, kind, place }: Obligation): Diagnostic {
  return { code: kind.replace("_", "-"), message: `refuted: ${name}`, ...place };
}

export function summaryOf(title: string, obligations: readonly Obligation[]): string {
  const lines = [...new Set(obligations.map(({ machine }) => machine))].flatMap((machine) => {
    const own = obligations.filter((each) => each.machine === machine);
    const listed = own.filter(({ method }) => method !== "untouched");
    const rest = own.length - listed.length;
    return [
      ...listed.flatMap((each) => [
        `${each.verdict.padEnd(9)} ${each.name}`,
        ...detailsOf(each).map((line) => `            ${line}`),
      ]),
      ...(rest > 0
        ? [
            `proved    ${rest} more of ${machine}, where the operation writes nothing that the clause mentions`,
          ]
        : []),
    ];
  });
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
  return [...lines, "", `${title} ${ending}`].join("\n");
}

/** It is B throughout, so it can be pasted into another tool. */
export function shownText(obligation: Obligation): string {
  const remarks = [`${obligation.name}: ${obligation.verdict}`, ...detailsOf(obligation)];
  return `${remarks.map((line) => `// ${line}`).join("\n")}\n${obligation.text()}`;
}

function detailsOf({ reason, refutation }: Obligation): string[] {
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
