import type { Diagnostic } from "@b-machines/kernel";
import { placeOf, type Specification } from "@b-machines/language";
import { elaborateEach, type Subsystem } from "@b-machines/system";
import pLimit, { type LimitFunction } from "p-limit";
import type { Resources } from "./discharge.ts";
import { STRENGTHEN } from "./explanation.ts";
import { pendingOf, type Pending } from "./pending.ts";
import type { Decision } from "./results.ts";
import { unsafeSetArguments } from "./set-arguments.ts";
import { DEFAULT_EFFORT } from "./solver.ts";
import { strengthened } from "./strengthening/index.ts";
import type { Obligation, Proof, ProveOptions } from "./verdicts.ts";

/** With the time to start, a command then answers within ten. */
const DEFAULT_SECONDS = 8;

/** Generates and decides the proof obligations of a machine, and of every machine below it. */
export async function prove(specification: Specification, options: ProveOptions): Promise<Proof> {
  const { solver, effort = DEFAULT_EFFORT } = options;
  // Strengthening has already proved most of what its final proof needs.
  const cache = options.cache ?? (options.strengthen ? new Map<string, string>() : undefined);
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
    for (const subsystem of subsystemsOf(specification, options)) {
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
  const unsafe = [specification, ...(options.implementations ?? [])].flatMap(unsafeSetArguments);
  for (const each of new Map(unsafe.map((one) => [one.name, one])).values()) {
    obligations.push(each);
    options.onDecided?.(each);
  }
  const has = (verdict: Obligation["verdict"]) =>
    obligations.some((each) => each.verdict === verdict);
  return {
    verdict: has("refuted") ? "fails" : has("undecided") || isPartial ? "undecided" : "holds",
    obligations,
    warnings,
  };
}

/** Each machine once, even if several implementations need it. */
function* subsystemsOf(main: Specification, options: ProveOptions): Generator<Subsystem> {
  const { overrides = {}, implementations = [] } = options;
  const done = new Set<string>();
  let sizes: Pick<ProveOptions, "maxint" | "minint"> = options;
  for (const specification of [main, ...implementations]) {
    for (const subsystem of elaborateEach(specification, sizes, overrides)) {
      const { name, main: instance, maxint, minint } = subsystem.system;
      // One file can be reached by two paths, and strengthening changes the text of the first that is proved.
      const { file, text } = instance.span.source;
      const keys = [`file ${file}`, `text ${name}\n${text}`];
      sizes = { maxint, minint };
      if (!keys.some((key) => done.has(key))) yield subsystem;
      for (const key of keys) done.add(key);
    }
  }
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
