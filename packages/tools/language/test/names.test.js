import { expect, test } from "vitest";
import { highlight } from "../src/highlight.ts";
import { itemAt } from "../src/editing/knowledge.ts";
import { placeOf } from "../src/reporter.ts";
import { names } from "./machines.js";

const MAIN = `MACHINE Main INCLUDES lift.Lib DEFINITIONS twice(vv) == vv + limit
  VARIABLES xx INVARIANT xx <: KIND & !xx2.(xx2 : NAT => xx2 >= lift.level) INITIALISATION xx := {plain}
  OPERATIONS rr <-- op(nn) = PRE nn = twice(1) THEN rr <-- lift.get END; other(nn) = PRE nn : BOOL THEN skip END END`;

test.each([
  ["xx <:", "variable", "xx : POW(KIND)", "Main.mch:2"],
  ["KIND", "set", "KIND : POW(KIND)", "Lib.mch:1"],
  ["plain", "set element", "plain : KIND", "Lib.mch:1"],
  ["xx2 >=", "bound variable", "xx2 : INTEGER", "Main.mch:2"],
  ["level) INIT", "variable", "lift.level : INTEGER", "Lib.mch:2"],
  ["Lib DEFINITIONS", "machine", "MACHINE Lib", "Lib.mch:1"],
  ["get END", "operation", "now : INTEGER <-- lift.get", "Lib.mch:3"],
  ["twice(1)", "definition", "twice(vv) == vv + limit", "Main.mch:1"],
  ["limit", "constant", "limit : INTEGER", "Lib.mch:1"],
  ["nn = ", "input", "nn : INTEGER", "Main.mch:3"],
  ["nn : BOOL", "input", "nn : BOOL", "Main.mch:3"],
])("at %s is the %s %s", async (text, ...expected) => {
  const { mentions } = await names(MAIN);
  const { kind, signature, span } = itemAt(mentions, MAIN.indexOf(text)).meaning;
  const { file, line } = placeOf(span);
  expect([kind, signature, `${file}:${line}`]).toEqual(expected);
});

/** What is offered just before the END of a text. */
async function offeredIn(text) {
  return (await names(text)).offersAt(text.lastIndexOf("END")).offers;
}

test("a type error hides no name", async () => {
  const mistyped = await offeredIn(
    "MACHINE Main SEES Lib VARIABLES xx, yy INVARIANT xx : NAT & xx = TRUE END",
  );
  expect(mistyped.map(({ detail }) => detail)).toEqual(
    expect.arrayContaining(["xx : INTEGER", "yy", "limit : INTEGER"]),
  );
});

test("nor does a syntax error", async () => {
  const broken = await offeredIn("MACHINE Main VARIABLES , xx INVARIANT END");
  expect(broken.filter(({ kind }) => kind !== "keyword")).toMatchObject([{ name: "xx" }]);
});

test("the words of refinement are keywords", async () => {
  const text = "IMPLEMENTATION Main REFINES Top IMPORTS Lib VALUES cc = 1 LOCAL_OPERATIONS END";
  const keywords = highlight(text).flatMap((each) => (each.kind === "keyword" ? each.text : []));
  expect(keywords.join(" ")).toBe("IMPLEMENTATION REFINES IMPORTS VALUES LOCAL_OPERATIONS END");
  const offered = [...(await offeredIn("END")), ...(await offeredIn("IMPLEMENTATION Main END"))];
  expect(offered.map(({ name }) => name)).toEqual(expect.arrayContaining(keywords));
});

test("an inherited variable is declared in the abstraction's file", async () => {
  const files = {
    "Top.mch": "MACHINE Top CONCRETE_VARIABLES cv INVARIANT cv : NAT INITIALISATION cv := 0 END",
  };
  const text = "IMPLEMENTATION Main REFINES Top INITIALISATION cv := 1 END";
  const { mentions } = await names(text, { files });
  const { meaning } = mentions.find(({ start }) => start === text.indexOf("cv"));
  expect(meaning.signature).toBe("cv : INTEGER");
  expect(placeOf(meaning.span)).toMatchObject({ file: "Top.mch", line: 1, column: 32 });
});
