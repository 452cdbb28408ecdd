// From one way to each target, to a few runs that reach them all.

import {
  changedVariables,
  formatCall,
  formatStep,
  type Covering,
  type Target,
} from "@b-machines/engine";
import { canonical, type Model, type Trace } from "@b-machines/kernel";
import { callStepOf } from "../file/recording.ts";
import type { ScenarioStep } from "../file/scenario.ts";
import { writeStep } from "../file/write.ts";

type Witness = Covering["witnesses"][number];

/** A run, and then calls that leave its last state as it is. */
export interface Draft {
  readonly trace: Trace;
  readonly probes: ScenarioStep[];
  /** The operation that it is about, and what it is the first to reach of that. */
  readonly operation: string;
  readonly targets: Target[];
}

/** They come in the order of the operations, and for each the shortest first. */
export function draftsOf(witnesses: readonly Witness[], { declarations }: Model): Draft[] {
  const drafts: Draft[] = [];
  const reached = new Set<string>();
  // A long run passes through the targets of many short ones, which are then not needed.
  const longestFirst = witnesses.toSorted((a, b) => b.trace.length - a.trace.length);
  for (const witness of [
    ...longestFirst.filter((each) => !isProbe(each)),
    ...longestFirst.filter(isProbe),
  ]) {
    if (reached.has(witness.target.key)) continue;
    const targets = witness.refused ? [witness.target] : (witness.reached.at(-1) ?? []);
    add(
      drafts,
      witness,
      targets.filter(({ key }) => !reached.has(key)),
    );
    for (const { key } of [...targets, ...witness.reached.flat()]) reached.add(key);
  }
  const order = ({ operation }: Draft) =>
    declarations.operations.findIndex(({ name }) => name === operation);
  return drafts.sort((a, b) => order(a) - order(b) || a.trace.length - b.trace.length);
}

function add(drafts: Draft[], witness: Witness, targets: Target[]): void {
  const { trace, refused } = witness;
  const { lastStep } = trace;
  const operation = (refused ?? lastStep)?.operation ?? "";
  const probe: ScenarioStep | undefined = refused
    ? { kind: "refused", call: formatCall(refused) }
    : lastStep && isProbe(witness)
      ? callStepOf(lastStep)
      : undefined;
  if (!probe) {
    drafts.push({ trace, probes: [], operation, targets });
    return;
  }
  const before = refused ? trace : trace.undo();
  const hosts = drafts.filter((each) => textOf(each.trace) === textOf(before));
  // A refusal or an enquiry can go at the end of another's run. A report deserves a heading.
  const isEnquiry = probe.kind === "call" && probe.outputs !== undefined;
  const isAside =
    (refused !== undefined || isEnquiry) && !targets.some(({ kind }) => kind === "report");
  const own = hosts.find((each) => each.operation === operation);
  const host = own ?? (isAside && before.length > 0 ? hosts[0] : undefined);
  if (!host) drafts.push({ trace: before, probes: [probe], operation, targets });
  else if (!host.probes.some((each) => writeStep(each) === writeStep(probe)))
    host.probes.push(probe);
  own?.targets.push(...targets);
}

function isProbe({ trace, refused }: Witness): boolean {
  if (refused) return true;
  return !trace.lastStep?.isChosen && Object.keys(changedVariables(trace)).length === 0;
}

const texts = new WeakMap<Trace, string>();

function textOf(trace: Trace): string {
  const { setup, state } = trace;
  const text =
    texts.get(trace) ??
    trace.steps().map(formatStep).join() +
      canonical(Object.values({ ...setup.constants, ...setup.variablesOf(state) }));
  texts.set(trace, text);
  return text;
}
