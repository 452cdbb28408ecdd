// All that there is to decide about one machine, each part ready to be started.

import { satisfiable } from "@b-machines/engine";
import type { Diagnostic } from "@b-machines/kernel";
import { placeOf, type Span } from "@b-machines/language";
import type { Subsystem } from "@b-machines/system";
import type { LimitFunction } from "p-limit";
import { Discharger, type Resources } from "./discharge.ts";
import { obligationsOf } from "./obligations/generate.ts";
import type { Generated } from "./obligations/ledger.ts";
import { CAN_BE_DONE } from "./obligations/steps.ts";
import type { Decision } from "./results.ts";
import { printSatisfiability, printSequent } from "./sequent.ts";
import { piecesOf } from "./tactics/pieces.ts";
import type { Obligation } from "./verdicts.ts";

const MAX_PEERS = 16;

/** An obligation that is still to be decided. */
export interface Pending extends Pick<Obligation, "name" | "machine" | "kind" | "text"> {
  readonly span: Span;
  /** The operation that it is about, or else the clause. */
  readonly subject: string;
  /** If it is refuted, why a proof of those after it would mean nothing. */
  readonly otherwise?: string | undefined;
  readonly decide: () => Promise<Decision>;
}

interface Work {
  readonly all: readonly Pending[];
  /** To be asked afterwards, with the operations whose obligations were all proved. */
  readonly warningsAbout: (subjects: readonly string[]) => Promise<Diagnostic[]>;
}

export function pendingOf(subsystem: Subsystem, resources: Resources, limit: LimitFunction): Work {
  const { system, overrides } = subsystem;
  const { obligations, properties, entries, hints } = obligationsOf(subsystem);
  const discharger = new Discharger(satisfiable(system, overrides).system, overrides, resources);
  const { name, main } = system;

  const consistency: Pending = {
    name: `${name}.PROPERTIES can be met`,
    machine: name,
    subject: "PROPERTIES",
    kind: "properties",
    span: main.propertiesSpan,
    otherwise: "the PROPERTIES contradict each other",
    text: () => printSatisfiability(properties),
    decide: () => discharger.decideConsistency(properties),
  };
  const peers = peersAmong(obligations);
  const answers = new Map<string, Promise<boolean> | undefined>();
  const isNeverEnabled = (subject: string) => {
    if (!answers.has(subject)) {
      const entry = entries.find((each) => each.subject === subject);
      answers.set(subject, entry && discharger.areContradictory(entry.hypotheses));
    }
    return answers.get(subject);
  };
  const rest = obligations.map((each): Pending => ({
    name: `${name}.${each.subject} ${each.name}`,
    machine: name,
    subject: each.subject,
    kind: each.kind,
    span: each.span,
    otherwise: each.name === CAN_BE_DONE ? "the INITIALISATION may have no outcome" : undefined,
    text: () => printSequent(each),
    decide() {
      const [own, next] = peers.get(each) ?? [];
      const decision = discharger.decide(each, own);
      // Peers all wait for one answer, so what comes next is begun meanwhile. Its errors are thrown when it is awaited.
      if (own && limit.concurrency > 1)
        void Promise.allSettled([
          next && discharger.areAllPlain(next),
          isNeverEnabled(each.subject),
        ]);
      return decision;
    },
  }));
  const warningsAbout = async (subjects: readonly string[]) => {
    const never = await limit.map(entries, async ({ subject, span }) => {
      if (!subjects.includes(subject) || !(await isNeverEnabled(subject))) return [];
      const message = `${name}.${subject} can never happen: its guards contradict each other or the invariant, so its obligations say nothing`;
      return { code: "never-enabled", severity: "warning", message, ...placeOf(span) } as const;
    });
    // A hint is tried here too, since its obligations may have been proved without it.
    for (const each of obligations) if (each.hints.length > 0) piecesOf(each, each.hints);
    return [...never.flat(), ...hints.warnings()];
  };
  return { all: [consistency, ...rest], warningsAbout };
}

type Run = readonly Generated[];

/** Each obligation's run, and the next. A run is about one operation, and is short enough to be often all easy. */
function peersAmong(obligations: readonly Generated[]): Map<Generated, readonly Run[]> {
  const runs: Generated[][] = [];
  for (const each of obligations.filter(({ isUntouched }) => !isUntouched)) {
    const last = runs.at(-1);
    if (last?.[0]?.subject === each.subject && last.length < MAX_PEERS) last.push(each);
    else runs.push([each]);
  }
  return new Map(runs.flatMap((run, at) => run.map((each) => [each, runs.slice(at, at + 2)])));
}
