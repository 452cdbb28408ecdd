import { textOf } from "@b-machines/language";
import { describe, expect, test } from "vitest";
import { LIFT, open, pointing, shown } from "./editor.js";

test("the example has no error", async () => {
  const { workspace } = open(LIFT);
  for (const file of Object.keys(LIFT)) expect(await workspace.diagnostics(file)).toEqual([]);
});

describe("hover", () => {
  test.each([
    [
      "Lift.mch",
      "floor + 1",
      "floor : INTEGER",
      ["Where the car is.", "variable, declared at Lift.mch:5"],
    ],
    ["Lift.mch", "door := shut", "door : DOOR", ["variable, declared at Lift.mch:6"]],
    [
      "Lift.mch",
      "top THEN",
      "top : INTEGER",
      ["The highest floor.", "constant, declared at Floors.mch:5"],
    ],
    [
      "Lift.mch",
      "Floors",
      "MACHINE Floors",
      ["The building.", "machine, declared at Floors.mch:2"],
    ],
    ["Lift.mch", "isAbove", "isAbove(ff) == ff > floor", ["definition, declared at Common.def:3"]],
    [
      "Lift.mch",
      "Go(",
      "now : INTEGER <-- Go(goal : INTEGER)",
      ["operation, declared at Lift.mch:15"],
    ],
    ["Lift_r.ref", "Up =", "Up", ["Goes up by one floor.", "operation, declared at Lift_r.ref:8"]],
    [
      "Tower.mch",
      "east.¦floor",
      "east.floor : INTEGER",
      ["Where the car is.", "variable, declared at Lift.mch:5"],
    ],
    ["Tower.mch", "east.floor", "INCLUDES east.Lift", ["prefix, declared at Tower.mch:3"]],
    [
      "Common.def",
      "top;",
      "top : INTEGER",
      ["The highest floor.", "constant, declared at Floors.mch:5"],
    ],
    [
      "tower.scenario",
      "west.¦Up",
      "west.Up",
      ["Goes up by one floor.", "operation, declared at Lift.mch:14"],
    ],
    ["tower.scenario", "assert", "assert P", ["P must be true of the state here."]],
    ["Lift.mch", "PRE", "PRE P THEN S END", [expect.stringContaining("A precondition.")]],
    ["Lift.mch", "|| door", "S || T", [expect.stringContaining("both at once")]],
    [
      "Lift.mch",
      "+ 1",
      "a + b",
      ["Sum.", "Type: INTEGER, INTEGER → INTEGER. Here it gives INTEGER."],
    ],
  ])("in %s at %s", async (file, piece, code, words) => {
    const { workspace, at } = pointing(LIFT, file, piece);
    const { origin, ...hover } = await workspace.hover(...at);
    expect(hover.code).toBe(code);
    expect([...hover.words, ...(origin ? [`${origin.lead} ${origin.place}`] : [])]).toEqual(words);
  });

  test.each([
    ["¦card({1}) = 1", "The number of elements. Defined when a is finite."],
    ["{1} ¦◁ succ = {}", "Domain restriction."],
    ["(succ ¦; pred) = {}", "Composition: the left relation, then the right."],
    ["succ¦(1) = 2", "A function's value. Defined when a is a function with b in its domain."],
    ["¦-1 = 2", "Negation."],
    ["1 ¦<: & &", "Is a subset of."],
  ])("an operator: %s", async (formula, meaning) => {
    const { workspace, at } = open({ "M.mch": `MACHINE M PROPERTIES ${formula} END` });
    expect((await workspace.hover(...at)).words[0]).toBe(meaning);
  });

  test("a comment may stand just before the name", async () => {
    const { workspace, at } = open({
      "M.mch": "MACHINE M CONSTANTS /* How many. */ cap PROPERTIES ¦cap = 1 END",
    });
    expect((await workspace.hover(...at)).words).toEqual(["How many."]);
  });

  test("a separator and a blank have none", async () => {
    for (const text of ["MACHINE M SETS AA ¦; BB END", "MACHINE M  ¦  END"]) {
      const { workspace, at } = open({ "M.mch": text });
      expect(await workspace.hover(...at)).toBeUndefined();
    }
  });

  test("a triple has types, and words of its own", async () => {
    const files = { "a.hoare": "[n > 0] a[0] := n mod 2 [forall k. a[k] = 0 ==> true]" };
    const hoverAt = (piece) =>
      pointing(files, "a.hoare", piece).workspace.hover(...pointing(files, "a.hoare", piece).at);
    expect((await hoverAt("a[k]")).code).toBe("a : array of integers");
    expect((await hoverAt("k]")).origin.lead).toBe("bound variable, declared at");
    expect((await hoverAt("==>")).words).toEqual(["Implies."]);
    expect((await hoverAt("mod")).words[0]).toContain("Remainder");
  });
});

test.each([
  ["Lift.mch", "shut", "Floors.mch:3 shut"],
  ["Lift.mch", '"Common', "Common.def:1 "],
  ["Lift.mch", "goal || now", "Lift.mch:15 goal"],
  ["Lift_r.ref", "REFINES ¦Lift", "Lift.mch:1 Lift"],
  ["Lift_r.ref", "floor", "Lift.mch:5 floor"],
  ["Lift_r.ref", "door := shut", "Lift_r.ref:4 door"],
  ["Lift_r.ref", "height, ¦door", "Lift.mch:6 door"],
  ["Lift_r.ref", "Go", "Lift.mch:15 Go"],
  ["Tower.mch", "west.¦Up", "Lift.mch:14 Up"],
  ["Tower.mch", "east.¦Up", "Lift.mch:14 Up"],
  ["Common.def", "bb > top", "Common.def:4 bb"],
  ["Common.def", "aa + bb", "Common.def:4 aa"],
  ["tower.scenario", "Tower", "Tower.mch:1 Tower"],
  ["tower.scenario", "top", "Floors.mch:5 top"],
  ["tower.scenario", "floor > 0", "tower.scenario:8 floor"],
])("the definition in %s of %s is %s", async (file, piece, place) => {
  const { workspace, at } = pointing(LIFT, file, piece);
  expect(shown(await workspace.definition(...at))).toBe(place);
});

test("references go through every link, and leave out what only has the same name", async () => {
  const { workspace, at } = pointing(LIFT, "Tower.mch", "east.¦floor");
  const places = (await workspace.references(...at)).map((each) => shown(each).split(" ")[0]);
  expect(places.sort().join(" ")).toBe(
    "Common.def:3 Lift.mch:11 Lift.mch:14 Lift.mch:14 Lift.mch:14 Lift.mch:15 Lift.mch:3 Lift.mch:5 Lift.mch:8 Lift.mch:9 Lift_r.ref:5 Tower.mch:5 Tower.mch:7 tower.scenario:8",
  );
});

describe("completion", () => {
  const offered = async (files) => {
    const { workspace, at, texts } = open({ ...LIFT, ...files });
    const found = await workspace.completions(...at);
    return (
      found && {
        typed: texts[at[0]].slice(found.start, at[1]),
        names: found.offers.map(({ name, text }) => text ?? name),
      }
    );
  };
  const inLift = (old, text) => ({ "Lift.mch": LIFT["Lift.mch"].replace(old, text) });

  test("locals come first, in an operation that is not finished", async () => {
    const { names } = await offered(
      inLift("floor := goal || now := goal END", "ANY next WHERE !each.(each : NAT => ¦"),
    );
    expect(names.slice(0, 4)).toEqual(["each", "next", "now", "goal"]);
    expect(names).toEqual(expect.arrayContaining(["floor", "top", "isAbove", "card"]));
  });

  test("a scope that has ended offers nothing", async () => {
    const { names } = await offered(inLift("floor < top", "!each.(each : NAT => each > 0) & ¦"));
    expect(names.filter((each) => ["each", "goal", "floor"].includes(each))).toEqual(["floor"]);
  });

  test.each([
    ["CONSTANTS con¦", false],
    ["CONSTANTS aa, con¦", false],
    ["PROPERTIES 1 = 1 & con¦", false],
    ["CONSTANTS aa con¦", true],
    ["PROPERTIES 1 = 1 con¦", true],
    ["con¦", true],
  ])("at %s, whether a clause may begin is %s", async (text, may) => {
    const { names } = await offered({ "M.mch": `MACHINE M ${text} END` });
    expect(names.includes("CONSTRAINTS")).toBe(may);
  });

  test("PROPERTIES is offered no variable", async () => {
    const { names } = await offered(inLift("VARIABLES", "PROPERTIES t¦ VARIABLES"));
    expect(names.filter((each) => ["top", "floor"].includes(each))).toEqual(["top"]);
  });

  test.each([
    ["east.fl¦", "east.fl"],
    ["east.¦", "east."],
    ["0..to¦", "to"],
  ])("at %s, it replaces %s", async (text, typed) => {
    const found = await offered({
      "Tower.mch": LIFT["Tower.mch"].replace("east.floor <= top", text),
    });
    expect(found.typed).toBe(typed);
    expect(found.names).toContain("east.floor");
  });

  test.each(["SEES ¦", "SEES Floors, L¦", "SEES Floors, ¦", "INCLUDES aa.¦"])(
    "%s wants a machine",
    async (clause) => {
      const { names, typed } = await offered({ "M.mch": `MACHINE M ${clause}\nEND` });
      expect(names.sort()).toEqual(["Floors", "Lift", "Lift_r", "Other", "Tower"]);
      expect(typed).not.toContain(".");
    },
  );

  test("a refinement is offered the headers that it lacks", async () => {
    const { names } = await offered({
      "Lift_r.ref": LIFT["Lift_r.ref"].replace(/now <-- Go.*/, "G¦"),
    });
    expect(names.filter((each) => each.includes("="))).toEqual(["now <-- Go(goal) = "]);
  });

  test.each(["/* fl¦ */", "// fl¦\n", '"fl¦"'])("there is none in %j", async (text) => {
    expect(await offered(inLift("floor < top", `floor < ${text} top`))).toBeUndefined();
  });

  test.each([
    ["¦", ["Up", "Go", "assert", "refused", "scenario"]],
    ["refused G¦", ["Up", "Go"]],
    ["assert fl¦", expect.arrayContaining(["floor", "shut", "card"])],
    ["Go(¦", expect.arrayContaining(["top"])],
  ])("in a scenario, at %s", async (step, names) => {
    expect(
      (await offered({ "a.scenario": `machine Lift.mch\nscenario one\nUp\n${step}` })).names,
    ).toEqual(names);
  });

  test("a triple offers its variables, past an error", async () => {
    const { names } = await offered({ "a.hoare": "[true] total := ; i := t¦ [limit > 0]" });
    expect(names.slice(0, 3)).toEqual(["total", "i", "limit"]);
  });
});

describe("the outline", () => {
  const flat = (items) =>
    items
      .map(({ name, children }) => (children.length > 0 ? `${name}(${flat(children)})` : name))
      .join(" ");

  test.each([
    [
      "Lift.mch",
      "Lift(SEES(Floors) DEFINITIONS(ASSERT_LTL) VARIABLES(floor door) INVARIANT(inside) INITIALISATION OPERATIONS(Up Go))",
    ],
    [
      "Floors.mch",
      "Floors(SETS(DOOR(ajar shut) PERSON) CONSTANTS(top) PROPERTIES DEFINITIONS(SMALL_top scope_PERSON))",
    ],
    ["Common.def", "DEFINITIONS(FLOOR isAbove unused)"],
    ["tower.scenario", "both go up"],
  ])("of %s", async (file, expected) => {
    expect(flat(await open(LIFT).workspace.outline(file))).toBe(expected);
  });

  test("has the operations around one with an error", async () => {
    const { workspace } = open({
      "M.mch": "MACHINE M OPERATIONS Aa = skip; Bb(xx) = PRE xx : THEN END; Cc = skip END",
    });
    expect(flat(await workspace.outline("M.mch"))).toBe("M(OPERATIONS(Aa Bb Cc))");
  });
});

test("colours tell the kinds of name apart, and go on past text that is no token", async () => {
  const text = 'MACHINE M SEES Floors /* a */\nPROPERTIES $ top\n& shut = lost + 1 & "s" END';
  const colours = await open({ ...LIFT, "M.mch": text }).workspace.colours("M.mch");
  expect(
    colours.map((each) => `${textOf({ source: { text }, ...each })}:${each.kind}`).join(" "),
  ).toBe(
    'MACHINE:keyword M:machine SEES:keyword Floors:machine  /* a */\n:comment PROPERTIES:keyword top:constant &:symbol shut:set element =:symbol +:symbol 1:number &:symbol "s":string END:keyword',
  );
});

describe("diagnostics", () => {
  const of = async (files, file) =>
    (await open({ ...LIFT, ...files }).workspace.diagnostics(file)).map(
      (each) => `${each.file}:${each.line}:${each.column} ${each.code}`,
    );

  test("an error in a machine below is also shown where that is named", async () => {
    const files = { "Lift.mch": LIFT["Lift.mch"].replace("floor + 1", "floor + shut") };
    expect(await of(files, "Tower.mch")).toEqual([
      "Tower.mch:3:10 error-elsewhere",
      "Lift.mch:14:46 type-mismatch",
    ]);
    expect(await of(files, "tower.scenario")).toEqual(["tower.scenario:1:9 error-elsewhere"]);
  });

  test("every step of a scenario is checked without being run", async () => {
    const steps = [
      "Go(TRUE)",
      "Go(floor + 1) --> 1, 2",
      "assert floor",
      "refused Go(99)",
      "Go(1) -->",
      "assert PERSON1 : PERSON",
      "Go(lost)",
    ];
    expect(
      await of(
        { "a.scenario": ["machine Lift", "scenario one", ...steps].join("\n") },
        "a.scenario",
      ),
    ).toEqual([
      "a.scenario:3:1 type-mismatch",
      "a.scenario:4:1 wrong-output-count",
      "a.scenario:5:8 type-mismatch",
      "a.scenario:7:1 bad-scenario",
      "a.scenario:9:4 unknown-name",
    ]);
  });
});
