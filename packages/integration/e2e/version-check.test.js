// `npm run versions`, in small workspaces of its own.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../test/workspace.js";

const LIMIT = "packages/machines/limit/Limit.mch";
const DIAL = "packages/machines/dial/Dial.mch";
const LAMP = "packages/extensions/lamp/src/index.ts";

const manifestOf = (name, version = "1.0.0", dependencies = {}) =>
  JSON.stringify({ name, version, dependencies });

const FILES = {
  "package.json": JSON.stringify({ name: "workspace", private: true }),
  "pnpm-workspace.yaml": "packages:\n  - packages/*/*\n",
  ".changeset/config.json": "{}",
  "packages/machines/limit/package.json": manifestOf("limit"),
  [LIMIT]: "MACHINE Limit CONSTANTS most PROPERTIES most = 2 END",
  "packages/machines/dial/package.json": manifestOf("dial", "1.0.0", { limit: "workspace:^" }),
  [DIAL]: `MACHINE Dial SEES Limit VARIABLES nn INVARIANT nn : NATURAL INITIALISATION nn := 0
    OPERATIONS rr <-- Turn = BEGIN nn := nn + 1 || rr := bool(nn >= most) END /* more */ END`,
  "packages/machines/dial/src/index.ts": "export const STEP = 1;",
  "packages/extensions/lamp/package.json": manifestOf("lamp", "1.0.0", { dial: "workspace:^" }),
  [LAMP]: `import { between, machine } from "@b-machines/kernel";
    import { STEP } from "dial";
    export const Lamp = machine("Lamp").variables({ level: between(0, 9) }).initialisation(() => ({ level: 0 }))
      .operation("Look", { outputs: { seen: between(0, 9) }, body: ({ level }) => ({ seen: level + STEP }) }).end();`,
};

/** It has no repository, and each package's release is recorded. */
function workspace() {
  const cwd = mkdtempSync(join(tmpdir(), "bm-versions-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const write = (file, text) => {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), text);
  };
  const run = (...args) => {
    const script = join(ROOT, "scripts/versions/index.js");
    const { status, stdout, stderr } = spawnSync(process.execPath, [script, ...args], {
      cwd,
      encoding: "utf8",
    });
    return { status, output: stdout + stderr };
  };
  for (const [file, text] of Object.entries(FILES)) write(file, text);
  run("--record");
  return {
    write,
    run,
    edit: (file, before, after) =>
      write(file, readFileSync(join(cwd, file), "utf8").replace(before, after)),
    promise: (...bumps) =>
      write(".changeset/change.md", `---\n${bumps.join("\n")}\n---\n\nA change.\n`),
    git: (...args) =>
      execFileSync("git", ["-c", "user.name=A", "-c", "user.email=a@example.org", ...args], {
        cwd,
        stdio: "pipe",
      }),
  };
}

test("a search of one size of a deferred set does not show that two machines are the same", () => {
  const { write, edit, run, promise } = workspace();
  write(
    DIAL,
    `MACHINE Dial SETS KEY VARIABLES held INVARIANT held <: KEY INITIALISATION held := {}
    OPERATIONS Add(kk) = PRE kk : KEY & card(held) < 4 THEN held := held \\/ {kk} END END`,
  );
  edit("packages/machines/dial/package.json", "1.0.0", "2.0.0");
  run("--record");
  edit(DIAL, "< 4", "< 9");
  promise('"dial": patch');
  expect(run().output).toMatch(/Dial is UNDECIDED[^]*only one size of KEY was searched/);
});

const result = (status, pattern) => ({ status, output: expect.stringMatching(pattern) });

test.each([
  ["a comment", "/* more */", "/* other */", undefined, "patch", /Dial behaves the same/],
  [
    "a proved clause",
    "nn : NATURAL",
    "nn : NATURAL & nn > -5",
    undefined,
    "patch",
    /Dial behaves the same/,
  ],
  [
    "an operation",
    "/* more */",
    "; Reset = nn := 0",
    "patch",
    "minor",
    /also has the operation Reset/,
  ],
  [
    "a rule",
    ">=",
    ">",
    "minor",
    "major",
    /(Turn --> FALSE\s+){2}Turn --> TRUE\s+Released: TRUE\s+Now: +FALSE/,
  ],
])("%s needs its version, and no more", (_, before, after, tooSmall, needed, reason) => {
  const { edit, promise, run } = workspace();
  edit(DIAL, before, after);
  if (tooSmall) promise(`dial: ${tooSmall}`);
  expect(run()).toEqual(result(1, `Add a changeset with "dial": ${needed}`));
  promise(`dial: ${needed}`);
  expect(run()).toEqual(result(0, reason));
});

test("a changed constant is a change to its machine, and to those whose behaviour it changes", () => {
  const { edit, promise, run } = workspace();
  edit(LIMIT, "most = 2", "most = 3");
  expect(run()).toEqual(
    result(1, /most is 3, in place of 2\s+Add a changeset with "limit": major/),
  );
  promise("limit: major");
  expect(run()).toEqual(result(1, /dial needs major, and is promised patch/));
  promise("limit: major", "dial: major");
  expect(run().status).toBe(0);
});

test("a new constant needs no release of the machines above", () => {
  const { edit, promise, run } = workspace();
  edit(LIMIT, "most PROPERTIES", "most, least PROPERTIES least = 0 &");
  promise("limit: minor");
  expect(run()).toEqual(result(0, /dial needs none[^]*limit needs minor/));
});

test("an undecided comparison passes, and is said to be so", () => {
  const { edit, promise, run } = workspace();
  edit(LIMIT, "most = 2", "most = 2 & most < 9");
  promise("limit: patch");
  expect(run()).toEqual(result(0, /Limit is UNDECIDED[^]*most < 9[^]*1 undecided/));
});

test("a machine that cannot be read fails", () => {
  const { edit, promise, run } = workspace();
  edit(DIAL, "nn + 1", "nn +");
  promise("dial: major");
  expect(run()).toEqual(result(1, /Dial.mch cannot be compared/));
});

test("a machine in TypeScript alone is compared with the code below it as that was", () => {
  const { edit, run } = workspace();
  edit("packages/machines/dial/src/index.ts", "1", "2");
  expect(run()).toEqual(result(1, /lamp needs major[^]*Look --> 1\s+Released: 1\s+Now: +2/));
});

test("a new package needs only a changeset, and a release needs its record", () => {
  const { write, promise, run } = workspace();
  write("packages/extensions/bell/package.json", manifestOf("bell", "0.0.0"));
  write("packages/extensions/bell/Bell.mch", "MACHINE Bell END");
  expect(run()).toEqual(result(1, /bell is new\s+Add a changeset/));
  promise("bell: major");
  expect(run().status).toBe(0);
  write("packages/extensions/bell/package.json", manifestOf("bell"));
  expect(run()).toEqual(result(1, /Version 1.0.0 has no record/));
  run("--record");
  expect(run()).toEqual(result(0, /bell is unchanged/));
});

test("recording does not excuse a change, and the latest tag counts before the record", () => {
  const { edit, git, run } = workspace();
  edit(DIAL, ">=", ">");
  run("--record");
  expect(run().status).toBe(1);
  git("init");
  git("add", ".");
  git("commit", "--message", "Release");
  git("tag", "dial@1.0.0");
  expect(run()).toEqual(result(0, /dial is unchanged \(since 1.0.0, from the tag dial@1.0.0\)/));
});
