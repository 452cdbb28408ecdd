// Runs the bundled command as a user would, in an empty folder for each test.

import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { beforeEach } from "vitest";

const COMMAND = join(import.meta.dirname, "../.cache/bundle/bm.js");

let cwd;
beforeEach(() => {
  cwd = mkdtempSync(join(tmpdir(), "bm-cli-"));
  return () => rmSync(cwd, { recursive: true, maxRetries: 5 });
});

export const files = {
  read: (name) => readFileSync(join(cwd, name), "utf8"),
  write(name, content) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  },
  list: () => readdirSync(cwd),
  /** A save's calls, without the two steps that set it up. */
  steps: (name) => JSON.parse(files.read(name)).transitionList.slice(2),
};

const split = (args) => (Array.isArray(args) ? args : args.split(" ").filter(Boolean));

export function bm(args, lines = [], nodeFlags = []) {
  const input = lines.map((line) => `${line}\n`).join("");
  const options = { cwd, input, encoding: "utf8", maxBuffer: Infinity };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...nodeFlags, COMMAND, ...split(args)],
    options,
  );
  return { status, stdout, stderr };
}

/** A running command. `until` waits for the next output that matches. */
export function launch(args) {
  const child = spawn(process.execPath, [COMMAND, ...split(args)], { cwd });
  const exited = new Promise((resolve) => child.on("close", resolve));
  const session = { child, exited, stderr: "" };
  let unread = "";
  child.stdout.on("data", (chunk) => (unread += chunk));
  child.stderr.on("data", (chunk) => (session.stderr += chunk));
  session.until = async (pattern) => {
    while (!pattern.test(unread))
      await new Promise((resolve) => child.stdout.once("data", resolve));
    unread = "";
  };
  session.type = (line, pattern) => {
    child.stdin.write(`${line}\n`);
    return session.until(pattern);
  };
  return session;
}

export const jsonLines = (stdout) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
