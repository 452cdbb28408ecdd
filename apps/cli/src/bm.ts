#!/usr/bin/env node
import { EXIT_CODES } from "./exit-codes.ts";
import { load } from "./loading/loader.ts";
import type * as Program from "./program.ts";
import type * as Threads from "./threads.ts";

/** The commands that always run a job. */
const SUPERVISED = ["check", "compare", "hoare", "prove", "test"];

const argv = process.argv.slice(2);
if (SUPERVISED.includes(argv[0] ?? "") && !argv.includes("--help") && !argv.includes("-h"))
  (load("./threads.js") as typeof Threads).expectJob();

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") process.exit(EXIT_CODES.closedPipe);
    if (stream === process.stdout)
      console.error(`error: cannot write all of the output (${error.message})`);
    process.exit(EXIT_CODES.invalid);
  });
}

process.on("uncaughtException", (error) => {
  console.error("bm has a bug. Please report this, with the command that you ran:\n", error);
  process.exit(EXIT_CODES.bug);
});

// A command that never answers has not passed. A code that was set beforehand would make Commander end `bm help` with it.
process.once("beforeExit", () => (process.exitCode ??= EXIT_CODES.bug));
const { run } = load("./program.js") as typeof Program;
void run(argv).then((code) => (process.exitCode = code));
