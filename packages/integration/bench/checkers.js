// The three model checkers, each run as a whole process on a copy of a machine's folder.

import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { ROOT } from "../test/workspace.js";
import { BM } from "./timing.js";

/** The peer that a setting names, or else the pinned one, which is installed the first time. */
function peer(setting, installer, folder, launcher) {
  if (process.env[setting]) return process.env[setting];
  const home = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "b-machines", folder);
  execFileSync(join(ROOT, ".ci", installer), [home], {
    stdio: ["ignore", process.stderr, "inherit"],
  });
  return join(home, launcher);
}

const numberAfter = (label, output) =>
  Number(new RegExp(`${label}: ?(\\d+)`).exec(output)?.[1] ?? 0);

/** `states` gives the count of initialised states, if the search was complete and found no fault. */
export const CHECKERS = {
  bm: {
    // A limit of states lifts the budget, and leaves the time limit as the only one.
    command: (file) => [
      process.execPath,
      BM,
      "check",
      file,
      "--no-deadlock",
      "--max-states=500000000",
      "--json",
    ],
    states: (output) =>
      /"verdict": ?"holds"/.test(output) ? JSON.parse(output).states : undefined,
  },
  TLC: {
    command: (file, sizes) => [
      peer("TLC4B", "install-tlc", "tlc4b-1.2.3", "tlc4b"),
      file,
      ..."-workers 2 -nodead -noltl -nogoal -default_setsize 2".split(" "),
      ...["-maxint", sizes.MAXINT, "-minint", sizes.MININT],
    ],
    states: (output) =>
      output.includes("Result: NoError") ? numberAfter("States analysed", output) : undefined,
  },
  ProB: {
    command: (file, sizes) => [
      peer("PROBCLI", "install-prob", "prob-1.8.2", "probcli"),
      file,
      ..."-model_check -bf -nodead -nogoal -strict -c".split(" "),
      ...Object.entries({
        MAXINT: sizes.MAXINT,
        MININT: sizes.MININT,
        TIME_OUT: 100_000,
        SYMMETRY_MODE: "off",
        STATIC_SYMMETRY_DETECTION: "FALSE",
        MAX_OPERATIONS: 100_000,
        MAX_INITIALISATIONS: 100_000,
      }).flatMap((preference) => ["-p", ...preference]),
    ],
    // It counts a state for each choice of constants.
    states: (output) =>
      output.includes("ALL nodes visited")
        ? numberAfter("States analysed", output) -
          numberAfter("SETUP_CONSTANTS", output.split("Coverage:")[1])
        : undefined,
  },
};

/** One run, with GNU time for its peak memory. The peers write beside what they read. */
export function measure(checker, file, { sizes, limit }) {
  const folder = mkdtempSync(join(tmpdir(), "bm-bench-"));
  try {
    cpSync(dirname(file), folder, { recursive: true });
    const command = checker.command(basename(file), sizes).map(String);
    const start = performance.now();
    const { stdout, stderr, status, error } = spawnSync(
      "timeout",
      ["--signal=KILL", String(limit), "time", "--format=%M", "--output=peak.txt", ...command],
      { cwd: folder, encoding: "utf8", input: "", maxBuffer: Infinity },
    );
    const seconds = (performance.now() - start) / 1000;
    if (error || status === 127)
      throw new Error(`This needs GNU time and timeout. ${error ?? stderr}`);
    if (seconds >= limit) return { seconds, isTimedOut: true };
    const kilobytes = Number(
      readFileSync(join(folder, "peak.txt"), "utf8").trim().split("\n").at(-1),
    );
    return { seconds, bytes: kilobytes * 1024, states: checker.states(stdout), output: stdout };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The run of median time. One that is slow or has no count is not repeated. */
export function typical(checker, file, options) {
  const runs = [measure(checker, file, options)];
  const isRepeated = runs[0].states !== undefined && runs[0].seconds < 30;
  while (isRepeated && runs.length < options.rounds) runs.push(measure(checker, file, options));
  return runs.sort((a, b) => a.seconds - b.seconds)[runs.length >> 1];
}
