import { expect, test } from "vitest";
import { bm, files, json } from "./bm.js";

const JAR = `MACHINE Jar VARIABLES sweets INVARIANT sweets : 0..2 INITIALISATION sweets := 2
  OPERATIONS Eat(count) = PRE count : {1} THEN sweets := sweets - count END END`;

test("a refuted obligation has its place, its state and the way there", async () => {
  files.write("Jar.mch", JAR);
  const { status, diagnostics, obligations } = await json("prove Jar.mch");
  expect({ status, diagnostics }).toMatchObject({
    status: 1,
    diagnostics: [{ code: "invariant", file: "Jar.mch", line: 1 }],
  });
  expect(obligations.at(-1)).toMatchObject({
    name: "Jar.Eat keeps sweets : 0 .. 2",
    verdict: "refuted",
    counterexample: { state: { sweets: "0" }, arguments: { count: "1" }, reachable: true },
  });
  expect((await bm("prove Jar.mch")).stdout).toContain("reachable, by Eat(1); Eat(1).");
});

test("another board is proved for its own constants", async () => {
  files.write("board.csv", "lastSquare,35\n20,5\n8,22\n");
  expect(await json("prove SnakesLadders --board board.csv")).toMatchObject({
    status: 0,
    verdict: "holds",
    overrides: { snakes: "{(20|->5)}" },
  });
});

test("--show refuses a name that no obligation has", async () => {
  expect(await json("prove Grid --show nothing")).toMatchObject({
    status: 2,
    diagnostics: [{ code: "usage" }],
  });
});

test.each([
  [0, "holds", "[x = 1] x := x + 1 [x = 2]", "proved"],
  [1, "fails", "[x = 1] x := x + 1 [x = 3]", "refuted"],
  [3, "undecided", "[x > 0 & y > 0 & z > 0] skip [x*x*x + y*y*y /= z*z*z]", "undecided"],
])("hoare exits with %i for %s", async (status, verdict, text, condition) => {
  files.write("t.hoare", text);
  expect(await json("hoare t.hoare --effort 2000")).toMatchObject({
    status,
    verdict,
    conditions: [{ name: "the postcondition follows", verdict: condition }],
  });
});

test("a triple saved as UTF-16 with CRLF gives the same proof", async () => {
  const text = "[x ≥ 0] // start\nx := x + 1\n[x > 0]\n";
  files.write("plain.hoare", text);
  files.write("wide.hoare", Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"));
  expect(await bm("hoare wide.hoare")).toEqual({ ...(await bm("hoare plain.hoare")), status: 0 });
});

test("an ill-formed triple is refused at its place", async () => {
  files.write("t.hoare", "[true]\nx = 1\n[true]");
  expect(await json("hoare t.hoare")).toMatchObject({
    status: 2,
    diagnostics: [{ code: "syntax", file: "t.hoare", line: 2, column: 3 }],
  });
});

test("--strengthen gives its clauses as JSON, and leaves the file alone", async () => {
  const text = `MACHINE Even VARIABLES nn INVARIANT nn : NATURAL & nn /= 7 INITIALISATION nn := 0
    OPERATIONS Up = nn := nn + 2 END`;
  files.write("Even.mch", text);
  const { status, clauses, additions } = await json("prove Even.mch --strengthen --timeout 120");
  expect({ status, additions }).toMatchObject({
    status: 0,
    additions: [{ machine: "Even", clauses }],
  });
  expect(files.read("Even.mch")).toBe(text);
  files.write("Even.mch", text.replace("nn /= 7", ["nn /= 7", ...clauses].join(" & ")));
  expect((await json("prove Even.mch")).verdict).toBe("holds");
});

test.each([1, 3])(
  "with %i at once, a hopeless obligation is given up and the next is proved",
  async (workers) => {
    files.write(
      "Cubes.mch",
      `MACHINE Cubes CONSTANTS xx, yy, zz PROPERTIES xx : NATURAL1 & yy : NATURAL1 & zz : NATURAL1
    ASSERTIONS xx * xx * xx + yy * yy * yy /= zz * zz * zz; xx + yy > 1 END`,
    );
    const { obligations } = await json(
      `prove Cubes.mch --effort 2000000000 --timeout 5 --workers ${workers}`,
    );
    expect(obligations.slice(-2)).toMatchObject([
      { verdict: "undecided", reason: expect.stringContaining("given up after 5 s") },
      { verdict: "proved" },
    ]);
  },
);
