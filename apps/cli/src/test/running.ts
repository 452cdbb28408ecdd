// The part of `bm test` that runs in a thread of its own.

import type { Diagnostic } from "@b-machines/kernel";
import {
  keyOfSettings,
  runTest,
  subjectOf,
  suiteOf,
  type ScenarioResult,
  type Suite,
} from "@b-machines/scenarios";
import { answerOf, requireProperties } from "@b-machines/session";
import type { Supervisor } from "../supervision/jobs.ts";
import type { InTurns, Stopped, Turn } from "../supervision/turns.ts";
import { loadFor } from "./loading.ts";
import type { TestOptions } from "./options.ts";
import type { Pairing } from "./plan.ts";

export interface TestResult extends ScenarioResult, Stopped {
  readonly machine: string;
  readonly file: string;
  /** The first result on a machine has what reading it gave: its diagnostics and its files. */
  readonly reading?:
    { readonly diagnostics: readonly Diagnostic[]; readonly inputs: readonly string[] } | undefined;
  /** The machine could not be read, so this was not run. */
  readonly isUnread?: boolean;
}

export async function running(
  _: string,
  options: TestOptions & InTurns & { readonly pairings: readonly Pairing[] },
  supervisor: Supervisor<Turn<TestResult>>,
): Promise<Turn<TestResult>> {
  let [finished, toSkip]: [TestResult[], number] = [[], options.done ?? 0];
  const report = (status: string, atStake: TestResult[]) => {
    supervisor.report(`${status} (Ctrl-C stops)`, { finished, atStake });
    finished = [];
  };
  let last: { key: string; answer: Awaited<ReturnType<typeof open>> } | undefined;

  for (const { source, machine, names } of options.pairings) {
    const skipped = Math.min(toSkip, names.length);
    toSkip -= skipped;
    if (skipped === names.length) continue;
    const suite = suiteOf(source);
    const tests = suite.tests.slice(skipped);
    const unfinished = ({ name }: { name: string }): TestResult => ({
      name,
      machine,
      file: source.file,
      verdict: "undecided",
    });
    report(machine, tests.map(unfinished));
    const key = machine + keyOfSettings(suite.settings);
    if (last?.key !== key) last = { key, answer: await open(machine, suite, options) };
    const { value, refusal } = last.answer;

    for (const [index, test] of tests.entries()) {
      const diagnostics = refusal ?? value.warnings;
      const own = {
        ...unfinished(test),
        reading: index === 0 ? { diagnostics, inputs: value?.inputs ?? [machine] } : undefined,
      };
      if (refusal) {
        const reason = refusal.find(({ severity }) => !severity)?.message ?? "";
        finished.push({ ...own, verdict: "invalid", reason, isUnread: true });
        continue;
      }
      report(`${machine}: ${test.name}`, [own]);
      finished.push({
        ...own,
        ...runTest(value.subject, test, { transcript: options.markdown !== undefined }),
      });
    }
  }
  return { finished, atStake: [] };
}

function open(machine: string, suite: Suite, options: TestOptions) {
  return answerOf(async () => {
    const loaded = await loadFor(machine, suite, options);
    requireProperties(loaded.model, loaded.overrides);
    return { ...loaded, subject: await subjectOf(loaded) };
  });
}
