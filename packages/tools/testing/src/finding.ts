// What ends a sequence of calls, and how it is put into words and into a scenario.

import { equal, format, inNotation, type Bindings, type Trace } from "@b-machines/kernel";
import { formatCall, type Call } from "@b-machines/tools/explorer";
import { scenarioOf, type ScenarioStep } from "@b-machines/tools/scenarios";

/** A call that the code was given, and whether it refused it. */
export interface Made {
  readonly call: Call;
  readonly isRefused: boolean;
}

export interface Finding {
  /** It is `invalid` if the fault is the machine's own. */
  readonly verdict: "fails" | "undecided" | "invalid";
  /** The last of them is the one that went wrong, unless the start did. */
  readonly calls: readonly Call[];
  /** The call, or some other place such as `the start`. */
  readonly at: string;
  readonly expected: string;
  readonly got: string;
  /** Why it is undecided. */
  readonly reason?: string | undefined;
  /** The machine's variables before the call, in B notation. */
  readonly state: Readonly<Record<string, string>>;
  /** What the machine does with the same calls. */
  readonly steps: readonly ScenarioStep[];
  readonly cause?: unknown;
}

export const valuesIn = ({ setup, state }: Trace): Bindings => ({
  ...setup.constants,
  ...setup.variablesOf(state),
});

export const outputsIn = ({ lastStep }: Trace): Bindings => lastStep?.outputs ?? {};

/** The names whose values in `seen` are not those in `values`. */
export const differences = (seen: Bindings, values: Bindings): string[] =>
  Object.entries(seen).flatMap(([name, each]) => (equal(each, values[name] ?? each) ? [] : name));

/** The values on which they all agree. */
export function common([first = {}, ...others]: readonly Bindings[]): Bindings {
  const disputed = new Set(others.flatMap((other) => differences(first, other)));
  return Object.fromEntries(Object.entries(first).filter(([name]) => !disputed.has(name)));
}

export const stateOf = (trace: Trace | undefined) =>
  trace ? inNotation(trace.setup.variablesOf(trace.state)) : {};

const ALTERNATIVES_SHOWN = 4;

/** `name = value` for each of the names, in each of the first few different alternatives. */
export function equations(names: readonly string[], alternatives: readonly Bindings[]): string {
  const texts = new Set<string>();
  for (const values of alternatives) {
    if (texts.size > ALTERNATIVES_SHOWN) break;
    texts.add(names.map((name) => `${name} = ${format(values[name] ?? "")}`).join(", "));
  }
  return [...texts].map((text, index) => (index < ALTERNATIVES_SHOWN ? text : "...")).join(" or ");
}

/** The calls that were made, with the outputs that they have in a run of the machine which took the accepted ones. */
export function stepsOf(made: readonly Made[], witness: Trace | undefined): ScenarioStep[] {
  const taken = witness ? scenarioOf(witness, "", { assertsState: false }).steps : [];
  let index = 0;
  return made.map(({ call, isRefused }) =>
    isRefused
      ? { kind: "refused", call: formatCall(call) }
      : (taken[index++] ?? { kind: "call", call: formatCall(call) }),
  );
}

/** A call with what all its outcomes agree on, so that the step asks for no more than the machine does. */
export function stepExpecting(
  call: Call,
  outcomes: readonly Trace[],
  isAll: boolean,
): ScenarioStep {
  const all = outcomes.map(outputsIn);
  const agreed = isAll ? inNotation(common(all)) : {};
  const outputs = Object.keys(all[0] ?? {}).map((name) =>
    Object.hasOwn(agreed, name) ? String(agreed[name]) : "_",
  );
  return { kind: "call", call: formatCall(call), outputs };
}

/** The same for some variables. */
export function assertsOn(names: readonly string[], outcomes: readonly Trace[]): ScenarioStep[] {
  return Object.entries(inNotation(common(outcomes.map(valuesIn))))
    .filter(([name]) => names.includes(name))
    .map(([name, value]) => ({ kind: "assert", predicate: `${name} = ${value}` }));
}
