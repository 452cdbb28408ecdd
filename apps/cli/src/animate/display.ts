// What the animator answers, each answer in two forms: text for a person, and a line of JSON.

import {
  excerpt,
  first,
  format,
  inNotation,
  last,
  type Bindings,
  type Choices,
  type Mismatch,
  type Sequence,
  type Trace,
  type Value,
} from "@b-machines/kernel";
import { changedVariables, formatCall, type SpecificationModel } from "@b-machines/engine";
import {
  clausesIn,
  levelsIn,
  linesOfTable,
  mismatchInNotation,
  offersIn,
  tableOfLevels,
  tableOfMismatch,
} from "@b-machines/session";
import { equationsOf } from "../constants.ts";

export interface Answer {
  text(): string[];
  json(): Record<string, unknown>;
}

const EXAMPLES_SHOWN = 2;

export function showBindings(key: string, bindings: Bindings): Answer {
  const lines = equationsOf(bindings);
  return {
    text: () => (lines.length > 0 ? lines : ["(none)"]),
    json: () => ({ [key]: inNotation(bindings) }),
  };
}

/** A refinement's levels stand side by side. */
export function showState(trace: Trace, text: SpecificationModel | undefined): Answer {
  const plain = showBindings("state", trace.setup.variablesOf(trace.state));
  const levels = levelsIn(text?.levels, trace);
  if (!levels) return plain;
  return {
    text: () => linesOfTable(tableOfLevels(levels)),
    json: () => ({ ...plain.json(), levels }),
  };
}

/** A call that the abstraction does not allow, from the trace's last state. */
export function showMismatch(
  trace: Trace,
  text: SpecificationModel | undefined,
  mismatch: Mismatch,
): Answer {
  return {
    text: () => linesOfTable(tableOfMismatch(text?.levels, trace, mismatch)),
    json: () => ({ mismatch: mismatchInNotation(mismatch) }),
  };
}

export function showValue(value: Value): Answer {
  return { text: () => [format(value)], json: () => ({ value: format(value) }) };
}

const LONG_SEQUENCE = 100;

const isSequence = (value: Value): value is Sequence<Value> =>
  typeof value === "object" && value.kind === "set" && value.printsAsSequence;

/** A sequence may grow at every step, and printing all of it each time would make a long script quadratic. */
function briefly(value: Value): string {
  if (!isSequence(value) || value.size <= LONG_SEQUENCE) return excerpt(format(value));
  return `${excerpt(`[${format(first(value))},...,${format(last(value))}]`)} (${value.size} items)`;
}

/** A random step also says which call it was. */
export function showStep(trace: Trace, isRandom = false): Answer {
  const { operation = "", args = {}, outputs = {}, isChosen } = trace.lastStep ?? {};
  return {
    text() {
      const changes = Object.entries(changedVariables(trace)).map(
        ([name, value]) => `  ${name} := ${briefly(value)}`,
      );
      const call = isRandom ? [excerpt(formatCall({ operation, args }))] : [];
      const heading = [...call, ...equationsOf(outputs)].join(", ");
      const choice = isChosen && !isRandom ? ["This call has other outcomes: type choices."] : [];
      return [heading || "done", ...changes, ...choice];
    },
    json: () => ({
      operation,
      outputs: inNotation(outputs),
      ...(isRandom && { params: inNotation(args) }),
      ...(isChosen && { state: inNotation(trace.setup.variablesOf(trace.state)) }),
    }),
  };
}

/** What a machine prints comes before the answer, or in JSON is a field of it. */
export function withPrinted(printed: readonly string[] = [], answer?: Answer): Answer | undefined {
  if (printed.length === 0) return answer;
  return {
    text: () => [...printed, ...(answer?.text() ?? [])],
    json: () => ({ ...answer?.json(), printed }),
  };
}

const CHOICES_SHOWN = 20;

export function showChoices({ choices, complete }: Choices<Trace>): Answer {
  const outcomes = choices.map(({ setup, state, lastStep }) => ({
    ...(lastStep?.outputs ?? setup.constants),
    ...setup.variablesOf(state),
  }));
  const lines = outcomes
    .slice(0, CHOICES_SHOWN)
    .map((each, index) => `${index + 1}. ${excerpt(equationsOf(each).join(", "))}`);
  const described = outcomes.map((each) => inNotation(each));
  const ending = `Type choose and a number from 1 to ${choices.length}.${complete ? "" : " There are more than could be listed."}`;
  return { text: () => [...lines, ending], json: () => ({ choices: described, complete }) };
}

export const showNothingEnabled: Answer = {
  text: () => ["No enabled call was found."],
  json: () => ({ enabled: [] }),
};

export function showUndone({ lastStep }: Trace): Answer {
  return {
    text: () => [
      lastStep ? `Took back ${excerpt(formatCall(lastStep))}.` : "Nothing to take back.",
    ],
    json: () => ({ undone: lastStep?.operation ?? null }),
  };
}

export function showInvariant(trace: Trace): Answer {
  const clauses = clausesIn(trace).map(({ machine, clause, holds }) => ({
    machine,
    clause,
    holds,
  }));
  return {
    text: () =>
      clauses.length > 0
        ? clauses.map(
            (each) =>
              `${each.holds === null ? "?    " : each.holds ? "true " : "FALSE"}  ${each.machine}: ${each.clause}`,
          )
        : ["(none)"],
    json: () => ({ invariant: clauses }),
  };
}

export function showOperations(trace: Trace): Answer {
  const offers = offersIn(trace);
  const text = offers.flatMap(({ header, params, calls, leads, hasMore, fault }) => {
    // Under a call with a report, one without would look like another outcome.
    const others = calls
      .slice(0, leads.some(({ caption }) => caption) ? 0 : EXAMPLES_SHOWN)
      .filter((call) => !leads.some((lead) => lead.call === call));
    const examples = [
      ...leads.map(({ call, caption }) => excerpt(call) + (caption && ` --> ${caption}`)),
      ...others.map(excerpt),
    ].slice(0, Math.max(leads.length, EXAMPLES_SHOWN));
    if (fault !== undefined) examples.push(fault);
    else if (calls.length === 0) examples.push(hasMore ? "no sample is enabled" : "not enabled");
    else if (hasMore || calls.length > examples.length) examples.push("and more");
    const isPlain = params.length === 0 && calls.length > 0;
    return [header, ...(isPlain ? [] : examples.map((each) => `    ${each}`))];
  });
  const operations = offers.map(({ name, calls, leads, hasMore }) => ({
    name,
    enabled: calls,
    leads: leads.map(({ call, report, effect }) => ({ call, report, effect })),
    complete: !hasMore,
  }));
  return { text: () => (text.length > 0 ? text : ["(none)"]), json: () => ({ operations }) };
}

const HELP = [
  "Call an operation in B notation, as in Move(3) or Sink(8|->3), or type:",
  "  operations    each operation, with calls that are enabled now",
  "  state         the variables",
  "  constants     the constants",
  "  invariant     the invariant, clause by clause",
  "  eval FORMULA  the value of an expression or a predicate",
  "  choices       the ways in which the last step could turn out",
  "  choose N      take one of them instead",
  "  random [N]    make N random calls",
  "  back          take back the last call (also undo)",
  "  save [FILE]   save now, and after every later call",
  "  save FILE.scenario [NAME]",
  "                add the run so far to a file of scenarios, for bm test",
  "  quit",
  "If an operation has one of these names, put a colon first for the command.",
];

export const showHelp: Answer = { text: () => HELP, json: () => ({ help: HELP.join("\n") }) };
