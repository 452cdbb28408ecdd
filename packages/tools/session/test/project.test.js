import { expect, test } from "vitest";
import {
  analyse,
  answerOf,
  BAD_SETTING,
  filesOf,
  isSame,
  openProject,
  openSpecification,
  renameIn,
  specificationOf,
  trimmed,
  Workspace,
} from "../src/index.ts";
import { LIFT, projectOf } from "./projects.js";

const BOX = "MACHINE Box(room) CONSTRAINTS room : 1..9 SEES Lift SETS ITEM END";
const SPARE = "MACHINE Spare END";

const analysed = (project) => analyse(project, new Workspace(filesOf(project)));

test("a project opens with its own settings, and passes over another machine's", async () => {
  const settings = { roof: "1 ", width: "nonsense(", MAXINT: "7", "Size of a deferred set": "4" };
  const { sizes, overrides, given, text } = await openProject(projectOf([BOX, LIFT], settings));
  expect({ sizes, overrides, given }).toEqual({
    sizes: { maxint: 7, setSize: 4 },
    overrides: { roof: 1 },
    given: ["roof = 1 ", "MAXINT = 7", "Size of a deferred set = 4"],
  });
  expect(text.sizes).toMatchObject({ MAXINT: 7, ITEM: 4 });
});

test.each([
  ["roof", "TRUE", "roof must be in INTEGER"],
  ["roof", "{1", "roof must be a value"],
  ["MAXINT", "-1", "MAXINT must be a whole number from 0 to"],
  ["MININT", "1", "MININT must be a whole number from -"],
  ["Size of a deferred set", "100001", "from 1 to 100000"],
])("%s = %s is refused", async (name, text, message) => {
  expect(await answerOf(() => openProject(projectOf(LIFT, { [name]: text })))).toEqual({
    refusal: [{ code: BAD_SETTING, message: expect.stringContaining(message) }],
  });
});

test("a save's sizes take the place of those asked for, which fill its gaps", async () => {
  const specification = await specificationOf(projectOf(LIFT));
  const saved = { sizes: { maxint: 4 }, overrides: {} };
  const { text } = openSpecification(specification, { sizes: { maxint: 9, minint: -2 } }, saved);
  expect(text.sizes).toEqual({ MAXINT: 4, MININT: -2 });
});

test("an analysis names the files that are needed, and the constants before the parameters", async () => {
  const project = projectOf([BOX, LIFT, SPARE]);
  expect(await analysed(project)).toMatchObject({
    problems: new Map([["Box.mch", []]]),
    constants: ["roof", "room"],
    needed: new Set(["Box.mch", "Lift.mch"]),
  });
  const lean = trimmed(project, await specificationOf(project));
  expect([isSame(lean, projectOf([BOX, LIFT])), isSame(lean, project)]).toEqual([true, false]);
});

test("an ill-typed project is analysed, but not opened", async () => {
  const project = projectOf(LIFT.replace("level := 0", "level := TRUE"));
  const { problems, constants } = await analysed(project);
  const diagnostics = problems.get("Lift.mch");
  expect([diagnostics, constants]).toMatchObject([[{ file: "Lift.mch", line: 3 }], undefined]);
  expect(diagnostics).toMatchObject((await answerOf(() => openProject(project))).refusal);
});

test("an error below the main machine is listed once, with its fixes", async () => {
  const project = projectOf([BOX, LIFT.replace("level := 0", "level := rooof")]);
  expect((await analysed(project)).problems.get("Box.mch")).toMatchObject([
    { file: "Lift.mch", fixes: [{ title: "Change rooof to roof" }] },
  ]);
});

const PAINT =
  "MACHINE Paint SETS HUE = {red, blue} CONSTANTS hue PROPERTIES hue : HUE VARIABLES coat INVARIANT coat : HUE INITIALISATION coat := hue END";
const WALL = "MACHINE Wall INCLUDES left.Paint END";
const TINT = "MACHINE Tint CONSTANTS hue, tone PROPERTIES hue : NAT & tone : NAT END";

async function settingsAfter(old, name, settings, others = []) {
  const project = { ...projectOf([PAINT, ...others]), settings: Object.entries(settings) };
  const request = { file: "Paint.mch", offset: PAINT.indexOf(old), name };
  const renaming = await renameIn(project, new Workspace(filesOf(project)), request);
  return Object.fromEntries(renaming.settings);
}

test.each([
  ["a constant", "hue", "shade", { hue: "red", MAXINT: "9" }, [], { shade: "red", MAXINT: "9" }],
  ["a prefixed one", "hue", "shade", { "left.hue": "red" }, [WALL], { "left.shade": "red" }],
  ["an element", "red", "rose", { hue: "{red}" }, [], { hue: "{rose}" }],
  ["a namesake", "hue", "shade", { hue: "red" }, [TINT], { hue: "red", shade: "red" }],
  ["a forgotten setting", "hue", "shade", { shade: "blue" }, [], {}],
  ["a variable", "coat", "layer", { coat: "1" }, [], { coat: "1" }],
])("the settings after a renaming: %s", async (_, old, name, settings, others, expected) => {
  expect(await settingsAfter(old, name, settings, others)).toEqual(expected);
});

test("a constant cannot take the name, and so the setting, of another machine's", async () => {
  await expect(settingsAfter("hue", "tone", { tone: "3" }, [TINT])).rejects.toThrow(
    "a value is set for another machine's tone",
  );
});

test("a bug is not passed off as a refusal", async () => {
  await expect(answerOf(() => Promise.reject(new RangeError("bug")))).rejects.toThrow("bug");
});
