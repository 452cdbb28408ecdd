// The workbench for a whole coursework, and verdicts that are tied to their inputs.

import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { filesUnder, read } from "../test/workspace.js";
import { drop, edit, giveName, openProject, openTab, press, upload } from "./browser.js";
import { LIFT, RUNAWAY_LIFT } from "./lift.js";
import { MAZE } from "./maze.js";
import {
  downloaded,
  region,
  run,
  says,
  shelvedTitles,
  shows,
  storing,
  visit,
  workbenchWith,
} from "./site.js";

async function set(page, name, text) {
  await page.locator(".sizes").evaluate((details) => (details.open = true));
  await page.locator(".sizes").getByLabel(name).fill(text);
}

const rowsOf = (page, name) =>
  expect.poll(
    () =>
      page
        .getByRole("table", { name, exact: true })
        .evaluate(({ rows }) =>
          [...rows].map(({ cells }) => [...cells].map((cell) => cell.textContent).join("|")),
        ),
    { timeout: 20_000 },
  );

test("a new project has a name, its own files, and none of the samples", async () => {
  const page = await visit("workbench");
  await edit(page, "MACHINE", "MACHINE ");
  await press(page, "New machine");
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await giveName(page, "New machine", "Ship");
  await shelvedTitles(page).toEqual(["The samples, with your changes"]);
  await giveName(page, "New definitions", "Limits");
  await giveName(page, "New machine", "Game");
  await edit(page, "VARIABLES", 'SEES Grid DEFINITIONS "Limits.def" VARIABLES');
  await shows(region(page, "Problems"), 'there is no file "Grid.mch"');

  await press(page, "Ship.mch");
  await giveName(page, "Rename file", "Game");
  await shows(page.getByRole("dialog"), "There is already a file Game.mch");
  await page.getByRole("textbox", { name: "Name" }).fill("Grid");
  await press(page, "Rename");
  await press(page, "Game.mch");
  await edit(page, "SEES Grid", "INCLUDES other.Grid");
  await edit(page, "0..3", "0..LIMIT");
  await shows(region(page, "Problems"), "Game.mch is well typed");

  await giveName(page, "Rename project", "Coursework 1");
  await page.reload();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Download all"),
  ]);
  const zipped = unzipSync(readFileSync(await download.path()));
  expect([download.suggestedFilename(), ...Object.keys(zipped)]).toEqual([
    "Coursework 1.zip",
    "Grid.mch",
    "Limits.def",
    "Game.mch",
  ]);
  expect(Buffer.from(zipped["Grid.mch"]).toString()).toMatch(/^MACHINE Grid\n/);

  await giveName(page, "New project", "Coursework 2");
  await page.getByText("There are no files").waitFor();
  await openProject(page, "The project Coursework 1, of 3 files");
  await shows(region(page, "Problems"), "Game.mch is well typed");
});

test("a folder from before projects had names opens whole, as a project", async () => {
  const files = [
    { file: "Grid.mch", text: "MACHINE Grid END" },
    { file: "Lift.mch", text: LIFT },
  ];
  const page = await visit("workbench", storing("workbench", { files, main: "Lift.mch" }));
  await giveName(page, "New machine", "Door");
  await shows(page.getByRole("group", { name: "Files" }), /Grid.mch\s+Lift.mch\s+Door.mch/);
});

test("the fields for sizes and constants reach every tool", async () => {
  const page = await workbenchWith({ "Maze.mch": MAZE });
  await press(page, "East");
  await shows(region(page, "History"), "1 East");
  await set(page, "width", "5");
  await shows(region(page, "Constants"), /width\s+5/);
  await shows(region(page, "History"), "1 East");
  await run(page, "Check", /Maze holds.* 5 states.*With width = 5/);
  await set(page, "MAXINT", "4");
  await says(page, "Out of date. The sizes and constants have changed");
  await run(page, "Check", /^(?!Out of date|Checking|Maze holds)/);
  await set(page, "MAXINT", "");
  await run(page, "Prove", /Maze holds.*With width = 5/);
  await set(page, "width", "TRUE");
  await openTab(page, "Animate");
  await shows(page.getByRole("alert"), 'Under "Sizes and constants", width must be in INTEGER');
  await set(page, "width", "");
  await shows(region(page, "Constants"), /width\s+3/);
});

test("a formula is evaluated in each state, and the state is drawn", async () => {
  const page = await workbenchWith({ "Maze.mch": MAZE });
  const evaluate = async (formula) => {
    await page.getByLabel("Formula").fill(formula);
    await page.keyboard.press("Enter");
  };
  await rowsOf(page, "ANIMATION_FUNCTION").toEqual(["|1|2|3", "1|0|0|0", "2|<b>in|0|0"]);
  await evaluate("card(seen) * 10");
  await shows(region(page, "Evaluate"), /\* 10\s+10$/);
  await press(page, "East");
  await shows(region(page, "Evaluate"), /\* 10\s+20$/);
  await rowsOf(page, "ANIMATION_FUNCTION").toEqual(["|1|2|3", "1|0|0|0", "2|<b>in|1|0"]);
  await shows(page.getByRole("list", { name: "Images" }), /0: floor\s+1: robot/);
  await rowsOf(page, "seen").toEqual(["|1|2|3", "2|||", "1|●|●|"]);
  await rowsOf(page, "found").toEqual(["iron|1"]);
  await press(page, "as a table");
  await rowsOf(page, "seen").toEqual(["1|1", "2|1"]);
  await evaluate("found(brass)");
  await shows(region(page, "Evaluate").locator(".false"), "brass");
});

test("the diagram, the state graph and a report download", async () => {
  const page = await workbenchWith({
    "Lift.mch": RUNAWAY_LIFT.replace("SETS", "SEES Motor SETS"),
    "Motor.mch": "MACHINE Motor END",
  });
  await openTab(page, "Structure");
  await page.getByRole("img", { name: "Lift SEES Motor" }).waitFor();
  expect(await downloaded(page, "Download diagram")).toMatch(/<svg[^]*Motor/);
  expect(await downloaded(page, "Download state graph")).toMatch(/<svg[^]*floor = 4/);
  await shows(region(page, "State graph"), "It has 10 states, which is all");

  await run(page, "Check", "Lift fails");
  expect(await downloaded(page, "Download report")).toMatch(
    /Check\n-+\nLift fails[^]*Lift.mch:5: [^]*\d\. Up[^]*Prove\n-+\nIt has not been run/,
  );
  await edit(page, "floor < 4", "floor < 3");
  await run(page, "Prove", /^Lift holds/);
  expect(await downloaded(page, "Download report")).toMatch(
    /Check\n-+\nOut of date[^]*Prove\n-+\nLift holds[^]*proved: Lift.Up keeps/,
  );
});

test("a verdict is out of date exactly while one of its inputs differs", async () => {
  const page = await workbenchWith({ "Lift.mch": LIFT });
  await run(page, "Check", /^Lift holds/);
  const [goal, deadlock] = [page.getByLabel("Goal"), page.getByLabel("A deadlock is a fault")];
  for (const [change, changeBack] of [
    [() => goal.fill("floor = 2"), () => goal.fill("")],
    [() => deadlock.uncheck(), () => deadlock.check()],
    [() => set(page, "MININT", "-1"), () => set(page, "MININT", "")],
    [() => edit(page, "Wait", "Rest"), () => edit(page, "Rest", "Wait")],
  ]) {
    await change();
    await says(page, /^Out of date/);
    expect(await page.locator(".banner.good").count()).toBe(0);
    await changeBack();
    await says(page, /^Lift holds/);
  }
});

test("what a cancelled check or proof had found is out of date after an edit", async () => {
  const endless = LIFT.replace("0..3", "NATURAL").replace("floor < 3 &", "");
  const hard =
    "Wait = ANY aa, bb, cc WHERE aa : NATURAL1 & bb : NATURAL1 & cc : NATURAL1 & aa*aa*aa*aa*aa + bb*bb*bb*bb*bb = cc*cc*cc*cc*cc THEN floor := -1 END";
  const page = await workbenchWith({ "Lift.mch": endless });
  await openTab(page, "Check");
  await page.getByLabel("Search past the budget").check();
  await press(page, "Check");
  await shows(page.locator(".progress"), /\d{3} states/);
  await press(page, "Cancel");
  await drop(page, { "Lift.mch": endless.replace("Wait = doors :: DOORS", hard) });
  await says(page, /^Out of date.*Cancelled, so undecided/);

  await openTab(page, "Prove");
  await press(page, "Prove");
  await page.getByRole("list", { name: "Obligations" }).waitFor();
  await press(page, "Cancel");
  await edit(page, "Wait", "Rest");
  await says(page, /^Out of date.*Cancelled, after/);
  await page.locator(".stale").getByRole("list", { name: "Obligations" }).waitFor();
});

test("a proof is for every size of a deferred set, and its counterexample opens with its own", async () => {
  const page = await workbenchWith({
    "Bag.mch":
      "MACHINE Bag SETS ITEM VARIABLES held INVARIANT held : FIN(ITEM) & card(held) <= 3 INITIALISATION held := {}\nOPERATIONS Add(it) = PRE it : ITEM THEN held := held \\/ {it} END END",
  });
  await set(page, "Size of a deferred set", "2");
  expect(await run(page, "Prove", "Bag fails")).not.toContain("Size of");
  await press(page, "Open in the animator");
  await shows(region(page, "History"), "3 Add");
  await shows(page.getByRole("tabpanel"), "This trace has sizes of its own");
});

test("a loaded trace says that it does not use a field", async () => {
  const page = await workbenchWith({ "Maze.mch": MAZE });
  const trace = await downloaded(page, "Save trace");
  await set(page, "width", "5");
  await shows(region(page, "Constants"), /width\s+5/);
  await upload(page, "Load trace", "maze.prob2trace", trace);
  await shows(page.getByRole("alert"), "This trace has its own value of width");
});

test("a run stays with its machine and its project, and its faults stay marked", async () => {
  const other = RUNAWAY_LIFT.replace("MACHINE Lift", "MACHINE Other");
  const page = await workbenchWith({ "Lift.mch": RUNAWAY_LIFT, "Other.mch": other });
  await run(page, "Check", "Lift fails");
  await press(page, "Open in the animator");
  await shows(region(page, "Variables"), /floor\s+4/);
  for (const tab of ["Check", "Animate"]) {
    await openTab(page, tab);
    await page.waitForTimeout(300);
    await page.locator(".cm-lintRange-error").first().waitFor();
  }
  // In one task, so that the clicks are still waiting when the machine changes.
  await page.evaluate(`for (const name of ["Wait", "Wait", "Wait", "Other.mch"])
    [...document.querySelectorAll("button")].find((each) => each.textContent === name).click()`);
  await shows(region(page, "Variables"), /floor\s+0/);
  await press(page, "Up");
  await shows(region(page, "History"), "1 Up");

  await giveName(page, "New project", "Next");
  await openProject(page, "The project Lift, of 2 files");
  await press(page, "Lift.mch");
  await shows(region(page, "Variables"), /floor\s+4/);
});

test("samples that were stored with no name are still the samples once a machine has joined them", async () => {
  const files = ["machines", "extensions/race", "extensions/classic-battleships"]
    .flatMap((folder) => filesUnder(`packages/${folder}`))
    .filter((path) => path.endsWith(".mch") && !path.includes("/refinement/"))
    .map((path) => ({ file: path.split("/").at(-1), text: read(path) }));
  const page = await visit("workbench", storing("workbench", { files, main: "Grid.mch" }));
  await shows(page.locator(".studio-heading"), /The samples/);
});
