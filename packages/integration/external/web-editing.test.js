// What the editor knows of the text: fixes, explanations, references, renaming, formatting and verdicts.

import { expect, test } from "vitest";
import { clickOn, edit, openTab, press } from "./browser.js";
import { LIFT } from "./lift.js";
import { region, run, says, secondTab, shows, storing, visit } from "./site.js";

const LIMITS = `MACHINE Limits
CONSTANTS
  /* The <b>highest</b> floor. */
  top
PROPERTIES top = 3
END
`;
const FILES = {
  "Lift.mch": LIFT.replace("SETS", 'SEES Limits\nDEFINITIONS "Rules.def"\nSETS')
    .replace("0..3", "0..top")
    .replace("floor < 3", "canRise"),
  "Limits.mch": LIMITS,
  "Rules.def": "DEFINITIONS\n  canRise == floor < top\n",
  "Lift.scenario": "machine Lift.mch\n\nscenario it rises\nUp\nassert floor <= top\n",
};

async function open(files = FILES, { editor = "workbench", settings = [] } = {}) {
  const sources = Object.entries(files).map(([file, text]) => ({ file, text }));
  const folder = { name: "Work", files: sources, main: sources[0].file, settings };
  const page = await visit(editor, storing(editor, folder));
  await page.locator(".cm-content").waitFor();
  return page;
}

const poll = (read) => expect.poll(read, { timeout: 20_000 });
const stored = async (page, editor = "workbench") =>
  JSON.parse(JSON.parse(await page.evaluate(`localStorage["b-machines:${editor}"]`)).text);
const texts = (page, editor) =>
  poll(async () =>
    Object.fromEntries((await stored(page, editor)).files.map(({ file, text }) => [file, text])),
  );
const replaced = (old, name) =>
  Object.fromEntries(
    Object.entries(FILES).map((entry) =>
      entry.map((each) => each.replaceAll(new RegExp(`\\b${old}\\b`, "g"), name)),
    ),
  );
const undo = (page) => page.keyboard.press("ControlOrMeta+z");
const bar = (page) => page.getByRole("group", { name: "Editing" });
const refusal = (page) => page.getByRole("dialog").getByRole("alert");

async function answer(page, name) {
  await page.getByRole("textbox", { name: "Name", exact: true }).fill(name);
  await page.keyboard.press("Enter");
}

async function rename(page, at, name) {
  await clickOn(page, at);
  await page.keyboard.press("F2");
  await answer(page, name);
}

test("a fix is taken from the list or the tooltip, in any file, and is undone", async () => {
  const broken = { ...FILES, "Limits.mch": LIMITS.replace("top = 3", "top = 3 & topp > 0") };
  const mended = { ...FILES, "Limits.mch": LIMITS.replace("top = 3", "top = 3 & top > 0") };
  const page = await open(broken);
  await shows(region(page, "Problems"), /^1 error\s+Limits.mch:5/);
  await page.getByRole("button", { name: "Change topp to top" }).press("Enter");
  await shows(region(page, "Problems"), "Lift.mch is well typed");
  await texts(page).toEqual(mended);
  await undo(page);
  await texts(page).toEqual(broken);

  await page.locator(".cm-lintRange-error").hover();
  await page.locator(".cm-diagnosticAction").click();
  await texts(page).toEqual(mended);
});

test("a scenario is checked against its machine as it is typed, and completed from it", async () => {
  const page = await open();
  await press(page, "Lift.scenario");
  await edit(page, "Up", "Wiat");
  await press(region(page, "Problems"), "Change Wiat to Wait");
  await shows(region(page, "Problems"), "has 1 scenario, for Lift.mch");
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type("assert doo");
  await page.getByRole("option", { name: /doors.*: DOORS/ }).click();
  await shows(page.locator(".cm-content"), "assert doors");
});

test("names, keywords and operators are explained, and a comment stays text", async () => {
  const page = await open();
  for (const [at, explanation] of [
    ["top &", /top : INTEGER\s+The <b>highest<\/b> floor.\s+constant, declared at Limits.mch:4/],
    ["SEES", /Reads another machine/],
    [":: DOORS", /::/],
  ]) {
    await clickOn(page, at);
    await press(page, "Explain");
    await shows(page.locator(".meaning"), explanation);
    await page.keyboard.press("Escape");
    await page.locator(".meaning").waitFor({ state: "detached" });
  }
});

test("a declaration is reached from a scenario, a definition file, the references and the outline", async () => {
  const page = await open();
  const line = page.locator(".cm-activeLine");
  for (const [file, at, declaration] of [
    ["Lift.scenario", "Up", "Up = PRE"],
    ["Rules.def", "floor", "VARIABLES floor"],
  ]) {
    await press(page, file);
    await clickOn(page, at);
    await page.keyboard.press("F12");
    await shows(line, declaration);
  }

  await clickOn(page, "top &");
  await page.keyboard.press("Shift+F12");
  await shows(region(page, "References"), "top is written 5 times, in 4 files.");
  await press(region(page, "References"), "Lift.scenario:5");
  await shows(line, "assert floor <= top");
  await page.keyboard.type(" ");
  await region(page, "References").waitFor({ state: "detached" });

  await press(page, "Lift.mch");
  await press(page, "Outline");
  await press(region(page, "Outline"), "Wait");
  await shows(line, "Wait = doors");
  const coloured = (group) => page.locator(`.cm-content .b-${group}`).allInnerTexts();
  expect(await coloured("callable")).toEqual(["Up", "canRise", "Go", "Wait"]);
  expect(await coloured("constant")).toEqual(["open", "shut", "top", "shut", "shut"]);
});

test("a constant is renamed in every file and in the settings, and Ctrl-Z undoes all of that", async () => {
  const page = await open(FILES, { settings: [["top", "2"]] });
  await edit(page, "Wait", "Stay");
  await rename(page, "top &", "floor");
  await shows(refusal(page), "there is already the variable floor");
  await answer(page, "PRE");
  await shows(refusal(page), "PRE is a keyword");
  await answer(page, "roof");
  await shows(page.locator(".renamed"), "Renamed top to roof in 4 files, and under “Sizes");
  const after = replaced("top", "roof");
  await texts(page).toEqual({ ...after, "Lift.mch": after["Lift.mch"].replace("Wait", "Stay") });
  await shows(region(page, "Constants"), /roof\s+2/);

  await undo(page);
  await shows(page.locator(".renamed"), "The renaming is undone, in every file.");
  await shows(region(page, "Constants"), /top\s+2/);
  await undo(page);
  await texts(page).toEqual(FILES);
});

test("renamings are undone in turn and redone, with what was typed after them", async () => {
  const page = await open();
  await rename(page, "top &", "roof");
  await shows(page.locator(".renamed"), "Renamed top");
  await rename(page, "canRise", "mayRise");
  await shows(page.locator(".renamed"), "Renamed canRise");
  await edit(page, "Wait", "Stay");
  await shows(page.locator(".cm-content"), "Stay");
  const { files } = await stored(page);
  for (const shown of ["Wait", "canRise", "0..top"]) {
    await undo(page);
    await shows(page.locator(".cm-content"), shown);
  }
  await texts(page).toEqual(FILES);
  for (const shown of ["0..roof", "mayRise", "Stay"]) {
    await page.keyboard.press("ControlOrMeta+Shift+Z");
    await shows(page.locator(".cm-content"), shown);
  }
  await texts(page).toEqual(Object.fromEntries(files.map(({ file, text }) => [file, text])));
});

test("keys that are typed straight after F2 stay out of the text", async () => {
  const page = await open();
  await clickOn(page, "top &");
  await page.keyboard.press("F2");
  await page.keyboard.type("roof");
  await page.getByRole("dialog").waitFor();
  await texts(page).toEqual(FILES);
});

test("a verdict names the values that were set, and a goal leaves none on the invariant", async () => {
  const text =
    "MACHINE Jar CONSTANTS cap PROPERTIES cap : 1..5\nVARIABLES nn INVARIANT nn : 0..3 INITIALISATION nn := 0\nOPERATIONS Add = nn := (nn + 1) mod cap END";
  const page = await open({ "Jar.mch": text }, { settings: [["cap", "3"]] });
  const verdicts = () => poll(() => page.locator(".line-verdict").allInnerTexts());
  await run(page, "Check", "Jar holds");
  await verdicts().toEqual(["✓ holds in all 3 states, with cap = 3"]);
  await page.getByLabel("Goal").fill("nn = 1");
  await run(page, "Check", "reaches the goal");
  await verdicts().toEqual([]);
});

test("a machine takes its file and its run with it, without a keyboard", async () => {
  const page = await open();
  await press(region(page, "Operations"), "Up");
  await shows(region(page, "History"), "1 Up");
  await clickOn(page, "Lift");
  await press(page, "Rename…");
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("Hoist");
  await press(page, "Rename");
  await texts(page).toEqual(replaced("Lift(?!.scenario)", "Hoist"));
  expect((await stored(page)).main).toBe("Hoist.mch");
  await shows(region(page, "Problems"), "Hoist.mch is well typed");
  await shows(region(page, "History"), "1 Up");

  await press(page, "Undo");
  await texts(page).toEqual(FILES);
  await shows(region(page, "Problems"), "Lift.mch is well typed");
  await shows(region(page, "History"), "1 Up");
});

test("a renaming is neither made nor undone over another tab's edit", async () => {
  const page = await open();
  const other = await secondTab(page);
  await press(other, "Limits.mch");
  await clickOn(page, "top &");
  await page.keyboard.press("F2");
  await page.getByRole("dialog").waitFor();
  await edit(other, "3", "4");
  await shows(region(page, "Constants"), /top\s+4/);
  await answer(page, "roof");
  await shows(refusal(page), "the project has changed meanwhile");
  await texts(page).toEqual({ ...FILES, "Limits.mch": LIMITS.replace("3", "4") });

  await press(page, "Cancel");
  await rename(page, "top &", "roof");
  await shows(other.locator(".cm-content"), "roof = 4");
  await edit(other, "4", "5");
  await shows(region(page, "Constants"), /roof\s+5/);
  await undo(page);
  await shows(page.locator(".renamed"), "The renaming cannot be undone");
  await texts(page).toEqual({
    ...replaced("top", "roof"),
    "Limits.mch": LIMITS.replaceAll("top", "roof").replace("3", "5"),
  });
});

test("Format keeps the cursor with its word, is undone in one step, and leaves a broken text", async () => {
  const text = "MACHINE Jar VARIABLES nn INVARIANT nn:0..3 INITIALISATION nn:=1 END";
  const page = await open({ "Jar.mch": text });
  await clickOn(page, ".3");
  await page.keyboard.press("Shift+Alt+F");
  await shows(page.locator(".cm-activeLine"), /^(INVARIANT)?\s+nn : 0\s?\.\.\s?3$/);
  await press(page, "Format");
  await shows(bar(page), "It is formatted already.");
  await page.locator(".cm-content").press("ControlOrMeta+z");
  await texts(page).toEqual({ "Jar.mch": text });

  await edit(page, "1 END", "END");
  await press(page, "Format");
  await shows(bar(page), "Not formatted: line 1: expected");
});

test("verdicts stand beside the clauses until an edit outdates them", async () => {
  const page = await open({ "Lift.mch": LIFT });
  const verdicts = () => poll(() => page.locator(".line-verdict").allInnerTexts());
  await run(page, "Check", "Lift holds");
  await verdicts().toEqual(["✓ holds in all 8 states"]);
  await edit(page, "floor < 3", "floor < 4");
  await verdicts().toEqual([]);
  await run(page, "Prove", "Lift fails");
  await openTab(page, "Animate");
  await shows(page.locator(".cm-line", { hasText: "floor : 0..3" }), /✗ 1 refuted, \d proved/);
});

test("the editor answers while a check runs", async () => {
  const page = await open({
    "Lift.mch": LIFT.replace("0..3", "NATURAL").replace("floor < 3 &", ""),
  });
  await openTab(page, "Check");
  await page.getByLabel("Search past the budget").check();
  await press(page, "Check");
  await shows(page.locator(".progress"), /\d{3} states/);
  await rename(page, "wanted)", "goal");
  await shows(page.locator(".cm-content"), "Go(goal) = PRE goal");
  await says(page, "Checking Lift.mch");
});

test.each(["a.hoare", "a.txt"])(
  "the triple %s is fixed, renamed, explained and formatted",
  async (file) => {
    const page = await open(
      { [file]: "[count>=0]\ncount = count+1\n[count>0]\n" },
      { editor: "hoare" },
    );
    await press(region(page, "Proof"), "Change = to :=");
    await says(page, /holds/);
    await rename(page, "count", "total");
    await shows(page.locator(".cm-content"), "total := total+1");
    await press(page, "Format");
    await texts(page, "hoare").toEqual({
      [file]: "[total >= 0]\ntotal := total + 1\n[total > 0]\n",
    });
    await press(page, "Explain");
    await shows(page.locator(".meaning"), "total");
    await edit(page, "total + 1", "");
    await page.keyboard.type("to");
    await page.getByRole("option", { name: "total" }).waitFor();
  },
);
