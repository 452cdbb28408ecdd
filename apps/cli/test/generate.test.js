import { describe, expect, test } from "vitest";
import { bm, files } from "./bm.js";

const json = async (args) => JSON.parse((await bm(`${args} --json`)).stdout);
const LAMP = `MACHINE Lamp SETS ROOM VARIABLES lit, level INVARIANT lit <: ROOM & level : NAT
  INITIALISATION lit := {} || level :: NAT OPERATIONS Switch = lit :: POW(ROOM) END`;

test("what is generated runs where nothing is installed, with the sizes that it was given", async () => {
  files.write("b/Lamp.mch", LAMP);
  expect(await json("generate b/Lamp.mch out --maxint 2 --set-size 3")).toMatchObject({
    verdict: "holds",
    files: [expect.stringMatching(/^out.Lamp\.ts$/)],
  });
  expect(await json("check out/Lamp.ts")).toMatchObject({ verdict: "holds", states: 3 * 8 });
});

test("a built-in machine's parts are imported from their packages", async () => {
  expect((await json("generate Player out")).files).toHaveLength(1);
  expect(files.read("out/Player.ts")).toContain('import { Fleet } from "@b-machines/fleet";');
  expect(await json("check out/Player.ts --set gridSize=1 --depth 2")).toMatchObject({ states: 5 });
  expect(await json("generate Player other --set gridSize=3")).toMatchObject({
    verdict: "invalid",
    diagnostics: [{ code: "unsupported", message: expect.stringContaining("Grid is imported") }],
  });
});

test("what cannot be generated is refused at its place, and nothing is written", async () => {
  files.write("Lamp.mch", LAMP);
  expect(await json("generate Lamp.mch out")).toMatchObject({
    verdict: "invalid",
    diagnostics: [{ code: "unsupported", file: "Lamp.mch", line: 2, column: 40 }],
  });
  expect(files.list()).toEqual(["Lamp.mch"]);
});

test("an edited module is replaced only with --force", async () => {
  files.write("out/Grid.ts", "// Mine.");
  expect(await json("generate Grid out")).toMatchObject({ diagnostics: [{ code: "file-exists" }] });
  expect(files.read("out/Grid.ts")).toBe("// Mine.");
  await bm("generate Grid out --force");
  expect(files.read("out/Grid.ts")).toContain('machine("Grid")');
});

describe("an implementation", () => {
  const TALLY = `MACHINE Tally VARIABLES count INVARIANT count : 0..3 INITIALISATION count := 0
    OPERATIONS Add = PRE count < 3 THEN count := count + 1 END END`;
  const implementation = (step) => `IMPLEMENTATION Tally_i REFINES Tally CONCRETE_VARIABLES count
    INVARIANT count : 0..3 INITIALISATION count := 0 OPERATIONS Add = count := count + ${step} END`;

  test("is proved, and becomes a class for each machine", async () => {
    files.write("Tally.mch", TALLY);
    files.write("Door.mch", "MACHINE Door EXTENDS Tally END");
    files.write("Door_i.imp", "IMPLEMENTATION Door_i REFINES Door EXTENDS Tally END");
    expect((await bm("generate Door_i.imp first --no-cache")).stdout).toMatch(
      /from the specification: Tally\.\nThe development is proved/,
    );
    files.write("Tally_i.imp", implementation(1));
    expect(await json("generate Door_i.imp out --no-cache")).toMatchObject({
      verdict: "holds",
      diagnostics: [],
      proved: true,
      fromSpecification: [],
      files: [expect.stringMatching(/^out.Tally\.ts$/), expect.stringMatching(/^out.Door\.ts$/)],
    });
    expect(files.read("out/Door.ts")).toMatch(/The development was proved[^]*export class Door/);
  });

  test("leaves a machine that chooses to be written by hand, and says what rests on that", async () => {
    files.write("Sensor.mch", "MACHINE Sensor OPERATIONS value <-- Read = value :: 0..100 END");
    files.write("Door.mch", "MACHINE Door EXTENDS Sensor END");
    files.write("Door_i.imp", "IMPLEMENTATION Door_i REFINES Door EXTENDS Sensor END");
    expect((await bm("generate Door_i.imp out --no-cache")).stdout).toMatch(
      /Sensor is only an interface.*line 1 of Sensor\.mch.*\n.*is proved.*\nThat rests on your code.*: Sensor\./,
    );
    expect(await json("generate Door_i.imp out --no-cache")).toMatchObject({
      proved: true,
      fromSpecification: [],
      byHand: ["Sensor"],
    });
    expect(files.read("out/Door.ts")).toContain("That rests on code that is written by hand");
  });

  test("that is wrong is still written, with a warning in the file too", async () => {
    files.write("Tally.mch", TALLY);
    files.write("Tally_i.imp", implementation(2));
    expect(await json("generate Tally_i.imp out --no-cache")).toMatchObject({
      verdict: "holds",
      proved: false,
      diagnostics: [{ code: "not-proved", severity: "warning" }],
    });
    expect(files.read("out/Tally.ts")).toContain("The development was NOT proved");
  });

  test("is needed: a refinement is refused", async () => {
    files.write("Tally.mch", TALLY);
    files.write(
      "Tally_r.ref",
      implementation(1).replace("IMPLEMENTATION Tally_i", "REFINEMENT Tally_r"),
    );
    expect(await json("generate Tally_r.ref out")).toMatchObject({
      verdict: "invalid",
      diagnostics: [{ code: "unsupported", message: expect.stringContaining("an IMPLEMENTATION") }],
    });
    expect(files.list()).not.toContain("out");
  });
});
