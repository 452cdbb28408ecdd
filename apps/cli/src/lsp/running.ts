// A task runs in a process of its own, at a low priority. So it cannot slow typing, write into the protocol, or take
// the server with it when it runs out of memory, and cancelling it is ending it.

import { fork } from "node:child_process";
import { constants, getPriority, setPriority } from "node:os";
import { fileURLToPath } from "node:url";
import { outcomeWithout, type Outcome, type Task } from "@b-machines/session";
import type { LanguageOptions } from "../options.ts";

export interface TaskOrder extends Task {
  readonly options: LanguageOptions;
}

export type TaskMessage = { readonly status: string } | { readonly outcome: Outcome };

/** This module is bundled into `chunks`. */
const PROGRAM = fileURLToPath(new URL("../task.js", import.meta.url));

/** Nothing if it is stopped by the signal. */
export function runApart(
  order: TaskOrder,
  signal: AbortSignal,
  onStatus: (status: string) => void,
): Promise<Outcome | undefined> {
  const child = fork(PROGRAM, {
    execArgv: [],
    stdio: ["ignore", "ignore", "inherit", "ipc"],
    serialization: "advanced",
    killSignal: "SIGKILL",
    signal,
  });
  return new Promise<Outcome | undefined>((resolve) => {
    const fail = (reason: string) =>
      resolve(
        signal.aborted
          ? undefined
          : outcomeWithout("undecided", `It ended with no answer: ${reason}.`),
      );
    child.on("error", ({ message }) => fail(message));
    child.on("close", (code, killer) => fail(killer ?? `the exit code was ${code ?? 0}`));
    child.on("message", (message: TaskMessage) =>
      "status" in message ? onStatus(message.status) : resolve(message.outcome),
    );
    if (child.pid === undefined) return;
    // Only a privileged process may raise a priority.
    setPriority(child.pid, Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
    child.send(order);
  }).finally(() => child.kill("SIGKILL"));
}
