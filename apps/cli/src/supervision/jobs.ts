// The commands that run in a thread of their own, and what that thread says to the main one.

import type { MessagePort } from "node:worker_threads";
import type { Solver } from "@b-machines/prover";
import type { Answer } from "@b-machines/session";

export const JOBS = {
  check: async () => (await import("../check/search.ts")).search,
  assist: async () => (await import("../check/workers.ts")).assist,
  compare: async () => (await import("../compare/search.ts")).search,
  prove: async () => (await import("../prove/machine.ts")).prove,
  classes: async () => (await import("../specification/classes.ts")).classes,
  test: async () => (await import("../test/running.ts")).running,
  scenarios: async () => (await import("../test/generating.ts")).generating,
  mutants: async () => (await import("../test/mutating.ts")).mutating,
  marks: async () => (await import("../lsp/marks.ts")).marks,
  hoare: async () => (await import("../prove/hoare.ts")).hoare,
};

export type JobName = keyof typeof JOBS;
export type Job<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

/** What the main thread does for a job. */
export interface Supervisor<T = never> {
  /**
   * Gives a line for a person who is watching, and what to answer if the job is stopped now, as plain data.
   * A time limit counts from the first call.
   */
  readonly report: (status: string, soFar?: T) => void;
  /** Writes part of the job's text at once. */
  readonly print: (text: string) => void;
  readonly solver: Solver;
  /** Starts another job, whose answer is not heard and which ends with this one. */
  readonly enlist: (order: Order) => void;
}

export interface Order {
  readonly name: JobName;
  readonly argument: string;
  readonly options: object;
}

export type Message<T> =
  | Answer<T>
  | { readonly printed: string }
  | { readonly enlisted: Order }
  | { readonly question: Parameters<Solver>; readonly reply: MessagePort }
  | { readonly status: string; readonly soFar: T | undefined };
