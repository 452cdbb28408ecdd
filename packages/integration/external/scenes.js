// Every page, in the states worth looking at. Each scene starts from an empty browser.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  BM,
  clickOn,
  drop,
  edit,
  giveName,
  goTo,
  newGame,
  openTab,
  press,
  upload,
} from "./browser.js";
import { LIFT, LIFT_SCENARIOS, RUNAWAY_LIFT } from "./lift.js";
import { MAZE } from "./maze.js";
import { FORGETFUL_SCORES } from "./scores.js";

/** Calls `use` with the path of a file that does not exist yet. */
export function withScratchFile(use) {
  const folder = mkdtempSync(join(tmpdir(), "bm-web-"));
  try {
    return use(join(folder, "game.prob2trace"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const play = (args, lines) =>
  execFileSync(process.execPath, [BM, "play", ...args], {
    input: `${lines.join("\n")}\n`,
    encoding: "utf8",
  });

/** The save of a game that is played with the command. */
export function saveOf(args, lines) {
  return withScratchFile((file) => {
    play([...args.split(" "), "--save", file], lines);
    return readFileSync(file, "utf8");
  });
}

/** The squares on which a save says that a player's ships were placed. */
export function shipsIn(save, player) {
  const { params } = JSON.parse(save).transitionList.find(
    ({ name }) => name === `Player${player}_DeployFleet`,
  );
  const squares = [...params.ships.matchAll(/(?:([a-z]+)\|->\()?((\d+)\|->(\d+))/g)];
  return squares.map(([, ship, maplet, column, row]) => ({
    ship,
    maplet,
    name: "ABCDEFGHIJ"[column - 1] + row,
  }));
}

function battle(hits) {
  const opening = ["B8 F5 H2", "E5", "C3", "G7", "D8", "H4", "B6", "I9", "F2", "A2", "E9", "J6"];
  const ships = shipsIn(saveOf("battleships --seed 12", opening), 2);
  return saveOf("battleships --seed 12", [
    ...opening,
    ...ships.slice(0, hits).map(({ name }) => name),
  ]);
}

async function resume(page, save) {
  await upload(page, "Open save", "game.prob2trace", save);
  await page.locator(".log li").first().waitFor();
}

async function runTool(page, tool, verdict) {
  await openTab(page, tool);
  await press(page, tool);
  await page.getByRole("status").getByText(verdict).waitFor({ timeout: 60_000 });
}

async function checkRunaway(page) {
  await drop(page, { "Lift.mch": RUNAWAY_LIFT });
  await runTool(page, "Check", "fails");
}

export const SCENES = {
  home: ["", (page) => page.getByRole("heading", { level: 1 }).waitFor()],
  "battleships-placing": [
    "battleships",
    (page) => page.getByRole("button", { name: "C7," }).first().click(),
  ],
  battleships: ["battleships", (page) => resume(page, battle(1))],
  "battleships-won": ["battleships", (page) => resume(page, battle(3))],
  "hand-over": [
    "battleships",
    async (page) => {
      await newGame(page, { Opponent: "Two people" });
      await press(page, "Place at random");
    },
  ],
  shelf: [
    "battleships",
    async (page) => {
      await resume(page, battle(3));
      await newGame(page);
      await goTo(page, "Shelf");
      await page.getByRole("button", { name: "Delete" }).waitFor();
    },
  ],
  "new-game": [
    "battleships",
    async (page) => {
      await press(page, "Place at random");
      await press(page, "New game");
    },
  ],
  snakes: ["snakes", (page) => resume(page, saveOf("snakes --seed 1", [4, 5, 4, 6, 3, 5]))],
  race: [
    "race",
    (page) => resume(page, saveOf("race --seed 3 --computers 3", ["", "", "", "", ""])),
  ],
  "classic-placing": [
    "classic",
    async (page) => {
      await page.getByRole("button", { name: "B9," }).first().click();
      await page.keyboard.press("r");
      await page.keyboard.press("ArrowDown");
    },
  ],
  classic: [
    "classic",
    (page) =>
      resume(
        page,
        saveOf("classic --seed 4 --opponent density", [
          "random",
          ..."B2 D4 F6 H8 C7 G3 E9 I5 A5 E1 J2 D8 H4 B10 F4".split(" "),
        ]),
      ),
  ],
  salvo: [
    "salvo",
    (page) => resume(page, saveOf("salvo --seed 12", ["B8 F5 H2", "E5 C3 G7", "D8 H4 B6"])),
  ],
  odds: ["snakes/board", (page) => page.getByRole("table").waitFor()],
  editor: [
    "snakes/board",
    (page) =>
      page
        .getByLabel("Board file")
        .fill("from,to\n16,13\n47,25\n66,52\n97,75\n3,39\n27,53\n61,99\n95,98\n"),
  ],
  workbench: [
    "workbench",
    async (page) => {
      await page.getByLabel("Arguments of Player1_DeployFleet").fill("{1|->6, 6|->8, 8|->3}");
      await press(page, "Call Player1_DeployFleet");
      await page.getByText("--> fleet_deployed").waitFor();
    },
  ],
  "workbench-error": [
    "workbench",
    async (page) => {
      await drop(page, { "Lift.mch": LIFT.replace("floor + 1", "flor + 1") });
      await page.getByText("The machine cannot run as it is.").waitFor();
    },
  ],
  "workbench-names": [
    "workbench",
    async (page) => {
      await drop(page, { "Lift.mch": LIFT, "Lift.scenario": LIFT_SCENARIOS });
      await runTool(page, "Check", "holds");
      await clickOn(page, "floor, doors");
      await press(page, "References");
      await page.getByRole("region", { name: "References" }).waitFor();
      await press(page, "Explain");
      await page.locator(".meaning").waitFor();
    },
  ],
  "workbench-renamed": [
    "workbench",
    async (page) => {
      await drop(page, { "Lift.mch": LIFT, "Lift.scenario": LIFT_SCENARIOS });
      await press(page, "Outline");
      await clickOn(page, "floor, doors");
      await giveName(page, "Rename…", "storey");
      await page.getByRole("button", { name: "Undo" }).waitFor();
      await page.getByRole("button", { name: "storey", exact: true }).waitFor();
    },
  ],
  "workbench-drawings": [
    "workbench",
    async (page) => {
      await drop(page, { "Maze.mch": MAZE });
      await press(page, "East");
      await page.getByText("Sizes and constants").click();
      await page.getByRole("table", { name: "ANIMATION_FUNCTION" }).waitFor();
    },
  ],
  "workbench-check": ["workbench", checkRunaway],
  "workbench-counterexample": [
    "workbench",
    async (page) => {
      await checkRunaway(page);
      await press(page, "Open in the animator");
      await page.getByRole("img", { name: "false" }).waitFor();
    },
  ],
  "workbench-refinement": [
    "workbench",
    async (page) => {
      await drop(page, FORGETFUL_SCORES);
      await runTool(page, "Check", "fails");
    },
  ],
  "workbench-proof": [
    "workbench",
    async (page) => {
      await drop(page, { "Lift.mch": RUNAWAY_LIFT });
      await runTool(page, "Prove", "fails");
    },
  ],
  "workbench-test": [
    "workbench",
    async (page) => {
      await drop(page, { "Lift.mch": LIFT, "Lift.scenario": LIFT_SCENARIOS });
      await press(page, "Lift.scenario");
      await runTool(page, "Test", "1 fails");
    },
  ],
  "workbench-structure": [
    "workbench",
    async (page) => {
      await openTab(page, "Structure");
      await page.getByRole("img", { name: /INCLUDES/ }).waitFor();
    },
  ],
  hoare: [
    "hoare",
    async (page) => {
      await page.getByRole("region", { name: "Conditions" }).waitFor({ timeout: 60_000 });
      await page.getByLabel("Steps taken").fill("143");
    },
  ],
  "hoare-refuted": [
    "hoare",
    async (page) => {
      await edit(page, "[x = 10", "[x = 9");
      await page.getByText("False in").waitFor({ timeout: 60_000 });
    },
  ],
};
