// Scenario files in the workbench: keeping them, saving a run as one, and the Test tool.

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { BM, drop, edit, giveName, openTab, press, upload } from "./browser.js";
import { LIFT, LIFT_SCENARIOS } from "./lift.js";
import { MAZE } from "./maze.js";
import { withScratchFile } from "./scenes.js";
import {
  downloaded,
  openShelved,
  region,
  run,
  says,
  secondTab,
  shows,
  storing,
  tabTo,
  visit,
} from "./site.js";

const sourcesOf = (files) => Object.entries(files).map(([file, text]) => ({ file, text }));

async function projectWith(files, settings = []) {
  const project = { name: "Work", files: sourcesOf(files), main: Object.keys(files)[0], settings };
  const page = await visit("workbench", storing("workbench", project));
  await page.locator(".cm-content").waitFor();
  return page;
}

const fileNames = (page) =>
  expect.poll(() => page.locator(".file-tabs button").allInnerTexts(), { timeout: 20_000 });
const saved = (page, text) => shows(page.locator("#panel-Animate .written"), text);

async function textOf(page, file) {
  await press(page, file);
  await page.getByRole("textbox", { name: file }).waitFor();
  return downloaded(page, "Download file");
}

async function call(page, operation, step) {
  await press(region(page, "Operations"), operation);
  await shows(region(page, "History"), `${step} ${operation}`);
}

/** The verdicts of `bm test` on a folder with these files. */
const byTheCommand = (files) =>
  withScratchFile((path) => {
    const folder = dirname(path);
    for (const { file, text } of sourcesOf(files)) writeFileSync(join(folder, file), text);
    const { stdout } = spawnSync(process.execPath, [BM, "test", folder, "--json"]);
    const { diagnostics, scenarios } = JSON.parse(stdout);
    return [...diagnostics, ...scenarios.map(({ verdict }) => verdict)];
  });

test("a scenario file is made, edited, renamed, kept and removed, and never hurts its machine", async () => {
  const page = await projectWith({ "Lift.mch": LIFT });
  await run(page, "Check", /^Lift holds/);
  await giveName(page, "New scenarios", "first tests");
  await shows(region(page, "Problems"), "first tests.scenario has 1 scenario, for Lift.mch.");
  expect(await page.locator(".cm-content .b-keyword").allInnerTexts()).toEqual([
    "machine",
    "scenario",
  ]);
  await edit(page, "//   refused Move(7)", "refused Up --> 1");
  await shows(region(page, "Problems"), /first tests.scenario:6\s+a call that is refused/);
  await expect
    .poll(async () => (await page.locator(".cm-lintRange-error").allInnerTexts()).join(""))
    .toBe("refused Up --> 1");
  await says(page, /^Lift holds/);

  await giveName(page, "Rename file", "a/b");
  await shows(page.getByRole("dialog"), "A name cannot");
  await page.getByRole("textbox", { name: "Name" }).fill("Lift");
  await press(page, "Rename");
  await page.reload();
  await fileNames(page).toEqual(["Lift.mch", "Lift.scenario"]);
  await shows(region(page, "Problems"), "Lift.mch is well typed");
  expect(await page.locator(".has-errors").allInnerTexts()).toEqual(["Lift.scenario"]);
  expect(await page.getByLabel("Machine", { exact: true }).innerText()).toBe("Lift");

  const text = await textOf(page, "Lift.scenario");
  await page.getByRole("button", { name: "Remove file" }).dblclick();
  await fileNames(page).toEqual(["Lift.mch"]);
  await openShelved(page, "Lift.scenario");
  expect(await textOf(page, "Lift.scenario")).toBe(text);
});

test("scenarios come in a zip, or by themselves and before their machine", async () => {
  const page = await visit("workbench");
  await drop(page, { "Lift.scenario": LIFT_SCENARIOS });
  await shows(region(page, "Problems"), "this project has no machine Lift.mch");
  await drop(page, { "Lift.mch": LIFT });
  await run(page, "Test", "2 scenarios: 1 holds, 1 fails.");

  const files = { "a/A.SCENARIO": "machine ../Lift.mch\r\nscenario s\r\nUp", "Lift.mch": LIFT };
  const entries = Object.entries(files).map(([file, text]) => [file, strToU8(text)]);
  await upload(page, "Open files", "work.zip", zipSync(Object.fromEntries(entries)));
  await fileNames(page).toEqual(["A.scenario", "Lift.mch"]);
  await run(page, "Test", /^1 scenario: 1 holds/);
});

test("a run is saved once, after what the file holds, and passes bm test", async () => {
  const own = "// Mine.\nmachine   Lift.mch\nscenario up\n  Up // and no new line";
  const page = await projectWith({ "Lift.mch": LIFT, "Lift.scenario": own });
  const other = await secondTab(page);
  await call(page, "Up", 1);
  await call(page, "Wait", 2);
  await page.getByRole("button", { name: "Save as scenario" }).dblclick();
  // The second click must leave the focus in the field.
  await page.keyboard.type("<b>up</b> & wait");
  await page.getByRole("button", { name: "Save", exact: true }).dblclick();
  await saved(page, "Saved “<b>up</b> & wait” at Lift.scenario:6.");
  await page.reload();
  await shows(region(page, "History"), /2 Wait/);

  const text = await textOf(page, "Lift.scenario");
  expect(text.slice(0, own.length)).toBe(own);
  expect(await textOf(other, "Lift.scenario")).toBe(text);
  expect(byTheCommand({ "Lift.mch": LIFT, "Lift.scenario": text })).toEqual(["holds", "holds"]);
  await run(page, "Test", "2 scenarios: 2 hold.");
  await shows(region(page, "Results of Lift.scenario"), "<b>up</b> & wait");
});

test("a run with other settings gets a file of its own", async () => {
  const own = "machine Maze.mch\nscenario narrow\nassert width = 3\n";
  const page = await projectWith({ "Maze.mch": MAZE, "Maze.scenario": own }, [["width", "5"]]);
  await call(page, "East", 1);
  await giveName(page, "Save as scenario", "east");
  await saved(page, /Maze_2.scenario:4\. Maze.scenario is left as it is/);
  await giveName(page, "Save as scenario", "east");
  await saved(page, /“east \(2\)” at Maze_2.scenario/);
  expect(await textOf(page, "Maze.scenario")).toBe(own);
  const text = await textOf(page, "Maze_2.scenario");
  expect(text).toMatch(/^machine Maze.mch\nset width = 5\n/);
  expect(byTheCommand({ "Maze.mch": MAZE, "Maze_2.scenario": text })).toEqual(["holds", "holds"]);
  await run(page, "Test", "3 scenarios: 3 hold.");
});

test("a sample's run is saved among the samples, and passes bm test by itself", async () => {
  const page = await visit("workbench");
  await page.getByLabel("Arguments of Player1_DeployFleet").fill("{1|->6, 6|->8, 8|->3}");
  await press(page, "Call Player1_DeployFleet");
  await shows(region(page, "History"), "fleet_deployed");
  await giveName(page, "Save as scenario", "a fleet is deployed");
  await saved(page, "BattleshipsGame.scenario:3");
  await page.reload();
  await run(page, "Test", "1 scenario: 1 holds.");
  const text = await textOf(page, "BattleshipsGame.scenario");
  expect(byTheCommand({ "a.scenario": text })).toEqual(["holds"]);
});

test("a failure shows its line and state, opens in the animator, and goes out of date", async () => {
  const files = { "Maze.mch": MAZE, "Lift.mch": LIFT, "Lift.scenario": LIFT_SCENARIOS };
  const page = await projectWith(files);
  await openTab(page, "Test");
  await page.getByRole("button", { name: "Test", exact: true }).dblclick();
  await says(page, "2 scenarios: 1 holds, 1 fails.");
  const results = region(page, "Results of Lift.scenario");
  await shows(results, /Go\(1\) --> 0\s+Expected\s+0\s+Got\s+1\s+State\s+floor = 1\s+doors = shut/);
  await press(results, "Lift.scenario:10");
  await shows(page.locator(".cm-activeLine"), "Go(1) --> 0");
  expect(await downloaded(page, "Download report")).toMatch(
    /Test\n-+\n2 scenarios[^]*fails: it comes down again\n +Lift.scenario:10/,
  );

  await results.getByRole("button", { name: "Open in the animator" }).dblclick();
  await shows(region(page, "History"), /1 Up\s+2 Up\s+3 Go\(1\) --> 1/);
  await openTab(page, "Test");
  await says(page, /^2 scenarios/);
  await press(page, "Lift.scenario");
  await edit(page, "assert floor = 0", "");
  await says(page, "Out of date. The files have changed");
  await edit(page, "Go(1) --> 0", "Go(1) --> 1");
  await run(page, "Test", /^2 scenarios: 2 hold/);
});

test("each file says what it ran on, and a broken one does not stop the others", async () => {
  const page = await projectWith({
    "Lift.mch": LIFT,
    "Broken.mch": "MACHINE Broken VARIABLES END",
    "any.scenario": "scenario up\nUp\nscenario down\nDown",
    "broken.scenario": "machine Broken\nscenario s",
    "gone.scenario": "machine Lft.mch\nscenario s",
    "unread.scenario": "Up",
  });
  await run(page, "Test", "4 scenarios: 1 holds, 3 are invalid. 1 file could not be read.");
  await shows(region(page, "Results of any.scenario"), /on Lift.mch[^]*names no machine[^]*Down/);
  await shows(region(page, "Results of broken.scenario"), /Broken.mch:1[^]*cannot be run/);
  await shows(region(page, "Results of gone.scenario"), /no machine Lft.mch.*Lift.mch/);
  await shows(region(page, "Results of unread.scenario"), "before the first scenario");
  await page.getByLabel("Machine", { exact: true }).selectOption("Broken");
  await says(page, "For another machine");
});

test("an endless scenario is given up or cancelled, and the others keep their results", async () => {
  const page = await projectWith({
    "Slow.mch": `MACHINE Slow VARIABLES n INVARIANT n : NATURAL INITIALISATION n := 0
      OPERATIONS Work = n := n + card({x | x : 1..50000 & (x * x + n) mod 7 = 1}) END`,
    "Slow.scenario": `machine Slow\nscenario before\nscenario endless\n${"Work\n".repeat(30_000)}scenario after`,
  });
  await openTab(page, "Test");
  const results = region(page, "Results of Slow.scenario");
  await page.getByLabel("Seconds for each scenario").fill("1000");
  await press(page, "Test");
  await shows(results, /✓ before/);
  await press(page, "Cancel");
  await says(page, "Cancelled after 1 of 3");
  await shows(results, /✓ before\s+endless \(not run\)\s+after \(not run\)/);
  await page.getByLabel("Seconds for each scenario").fill("4");
  await run(page, "Test", /^3 scenarios: 2 hold, 1 is undecided/);
  await shows(results, /✓ before\s+\? endless[^]*more than 4 s\s+✓ after/);
});

test("scenarios are generated into one new file, and run, from the keyboard too", async () => {
  const page = await projectWith({ "Lift.mch": LIFT });
  await run(page, "Test", "The project has no .scenario file.");
  await page.getByRole("button", { name: "Generate scenarios" }).dblclick();
  await shows(page.locator("#panel-Test .written"), /Wrote \d scenarios to Lift_generated/);
  await fileNames(page).toEqual(["Lift.mch", "Lift_generated.scenario"]);

  await openTab(page, "Prove");
  await page.keyboard.press("ArrowRight");
  await tabTo(page, "Download report");
  await page.getByRole("button", { name: "Test", exact: true }).press("Enter");
  await says(page, /^(\d) scenarios: \1 hold\./);
  const text = await textOf(page, "Lift_generated.scenario");
  expect(new Set(byTheCommand({ "Lift.mch": LIFT, "a.scenario": text }))).toEqual(
    new Set(["holds"]),
  );
});
