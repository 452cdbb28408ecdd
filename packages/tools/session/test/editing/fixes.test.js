import { expect, test } from "vitest";
import { after, LIFT, open } from "./editor.js";

const machine = (invariant, operation = "skip") => `MACHINE M
VARIABLES count, seen
INVARIANT count : NAT & seen <: NAT & ${invariant}
INITIALISATION count := 0 || seen := {}
OPERATIONS Op = BEGIN ${operation} END
END`;

/** Each fix's title, and the text that it gives. The first must leave nothing to report. */
async function fixesIn(files, rules) {
  const { workspace, texts, file } = open(files, rules);
  const fixes = await workspace.fixes(file, { start: 0, end: Infinity });
  const results = fixes.map(({ title, edits }) => [title, after(texts, edits)[file]]);
  expect(results).not.toEqual([]);
  const mended = open({ ...texts, [file]: results[0][1] }, rules);
  expect(await mended.workspace.diagnostics(file)).toEqual([]);
  return results;
}

test.each([
  ["cuont > 0", "count > 0"],
  ["count == 0", "count = 0"],
  ["count != 0", "count /= 0"],
  ["count <> 0", "count /= 0"],
  ["count =< 0", "count <= 0"],
  ["count%2 = 0", "count mod 2 = 0"],
  ["count in seen", "count : seen"],
  ["count > 0 && count < 3", "count > 0 & count < 3"],
  ["count > 0 and count < 3", "count > 0 & count < 3"],
  ["count > 0 count < 3", "count > 0 & count < 3"],
  ["count > 0; count < 3", "count > 0 & count < 3"],
  ["count : seen, seen <: NAT", "count : seen & seen <: NAT"],
  ["count > 0 &", "count > 0 "],
  ["count > – 1", "count > - 1"],
  ["(count > 0", "(count > 0)"],
  ["seen < 3", "card(seen) < 3"],
  ["size(seen) < 3", "card(seen) < 3"],
  ["count <: seen", "count : seen"],
  ["seen : NAT", "seen <: NAT"],
  ["seen \\/ count = seen", "seen \\/ {count} = seen"],
  ["(seen) + (seen) = seen", "(seen) \\/ (seen) = seen"],
  ["{1 -> 2} /= {}", "{1 |-> 2} /= {}"],
  ["succ[1] = 2", "succ(1) = 2"],
  ["succ({1}) /= {}", "succ[{1}] /= {}"],
  ["bool(count > 0)", "bool(count > 0) = TRUE"],
  ["bool(count > 0) = true", "bool(count > 0) = TRUE"],
  ["TRUE = (count > 0)", "TRUE = (bool(count > 0))"],
  ["rec(size1: 1)'siz1 = 1", "rec(size1: 1)'size1 = 1"],
])("in a predicate, %s becomes %s", async (wrong, right) => {
  const [[, text]] = await fixesIn({ "M.mch": machine(wrong) });
  expect(text).toBe(machine(right));
});

test.each([
  ["count = 1", "count := 1"],
  ["count : 1", "count := 1"],
  ["count := seen", "count :: seen"],
  ["count := 1 seen := {}", "count := 1 || seen := {}"],
  ["count := 1 & seen := {}", "count := 1 || seen := {}"],
  ["count := 1; seen := {}", "count := 1 || seen := {}"],
  ["count := 1;seen := {}", "count := 1 || seen := {}"],
  ["count := 1 ||", "count := 1 "],
  ["count := 1;", "count := 1"],
  ["IF count = 0 count := 1 END", "IF count = 0 THEN count := 1 END"],
  ["IF count = 0 THN count := 1 END", "IF count = 0 THEN count := 1 END"],
  ["IF count = 0 THEN count := 1 ENDIF", "IF count = 0 THEN count := 1 END"],
  ["SELCT count = 0 THEN skip END", "SELECT count = 0 THEN skip END"],
  ["count :(count > cuont$0)", "count :(count > count$0)"],
])("in an operation, %s becomes %s", async (wrong, right) => {
  const [[, text]] = await fixesIn({ "M.mch": machine("btrue", wrong) });
  expect(text).toBe(machine("btrue", right));
});

test.each([
  ["SETS AA BB", "SETS AA; BB"],
  ["SETS AA, BB", "SETS AA; BB"],
  ["SETS AA;\nCONSTANTS cc PROPERTIES cc = 1", "SETS AA\nCONSTANTS cc PROPERTIES cc = 1"],
  ["DEFINITIONS aa = 1", "DEFINITIONS aa == 1"],
  ["DEFINITIONS aa == 1 bb == 2", "DEFINITIONS aa == 1; bb == 2"],
  ["OPERATION Aa = skip", "OPERATIONS Aa = skip"],
  ["OPERATIONS Aa() = skip", "OPERATIONS Aa = skip"],
  ["OPERATIONS rr <- Aa = rr := 1", "OPERATIONS rr <-- Aa = rr := 1"],
  ["OPERATIONS Aa = skip Bb = skip", "OPERATIONS Aa = skip; Bb = skip"],
  [
    "CONSTANTS cc // How many.\nOPERATIONS Aa = skip",
    "CONSTANTS cc // How many.\n\nPROPERTIES cc : NATURAL\nOPERATIONS Aa = skip",
  ],
  [
    "CONSTANTS cc PROPERTIES\n  1 = 1 => 2 = 2",
    "CONSTANTS cc PROPERTIES\n  cc : NATURAL &\n  (1 = 1 => 2 = 2)",
  ],
  ["PROPERTIES ABS(1) = 1", '\n\nDEFINITIONS "LibraryMath.def" PROPERTIES ABS(1) = 1'],
  [
    "DEFINITIONS aa == 1 PROPERTIES ABS(1) = 1",
    'DEFINITIONS "LibraryMath.def"; aa == 1 PROPERTIES ABS(1) = 1',
  ],
])("among the clauses, %j becomes %j", async (wrong, right) => {
  const [[, text]] = await fixesIn({ "M.mch": `MACHINE M ${wrong} END` });
  expect(text).toBe(`MACHINE M${right.startsWith("\n") ? "" : " "}${right} END`);
});

test("a machine that is only seen below is added to SEES, with the file's line endings", async () => {
  const user = (sees) => ({
    "M.mch": `MACHINE M\r\n${sees}INCLUDES Lift\r\nINVARIANT floor <= top\r\nEND`,
    ...LIFT,
  });
  expect(await fixesIn(user(""))).toEqual([
    ["Add Floors to SEES", user("\r\nSEES Floors\r\n")["M.mch"]],
  ]);
  const seeing = { ...user("SEES Empty\r\n"), "Empty.mch": "MACHINE Empty END" };
  expect((await fixesIn(seeing))[0][1]).toContain("SEES Empty, Floors\r\n");
});

test.each([
  ["SEES floors", "SEES Floors"],
  ["SEES Floors.mch", "SEES Floors"],
  ["INCLUDES aa.Lfit", "INCLUDES aa.Lift"],
])("%s becomes %s", async (wrong, right) => {
  expect((await fixesIn({ "M.mch": `MACHINE M ${wrong} END`, ...LIFT }))[0][1]).toBe(
    `MACHINE M ${right} END`,
  );
});

test("a ; is not changed to || where that would change what is read", async () => {
  const { workspace } = open({ "M.mch": machine("btrue", "count := 1; seen := {count}") });
  expect(await workspace.diagnostics("M.mch")).toMatchObject([{ code: "sequence-for-parallel" }]);
  expect(await workspace.fixes("M.mch", { start: 0, end: Infinity })).toEqual([]);
});

test("a word of B that is assigned is not taken for a ; too many", async () => {
  const { workspace } = open({ "M.mch": machine("btrue", "count := 1; size := 0") });
  expect((await workspace.diagnostics("M.mch"))[0].message).toContain("size is a word of B");
  expect(await workspace.fixes("M.mch", { start: 0, end: Infinity })).toEqual([]);
});

test("each of several suggestions is a fix", async () => {
  const fixes = await fixesIn({
    "M.mch": "MACHINE M SEES Floors INCLUDES a.Lift, b.Lift INVARIANT door = shut END",
    ...LIFT,
  });
  expect(fixes.map(([title]) => title)).toEqual(["Change door to a.door", "Change door to b.door"]);
});

test("Atelier B's rules have fixes too", async () => {
  const text = "MACHINE M DEFINITIONS aa == 1; PROPERTIES aa = 1 END";
  expect(await fixesIn({ "M.mch": text }, { atelierB: true })).toEqual([
    ["Remove ;", text.replace(";", "")],
  ]);
});

test.each([
  ["[true] x = 1 [x = 1]", "[true] x := 1 [x = 1]"],
  ["[true] x := 1 y := 2 [x = 1]", "[true] x := 1; y := 2 [x = 1]"],
  ["[true] x := 4 div 2 [x = 2]", "[true] x := 4 / 2 [x = 2]"],
  [
    "FUNCTION twice(n) = 2 * n [true] skip [twise(1) = 2]",
    "FUNCTION twice(n) = 2 * n [true] skip [twice(1) = 2]",
  ],
])("in a triple, %s becomes %s", async (wrong, right) => {
  expect((await fixesIn({ "a.hoare": wrong }))[0][1]).toBe(right);
});

test.each([
  ["Go(1) -> 1", "Go(1) --> 1"],
  ["Goo(1)", "Go(1)"],
  ["asert floor = 0", "assert floor = 0"],
  ["assert flor = 0", "assert floor = 0"],
  ["Go(1) --> flor", "Go(1) --> floor"],
])("in a scenario, %s becomes %s", async (wrong, right) => {
  const file = (step) => `machine Lift.mch\nscenario one\n${step}`;
  expect((await fixesIn({ "a.scenario": file(wrong), ...LIFT }))[0][1]).toBe(file(right));
});

test.each([
  ["machine Lfit.mch", "machine Lift.mch"],
  ["machine Lift.mch\nset tap = 2", "machine Lift.mch\nset top = 2"],
])("before the scenarios, %j becomes %j", async (wrong, right) => {
  expect((await fixesIn({ "a.scenario": `${wrong}\nscenario one\nUp`, ...LIFT }))[0][1]).toBe(
    `${right}\nscenario one\nUp`,
  );
});

test("only the diagnostics at the range give fixes", async () => {
  const { workspace, at } = open({ "M.mch": machine("cuont > 0 & se¦n = {}") });
  const fixes = await workspace.fixes(at[0], { start: at[1], end: at[1] });
  expect(fixes.map(({ title }) => title)).toEqual(["Change sen to seen"]);
});

test("a definition file has the fixes that the machines which use it find", async () => {
  const { workspace, at } = open({
    ...LIFT,
    "Common.def": LIFT["Common.def"].replace("0..top", "0..¦tap"),
  });
  const fixes = await workspace.fixes(at[0], { start: at[1], end: at[1] }, ["Lift.mch"]);
  expect(fixes.map(({ title }) => title)).toEqual(["Change tap to top"]);
});
