// The example triples, held against their verdicts, the games and the manual.

import { BattleshipsGame, Match } from "@b-machines/battleships";
import { pair, startTrace } from "@b-machines/kernel";
import { SnakesLadders } from "@b-machines/snakes-ladders";
import { execute, formatVerification, verify } from "@b-machines/tools/hoare";
import { z3 } from "@b-machines/tools/node";
import { expect, test } from "vitest";
import { filesUnder, read } from "../test/workspace.js";

const example = (name) => ({ file: name, text: read(`examples/hoare/${name}.hoare`) });
const examplesIn = (folder) =>
  filesUnder(`examples/hoare/${folder}`)
    .filter((path) => path.endsWith(".hoare"))
    .map((path) => path.slice("examples/hoare/".length, -".hoare".length));
const verified = (source, options) => verify(source, { solver: z3, ...options });

test.each([...examplesIn("row-scan"), ...examplesIn("textbook")])(
  "%s holds, and so does its outline as a file",
  async (name) => {
    const verification = await verified(example(name));
    expect(verification.verdict).toBe("holds");
    const [outline] = formatVerification(verification).split("\n\n");
    expect(await verified({ file: "outline", text: outline })).toMatchObject({
      verdict: "holds",
      correctness: verification.correctness,
    });
  },
);

test.each(examplesIn("false"))("%s is false", async (name) => {
  expect(await verified(example(name))).toMatchObject({
    verdict: "fails",
    diagnostics: [{ code: "false-triple" }],
  });
});

const withoutInvariant = (text) => text.replace(/^\[.*\]\n(?=WHILE)/m, "");

/** Each with a change that makes it go wrong by one. */
const WITH_QUANTITIES = [
  ["factorial", "WHILE i < n", "WHILE i < n - 1"],
  ["factorial-down", "WHILE i > 0", "WHILE i > 2"],
  ["euclid-by-subtraction", "m := a;", "m := a + 1;"],
  ["euclid-by-mod", "WHILE n > 0", "WHILE n > 1"],
  ["fibonacci", "WHILE i < n", "WHILE i <= n"],
  ["power", "i := 0", "i := 1"],
  ["array-sum", "WHILE i < n", "WHILE i <= n"],
  ["array-product", "i := 0", "i := 1"],
  ["sum-of-squares", "WHILE i < n", "WHILE i <= n"],
];

test.each(WITH_QUANTITIES)("the invariant of %s is found", async (name) => {
  const { file, text } = example(`textbook/${name}`);
  expect(await verified({ file, text: withoutInvariant(text) })).toMatchObject({
    verdict: "holds",
    invariants: [{ found: true }],
  });
});

test.each(WITH_QUANTITIES)("%s with %j as %j fails in a run", async (name, right, wrong) => {
  const { file, text } = example(`textbook/${name}`);
  const source = { file, text: text.replace(right, wrong) };
  const { verdict, counterexample } = await verified(source);
  expect(verdict).toBe("fails");
  expect(await execute(source, counterexample.start)).toMatchObject({
    meetsPrecondition: true,
    meetsPostcondition: false,
  });
});

test("the manual's factorial is the example", () => {
  expect(read("docs/hoare.md")).toContain(example("textbook/factorial").text);
});

test("the scan's invariant is found", async () => {
  const { invariants } = await verified(example("row-scan/no-invariant"));
  expect(invariants).toEqual([{ line: 4, invariant: "x <= 10 && y <= 10", found: true }]);
});

test.each([
  ["x < 10 ||", "x < 9 ||"],
  ["|| y < 10", "|| y <= 10"],
  ["x < 10 || y < 10", "x < 10 && y < 10"],
  ["IF x < 10", "IF x <= 10"],
  ["IF x < 10", "IF true"],
  ["y := y + 1", "y := y + 2"],
  ["x := x + 1", "y := y + 1"],
  ["; y := y + 1", ""],
])("the scan with %j as %j is not proved", async (right, wrong) => {
  const { file, text } = example("row-scan/terminates");
  expect(text).toContain(right);
  expect((await verified({ file, text: text.replace(right, wrong) })).verdict).toBe("fails");
});

test("the scan opponent shoots at the squares on which P stands, in order", async () => {
  const { steps } = await execute(example("row-scan/scan"));
  const stops = steps
    .filter(({ kind }) => kind === "WHILE")
    .map(({ values }) => `${values.x},${values.y}`);

  let match = Match.from(startTrace(BattleshipsGame), { opponent: "scan", seed: 1 }).place([
    pair(8, 10),
    pair(9, 10),
    pair(10, 10),
  ]);
  // One square over and over cannot sink three ships.
  while (match.phase === "shooting") match = match.shoot(pair(1, 1));
  const shots = match.view.shots
    .filter(({ by }) => by === "player2")
    .map(({ target }) => `${target.first},${target.second}`);
  expect(shots).toHaveLength(100);
  expect(stops).toEqual(shots);
});

const SQUARES = Array.from({ length: 100 }, (_, index) => index + 1);
const THROWS = [1, 2, 3, 4, 5, 6];
const PAIRS = THROWS.flatMap((one) => THROWS.map((other) => [one, other]));

/** Where the machine's token ends. Move reads only the position, so a square on which no game rests will do too. */
function positionAfter(square, ...throws) {
  const { setup, state: initial } = startTrace(SnakesLadders);
  const start = setup.stateOf({ ...setup.variablesOf(initial), position: square });
  const moved = (state, dice) => setup.call(state, "Move", { dice }).choices[0].state;
  return throws.reduce(moved, start).position;
}

const isTrueIn = async (formula, state) =>
  (
    await execute(
      { file: "formula", text: `skip [true || square + d1 + d2 = 0] [${formula}]` },
      state,
    )
  ).meetsPostcondition;

const spaced = (text) => text.replace(/\s+/g, " ").trim();
const PAGE = read("docs/two-throws.md");
const [PROGRAM, ONE_MOVE, BETWEEN, TWO_MOVES, WINNING] = [
  ...PAGE.matchAll(/```text\n([^`]*)```/g),
].map(([, text]) => spaced(text));

test("one move is the machine's Move, for every square and throw", async () => {
  for (const square of SQUARES)
    for (const d of THROWS) {
      const { end } = await execute(example("one-move"), { square, d });
      expect(Number(end.square), `${square}, ${d}`).toBe(positionAfter(square, d));
    }
});

test("the page on two throws has the examples' program and the tool's answers", async () => {
  const [one, two] = await Promise.all(
    ["one-move", "two-throws"].map((name) => verified(example(name), { wp: true })),
  );
  expect(spaced(example("one-move").text)).toContain(PROGRAM);
  expect([one.weakestPrecondition, two.weakestPrecondition]).toEqual([ONE_MOVE, TWO_MOVES]);
  const between = two.outline[two.outline.findIndex(({ text }) => text === "END;") + 1];
  expect(between.text).toBe(`1 <= d1 <= 6 && ${BETWEEN}`);
  expect(spaced(example("winning-squares").text)).toContain(
    `[(${WINNING}) <=> exists d1, d2. ${TWO_MOVES}]`,
  );
  expect((await verified(example("winning-squares"))).verdict).toBe("holds");
});

test("the answers on two throws agree with the machine, for every square and pair of throws", async () => {
  for (const square of SQUARES) {
    const wins = PAIRS.map((throws) => positionAfter(square, ...throws) === 100);
    const claimed = await Promise.all(
      PAIRS.map(([d1, d2]) => isTrueIn(TWO_MOVES, { square, d1, d2 })),
    );
    expect(claimed, `from ${square}`).toEqual(wins);
    expect(await isTrueIn(WINNING, { square }), `from ${square}`).toBe(wins.includes(true));
  }
});

test("each way to win on the page is a case of the answer, with a true example", async () => {
  const rows = [...PAGE.matchAll(/^\| `(.*)`.*From (\d+), throw (\d) and (\d)/gm)];
  expect(rows).toHaveLength(TWO_MOVES.split("||").length);
  for (const [, formula, square, d1, d2] of rows) {
    expect(TWO_MOVES).toContain(formula);
    expect(await isTrueIn(formula, { square, d1, d2 }), formula).toBe(true);
  }
});

test.each(["row-scan/invariant", "row-scan/scan"])(
  "the manual's answer for %s is the tool's",
  async (name) => {
    expect(read("docs/row-scan.md")).toContain(
      `\`\`\`text\n${formatVerification(await verified(example(name)))}\`\`\``,
    );
  },
);
