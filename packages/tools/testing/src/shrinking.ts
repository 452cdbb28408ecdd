// Looks for fewer and simpler calls that go wrong too.

import { equal, format, hasType, type OperationDeclaration, type Value } from "@b-machines/kernel";
import { formatCall, type Call } from "@b-machines/tools/explorer";
import fc from "fast-check";
import type { Bench } from "./bench.ts";
import type { Finding } from "./finding.ts";
import { playListed } from "./sequences/listed.ts";
import { Trial } from "./trial.ts";
import { simplerThan, withoutSome } from "./values/simpler.ts";

/** Calls to try. Once they have gone wrong, the finding has just those of them that were made. */
interface Attempt {
  readonly calls: readonly Call[];
  finding?: Finding | undefined;
}

/** The first finding is never run again, so it is still reported if the code does not repeat itself. */
export async function shrink(bench: Bench, first: Finding, maxTries: number): Promise<Finding> {
  const tried = new Set<string>();
  const isNew = (calls: readonly Call[]) =>
    tried.size < tried.add(calls.map(formatCall).join("\n")).size;

  const start: Attempt = { calls: first.calls, finding: first };

  class Failures extends fc.Arbitrary<Attempt> {
    generate = () => new fc.Value(start, undefined);
    canShrinkWithoutContext = (value: unknown): value is Attempt => value === start;
    shrink = ({ finding }: Attempt) =>
      fc
        .stream(simplerCalls(finding?.calls ?? [], bench.driver.operations))
        .takeWhile(() => tried.size < maxTries)
        .filter(isNew)
        .map((calls) => new fc.Value<Attempt>({ calls }, undefined));
  }

  let best = first;
  const passes = fc.asyncProperty(new Failures(), async (attempt) => {
    const finding =
      attempt.finding ??
      (await Trial.run(bench, (trial) => playListed(trial, attempt.calls))).finding;
    if (finding?.verdict !== first.verdict) return true;
    best = attempt.finding = finding;
    return false;
  });
  // The developer's own global settings for fast-check must not cut this short.
  await fc.check(passes, { numRuns: 1, seed: 0, endOnFailure: false, examples: [] });
  return best;
}

function* simplerCalls(
  calls: readonly Call[],
  headers: readonly OperationDeclaration[],
): Generator<readonly Call[]> {
  yield* withoutSome(calls);
  yield* withSimplerArguments(calls, headers);
  // Two calls that undo each other can go only together, wherever they stand.
  for (const index of calls.keys())
    for (let later = index + 2; later < calls.length; later++)
      yield calls.toSpliced(later, 1).toSpliced(index, 1);
  // A call may be there only to make up for the order of two others.
  for (const index of calls.keys()) {
    const fewer = calls.toSpliced(index, 1);
    for (let at = 0; at + 1 < fewer.length; at++)
      yield fewer.toSpliced(at, 2, ...fewer.slice(at, at + 2).reverse());
  }
}

function* withSimplerArguments(
  calls: readonly Call[],
  headers: readonly OperationDeclaration[],
): Generator<readonly Call[]> {
  const places = calls.flatMap((call, index) => {
    const { params = [] } = headers.find(({ name }) => name === call.operation) ?? {};
    return params.map(({ name, type }) => ({
      call,
      index,
      name,
      type,
      value: call.args[name] ?? 0,
    }));
  });
  const everywhere = (change: (value: Value) => Value) =>
    calls.map(({ operation, args }) => ({
      operation,
      args: Object.fromEntries(Object.entries(args).map(([name, each]) => [name, change(each)])),
    }));

  // A value that several calls share, such as a key, often fails only while they all have it.
  const earlier = new Set<string>();
  for (const { value, type } of places) {
    if (earlier.size === earlier.add(format(value)).size) continue;
    const is = (each: Value, wanted: Value) => hasType(each, type) && equal(each, wanted);
    for (const simpler of simplerThan(value, type)) {
      yield everywhere((each) => (is(each, value) ? simpler : each));
      // Where two values must differ, the simpler can still be the one that comes first.
      if (!earlier.has(format(simpler)))
        yield everywhere((each) => (is(each, value) ? simpler : is(each, simpler) ? value : each));
    }
  }
  for (const { call, index, name, type, value } of places)
    for (const simpler of simplerThan(value, type))
      yield calls.with(index, { ...call, args: { ...call.args, [name]: simpler } });
}
