import { z3 as solver } from "@b-machines/prover/node";
import { describe, expect, test } from "vitest";
import {
  Animator,
  check,
  formatSource,
  openProject,
  prove,
  stoppedCheck,
  verify,
} from "../src/index.ts";
import { LIFT, projectOf, RUNAWAY_LIFT } from "./projects.js";

const opened = (...project) => openProject(projectOf(...project));
const counter = (limit, start, definitions = "") =>
  `MACHINE Count ${definitions} VARIABLES nn INVARIANT nn : ${limit} INITIALISATION nn := ${start} OPERATIONS stay = skip END`;
const ENDLESS = counter("NATURAL", 0).replace(
  "stay = skip",
  "up = nn := nn + 1; never = PRE nn < 0 THEN skip END",
);

describe("a check", () => {
  test("gives its fault as plain data, with a way that the animator opens", async () => {
    const report = structuredClone(check(await opened(RUNAWAY_LIFT), { save: {} }));
    expect(report).toMatchObject({
      verdict: "fails",
      fault: { kind: "invariant", values: { level: "3" }, line: 3 },
      way: { initially: { level: "0" }, steps: ["rise(1)", "rise(2)"], finally: { level: "3" } },
    });
    const madeFor = projectOf(RUNAWAY_LIFT);
    const { steps } = await new Animator().step(madeFor, { trace: report.saved, madeFor });
    expect(steps).toEqual(report.way.steps);
  });

  test("reaches a goal, and names the origin of one that is ill typed", async () => {
    const lift = await opened(LIFT);
    expect(check(lift, { goal: ["level = 2", "goal"] }).way.steps).toEqual(["rise(2)"]);
    expect(() => check(lift, { goal: ["level", "mine"] })).toThrow(
      expect.objectContaining({ diagnostics: [expect.objectContaining({ file: "mine" })] }),
    );
  });

  test("stops when it is given a reason", async () => {
    const report = check(await opened(ENDLESS), {
      isUnbounded: true,
      reasonToStop: () => "enough",
    });
    expect(report).toMatchObject({ verdict: "undecided", cuts: ["enough"], isFinished: true });
  });

  test("is answered from its progress if its thread is ended, and then claims nothing", async () => {
    const told = [];
    check(await opened(ENDLESS), { maxStates: 5000, onProgress: (each) => told.push(each) });
    const latest = structuredClone(told.find(({ states }) => states > 0));
    expect(stoppedCheck("Count", "ended", latest)).toMatchObject({
      verdict: "undecided",
      cuts: ["ended"],
      warnings: expect.arrayContaining([
        expect.objectContaining({ message: "never was not seen to be enabled" }),
      ]),
    });
    expect(stoppedCheck("Count", "ended")).toMatchObject({ states: 0, cuts: ["ended"] });
  });
});

describe("a proof", () => {
  test("tells of each obligation, as plain data, and a counterexample can be replayed", async () => {
    const told = [];
    const onProgress = (each) => told.push(structuredClone(each));
    const proof = await prove(await opened(RUNAWAY_LIFT), { solver, isDetailed: true, onProgress });
    expect([proof.verdict, proof.obligations]).toEqual(["fails", told]);
    const { replay, counterexample } = told.find(({ verdict }) => verdict === "refuted");
    const madeFor = projectOf(RUNAWAY_LIFT);
    const { variables } = await new Animator().step(madeFor, { trace: replay.trace, madeFor });
    expect(variables).toEqual(counterexample.state);
  });

  test("ends at its next question once its signal is aborted", async () => {
    const controller = new AbortController();
    const onProgress = () => controller.abort(new Error("enough"));
    const { signal } = controller;
    await expect(prove(await opened(LIFT), { solver, signal, onProgress })).rejects.toThrow(
      "enough",
    );
  });
});

describe("a verification", () => {
  const source = { file: "t.hoare", text: "x := x + 1 [x = 2]" };

  test("finds a missing precondition only when that is asked for", async () => {
    await expect(verify(source, { solver })).rejects.toMatchObject({
      diagnostics: [{ code: "no-precondition" }],
    });
    expect(await verify(source, { solver, findsPrecondition: true })).toEqual(
      await verify(source, { solver, wp: true }),
    );
  });

  test("is ended by its signal", async () => {
    const signal = AbortSignal.abort(new Error("enough"));
    const triple = { ...source, text: `[x = 1] ${source.text}` };
    await expect(verify(triple, { solver, signal })).rejects.toThrow("enough");
  });
});

describe("a verdict says whether a default size decided it", () => {
  const JOBS = { check, prove: (machine) => prove(machine, { solver }) };
  const doubtsOf = async (job, ...project) => {
    const { verdict, warnings } = await JOBS[job](await opened(...project));
    const doubts = warnings.filter(({ code }) => code === "default-sizes");
    return { verdict, doubts: doubts.map(({ message }) => message) };
  };

  test.each(
    [
      [
        "check",
        counter("NAT", 4),
        "turns on MAXINT. With ProB's defaults (MAXINT = 3), Count fails",
      ],
      ["prove", counter("INT", -2), "(MAXINT = 3, MININT = -1), Count fails"],
      ["check", counter("0..3", "MAXINT"), "Count holds"],
      ["check", counter("NAT", 3)],
      ["check", counter("NATURAL", 4)],
      ["check", counter("NAT", 4), undefined, { MAXINT: "9" }],
      ["check", counter("NAT", 4, "DEFINITIONS SET_PREF_MAXINT == 9")],
    ].map(([job, text, said, settings]) => ({ job, text, said, settings })),
  )("$job of $text", async ({ job, text, said, settings }) => {
    const { doubts } = await doubtsOf(job, text, settings);
    expect(doubts).toEqual(said ? [expect.stringContaining(said)] : []);
  });

  test("by a short search, however slow the machine", async () => {
    const slow =
      "PRE by : 1..90000 THEN IF !(aa, bb).(aa : 1..999 & bb : 1..999 => aa * bb > 0 - by) THEN nn := 1 END END";
    const text = counter("NAT", 0).replace("stay = skip", `go(by) = ${slow}`);
    expect(await doubtsOf("prove", text)).toEqual({
      verdict: "holds",
      doubts: [expect.stringContaining("may turn on MAXINT")],
    });
  });
});

test("a formatted machine is still so with the clauses that its invariant lacks", async () => {
  const format = (text) => formatSource({ file: "Even.mch", text }).text;
  const even = format(`MACHINE Even VARIABLES nn INVARIANT nn : 0..4 INITIALISATION nn := 0
    OPERATIONS up = PRE nn /= 4 THEN nn := nn + 2 END END`);
  const { additions } = await prove(await opened(even), { solver, strengthen: true, seconds: 120 });
  expect(additions[0].after).toContain("INVARIANT\n    nn : 0..4 &\n");
  expect(format(additions[0].after)).toBe(additions[0].after);
});
