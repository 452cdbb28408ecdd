// A check's result, for a person and for a script.

import {
  excerpt,
  formatDiagnostic,
  inNotation,
  transitionsOf,
  type Bindings,
  type Diagnostic,
  type Trace,
} from "@b-machines/kernel";
import {
  formatCall,
  formatStep,
  type CheckResult,
  type Counterexample,
} from "@b-machines/tools/explorer";

export function coverageWarnings({
  cuts,
  operationsMissed,
  outputsMissed,
  fault,
  goal,
}: CheckResult): Diagnostic[] {
  if (fault?.trace ?? goal ?? (fault && fault.kind !== "goal")) return [];
  const isComplete = cuts.length === 0;
  const warn = (code: string, message: string) => ({ code, message, severity: "warning" }) as const;
  return [
    ...operationsMissed.map((name) =>
      isComplete
        ? warn("never-enabled", `${name} is never enabled`)
        : warn("not-seen", `${name} was not seen to be enabled`),
    ),
    ...outputsMissed.map((name) =>
      isComplete
        ? warn("never-reported", `${name} is never reported`)
        : warn("not-seen", `${name} was not seen as a report`),
    ),
  ];
}

export function fieldsOf(result: CheckResult): Record<string, unknown> {
  const { states, transitions, depth, cuts, walkSteps, fault, goal, isShortest: shortest } = result;
  return {
    states,
    transitions,
    depth,
    cuts,
    walkSteps,
    missed: { operations: result.operationsMissed, outputs: result.outputsMissed },
    fault: fault && {
      kind: fault.kind,
      message: fault.message,
      machine: fault.machine,
      clause: fault.clause,
      values: inNotation(fault.values),
      ...fault.place,
      call: fault.call && formatCall(fault.call),
      ...(fault.trace
        ? { trace: transitionsOf(fault.trace), shortest }
        : fault.kind === "goal"
          ? {}
          : { trace: [] }),
    },
    goal: goal && { trace: transitionsOf(goal), shortest },
  };
}

export function textOf(machine: string, result: CheckResult): string[] {
  const { verdict, states, transitions, depth, cuts, walkSteps, fault, goal, isShortest } = result;
  const covered = `${states} state${states === 1 ? "" : "s"} and ${transitions} transition${transitions === 1 ? "" : "s"}`;
  const way = isShortest ? "A shortest way there:" : "A way there, perhaps not the shortest:";
  if (fault)
    return [
      `${machine} fails, after ${covered}.`,
      describeFault(fault),
      ...(fault.trace ? ["", way, ...traceLines(fault.trace)] : []),
      ...(fault.call ? [`  then ${formatCall(fault.call)}`] : []),
    ];
  if (goal) return [`${machine} reaches the goal. ${way}`, ...traceLines(goal)];
  if (verdict === "holds") return [`${machine} holds in all ${covered}.`];
  const walks = walkSteps > 0 ? `, nor in ${walkSteps} tries of random walks` : "";
  return [
    `${machine} is undecided. Nothing was found in ${covered}, to depth ${depth}${walks}. But:`,
    ...cuts.map((cut) => `  - ${cut}`),
  ];
}

function describeFault({ kind, message, place }: Counterexample): string {
  const advice = kind === "deadlock" ? ". If it is meant to stop, add --no-deadlock" : "";
  return formatDiagnostic({ code: kind, message: message + advice, ...place });
}

export function traceLines(trace: Trace): string[] {
  const { setup, initialState, state, length } = trace;
  const line = (heading: string, bindings: Bindings) => {
    const equations = Object.entries(inNotation(bindings)).map(
      ([name, value]) => `${name} = ${excerpt(value)}`,
    );
    return equations.length > 0 ? [`  ${heading}: ${equations.join(", ")}`] : [];
  };
  return [
    ...line("constants", setup.constants),
    ...line("initially", setup.variablesOf(initialState)),
    ...trace.steps().map((step, index) => `  ${index + 1}. ${formatStep(step)}`),
    ...(length > 0 ? line("finally", setup.variablesOf(state)) : []),
  ];
}
