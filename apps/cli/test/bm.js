// Runs the bundled command, in an empty folder for each test.

import { spawn, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { createRequire } from "node:module";
import { devNull, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Readable, Writable } from "node:stream";
import { onTestFinished, vi } from "vitest";

const BUNDLE = join(import.meta.dirname, "../dist");
const COMMAND = join(BUNDLE, "bm.js");

let folder;

/** It is made at its first use in a test. Files share this module, so a hook here would serve only one of them. */
function cwd() {
  if (folder) return folder;
  onTestFinished(() => {
    fs.rmSync(folder, { recursive: true, maxRetries: 5 });
    folder = undefined;
  });
  return (folder = fs.mkdtempSync(join(tmpdir(), "bm-cli-")));
}

export const files = {
  read: (name) => fs.readFileSync(join(cwd(), name), "utf8"),
  write(name, content) {
    fs.mkdirSync(dirname(join(cwd(), name)), { recursive: true });
    fs.writeFileSync(join(cwd(), name), content);
  },
  list: (folder = ".") => fs.readdirSync(join(cwd(), folder)),
  path: (name) => join(cwd(), name),
  /** A save's calls, without the two steps that set it up. */
  steps: (name) => JSON.parse(files.read(name)).transitionList.slice(2),
};

const split = (args) => (Array.isArray(args) ? args : args.split(" ").filter(Boolean));

const inputOf = (lines) => lines.map((line) => `${line}\n`).join("");

/** The command looks at a stream's descriptor to learn whether it is a file. */
const NOT_A_FILE = fs.openSync(devNull, "w");

/** Runs it in this process, which saves starting Node and loading the code again. One runs at a time. */
export async function bm(args, lines = []) {
  // Node itself loads the bundle, which is quicker than Vitest's loader.
  const { run } = createRequire(import.meta.url)(join(BUNDLE, "loader.js")).load("./program.js");
  const written = { stdout: "", stderr: "" };
  const recorder = (name) => {
    const write = (chunk, _, done) => ((written[name] += chunk), done());
    return Object.assign(new Writable({ write }), { fd: NOT_A_FILE });
  };
  const spies = Object.entries({
    stdin: Readable.from(inputOf(lines)),
    stdout: recorder("stdout"),
    stderr: recorder("stderr"),
  }).map(([name, stream]) => vi.spyOn(process, name, "get").mockReturnValue(stream));
  const home = process.cwd();
  process.chdir(cwd());
  try {
    const status = await run(split(args));
    return { status, ...written };
  } finally {
    process.chdir(home);
    for (const spy of spies) spy.mockRestore();
  }
}

/** The exit code, with the fields of the JSON. `more` are arguments that hold spaces. */
export async function json(args, ...more) {
  const { status, stdout } = await bm([...split(args), ...more, "--json"]);
  return { status, ...JSON.parse(stdout) };
}

/** In a process of its own, for a test of the process itself. */
export function bmProcess(args, nodeFlags = []) {
  const command = [...nodeFlags, COMMAND, ...split(args)];
  return spawnSync(process.execPath, command, { cwd: cwd(), encoding: "utf8" });
}

/** As on a disk that has room for 512 bytes of each file. `redirection` is added to the shell's command. */
export function bmOnFullDisk(args, lines = [], redirection = "") {
  const script = `ulimit -f 1; exec "$@" ${redirection}`;
  const command = ["-c", script, "sh", process.execPath, COMMAND, ...split(args)];
  return spawnSync("sh", command, { cwd: cwd(), input: inputOf(lines), encoding: "utf8" });
}

/** A running command. `until` waits for the next output that matches. */
export function launch(args, nodeFlags = []) {
  const child = spawn(process.execPath, [...nodeFlags, COMMAND, ...split(args)], { cwd: cwd() });
  onTestFinished(() => child.kill("SIGKILL"));
  const exited = new Promise((resolve) =>
    child.on("close", (status, signal) => resolve(status ?? signal)),
  );
  const running = { child, exited, stdout: "", stderr: "" };
  child.stdout.on("data", (chunk) => (running.stdout += chunk));
  let unread = "";
  child.stdout.on("data", (chunk) => (unread += chunk));
  child.stderr.on("data", (chunk) => (running.stderr += chunk));
  running.until = async (pattern) => {
    while (!pattern.test(unread))
      await new Promise((resolve) => child.stdout.once("data", resolve));
    unread = "";
  };
  running.type = (line, pattern) => {
    child.stdin.write(`${line}\n`);
    return running.until(pattern);
  };
  return running;
}

export const jsonLines = (stdout) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
