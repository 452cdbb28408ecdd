import { expect, test } from "vitest";
import { after, LIFT, open, pointing } from "./editor.js";

async function renamed({ workspace, texts, at }, name) {
  const { edits, move } = await workspace.rename(...at, name);
  const files = after(texts, edits);
  const changed = Object.keys(files).filter((file) => files[file] !== texts[file]);
  if (move) {
    files[move.to] = files[move.from];
    delete files[move.from];
  }
  return { files, changed, move };
}

test.each([
  [
    "Lift_r.ref",
    "floor",
    "floor",
    ["Common.def", "Lift.mch", "Lift_r.ref", "Tower.mch", "tower.scenario"],
  ],
  ["Lift_r.ref", "door", "door", ["Lift.mch", "Lift_r.ref", "tower.scenario"]],
  ["Lift_r.ref", "goal", "goal", ["Lift.mch", "Lift_r.ref"]],
  ["tower.scenario", "west.¦Up", "Up", ["Lift.mch", "Lift_r.ref", "Tower.mch", "tower.scenario"]],
  [
    "Common.def",
    "top",
    "top",
    ["Floors.mch", "Common.def", "Lift.mch", "Tower.mch", "tower.scenario"],
  ],
  ["Floors.mch", "PERSON", "PERSON", ["Floors.mch", "tower.scenario"]],
  ["Lift.mch", "isAbove", "isAbove", ["Common.def", "Lift.mch"]],
  ["Common.def", "ff", "ff", ["Common.def"]],
  ["Tower.mch", "east.¦Lift", "Lift", ["Lift.mch", "Lift_r.ref", "Tower.mch"]],
  ["Tower.mch", "Tower", "Tower", ["Tower.mch", "tower.scenario"]],
])("from %s at %s, %s is renamed in %j", async (file, piece, old, expected) => {
  const { files, changed } = await renamed(pointing(LIFT, file, piece), "Fresh");
  expect(changed).toEqual(expected);
  const { workspace } = open(files);
  for (const each of Object.keys(files)) expect(await workspace.diagnostics(each)).toEqual([]);
  // What is left of the old name is prose, or another thing.
  const left = Object.values({ ...files, "Other.mch": "" })
    .join("\n")
    .replace(/\/\/.*|\/\* [A-Z].*|!floor.*\)/g, "");
  expect(left).not.toMatch(new RegExp(`(?<![a-zA-Z])${old}\\b`));
});

test("a machine's file is renamed with it", async () => {
  const { move } = await renamed(pointing(LIFT, "Lift.mch", "Floors"), "Storeys");
  expect(move).toEqual({ from: "Floors.mch", to: "Storeys.mch" });
});

test.each([
  ["Lift.mch", "door\n", "floor", "there is already the variable floor, at Lift.mch:5"],
  ["Lift.mch", "door\n", "Up", "there is already the operation Up"],
  ["Lift.mch", "door\n", "ajar", "ajar would clash at Lift.mch:6: ajar is declared twice"],
  ["Lift.mch", "door\n", "unused", "unused is both a definition and a variable"],
  ["Lift.mch", "floor,", "height", "there is already the variable height, at Lift_r.ref:4"],
  ["Lift.mch", "goal", "door", "the input door hides a variable"],
  ["Lift.mch", "goal", "now", "now is declared twice"],
  [
    "Floors.mch",
    "top\n",
    "bb",
    "bb would clash at Common.def:4, where a name would stand for something else",
  ],
  ["Floors.mch", "top\n", "Call", "there is already the operation Call"],
  ["Floors.mch", "shut", "height", "there is already the variable height"],
  ["Lift.mch", "Lift", "Other", "there is already a machine in Other.mch"],
  ["Lift.mch", "door\n", "card", "card is a keyword"],
  ["Lift.mch", "door\n", "2doors", "is no name"],
  ["Lift.mch", "door\n", "a.b", "is no name"],
  ["Lift.mch", "door\n", "a /* b */", "is no name"],
  ["Lift.mch", "door\n", "", "is no name"],
  ["Lift.mch", "PRE", "aa", "there is no declared name here"],
  ["Tower.mch", "east", "north", "east cannot be renamed"],
])("in %s, %j cannot become %j", async (file, piece, name, reason) => {
  await expect(renamed(pointing(LIFT, file, piece), name)).rejects.toThrow(reason);
});

test("a clash is found in a machine that has neither name in its text", async () => {
  const files = {
    "A.mch": "MACHINE A VARIABLES ¦aa INVARIANT aa : NAT INITIALISATION aa := 0 END",
    "B.mch": "MACHINE B VARIABLES bb INVARIANT bb : NAT INITIALISATION bb := 0 END",
    "Middle.mch": "MACHINE Middle INCLUDES A END",
    "Both.mch": "MACHINE Both INCLUDES Middle, B END",
  };
  await expect(renamed(open(files), "bb")).rejects.toThrow("bb would clash at Both.mch:1");
});

test("a bound variable may take a name that is not used under it, and no other", async () => {
  const files = (body) => ({
    "M.mch": `MACHINE M CONSTANTS cc PROPERTIES cc = 1 & !¦xx.(xx : NAT => ${body}) & #xx.(xx = 1) END`,
  });
  expect((await renamed(open(files("xx >= 0")), "cc")).files["M.mch"]).toContain(
    "!cc.(cc : NAT => cc >= 0) & #xx.(xx = 1)",
  );
  await expect(renamed(open(files("xx >= cc")), "cc")).rejects.toThrow(
    "would stand for something else",
  );
});

test("a definition that stands for the inputs of two operations ties them", async () => {
  const text = `MACHINE M DEFINITIONS OK == nn : NAT OPERATIONS
    Aa(¦nn) = PRE OK THEN skip END; Bb(nn) = PRE OK THEN skip END; Cc(nn) = PRE nn : NAT THEN skip END END`;
  const { files } = await renamed(open({ "M.mch": text }), "mm");
  expect(files["M.mch"].match(/mm|nn/g).join(" ")).toBe("mm mm mm nn nn");
});

test("an implementation's local operation, promoted operation and held variable go with what they implement", async () => {
  const files = {
    "Top.mch":
      "MACHINE Top VARIABLES vv INVARIANT vv : NAT INITIALISATION vv := 0 OPERATIONS Set = vv := 1; Go = skip END",
    "Store.mch":
      "MACHINE Store VARIABLES vv INVARIANT vv : NAT INITIALISATION vv := 0 OPERATIONS Set = vv := 1 END",
    "Top_i.imp":
      "IMPLEMENTATION Top_i REFINES Top IMPORTS Store PROMOTES Set LOCAL_OPERATIONS Help = skip OPERATIONS Help = skip; Go = Help END",
  };
  expect((await renamed(pointing(files, "Top.mch", "vv"), "ww")).changed).toEqual([
    "Top.mch",
    "Store.mch",
  ]);
  expect((await renamed(pointing(files, "Store.mch", "Set"), "Put")).changed).toEqual(
    Object.keys(files),
  );
  expect((await renamed(pointing(files, "Top_i.imp", "Help END"), "Aid")).files["Top_i.imp"]).toBe(
    files["Top_i.imp"].replaceAll("Help", "Aid"),
  );
});

test("a name is renamed in text that has errors, and a field of that name is not", async () => {
  const text =
    "MACHINE M VARIABLES ¦xx INVARIANT xx : NAT & & rec(xx: xx)'xx > OPERATIONS Op(yy) = PRE yy : THEN xx := xx + END END";
  expect(
    (await renamed(open({ "M.mch": text }), "zz")).files["M.mch"].match(/xx|zz/g).join(" "),
  ).toBe("zz zz xx zz xx zz zz");
});

test("a triple's variable is renamed apart from a bound one and a function", async () => {
  const text = "FUNCTION k(n) = n [¦k > 0 && (forall k. k = k(k))] j := k [true]";
  expect((await renamed(open({ "a.hoare": text }), "m")).files["a.hoare"]).toBe(
    "FUNCTION k(n) = n [m > 0 && (forall k. k = k(k))] j := m [true]",
  );
  await expect(renamed(open({ "a.hoare": text }), "j")).rejects.toThrow(
    "there is already the variable j",
  );
  await expect(renamed(open({ "a.hoare": text }), "while")).rejects.toThrow("keyword");
});

test.each([
  [
    "a definition about a set that its machine cannot see",
    {
      "A.mch": "MACHINE A SETS ¦xx END",
      "B.mch": "MACHINE B SEES A END",
      "C.mch": "MACHINE C EXTENDS B DEFINITIONS scope_zz == 7 END",
    },
  ],
  [
    "the samples of an input, and so every input of that name",
    {
      "M.mch":
        "MACHINE M DEFINITIONS SAMPLES_zz == {1} OPERATIONS Aa(¦xx) = PRE zz : NAT THEN skip END; Bb(zz) = PRE zz : NAT THEN skip END END",
    },
  ],
  [
    "only the names in a temporal formula",
    {
      "M.mch":
        'MACHINE M CONSTANTS ¦xx PROPERTIES zz = 1 DEFINITIONS ASSERT_LTL == "G ({rec(xx: zz) = rec(xx: 1) &\\nzz = 1 & #xx.(xx = 1)} & [Op(zz)])" END',
    },
  ],
  [
    "the outputs after a long arrow",
    {
      "M.mch": "MACHINE M SETS SS = {¦xx} OPERATIONS rr <-- Op = rr := zz END",
      "a.scenario": "machine M\nscenario xx\nOp ⟶ zz",
    },
  ],
])("a renaming changes %s", async (_, marked) => {
  // zz marks the other places that must change.
  const replacing = (change) =>
    Object.fromEntries(Object.entries(marked).map(([file, text]) => [file, change(text)]));
  const { files } = await renamed(open(replacing((text) => text.replaceAll("zz", "xx"))), "zz");
  expect(files).toEqual(replacing((text) => text.replace("¦xx", "zz")));
});

test("a temporal formula's own words are no names", async () => {
  const text =
    'MACHINE M CONSTANTS ¦e PROPERTIES e = 1 DEFINITIONS ASSERT_LTL == "G (e(Up) or {e = 1})" OPERATIONS Up = skip END';
  expect((await renamed(open({ "M.mch": text }), "yy")).files["M.mch"]).toContain(
    '"G (e(Up) or {yy = 1})"',
  );
});

test("a machine's name is changed in a path, and not in that path's ending", async () => {
  const files = {
    "m.mch": "MACHINE ¦m END",
    "U.mch": 'MACHINE U SEES m /*@file "m/m.mch" */ END',
    "a.scenario": "machine m.mch\nscenario a",
  };
  expect((await renamed(open(files), "Lift")).files).toEqual({
    "Lift.mch": "MACHINE Lift END",
    "U.mch": 'MACHINE U SEES Lift /*@file "m/Lift.mch" */ END',
    "a.scenario": "machine Lift.mch\nscenario a",
  });
});

test.each([
  ["GOAL", "aim"],
  ["aim", "SET_PREF_MAXINT"],
  ["ASSERT_LTL", "aim"],
])("the definition %s cannot become %s, which tools would read otherwise", async (old, name) => {
  await expect(
    renamed(open({ "M.mch": `MACHINE M DEFINITIONS ¦${old} == 1 END` }), name),
  ).rejects.toThrow("the tools read");
});

test.each([
  ["Lift_r.ref", "REFINES", "REFINE", "Lift_r.ref:4"],
  [
    "Tower.mch",
    "INCLUDES east.Lift, west.Lift\n",
    "INCLUDES east.Lift, west.Lift /*\nINVARIANT west.door = shut\n",
    "Tower.mch:4",
  ],
])("a renaming is refused where an error in %s hides a use", async (file, old, text, place) => {
  const broken = { ...LIFT, [file]: LIFT[file].replace(old, text) };
  await expect(renamed(pointing(broken, "Lift.mch", "door\n"), "gate")).rejects.toThrow(
    `door is also written at ${place}`,
  );
});

test("a machine may take the name of its definition file, and not another machine's in other capitals", async () => {
  expect((await renamed(pointing(LIFT, "Lift.mch", "Lift"), "Common")).move.to).toBe("Common.mch");
  await expect(renamed(pointing(LIFT, "Lift.mch", "Lift"), "other")).rejects.toThrow(
    "already a machine in Other.mch",
  );
});
