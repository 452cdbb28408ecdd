import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BattleshipsGame } from "@b-machines/battleships-game";
import { ClassicBattleships } from "@b-machines/classic-battleships";
import { Fleet } from "@b-machines/fleet";
import { parseValue, startTrace } from "@b-machines/kernel";
import { Player } from "@b-machines/player";
import { Race } from "@b-machines/race";
import { SnakesLadders } from "@b-machines/snakes-ladders";
import { animateCall, parseCall } from "@b-machines/tools/explorer";
import { describe, expect, test } from "vitest";
import { bm, exported, modelCheck, prob } from "./prob.js";
import { SMALL_BATTLESHIPS, SMALL_BOARD } from "../test/small.js";
import { refinementFolderOf } from "../test/generated-classes.js";
import { ROOT } from "../test/workspace.js";
import { replayMachine } from "./replay.js";

const NO_FAULT = { status: 0, output: expect.stringContaining("ALL nodes visited") };
const VIOLATED = { status: 1, output: expect.stringContaining("invariant_violation") };

test.each([
  "Grid",
  "Fleet",
  "Player",
  "BattleshipsGame",
  "Board",
  "SnakesLadders",
  "BattleshipsPlay",
  "Race",
  "ClassicBattleships",
])("ProB loads and initialises %s with its default settings", (machine) => {
  const { status, output } = prob(exported(machine), machine, "-init");
  expect([status, output]).toEqual([0, expect.not.stringMatching(/warning|error/i)]);
});

describe("the implementations", () => {
  test.each(["Fleet", "SnakesLadders"])("%s_i is loaded and initialised", (name) => {
    const folder = exported(join(refinementFolderOf(name), `${name}_i.imp`));
    const { status, output } = prob(folder, `${name}_i.imp`, "-init");
    expect([status, output]).toEqual([0, expect.not.stringMatching(/warning|error/i)]);
  });

  // ProB runs an implementation without its machine's preconditions, so it can search only one that has none.
  test("RowScan_i has no fault", () => {
    const folder = exported(join(ROOT, "examples/hoare/row-scan/RowScan_i.imp"));
    expect(modelCheck(folder, "RowScan_i.imp")).toEqual(NO_FAULT);
  });
});

const ENQUIRIES = ["LocationOfShips", "ShipsLeft", "ShotsTaken"]
  .flatMap((enquiry) => [`${enquiry}(player1)`, `${enquiry}(player2)`])
  .concat("GameOver");

/** A whole game in which both players make every mistake. */
function battleships(winner) {
  const both = (call) => [`Player1_${call}`, `Player2_${call}`];
  const round = (target) =>
    [1, 2].flatMap((player) => [
      `Player${3 - player}_ShootsAt(1|->6)`,
      `Player${player}_ShootsAt(11|->1)`,
      `Player${player}_ShootsAt(${player === winner ? target : "1|->6"})`,
    ]);
  return [
    ...ENQUIRIES,
    ...["{1|->1}", "{1|->1,2|->2,3|->3,4|->4}", "{0|->1,2|->2,3|->3}"].flatMap((ships) =>
      both(`DeployFleet(${ships})`),
    ),
    ...both("ShootsAt(1|->1)"),
    ...[winner, 3 - winner].map((player) => `Player${player}_DeployFleet({1|->6,6|->8,8|->3})`),
    ...both("DeployFleet({})"),
    ...["4|->4", "8|->3", "8|->3", "1|->6", "6|->8"].flatMap(round),
    ...both("ShootsAt(1|->1)"),
    ...ENQUIRIES,
  ];
}

/** The same for long ships. The loser fires at one square again and again. */
function classic(winner) {
  const legal = {
    carrier: "11 21 31 41 51",
    battleship: "12 22 32 42",
    cruiser: "13 23 33",
    submarine: "97 98 99",
    destroyer: "14 24",
  };
  const maplet = ([column, row]) => `${column}|->${row}`;
  const fleet = (changes) =>
    `{${Object.entries({ ...legal, ...changes }).flatMap(([ship, squares]) => (squares.match(/\d\d/g) ?? []).map((each) => `${ship}|->(${maplet(each)})`))}}`;
  const both = (call) => [`Player1_${call}`, `Player2_${call}`];
  // Each wins with a different ship, so that between them every sinking is reported.
  const targets = Object.values(legal).join(" ").split(" ").map(maplet);
  const sunkLast = (player) => (player === winner ? targets : targets.toReversed());
  return [
    ...both("ShootsAt(1|->1)"),
    ...["", "14", "04 14", "55 66", "13 14"].flatMap((destroyer) =>
      both(`DeployFleet(${fleet({ destroyer })})`),
    ),
    ...[fleet(), "{}"].flatMap((ships) => both(`DeployFleet(${ships})`)),
    ...ENQUIRIES,
    "Player2_ShootsAt(1|->1)",
    "Player1_ShootsAt(0|->0)",
    "Player1_ShootsAt(7|->7)",
    "Player1_ShootsAt(7|->7)",
    "Player2_ShootsAt(0|->0)",
    "Player2_ShootsAt(7|->7)",
    ...targets.flatMap((_, index) =>
      [1, 2].map(
        (player) =>
          `Player${player}_ShootsAt(${player !== winner && index === 16 ? "7|->7" : sunkLast(player)[index]})`,
      ),
    ),
    ...both("ShootsAt(1|->1)"),
    ...ENQUIRIES,
  ];
}

const throwsOf = (throws) => [...throws].map((dice) => `Throw(${dice})`);
const moves = (throws) => [...throws].map((dice) => `Move(${dice})`);
const LOOK = ["GameStatistics", "VisitedSquares"];
const GAMES = [
  [Fleet, {}, ["Place({1|->6,6|->8})", "Sink(6|->8)"]],
  [Player, {}, ["Deploy({1|->6,6|->8})", "Fire", "Sink(6|->8)"]],
  [BattleshipsGame, {}, battleships(1)],
  [BattleshipsGame, {}, battleships(2)],
  [
    SnakesLadders,
    {},
    [...LOOK, ...moves("663"), ...LOOK, "NewGame", ...moves("26664211"), ...LOOK],
  ],
  [SnakesLadders, SMALL_BOARD, [...moves("2251"), ...LOOK]],
  [
    Race,
    { numberOfPlayers: "4" },
    [
      "Winner",
      ...throwsOf("6621" + "6641" + "3161" + "1161" + "1161" + "1131" + "1111"),
      "PositionOf(3)",
      "Winner",
    ],
  ],
  [ClassicBattleships, {}, classic(1)],
  [ClassicBattleships, {}, classic(2)],
].map(([machine, constants, calls]) => {
  const overrides = Object.entries(constants).map(([name, value]) => [name, parseValue(value)]);
  const trace = calls.reduce(
    (sofar, call) => animateCall(sofar, parseCall(machine, call)).trace,
    startTrace(machine, Object.fromEntries(overrides)),
  );
  return { name: machine.name, machine, constants, calls, trace };
});

function replay({ name, constants, trace }, change = (text) => text) {
  const folder = exported(name, constants);
  writeFileSync(join(folder, "Replay.mch"), change(replayMachine(trace)));
  return modelCheck(folder, "Replay");
}

describe("games of the TypeScript machines", () => {
  test.each([Fleet, Player, BattleshipsGame, SnakesLadders, Race, ClassicBattleships])(
    "cover every report of every operation of $name",
    (machine) => {
      const steps = GAMES.filter((game) => game.machine === machine).flatMap(({ trace }) =>
        trace.steps(),
      );
      for (const { name, outputs } of machine.declarations.operations) {
        const reports = outputs.find((output) => output.name === "report")?.type.elements;
        const seen = steps
          .filter(({ operation }) => operation === name)
          .map((step) => step.outputs.report);
        expect(new Set(seen), name).toEqual(new Set(reports ?? [undefined]));
      }
    },
  );

  test.each(GAMES)("have the same outputs and states in ProB: $name (%#)", (game) => {
    expect(game.trace.length).toBe(game.calls.length);
    expect(replay(game)).toEqual(NO_FAULT);
  });

  test.each([
    ["report", "= hit &", "= miss &"],
    ["state", "p2.shots = 5", "p2.shots = 6"],
  ])("fail in ProB with a wrong %s", (_, right, wrong) => {
    expect(replay(GAMES[3], (text) => text.replace(right, wrong))).toEqual(VIOLATED);
  });
});

describe("the small instances", () => {
  test.each([
    ["BattleshipsSmall", SMALL_BATTLESHIPS],
    ["SnakesLaddersSmall", SMALL_BOARD],
  ])("%s has no fault, and as many states and transitions as bm counts", (machine, constants) => {
    const folder = exported(machine, constants);
    const result = modelCheck(folder, machine);
    expect(result).toEqual(NO_FAULT);
    const count = (what) => Number(new RegExp(`${what}: (\\d+)`).exec(result.output)[1]);
    // ProB also counts the state with only constants, and the steps that set up and initialise.
    expect(JSON.parse(bm(["check", join(folder, `${machine}.mch`), "--json"]))).toMatchObject({
      verdict: "holds",
      states: count("States analysed") - 1,
      transitions: count("Transitions fired") - 2,
    });
  });

  test("show a fault that is planted in the game below", () => {
    const folder = exported("BattleshipsSmall", SMALL_BATTLESHIPS);
    const file = join(folder, "BattleshipsGame.mch");
    writeFileSync(file, readFileSync(file, "utf8").replace("turn := player2 ||", ""));
    expect(modelCheck(folder, "BattleshipsSmall")).toEqual(VIOLATED);
  });
});

test("a person can deploy any fleet by clicking, and shoot at the last square", () => {
  const folder = exported("BattleshipsPlay", { myFleet: "{1|->1,1|->2,10|->10}" });
  const goal = "p1.afloat = {1|->1,1|->2,10|->10} & p2.afloat = {1|->1,1|->2} & p1.shots = 1";
  const { output } = prob(folder, "BattleshipsPlay", "-model_check", "-bf", "-goal", goal);
  expect(output).toMatch(/goal_found[^]*Player1_Chooses\(mine\)[^]*Shoot\(\(?10\|->10/);
});
