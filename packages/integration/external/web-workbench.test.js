import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { BM, boxOf, drop, edit, openProject, openTab, press, upload } from "./browser.js";
import { LIFT, RUNAWAY_LIFT } from "./lift.js";
import { withScratchFile } from "./scenes.js";
import {
  downloaded,
  openShelved,
  region,
  run,
  says,
  secondTab,
  shelvedTitles,
  shows,
  visit,
  workbenchWith,
} from "./site.js";

const editor = (page) => page.locator(".cm-content");
const marked = (page) =>
  expect.poll(async () => (await page.locator(".cm-lintRange-error").allInnerTexts()).join(""), {
    timeout: 20_000,
  });
const fileNames = (page) =>
  page.getByRole("group", { name: "Files" }).getByRole("button").allInnerTexts();

function withLift(text, use) {
  return withScratchFile((trace) => {
    const file = join(dirname(trace), "Lift.mch");
    writeFileSync(file, text);
    return use(file, trace);
  });
}
const bmSays = (command, text) =>
  withLift(
    text,
    (file) => spawnSync(process.execPath, [BM, command, file], { encoding: "utf8" }).stdout,
  );

test("a machine is mended, animated, broken, checked, mended again and proved", async () => {
  const page = await visit("workbench");
  await drop(page, { "Lift.mch": LIFT.replace("floor + 1", "floor + TRUE") });
  const fetched = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  await shows(region(page, "Problems"), /1 error\s+Lift.mch:9/);
  await marked(page).toBe("TRUE");
  expect(await fileNames(page)).toEqual(["Lift.mch"]);
  await edit(page, "TRUE", "1");
  await shows(region(page, "Problems"), "Lift.mch is well typed");
  await marked(page).toBe("");

  await press(page, "Up");
  await shows(region(page, "Variables"), /floor\s+1 changed/);
  await press(page, "Go 0");
  await shows(region(page, "History"), "Go(0) --> 0");
  await press(page, "Back");
  await shows(region(page, "Variables"), /floor\s+1/);

  await edit(page, "floor < 3", "floor < 4");
  expect(bmSays("check", RUNAWAY_LIFT)).toContain(await run(page, "Check", "Lift fails"));
  await press(page, "Open in the animator");
  await shows(region(page, "Variables"), /floor\s+4/);
  await shows(region(page, "Invariant"), /✗\s+floor : 0\s?\.\.\s?3\s+✓\s+doors/);
  await marked(page).toBe("floor : 0..3");
  expect(fetched.filter((url) => url.includes("z3"))).toEqual([]);

  expect(bmSays("prove", RUNAWAY_LIFT)).toContain(await run(page, "Prove", "Lift fails"));
  await shows(
    page.getByRole("list", { name: "Obligations" }),
    /^✗ Lift.Up keeps[^]*state: floor = 3, doors = shut[^]*floor \+ 1/,
  );
  await edit(page, "floor < 4", "floor < 3");
  await says(page, "The files have changed");
  await openTab(page, "Animate");
  await shows(page.getByRole("alert"), "Step 4, Up, is no longer possible");
  await shows(region(page, "Variables"), /floor\s+3/);
  expect(bmSays("prove", LIFT)).toContain(await run(page, "Prove", /^Lift holds/));
  expect(fetched.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
  expect(await page.evaluate("crossOriginIsolated")).toBe(false);
});

test("the clauses that an invariant lacks are found, inserted and proved", async () => {
  const lock = `MACHINE Lock VARIABLES held, inside INVARIANT held : BOOL & inside : 0..1
INITIALISATION held, inside := FALSE, 0 OPERATIONS
Enter = PRE held = FALSE THEN held, inside := TRUE, inside + 1 END;
Leave = PRE inside > 0 THEN held, inside := FALSE, inside - 1 END END`;
  const page = await workbenchWith({ "Lock.mch": lock });
  await run(page, "Prove", "Lock fails");
  await shows(page.getByRole("list", { name: "Obligations" }), "cannot be reached");
  await press(page, "Strengthen");
  await says(page, "Lock, with 1 added clause, holds");
  const clause = await region(page, "Clauses for Lock").locator("pre").innerText();
  await page.getByRole("button", { name: "Insert into Lock.mch" }).dblclick();
  await shows(editor(page), clause.replace("& ", ""));
  await editor(page).press("ControlOrMeta+z");
  await press(page, "Insert into Lock.mch");
  await press(page, "Take them out");
  await edit(page, "0..1", "{0, 1}");
  await shows(region(page, "Clauses for Lock"), "Lock.mch has changed since");
  await press(page, "Strengthen");
  await press(page, "Insert into Lock.mch");
  await run(page, "Prove", /^Lock holds/);
});

test("arguments are typed, outcomes chosen, and traces pass to and from the command", async () => {
  const page = await workbenchWith({ "Lift.mch": LIFT });
  const call = async (args) => {
    await page.getByLabel("Arguments of Go").fill(args);
    await page.keyboard.press("Enter");
  };
  await press(page, "Up");
  await shows(region(page, "History"), "1 Up");
  await call("2");
  await shows(page.getByRole("alert"), "the precondition of Go is false");
  await call("open");
  await shows(page.getByRole("alert"), "wanted must be in INTEGER");
  await call("floor - 1");
  await shows(region(page, "History"), "Go(0)");
  await press(page, "Wait");
  await press(page, "doors = shut");
  await shows(region(page, "Variables"), /doors\s+shut/);

  const saved = await downloaded(page, "Save trace");
  const longer = withLift(LIFT, (file, trace) => {
    writeFileSync(trace, saved);
    execFileSync(process.execPath, [BM, "animate", file, "--resume", trace], { input: "Up\nUp\n" });
    return readFileSync(trace, "utf8");
  });
  await upload(page, "Load trace", "lift.prob2trace", longer);
  await shows(region(page, "Variables"), /floor\s+2/);
  await upload(page, "Load trace", "lift.prob2trace", "{");
  await shows(page.getByRole("alert"), "That trace cannot be loaded");
  await shows(region(page, "History"), "5 Up");
});

test("the editor completes names, tells their types, and follows them to another file", async () => {
  const page = await workbenchWith({
    "Limits.mch": "MACHINE Limits\nCONSTANTS topFloors\nPROPERTIES topFloors = {2 |-> TRUE}\nEND\n",
    "Lift.mch": LIFT.replace("SETS", "SEES Limits\nSETS"),
  });
  await shows(region(page, "Problems"), "Lift.mch is well typed");
  await edit(page, "floor < 3", "floor < card()");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("topF");
  await page.getByRole("option", { name: "topFloors" }).click();
  await shows(editor(page), "card(topFloors)");
  await shows(region(page, "Operations"), "Up");
  await expect
    .poll(
      async () => {
        const { x, y } = await boxOf(page, "topFloors");
        await page.mouse.move(0, 0);
        await page.mouse.move(x + 10, y + 5);
        return page
          .locator(".meaning")
          .innerText({ timeout: 1000 })
          .catch(() => "");
      },
      { timeout: 20_000 },
    )
    .toMatch(/topFloors : POW\(INTEGER ?\* ?BOOL\)\s+constant, declared at Limits.mch:2/);
  await page.keyboard.press("F12");
  await shows(page.locator(".cm-activeLine"), "CONSTANTS topFloors");
  expect(await page.getByLabel("Machine", { exact: true }).inputValue()).toBe("Lift.mch");
});

test("the diagram follows the edits", async () => {
  const page = await workbenchWith({
    "Lift.mch": LIFT.replace("SETS", "SEES Motor SETS"),
    "Motor.mch": "MACHINE Motor END",
  });
  await openTab(page, "Structure");
  await page.getByRole("img", { name: "Lift SEES Motor" }).waitFor();
  await edit(page, "SEES Motor", "INCLUDES left.Motor");
  const diagram = page.getByRole("img", { name: "Lift INCLUDES left Motor" });
  await expect.poll(() => diagram.evaluate((image) => image.naturalWidth)).toBeGreaterThan(50);
});

test("a check that never ends shows its progress, leaves the page alive, and is cancelled", async () => {
  const page = await workbenchWith({
    "Lift.mch": LIFT.replace("0..3", "NATURAL").replace("floor < 3 &", ""),
  });
  await openTab(page, "Check");
  await page.getByLabel("Search past the budget").check();
  await press(page, "Check");
  await shows(page.locator(".progress"), /\d{3} states/);
  await edit(page, "Wait", "Pause");
  const workers = page.workers();
  const ended = Promise.any(workers.map((worker) => worker.waitForEvent("close")));
  await press(page, "Cancel");
  await says(page, /Cancelled, so undecided. Nothing was found in [\d,]+ states/);
  await ended;
  await page.getByLabel("Goal").fill("floor = 2");
  await run(page, "Check", "Lift reaches the goal");
});

test("a temporal formula's counterexample is shown with its loop, and opens in the animator", async () => {
  const page = await workbenchWith({ "Lift.mch": LIFT });
  await openTab(page, "Check");
  await page.getByLabel("LTL").fill("F ([Up] or [Go])");
  await run(page, "Check", "Lift fails");
  await shows(region(page, "The way there"), /Wait[^]*Step 1 then repeats for ever/);
  await press(page, "Open in the animator");
  await shows(region(page, "History"), /1 Wait/);
});

test("a check is cancelled in the middle of one state", async () => {
  const slow =
    "Wait = doors :: DOORS;\n  Think(nn) = PRE nn : 1..90000 & floor = 2 THEN IF !(aa, bb).(aa : 1..999 & bb : 1..999 => aa * bb > 0 - nn) THEN doors :: {} END END";
  const page = await workbenchWith({ "Lift.mch": LIFT.replace("Wait = doors :: DOORS", slow) });
  await openTab(page, "Check");
  await press(page, "Check");
  await shows(page.locator(".progress"), /\d+ state/);
  const ended = Promise.any(page.workers().map((worker) => worker.waitForEvent("close")));
  await press(page, "Cancel");
  await says(page, /Cancelled, so undecided/);
  await ended;
});

test("an animation that takes too long is cancelled, and goes on from where it was", async () => {
  const slow =
    "Wait = doors :: DOORS;\n  Think(nn) = PRE nn : 1..500 & floor = 1 THEN ASSERT !(aa, bb).(aa : 1..2000 & bb : 1..2000 => aa * bb > 0 - nn) THEN skip END END";
  const page = await workbenchWith({ "Lift.mch": LIFT.replace("Wait = doors :: DOORS", slow) });
  await press(page, "Up");
  await press(page, "Cancel");
  await shows(page.getByRole("alert"), "Cancelled");
  await press(page, "Go 0");
  await shows(region(page, "History"), "1 Go(0)");
});

test("edits survive a reload and reach a second tab, and going back to the samples shelves them", async () => {
  const page = await visit("workbench");
  await shows(region(page, "Problems"), "well typed");
  const originals = await fileNames(page);
  await press(page, "Grid.mch");
  await edit(page, "= 10", "= 7");
  await shows(region(page, "Constants"), /gridSize\s+7/);
  await page.reload();
  await shows(region(page, "Constants"), /gridSize\s+7/);
  const other = await secondTab(page);
  await press(other, "Grid.mch");
  await edit(other, "= 7", "= 5");
  await shows(region(page, "Constants"), /gridSize\s+5/);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Download all"),
  ]);
  const zipped = unzipSync(readFileSync(await download.path()));
  expect(Object.keys(zipped)).toEqual(originals);
  expect(Buffer.from(zipped["Grid.mch"]).toString()).toContain("gridSize = 5");
  await openProject(page, "The samples, as they came");
  await shows(editor(other), "gridSize = 10");
  await openProject(page, "The samples, with your changes");
  await shows(editor(other), "gridSize = 5");
});

test("a file is never replaced or refused without a word", async () => {
  const page = await workbenchWith({ "Lift.mch": LIFT });
  await drop(page, { "Lift.mch": RUNAWAY_LIFT, "notes.pdf": "%PDF" });
  await shows(page.locator(".notice"), "notes.pdf cannot be opened");
  expect(await downloaded(page, "Download file")).toBe(LIFT);
  await upload(
    page,
    "Open files",
    "Lift.mch",
    Buffer.from(`\ufeff${RUNAWAY_LIFT.replaceAll("\n", "\r\n")}`, "utf16le"),
  );
  await shelvedTitles(page).toEqual(["Lift.mch, from Lift"]);
  expect(await downloaded(page, "Download file")).toBe(RUNAWAY_LIFT);

  await press(page, "New machine");
  await page.keyboard.type("Door\n");
  await shows(region(page, "Problems"), "Door.mch is well typed");
  await press(page, "Remove file");
  expect(await fileNames(page)).toEqual(["Lift.mch"]);
  await openShelved(page, "Door.mch");
  await openShelved(page, "Lift.mch");
  expect(await downloaded(page, "Download file")).toBe(LIFT);
  expect(await fileNames(page)).toEqual(["Lift.mch", "Door.mch"]);
  await shelvedTitles(page).toEqual(["Lift.mch, from Lift"]);
});

test("a machine of the project's does not stand in for a missing one", async () => {
  const page = await workbenchWith({ "Mine.mch": "MACHINE Mine SEES Grid END" });
  await shows(region(page, "Problems"), 'there is no file "Grid.mch"');
});

test("stored work that is damaged is left alone", async () => {
  const stored = JSON.stringify({ version: 1, text: '{"files": 3}' });
  const page = await visit("workbench", {
    before: `localStorage["b-machines:workbench"] ??= ${JSON.stringify(stored)}`,
  });
  await edit(page, "MACHINE", "MACHINE ");
  await shows(page.locator(".notice"), "cannot be opened, and is left as it is");
  expect(await page.evaluate('localStorage["b-machines:workbench"]')).toBe(stored);
});

test("markup in a file is shown as text", async () => {
  const markup = "<img src=x onerror=alert(1)><b>bold</b>";
  const page = await workbenchWith({
    "<i>Note.mch": `MACHINE Note /* ${markup} */ VARIABLES note INVARIANT note : STRING & /*@label ${markup} */ note = ""
      INITIALISATION note := "" OPERATIONS Write(text) = PRE text : {"${markup}"} THEN note := text END END`,
  });
  await press(page, `Write "${markup}"`);
  await shows(region(page, "Variables"), markup);
  await shows(region(page, "Invariant"), markup);
  await page.locator(".cm-lintRange-error").first().hover();
  await shows(page.locator(".cm-diagnostic"), markup);
  await run(page, "Check", "fails");
  await shows(region(page, "The way there"), markup);
  expect(await page.locator("main :is(img:not(.cm-widgetBuffer), b, i)").count()).toBe(0);
});

test("Enter starts a new line, and Tab takes a completion", async () => {
  const page = await workbenchWith({ "Lift.mch": "MACHINE Lift\n" });
  await editor(page).press("Control+End");
  for (const [typed, key] of [
    ["VARIAB", "Tab"],
    [" cc INVARIANT 0 < cc", "Enter"],
    ["END", "Enter"],
  ]) {
    await page.keyboard.type(typed);
    await page.getByRole("listbox").waitFor();
    // CodeMirror ignores a key that comes at once after its list opens.
    await page.waitForTimeout(300);
    await page.keyboard.press(key);
  }
  expect(await downloaded(page, "Download file")).toBe(
    "MACHINE Lift\nVARIABLES cc INVARIANT 0 < cc\nEND\n",
  );
});

test("an open counterexample follows the edits, and outlasts a visit to another page", async () => {
  const page = await workbenchWith({
    "Jar.mch":
      "MACHINE Jar CONSTANTS cap\nPROPERTIES cap = 2\nVARIABLES nn INVARIANT nn : 0..cap INITIALISATION nn :: 0..3\nOPERATIONS Look = skip END",
  });
  await run(page, "Check", "Jar fails");
  await press(page, "Open in the animator");
  await edit(page, "cap = 2", "cap = 1");
  await shows(page.getByRole("alert"), /nn = 3[^]*cap = 1/);
  await edit(page, "cap = 1", "cap = 3");
  await shows(region(page, "Invariant"), "✓");
  await page.getByRole("link", { name: "Race" }).click();
  await page.getByRole("heading", { name: "Race", level: 1 }).waitFor();
  await page.goBack();
  await shows(region(page, "Variables"), /nn\s+3/);
});

test("quick clicks all count, and a double click does not cancel a check", async () => {
  const page = await workbenchWith({ "Lift.mch": LIFT });
  await page
    .getByRole("button", { name: "Up", exact: true })
    .evaluate((up) => [1, 2, 3].forEach(() => up.click()));
  await shows(region(page, "History"), "3 Up");
  await openTab(page, "Check");
  await page.getByRole("button", { name: "Check" }).dblclick();
  await says(page, "Lift holds");
});

test("a result stays when another machine is chosen, and says so", async () => {
  const page = await workbenchWith({ "Lift.mch": LIFT, "Other.mch": "MACHINE Other END" });
  await run(page, "Check", "Lift holds");
  await press(page, "Other.mch");
  await says(page, "For another machine: Lift holds");
  await press(page, "Lift.mch");
  await says(page, /^Lift holds/);
});

test("undo takes back this tab's edit, and not another's", async () => {
  const page = await workbenchWith({ "Lift.mch": LIFT });
  await edit(page, "Wait", "Pause");
  await edit(await secondTab(page), "0..3", "0..7");
  await shows(editor(page), "0..7");
  await editor(page).press("Control+z");
  expect(await downloaded(page, "Download file")).toBe(LIFT.replace("0..3", "0..7"));
});

test("a zip file opens as a project of its own", async () => {
  const page = await workbenchWith({ "Limits.def": "DEFINITIONS top == 3" });
  const zipped = zipSync({ "work/Lift.MCH": strToU8(LIFT), "work/notes.txt": strToU8("") });
  await upload(page, "Open files", "work.zip", zipped);
  await expect.poll(() => fileNames(page)).toEqual(["Lift.mch"]);
  await shelvedTitles(page).toEqual(["The project Limits, of 1 file"]);
  await upload(page, "Open files", "work.zip", zipped.slice(0, 40));
  await shows(page.locator(".notice"), "work.zip cannot be opened: it is not a zip file");
});

test("the animator offers a call for each report, and a double click makes no call that was not chosen", async () => {
  const page = await visit("workbench");
  const offered = (name) => region(page, "Operations").getByRole("button", { name });
  await expect
    .poll(
      () =>
        offered(/^Player1_DeployFleet .*→/)
          .locator(".caption")
          .allInnerTexts(),
      { timeout: 20_000 },
    )
    .toEqual(
      ["fleet_deployed", "too_few_ships", "too_many_ships", "ship_off_grid"].map(
        (each) => `→ ${each}`,
      ),
    );
  for (const player of [1, 2]) {
    await offered(new RegExp(`^Player${player}_DeployFleet .*fleet_deployed`)).click();
    await shows(region(page, "History"), new RegExp(`Player${player}_DeployFleet`));
  }
  await offered(/→ hit/).dblclick({ delay: 400 });
  await shows(region(page, "History"), /--> hit/);
  await offered(/^Player2_ShootsAt .*→ miss/).click();
  await shows(region(page, "History"), /4 Player2_ShootsAt/);
});
