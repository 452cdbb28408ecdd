// Nothing here is timed. Each piece of work would go on for many minutes, so a stop that is missed fails its test.

import { execFileSync } from "node:child_process";
import { watch } from "node:fs";
import { writeFile } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { bm, bmProcess, files, launch } from "../test/bm.js";

const slow = (nn) => `!(aa, bb).(aa : 1..999 & bb : 1..999 => aa * bb > 0 - ${nn})`;
const many = (separator) => Array.from({ length: 2000 }, (_, nn) => slow(nn)).join(separator);
const machine = (clauses) => `MACHINE Slow ${clauses} END`;

const SLOW = {
  "one state's calls": machine(`VARIABLES vv INVARIANT vv : 0..1 INITIALISATION vv := 0
    OPERATIONS Think(nn) = PRE nn : 1..900000 THEN IF ${slow("nn")} THEN vv :: {} END END`),
  "one state's clauses": machine(`ASSERTIONS ${many("; ")}`),
  "the constants": machine(
    `CONSTANTS cc PROPERTIES ${many(" & ").replaceAll("aa * bb", "aa / bb")} & cc = 1`,
  ),
};
const CUBES = "aa * aa * aa + bb * bb * bb /= cc * cc * cc";
const Z3_START_MS = 1500;
const FOR_Z3 = {
  prove: ["Slow.mch", machine(`ASSERTIONS !(aa, bb, cc).(aa > 0 & bb > 0 & cc > 0 => ${CUBES})`)],
  hoare: ["slow.hoare", `{ aa > 0 & bb > 0 & cc > 0 } skip { ${CUBES} }`],
};

/** The file is a pipe, so the command has begun by the time that it is written. */
async function underWay(args, file, text, milliseconds = 500) {
  execFileSync("mkfifo", [files.path(file)]);
  const running = launch(args);
  await writeFile(files.path(file), text);
  await setTimeout(milliseconds);
  return running;
}

describe.each(Object.entries(SLOW))("in the middle of %s", (_, text) => {
  test("--timeout ends a check", async () => {
    files.write("Slow.mch", text);
    const { status, stdout } = await bm("check Slow.mch --timeout 0.2 --json");
    expect([status, JSON.parse(stdout).cuts.at(-1)]).toEqual([
      3,
      "the time limit of 0.2 s is reached",
    ]);
  });

  test("Ctrl-C ends a check, which still answers", async () => {
    const running = await underWay("check Slow.mch --max-states 9 --json", "Slow.mch", text);
    running.child.kill("SIGINT");
    expect(await running.exited).toBe(3);
    expect(JSON.parse(running.stdout).cuts.at(-1)).toBe("it was interrupted");
  });
});

test.each(["check Slow.mch", "graph Slow.mch --states --output out.dot"])(
  "SIGTERM ends %s",
  async (command) => {
    const running = await underWay(command, "Slow.mch", SLOW["one state's calls"]);
    running.child.kill("SIGTERM");
    expect([await running.exited, files.list()]).toEqual(["SIGTERM", ["Slow.mch"]]);
  },
);

describe.each(Object.entries(FOR_Z3))("inside one question of %s", (command, [file, text]) => {
  test.each([
    ["SIGINT", 3, "it was interrupted"],
    ["SIGTERM", "SIGTERM", ""],
  ])("%s ends it", async (signal, ending, said) => {
    const running = await underWay(
      `${command} ${file} --effort 4000000000`,
      file,
      text,
      Z3_START_MS,
    );
    running.child.kill(signal);
    expect([await running.exited, running.stderr]).toEqual([ending, expect.stringContaining(said)]);
  });
});

describe("among several files", () => {
  const verdictsOf = (stdout) => JSON.parse(stdout).results.map(({ verdict }) => verdict);

  test("--timeout is for each", async () => {
    files.write("Slow.mch", SLOW["one state's calls"]);
    const { stdout } = await bm("check Slow.mch Slow.mch --timeout 0.2 --json");
    const { results } = JSON.parse(stdout);
    expect(results.map(({ cuts }) => cuts.at(-1))).toEqual(
      Array(2).fill("the time limit of 0.2 s is reached"),
    );
  });

  test("a result is shown before the next file is done", async () => {
    files.write("Slow.mch", SLOW["one state's calls"]);
    const running = launch("check Grid Slow.mch Board --max-states 9");
    await running.until(/Grid holds[^]*== Slow/);
    running.child.kill("SIGINT");
    expect(await running.exited).toBe(3);
    expect(running.stdout).toMatch(/undecided Board\n3 machines: 1 holds, 2 are undecided.\n$/);
    expect(running.stdout).not.toContain("== Board");
  });

  test.each([
    ["check --max-states 9", SLOW["one state's calls"]],
    ["prove --effort 4000000000", FOR_Z3.prove[1]],
  ])("Ctrl-C ends all of %s, and is not allowed to pass", async (command, text) => {
    const args = `${command} Grid Slow.mch Grid --allow-undecided --json`;
    const running = await underWay(args, "Slow.mch", text);
    running.child.kill("SIGINT");
    expect([await running.exited, verdictsOf(running.stdout)]).toEqual([
      3,
      ["holds", "undecided", "undecided"],
    ]);
  });
});

test("memory that runs out inside one operation ends a check with an answer", () => {
  files.write(
    "Slow.mch",
    machine(`VARIABLES rr INVARIANT rr : INTEGER <-> INTEGER INITIALISATION rr := {}
      OPERATIONS Grow = rr := (1..999) * (1..999) - {1 |-> 1} \\/ rr`),
  );
  const { status, stdout } = bmProcess("check Slow.mch --json", ["--max-old-space-size=32"]);
  expect([status, JSON.parse(stdout).cuts.at(-1)]).toEqual([3, "memory is running short"]);
});

describe.each(["SIGINT", "SIGTERM", "SIGHUP"])(
  "%s ends a script's animation, and its save is whole",
  (signal) => {
    async function expectWhole(running) {
      expect(await running.exited).toBe(signal);
      expect(files.list()).toEqual(["Slow.mch", "game"]);
      const answered = running.stdout.split("\n").filter((line) => line.includes("Flip")).length;
      const saved = JSON.parse(files.read("game")).transitionList.filter(
        ({ name }) => name === "Flip",
      );
      expect(saved.length).toBeGreaterThanOrEqual(answered);
    }
    function started(lines) {
      files.write(
        "Slow.mch",
        SLOW["one state's calls"].replace("OPERATIONS", "OPERATIONS Flip = vv := 1 - vv;"),
      );
      const running = launch("animate Slow.mch --save game --json");
      running.child.stdin.on("error", () => undefined).write(lines);
      return running;
    }

    test("while it evaluates", async () => {
      const running = started("");
      await running.type("Flip", /Flip/);
      running.child.stdin.write("operations\n");
      await setTimeout(300);
      running.child.kill(signal);
      await expectWhole(running);
    });

    test("while it writes", async () => {
      const running = started("Flip\n".repeat(2_000_000));
      await running.until(/Flip/);
      const watcher = watch(files.path("."), () => running.child.kill(signal));
      onTestFinished(() => watcher.close());
      await expectWhole(running);
    });
  },
);
