// The version that the difference between two snapshots needs.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { root } from "../workspace.js";
import { unpack } from "./snapshots.js";

const BM = join(root, "apps/cli/dist/bm.js");

const BUMPS = ["none", "patch", "minor", "major"];
export const largestOf = (bumps) => BUMPS[Math.max(0, ...bumps.map((each) => BUMPS.indexOf(each)))];

/** A finding has the least `bump` that it needs, and `lines` that say why. It may be `undecided`, or `invalid`. */
export function findingsBetween(released, current) {
  const differs = (path) => released.files[path] !== current.files[path];
  if (![released, current].some(({ files }) => Object.keys(files).some(differs))) return [];
  // A change below a package that does not show in its behaviour needs no release of it.
  const isEdited = [...released.own, ...current.own].some(differs);
  const folder = mkdtempSync(join(tmpdir(), "bm-versions-"));
  try {
    unpack(released, join(folder, "released"));
    unpack(current, join(folder, "current"));
    const added = current.machines.filter((machine) => !released.machines.includes(machine));
    return [
      ...released.machines.map((machine) =>
        machine in current.files
          ? findingOf(machine, compared(folder, machine, isEdited), isEdited)
          : { bump: "major", lines: [`${machine} is gone.`] },
      ),
      ...added.map((machine) => ({ bump: "minor", lines: [`${machine} is new.`] })),
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function compared(cwd, machine, withConstants) {
  const flags = ["--json", ...(withConstants ? ["--constants"] : [])];
  const command = [BM, "compare", `released/${machine}`, `current/${machine}`, ...flags];
  const { stdout, stderr, error } = spawnSync(process.execPath, command, {
    cwd,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (error || !stdout)
    return { verdict: "invalid", diagnostics: [{ message: error?.message ?? stderr }] };
  const { verdict, diagnostics, comparisons } = JSON.parse(stdout);
  const comparison = { ...comparisons?.[0], verdict, diagnostics };
  // A user may give a deferred set any size, and a search has tried only one.
  const sets = Object.keys(comparison.sizes ?? {}).filter((name) => !/^M(AX|IN)INT$/.test(name));
  if (comparison.method !== "search" || sets.length === 0) return comparison;
  return {
    ...comparison,
    verdict: "undecided",
    cuts: [`only one size of ${sets.join(" and ")} was searched`],
  };
}

function findingOf(machine, comparison, isEdited) {
  const {
    verdict,
    relation,
    extension,
    difference,
    cuts,
    diagnostics,
    name = basename(machine),
  } = comparison;
  const least = extension ? "minor" : isEdited ? "patch" : "none";
  const indented = (lines) => lines.map((line) => `  ${line}`);
  if (verdict === "invalid") {
    const messages = diagnostics.map(({ file, line, message }) =>
      [file, line, message].filter(Boolean).join(": "),
    );
    return {
      bump: least,
      isInvalid: true,
      lines: [`${name} cannot be compared:`, ...indented(messages)],
    };
  }
  if (verdict === "undecided") {
    const more = extension ? ` It is at least an extension: ${extension}.` : "";
    const heading = `${name} is UNDECIDED. No difference was found, but there may be one.${more}`;
    return {
      bump: least,
      isUndecided: true,
      lines: [heading, ...indented(cuts.map((cut) => `- ${cut}`))],
    };
  }
  if (difference) {
    const { scenario, expected, got, reason } = difference;
    const lines = [
      ...scenario,
      `Released: ${expected}`,
      `Now:      ${got}${reason ? `. ${reason}` : ""}`,
    ];
    return { bump: "major", lines: [`${name} differs:`, ...indented(lines)] };
  }
  if (relation === "same") return { bump: least, lines: [`${name} behaves the same.`] };
  const how = extension ?? "it is not shown to be the same";
  return { bump: "minor", lines: [`${name} is extended: ${how}.`] };
}
