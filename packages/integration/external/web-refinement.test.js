// The workbench with refinements and implementations.

import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { giveName, openProject, openTab, press, upload } from "./browser.js";
import { FORGETFUL_SCORES, SCORES } from "./scores.js";
import { downloaded, region, run, shows, visit, workbenchWith } from "./site.js";

const mismatchIn = (page, tool) =>
  expect.poll(
    () =>
      page
        .getByRole("tabpanel", { name: tool })
        .getByRole("table", { name: "The step, and what the abstraction allows" })
        .evaluate(({ rows }) =>
          [...rows].map(({ cells }) =>
            [...cells].map((cell) => cell.innerText.replaceAll("\n", ", ")).join(" | "),
          ),
        ),
    { timeout: 20_000 },
  );

/** Main_i counts in a Store, whose own code may be wrong. */
const counter = (step) => ({
  "Store_i.imp": `IMPLEMENTATION Store_i REFINES Store INITIALISATION held := 0
    OPERATIONS Add = held := ${step} END`,
  "Store.mch": `MACHINE Store CONCRETE_VARIABLES held INVARIANT held : 0..2 INITIALISATION held := 0
    OPERATIONS Add = PRE held < 2 THEN held := held + 1 END END`,
  "Main.mch": `MACHINE Main VARIABLES count INVARIANT count : 0..2 INITIALISATION count := 0
    OPERATIONS Up = PRE count < 2 THEN count := count + 1 END END`,
  "Main_i.imp":
    "IMPLEMENTATION Main_i REFINES Main IMPORTS Store INVARIANT held = count OPERATIONS Up = Add END",
});

test("the example opens on its code, runs at every level, and is proved", async () => {
  const page = await visit("workbench");
  await openProject(page, "The example Scores, from a machine to its code");
  await shows(region(page, "Problems"), "Scores_i.imp is well typed");
  await press(page, "Record 4");
  await shows(region(page, "Variables of Scores_i"), /record\s+4/);
  await shows(region(page, "Variables of Scores"), /scores\s+\{4\}/);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save trace")]);
  expect(download.suggestedFilename()).toBe("Scores_i.prob2trace");

  await run(page, "Check", "holds");
  await run(page, "Prove", "holds");
  await page.getByText("No machine lacks an implementation.").waitFor();
  await page.reload();
  await shows(region(page, "Variables of Scores_i"), /record\s+4/);
});

test("a step that the abstraction does not allow is shown beside those that it does", async () => {
  const page = await workbenchWith(FORGETFUL_SCORES);
  const rows = [
    " | Latest | Scores",
    "before | record = 1 | scores = {1,2}",
    "after | result = 1, record = 1 | result = 2, scores = {1,2}",
  ];
  await run(page, "Check", "fails");
  await mismatchIn(page, "Check").toEqual(rows);
  expect(await downloaded(page, "Download report")).toMatch(/before +record = 1 +scores = /);
  await press(page, "Open in the animator");
  await mismatchIn(page, "Animate").toEqual(rows);
});

test("a development opens on its top implementation, and is drawn and proved whole", async () => {
  const page = await visit("workbench");
  const files = Object.entries(counter("2")).map(([name, text]) => [name, Buffer.from(text)]);
  await upload(page, "Open files", "Counter.zip", zipSync(Object.fromEntries(files)));
  await shows(region(page, "Problems"), "Main_i.imp is well typed");
  await openTab(page, "Structure");
  await page.getByRole("img", { name: "Main_i REFINES Main. Main_i IMPORTS Store" }).waitFor();

  await run(page, "Prove", "fails");
  await shows(page.getByRole("list", { name: "Obligations" }), "Store_i.Add");
  await press(page, "Open in the animator");
  await shows(region(page, "Problems"), "Store_i.imp is well typed");

  await press(page, "Remove file");
  await page.getByRole("combobox", { name: "Machine" }).selectOption("Main_i.imp");
  await run(page, "Prove", "holds");
  await page.getByText("No implementation yet: Store.").waitFor();
});

test("a new refinement refines the chosen machine, and keeps its ending when renamed", async () => {
  const page = await workbenchWith({ "Scores.mch": SCORES["Scores.mch"] });
  await giveName(page, "New refinement", "Scores");
  await shows(page.getByRole("dialog"), "There is already a file Scores.mch");
  await page.getByRole("textbox", { name: "Name" }).fill("Draft");
  await press(page, "Create");
  await shows(region(page, "Problems"), "the operation Record is missing");
  await giveName(page, "Rename file", "Best");
  await shows(region(page, "Problems"), "Best.ref is well typed");
  await giveName(page, "New implementation", "Code");
  await shows(page.locator(".cm-content"), /IMPLEMENTATION Code\s+REFINES Best/);
});
