// Runs real ProB on exported machines.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { ROOT } from "../test/workspace.js";

export function bm(args, constants = {}) {
  const sets = Object.entries(constants).map(([name, value]) => `--set=${name}=${value}`);
  const command = [join(ROOT, "apps/cli/dist/bm.js"), ...args, ...sets];
  return execFileSync(process.execPath, command, { encoding: "utf8" });
}

/** A folder with a machine and all that it needs. ProB writes beside what it reads. */
export function exported(machine, constants) {
  const folder = mkdtempSync(join(tmpdir(), "bm-prob-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  bm(["export", machine, folder], constants);
  return folder;
}

/** Without -strict, ProB exits with 0 whatever happens. */
export function prob(folder, machine, ...args) {
  const probcli = process.env.PROBCLI;
  if (!probcli) throw new Error("Set PROBCLI to ProB's probcli. .ci/install-prob installs one.");
  const { status, stdout, stderr, error } = spawnSync(
    probcli,
    [machine.endsWith(".imp") ? machine : `${machine}.mch`, "-strict", ...args],
    {
      cwd: folder,
      encoding: "utf8",
      input: "",
      maxBuffer: Infinity,
    },
  );
  if (error) throw error;
  return { status, output: stdout + stderr };
}

export const modelCheck = (folder, machine) => prob(folder, machine, "-model_check", "-c");
