import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { bm, files, json } from "./bm.js";

const dial = (name, operations, clauses = "CONSTANTS most PROPERTIES most = 3") =>
  `MACHINE ${name} ${clauses} VARIABLES nn INVARIANT nn : NATURAL INITIALISATION nn := 0 OPERATIONS ${operations} END`;
const TURN = "rr <-- Turn = PRE nn < most THEN nn := nn + 1 || rr := nn END";
const write = (path, ...rest) => files.write(`${path}.mch`, dial(path.split("/").at(-1), ...rest));

function writeAnswer(name, before = "", after = "") {
  const text = readFileSync(join(import.meta.dirname, `fixtures/answers/${name}.mch`), "utf8");
  files.write(`${name}.mch`, text.replace(before, after));
}

test("a difference is given as data, and as lines that the reference passes and the other fails", async () => {
  write("Dial", TURN);
  write("Slip", TURN.replace("rr := nn", "rr := nn mod 2"));
  const { status, comparisons } = await json("compare Dial.mch Slip.mch");
  const [{ difference }] = comparisons;
  expect(status).toBe(1);
  expect(comparisons).toMatchObject([{ machine: "Slip.mch", verdict: "fails" }]);
  expect(difference).toMatchObject({ call: "Turn", expected: "2", got: "0", shortest: true });
  expect(difference.trace.slice(2).map(({ results }) => results.rr)).toEqual(["0", "1"]);

  const lines = (await bm("compare Dial.mch Slip.mch")).stdout.match(/^ {2}.*/gm);
  files.write("dial.scenario", ["machine Dial.mch", "scenario found", ...lines].join("\n"));
  expect((await bm("test dial.scenario")).status).toBe(0);
  expect((await bm("test dial.scenario --machine Slip.mch")).status).toBe(1);
});

test("each machine of a folder gets its own verdict, and the worst is the whole's", async () => {
  write("Dial", TURN);
  files.write("answers/A.mch", "MACHINE A VARIABLES END");
  write("answers/B", `${TURN}; Reset = nn := 0`);
  write("answers/C", TURN.replace("nn + 1", "1 + nn"));
  const { status, comparisons } = await json("compare Dial.mch answers");
  expect(status).toBe(2);
  expect(comparisons.map(({ verdict, relation }) => relation ?? verdict)).toEqual([
    "invalid",
    "extends",
    "same",
  ]);
  expect((await bm("compare Dial.mch answers")).stdout).toMatch(/3 machines: 2 hold, 1 is invalid/);
  const { stderr } = await bm("compare Missing.mch answers");
  expect(stderr.match(/Missing.mch/g)).toHaveLength(1);
});

test("a machine that never answers does not stop the next", async () => {
  write("Dial", TURN);
  files.write("endless.ts", "for (;;);");
  const { comparisons } = await json("compare Dial.mch endless.ts Dial.mch --timeout 6");
  expect(comparisons).toMatchObject([
    { verdict: "undecided", cuts: [expect.stringMatching(/time limit/)] },
    { relation: "same" },
  ]);
});

test("--set is for each machine that has the constant, and a mistake if neither has", async () => {
  write("Dial", TURN);
  write("Fixed", TURN.replace("most", "2"), "");
  expect((await bm("compare Dial.mch Fixed.mch")).status).toBe(1);
  const { comparisons, diagnostics } = await json("compare Dial.mch Fixed.mch --set most=2");
  expect(comparisons).toMatchObject([{ relation: "same", overrides: { most: "2" } }]);
  expect(diagnostics).toMatchObject([{ severity: "warning" }]);
  expect((await bm("compare Dial.mch Fixed.mch --set least=2")).status).toBe(2);
});

test.each([
  ["--depth 2", /deeper than 2/],
  ["--max-states 2", /limit of 2 states/],
])("%s leaves it undecided, and says why", async (flag, reason) => {
  write("Dial", TURN);
  write("Other", TURN.replace("nn + 1", "1 + nn"));
  const { status, stdout } = await bm(`compare Dial.mch Other.mch ${flag}`);
  expect([status, stdout]).toEqual([3, expect.stringMatching(reason)]);
});

test("a clause that only one endless machine has is proved", async () => {
  const text = dial("Dial", "Turn = nn := nn + 1");
  files.write("Dial.mch", text);
  files.write("more/Dial.mch", text.replace("NATURAL", "NATURAL & nn > -3"));
  for (const pair of ["Dial.mch more/Dial.mch", "more/Dial.mch Dial.mch"])
    expect((await json(`compare ${pair}`)).comparisons).toMatchObject([
      { relation: "same", method: "proof" },
    ]);
});

test("an implementation and a module behave as the machine does", async () => {
  const fleet = join(import.meta.dirname, "../../../packages/machines/fleet");
  const others = [join(fleet, "refinement/Fleet_i.imp"), join(fleet, "src/index.ts")];
  const { comparisons } = await json("compare Fleet --set gridSize=2", ...others);
  expect(comparisons).toMatchObject([
    { relation: "same", states: 16 },
    { verdict: "holds", states: 16 },
  ]);
});

describe("--rename", () => {
  test("works out another person's names for Battleships", async () => {
    writeAnswer("Sea");
    const { comparisons } = await json("compare BattleshipsGame Sea.mch --rename --max-states 20");
    expect(comparisons[0].verdict).toBe("undecided");
    expect(comparisons[0].mapping).toMatchObject({
      operations: {
        Player1_DeployFleet: "setA",
        Player2_ShootsAt: "attackB",
        ShipsLeft: "remaining",
        ShotsTaken: "tally",
      },
      elements: {
        player1: "north",
        hit: "bang",
        too_many_ships: "crowded",
        player2_won: "south_leads_home",
      },
    });
  });

  test("shows a mistake under the mapping that fits best", async () => {
    writeAnswer("Climb", "97 |-> 75", "97 |-> 76");
    const { status, stdout } = await bm("compare SnakesLadders Climb.mch --rename");
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /Expected: down_a_snake, 75\nGot: +slid, 76[^]*Move += roll[^]*up_a_ladder += rose/,
    );
  });

  test("shows a renamed copy to be the same, however many states it has", async () => {
    const text = (ticked, up, read) =>
      dial(
        "Dial",
        `rr <-- ${read} = rr := nn; rr <-- ${up} = BEGIN nn := nn + 1 || rr := ${ticked} END`,
        "SETS RR = {aa, bb}",
      );
    files.write("Dial.mch", text("aa", "Up", "Read"));
    files.write("copy/Dial.mch", text("bb", "Read", "Up"));
    expect((await json("compare Dial.mch copy/Dial.mch --rename")).comparisons).toMatchObject([
      {
        relation: "same",
        method: "text",
        mapping: { operations: { Up: "Read", Read: "Up" }, elements: { aa: "bb", bb: "aa" } },
      },
    ]);
  });
});
