// The process of one task. It runs the jobs that the commands run, with the editor's texts in place of the disk's.

import { existsSync } from "node:fs";
import { basename } from "node:path";
import type { Diagnostic } from "@b-machines/kernel";
import type { Source } from "@b-machines/language";
import { parseScenarios, withOnlyScenario } from "@b-machines/scenarios";
import {
  answerOf,
  outcomeOfCheck,
  outcomeOfTests,
  outcomeWithout,
  stoppedCheck,
  type Outcome,
} from "@b-machines/session";
import { Solvers } from "../prove/solvers.ts";
import { supervise } from "../supervision/supervise.ts";
import { superviseTurns } from "../supervision/turns.ts";
import { SECONDS_FOR_A_SCENARIO } from "../test/options.ts";
import { machineOf } from "../test/plan.ts";
import type { TaskMessage, TaskOrder } from "./running.ts";

const STATUS_EVERY_MS = 100;

const tell = (message: TaskMessage) => process.send?.(message);

let toldAt = -Infinity;
function onStatus(status: string): void {
  if (performance.now() - toldAt < STATUS_EVERY_MS) return;
  toldAt = performance.now();
  tell({ status: status.replace(" (Ctrl-C stops)", "") });
}

function refused(diagnostics: readonly Diagnostic[]): Outcome {
  const { file, line, message = "" } = diagnostics.find(({ severity }) => !severity) ?? {};
  const place =
    file === undefined ? "" : `${basename(file)}${line === undefined ? "" : `:${line}`}: `;
  return outcomeWithout("invalid", `It cannot be run. ${place}${message}`);
}

async function check(source: Source, { options }: TaskOrder): Promise<Outcome> {
  const terms = { watchesMemory: true, onStatus };
  const {
    value,
    refusal,
    stopped = "",
  } = await supervise("check", source.file, { ...options, deadlock: true }, terms);
  if (refusal) return refused(refusal);
  return outcomeOfCheck(
    source,
    value?.isFinished ? value : stoppedCheck(basename(source.file), stopped, value),
  );
}

async function prove(source: Source, { options }: TaskOrder): Promise<Outcome> {
  const {
    value,
    refusal,
    stopped = "",
  } = await new Solvers({}).supervise("marks", source.file, { ...options, source }, { onStatus });
  return (
    value ??
    (refusal ? refused(refusal) : outcomeWithout("undecided", `It was stopped: ${stopped}.`))
  );
}

async function test(whole: Source, { options, scenario }: TaskOrder): Promise<Outcome> {
  const source = scenario === undefined ? whole : withOnlyScenario(whole, scenario);
  const { machine, scenarios } = parseScenarios(source);
  const exists = (path: string) =>
    existsSync(path) || (options.unsaved ?? []).some(({ file }) => file === path);
  const pairings = [
    {
      source,
      machine: machineOf({ file: source.file, machine, tests: scenarios }, [], exists),
      names: scenarios.map(({ name }) => name),
    },
  ];
  const results = await superviseTurns(
    "test",
    { ...options, state: true, pairings },
    SECONDS_FOR_A_SCENARIO,
    onStatus,
  );
  const unread = results.find(({ isUnread }) => isUnread);
  if (unread) return refused(unread.reading?.diagnostics ?? []);
  return outcomeOfTests(
    source.file,
    results.map((each, index) => [each, scenarios[index]?.line ?? 1]),
  );
}

async function work(order: TaskOrder): Promise<void> {
  const { tool, file, options } = order;
  const source = options.unsaved?.find((each) => each.file === file) ?? { file, text: "" };
  const { value, refusal } = await answerOf(() => ({ check, prove, test })[tool](source, order));
  tell({ outcome: refusal ? refused(refusal) : value });
}

process.once("message", (order: TaskOrder) => void work(order));
// The server has gone, and nobody waits for the answer.
process.once("disconnect", () => process.exit());
