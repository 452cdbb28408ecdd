import { expect, test } from "vitest";
import { unproved } from "./proofs.js";

const cell = (precondition) => ({
  "Cell.mch": `MACHINE Cell(SS) VARIABLES vv INVARIANT vv : SS INITIALISATION vv :: SS
    OPERATIONS put(xx) = PRE ${precondition} THEN vv := xx END END`,
});

test("a name that is only inferred may leave a part of a type, so nothing is proved", async () => {
  expect(await unproved("INCLUDES Cell(1..3)", { files: cell("xx /= vv") })).toEqual([
    expect.stringMatching(/^undecided: .*keeps Cell's xx within SS$/),
  ]);
});

test.each([
  ["a predicate types it", "INCLUDES Cell(1..3)", "xx : SS & xx /= vv"],
  ["the argument is a whole type", "SETS COLOUR = {red, green} INCLUDES Cell(COLOUR)", "xx /= vv"],
])("the proof carries over if %s", async (_, clauses, precondition) => {
  expect(await unproved(clauses, { files: cell(precondition) })).toEqual([]);
});
