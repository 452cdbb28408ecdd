import { expect, test } from "vitest";
import { bm, bmProcess } from "./bm.js";

test("--help lists the commands, by what one wants to do", () => {
  expect(bmProcess("--help")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Play:\n {2}play[^]*^Prove it:\n {2}prove/m),
  });
});

test.each(["help", "help check", "check --help", "--version"])("bm %s succeeds", (args) => {
  expect(bmProcess(args)).toMatchObject({ status: 0, stderr: "" });
});

test("--help fits 80 columns", () => {
  expect(bmProcess("--help").stdout).not.toMatch(/.{81}/);
});

test("the verdict is the exit code of the process", () => {
  expect(bmProcess("paly")).toMatchObject({ status: 2, stdout: "" });
});

test.each([
  ["", "give a command"],
  ["paly", "Did you mean play?"],
  ["help chek", "Did you mean check?"],
  ["hoare Lift.mch", "run bm prove Lift.mch"],
  ["prove scan.hoare", "run bm hoare scan.hoare"],
  ["hoare Lift_r.ref", "run bm prove Lift_r.ref"],
  ["test scan.hoare", "run bm hoare scan.hoare"],
  ["check lift.scenario", "run bm test lift.scenario"],
  ["animate game.prob2trace", "run bm test game.prob2trace"],
  ["play snake", "Did you mean snakes?"],
  ["play snakes --colour", "unknown option"],
  ["play snakes --seed x", "whole number"],
  ["play snakes --players 2", "for one player"],
  ["play snakes --resume missing", "no such file"],
  ["play snakes --set lastSquare=98", "endsOnBoard"],
  ["play battleships --opponent chess", "Choose random, scan, human"],
  ["play battleships --players 2 --opponent scan", "leaves no place"],
  ["play battleships --board any", "--board is for Snakes and Ladders"],
  ["play battleships --set gridsize=3", "Did you mean gridSize?"],
  ["play battleships --set gridSize", "constant=value"],
  ["play battleships --set gridSize=1.5", "expected the end"],
  ["play battleships --set gridSize=TRUE", "gridSize : NATURAL1 is false"],
  ["play battleships --set gridSize=1", "fleetFitsGrid"],
  ["play battleships --set gridSize=99999999", "past the limit"],
  ["play snakes --set lastSquare=99999999999999999999", "the limit of arithmetic"],
  ["check Grid --set gridSize=TRUE", "--set: gridSize must be in INTEGER"],
  ["check Grid --set-size 0", "whole number from 1 to 100000"],
  ["animate fleet", "Did you mean Fleet?"],
])("bm %s is invalid, as text and as JSON", async (args, message) => {
  const said = expect.stringContaining(message);
  expect(await bm(args)).toEqual({ status: 2, stdout: "", stderr: said });
  if (args === "") return;
  const { status, stdout } = await bm(`${args} --json`);
  expect([status, JSON.parse(stdout)]).toMatchObject([
    2,
    { verdict: "invalid", diagnostics: [{ code: expect.any(String), message: said }] },
  ]);
});

test("with --json a game is drawn on standard error, and the result names the overrides", async () => {
  const { stdout, stderr } = await bm("play battleships --set fleetSize=1 --json", ["A1"]);
  expect(stderr).toContain("BATTLESHIPS");
  expect(JSON.parse(stdout)).toEqual({
    verdict: "holds",
    diagnostics: [],
    game: "battleships",
    steps: 2,
    overrides: { fleetSize: "1" },
  });
});
