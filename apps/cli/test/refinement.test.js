import { beforeEach, expect, test } from "vitest";
import { bm, files, json, jsonLines } from "./bm.js";

const COUNTER = `MACHINE Counter VARIABLES count INVARIANT count : 0..2 INITIALISATION count := 0
  OPERATIONS Up = PRE count < 2 THEN count := count + 1 END; out <-- Read = out := count END`;
const COUNTER_I = `IMPLEMENTATION Counter_i REFINES Counter CONCRETE_VARIABLES room
  INVARIANT room : 0..2 & count = 2 - room INITIALISATION room := 2
  OPERATIONS Up = room := room - 1; out <-- Read = out := 2 - room END`;
const WRONG = COUNTER_I.replace("out := 2 - room", "out := room mod 2");

beforeEach(() => {
  files.write("Counter.mch", COUNTER);
  files.write("Main.mch", "MACHINE Main OPERATIONS out <-- Peek = out :: 0..2 END");
  files.write(
    "Main_i.imp",
    "IMPLEMENTATION Main_i REFINES Main IMPORTS Counter OPERATIONS out <-- Peek = out <-- Read END",
  );
});

const machinesIn = ({ obligations }) => [...new Set(obligations.map(({ machine }) => machine))];

test("a proof says which machines have no implementation yet", async () => {
  const proof = await json("prove Main_i.imp");
  expect(proof).toMatchObject({ verdict: "holds", unimplemented: ["Counter"] });
  expect(proof.implementations).toEqual({ Main: "Main_i" });
  expect((await bm("prove Main_i.imp")).stdout).toContain("No implementation yet: Counter.");
});

test.each(["Counter_i.imp", "refinement/Counter_i.imp", "lib/Counter_i.imp"])(
  "a proof takes in the implementation in %s, and each machine once",
  async (file) => {
    files.write("lib/Unused.imp", "IMPLEMENTATION Unused REFINES");
    files.write(file, COUNTER_I);
    const lib = file.startsWith("refinement") ? "" : "--lib lib --lib .";
    const proof = await json(`prove Main_i.imp ${lib}`);
    expect(proof).toMatchObject({ verdict: "holds", unimplemented: [] });
    expect(machinesIn(proof).toSorted()).toEqual(["Counter", "Counter_i", "Main", "Main_i"]);
    expect(proof.obligations.filter(({ name }) => /^Counter\.PROPERTIES/.test(name))).toHaveLength(
      1,
    );
  },
);

test("a wrong implementation below fails the development, unless it is left out", async () => {
  files.write("Counter_i.imp", WRONG);
  expect((await json("prove Main_i.imp")).verdict).toBe("fails");
  expect((await json("prove Main.mch --development")).verdict).toBe("fails");
  expect((await json("prove Main_i.imp --no-development")).verdict).toBe("holds");
  expect(machinesIn(await json("prove Main.mch"))).toEqual(["Main"]);
});

test("of several implementations, only the one with the usual name is used", async () => {
  files.write("Slow.imp", WRONG.replace("Counter_i", "Slow"));
  files.write("Fast.imp", COUNTER_I.replace("Counter_i", "Fast"));
  const unsure = await json("prove Main_i.imp");
  expect(unsure.unimplemented).toEqual(["Counter"]);
  expect(unsure.diagnostics).toMatchObject([{ code: "several-implementations" }]);
  files.write("Counter_i.imp", COUNTER_I);
  expect(await json("prove Main_i.imp")).toMatchObject({ verdict: "holds", diagnostics: [] });
});

test("an implementation below that has an error, or needs its importer, is refused", async () => {
  files.write("Counter_i.imp", COUNTER_I.replace("room := 2", "rom := 2"));
  const { verdict, diagnostics } = await json("prove Main_i.imp");
  expect([verdict, diagnostics[0].file]).toEqual(["invalid", "Counter_i.imp"]);
  files.write("Counter_i.imp", COUNTER_I.replace("CONCRETE", "IMPORTS Main CONCRETE"));
  expect((await json("prove Main_i.imp")).diagnostics).toMatchObject([
    { code: "cycle", message: expect.stringContaining("Main -> Counter -> Main") },
  ]);
});

test("an implementation of another machine of the same name is refused", async () => {
  files.write("lib/Counter.mch", COUNTER.replace("count < 2", "count < 1"));
  files.write("lib/Counter_i.imp", COUNTER_I);
  const { diagnostics } = await json("prove Main_i.imp --lib lib");
  expect(diagnostics).toMatchObject([{ code: "duplicate-name" }]);
});

test("a fault has both levels, and its trace opens in the animator", async () => {
  files.write("Counter_i.imp", WRONG);
  const { fault } = await json("check Counter_i.imp --save fault.prob2trace");
  const levels = [
    { machine: "Counter_i", state: { room: "0" } },
    { machine: "Counter", state: { count: "2" } },
  ];
  const mismatch = {
    abstraction: "Counter",
    concrete: { out: "0", room: "0" },
    allowed: [{ out: "2", count: "2" }],
    complete: true,
  };
  expect(fault).toMatchObject({ kind: "refinement", call: "Read", levels, mismatch });
  const resumed = await bm("animate Counter_i.imp --resume fault.prob2trace --json", [
    "state",
    "Read",
  ]);
  expect(jsonLines(resumed.stdout)).toMatchObject([
    { levels },
    { mismatch, error: { code: "refinement" } },
  ]);
});

test("a constant that is set replaces its value, in a search and in an export", async () => {
  files.write(
    "Sized.mch",
    "MACHINE Sized CONSTANTS most PROPERTIES most : NAT1 OPERATIONS out <-- Any = out :: 1..most END",
  );
  files.write(
    "Sized_i.imp",
    "IMPLEMENTATION Sized_i REFINES Sized VALUES most = 2 + 3 OPERATIONS out <-- Any = out := 4 END",
  );
  for (const command of ["check", "prove"]) {
    expect((await json(`${command} Sized_i.imp`)).verdict).toBe("holds");
    expect((await json(`${command} Sized_i.imp --set most=3`)).verdict).toBe("fails");
  }
  await bm("export Sized_i.imp out --set most=7");
  expect(files.read("out/Sized_i.imp")).toContain("VALUES most = 7 OPERATIONS");
});

test("a constant that is set replaces its definition too", async () => {
  files.write("Fixed.mch", "MACHINE Fixed CONSTANTS most PROPERTIES most = 3 END");
  files.write("Fixed_i.imp", "IMPLEMENTATION Fixed_i REFINES Fixed VALUES most = 3 END");
  expect((await json("check Fixed_i.imp --no-deadlock --set most=4")).verdict).toBe("holds");
  expect((await json("prove Fixed_i.imp --set most=4")).verdict).toBe("holds");
});

test("a machine that is strengthened is not proved again as it was written", async () => {
  const twins = `MACHINE Counter VARIABLES count, twin INVARIANT count : 0..2 & twin : 0..2 INITIALISATION count, twin := 0, 0
    OPERATIONS Up = PRE count < 2 THEN count, twin := count + 1, twin + 1 END; out <-- Read = out := count END`;
  files.write("Counter.mch", twins);
  files.write("Counter_i.imp", COUNTER_I);
  expect((await json("prove Main_i.imp")).verdict).toBe("fails");
  expect((await json("prove Main_i.imp --strengthen")).verdict).toBe("holds");
});

test("an implementation whose header has a mistake is not passed over", async () => {
  files.write("Counter_i.imp", COUNTER_I.replace("REFINES", "REFINE"));
  const { verdict, diagnostics } = await json("prove Main_i.imp");
  expect([verdict, diagnostics[0].file]).toEqual(["invalid", "Counter_i.imp"]);
});

test("a development is not proved if code below changes a machine that is seen", async () => {
  files.write("Idle.mch", "MACHINE Idle OPERATIONS Wait = skip END");
  files.write(
    "Idle_i.imp",
    "IMPLEMENTATION Idle_i REFINES Idle IMPORTS Counter OPERATIONS Wait = skip END",
  );
  files.write(
    "Main_i.imp",
    files.read("Main_i.imp").replace("IMPORTS Counter", "SEES Counter IMPORTS Idle"),
  );
  expect((await json("prove Main_i.imp")).diagnostics).toMatchObject([
    { file: "Idle_i.imp", message: expect.stringContaining("Idle can change Counter") },
  ]);
});

test("the table shows where two long values differ", async () => {
  const text = (header, last) =>
    `${header} INITIALISATION row := (1..20) * {FALSE} OPERATIONS Set = row(${last}) := TRUE END`;
  files.write(
    "Row.mch",
    text("MACHINE Row CONCRETE_VARIABLES row INVARIANT row : 1..20 --> BOOL", 20),
  );
  files.write("Row_i.imp", text("IMPLEMENTATION Row_i REFINES Row", 19));
  expect((await bm("check Row_i.imp")).stdout).toMatch(/after .*\(19\|->TRUE\).*\(20\|->TRUE\)/);
});

test("the diagram shows REFINES and IMPORTS", async () => {
  const { graph } = await json("graph Main_i.imp --format mermaid");
  expect(graph.match(/"[A-Z]+"/g)).toEqual(['"REFINES"', '"IMPORTS"']);
});
