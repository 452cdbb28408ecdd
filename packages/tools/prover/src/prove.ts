import { satisfiable } from "@b-machines/engine";
import type { Diagnostic } from "@b-machines/kernel";
import { placeOf, type Span, type Specification } from "@b-machines/language";
import { elaborateEach, type Subsystem } from "@b-machines/system";
import pLimit, { type LimitFunction } from "p-limit";
import { Discharger, type Resources } from "./discharge.ts";
import { STRENGTHEN } from "./explanation.ts";
import { CAN_BE_DONE, Generator, type Generated } from "./obligations/generate.ts";
import type { Decision } from "./results.ts";
import { printSatisfiability, printSequent } from "./sequent.ts";
import { DEFAULT_EFFORT } from "./solver.ts";
import { strengthened } from "./strengthening/index.ts";
import { piecesOf } from "./tactics/pieces.ts";
import type { Obligation, Proof, ProveOptions } from "./verdicts.ts";

/** With the time to start, a command then answers within ten. */
const DEFAULT_SECONDS = 8;
const MAX_PEERS = 16;

/** An obligation that is still to be decided. */
interface Pending extends Pick<Obligation, "name" | "machine" | "kind" | "text"> {
  readonly span: Span;
  /** The operation that it is about, or else the clause. */
  readonly subject: string;
  /** If it is refuted, why a proof of those after it would mean nothing. */
  readonly otherwise?: string | undefined;
  readonly decide: () => Promise<Decision>;
}

/** Generates and decides the proof obligations of a machine, and of every machine below it. */
export async function prove(specification: Specification, options: ProveOptions): Promise<Proof> {
  const { solver, effort = DEFAULT_EFFORT, cache = new Map<string, string>() } = options;
  const seconds = options.seconds ?? (options.effort === undefined ? DEFAULT_SECONDS : Infinity);
  const resources = { solver, effort, seconds, cache };
  if (!options.strengthen) return proveAsWritten(specification, options, resources);
  const { specification: stronger, additions } = await strengthened(
    specification,
    options,
    resources,
  );
  return { ...(await proveAsWritten(stronger, options, resources)), additions };
}

async function proveAsWritten(
  specification: Specification,
  options: ProveOptions,
  resources: Resources,
): Promise<Proof> {
  const obligations: Obligation[] = [];
  const warnings: Diagnostic[] = [];
  const names = new Map<string, number>();
  const limit = pLimit(options.concurrency ?? 1);
  let isPartial = false;
  try {
    for (const subsystem of elaborateEach(specification, options, options.overrides ?? {})) {
      const { all, warningsAbout } = pendingOf(subsystem, resources, limit);
      const named = all.map((each) => {
        const count = (names.get(each.name) ?? 0) + 1;
        names.set(each.name, count);
        const name = count === 1 ? each.name : `${each.name} (${count})`;
        return { ...each, name, isWanted: options.only?.(name) ?? true };
      });
      isPartial ||= named.some(({ isWanted }) => !isWanted);
      const needed = named.filter(({ isWanted, otherwise }) => isWanted || otherwise);
      const [proved, unproved] = [new Set<string>(), new Set<string>()];
      for await (const [pending, decision] of decisionsOn(needed, limit)) {
        const { name, machine, kind, text, span, subject, isWanted } = pending;
        if (!isWanted) continue;
        (decision.verdict === "proved" ? proved : unproved).add(subject);
        const advice = decision.advice?.filter(
          (each) => !options.strengthen || each !== STRENGTHEN,
        );
        const obligation = {
          name,
          machine,
          kind,
          text,
          place: placeOf(span),
          ...decision,
          ...(advice && { advice }),
        };
        obligations.push(obligation);
        options.onDecided?.(obligation);
      }
      warnings.push(...(await warningsAbout([...proved].filter((each) => !unproved.has(each)))));
    }
  } finally {
    limit.clearQueue();
  }
  const has = (verdict: Obligation["verdict"]) =>
    obligations.some((each) => each.verdict === verdict);
  return {
    verdict: has("refuted") ? "fails" : has("undecided") || isPartial ? "undecided" : "holds",
    obligations,
    warnings,
  };
}

/** Several are worked on at once, and they are given in their order. */
async function* decisionsOn<T extends Pending>(
  all: readonly T[],
  limit: LimitFunction,
): AsyncGenerator<readonly [T, Decision]> {
  let vacuous: Decision | undefined;
  // Once the PROPERTIES are refuted, only the arguments of inclusions are still decided, since one of them may be the cause.
  const decide = async (each: T) =>
    vacuous && each.kind !== "properties" ? vacuous : each.decide();
  const started = all.map((each) => [each, limit(decide, each)] as const);
  // An error is thrown when its turn comes, and is not lost before then.
  for (const [, answer] of started) answer.catch(() => undefined);
  for (const [each, answer] of started) {
    const found = await answer;
    const isCause = found.verdict === "refuted" && each.kind === "properties";
    const decision = vacuous && !isCause ? vacuous : found;
    if (each.otherwise && decision.verdict === "refuted")
      vacuous = {
        verdict: "undecided",
        reason: `${each.otherwise}, so a proof would mean nothing`,
      };
    yield [each, decision];
  }
}

/** Each run of obligations about one operation, in parts that are short enough to be often all easy. */
function peersAmong(obligations: readonly Generated[]): Map<Generated, readonly Generated[]> {
  const peers = new Map<Generated, Generated[]>();
  let run: Generated[] = [];
  for (const each of obligations.filter(({ isUntouched }) => !isUntouched)) {
    if (run[0]?.subject !== each.subject || run.length === MAX_PEERS) run = [];
    run.push(each);
    peers.set(each, run);
  }
  return peers;
}

function pendingOf(subsystem: Subsystem, resources: Resources, limit: LimitFunction) {
  const { system, overrides } = subsystem;
  const { obligations, properties, entries, hints } = new Generator(subsystem);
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
  const rest = obligations.map((each): Pending => ({
    name: `${name}.${each.subject} ${each.name}`,
    machine: name,
    subject: each.subject,
    kind: each.kind,
    span: each.span,
    otherwise: each.name === CAN_BE_DONE ? "the INITIALISATION may have no outcome" : undefined,
    text: () => printSequent(each),
    decide: () => discharger.decide(each, peers.get(each)),
  }));
  const warningsAbout = async (subjects: readonly string[]) => {
    const never = await limit.map(entries, async ({ subject, span, hypotheses }) => {
      if (!subjects.includes(subject) || !(await discharger.areContradictory(hypotheses)))
        return [];
      const message = `${name}.${subject} can never happen: its guards contradict each other or the invariant, so its obligations say nothing`;
      return { code: "never-enabled", severity: "warning", message, ...placeOf(span) } as const;
    });
    // A hint is tried here too, since its obligations may have been proved without it.
    for (const each of obligations) if (each.hints.length > 0) piecesOf(each, each.hints);
    return [...never.flat(), ...hints.warnings()];
  };
  return { all: [consistency, ...rest], warningsAbout };
}
