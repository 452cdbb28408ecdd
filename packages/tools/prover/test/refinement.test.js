// Each development is right. Each edit of it must be found by the search and by the proof, where it says.

import { check, modelOf } from "@b-machines/engine";
import { fileOf, typecheck } from "@b-machines/language";
import { describe, expect, test } from "vitest";
import { z3 } from "../src/node/z3.ts";
import { prove } from "../src/prove.ts";

/** The components stand between empty lines, and the last is the main one. */
function sourcesOf(text) {
  const files = text.split(/\n\s*\n/).map((each) => {
    const [, kind, name] = /(\w+) (\w+)/.exec(each);
    return { file: fileOf(name, kind), text: each };
  });
  const find = async (name) => files.find(({ file }) => file === name);
  return [files.at(-1), { find }];
}

async function verdictsOn(text, sizes) {
  const { specification, diagnostics } = await typecheck(...sourcesOf(text));
  expect(diagnostics.filter(({ severity }) => !severity)).toEqual([]);
  const slices = check(modelOf(specification, sizes), { deadlock: false, maxStates: 2000 });
  let next = slices.next();
  while (!next.done) next = slices.next();
  const { verdict, fault } = next.value;
  const { obligations } = await prove(specification, { solver: z3, seconds: Infinity });
  return {
    search: fault ? (fault.mismatch ? "refinement" : fault.kind) : verdict,
    open: obligations
      .filter((each) => each.verdict !== "proved")
      .map((each) => `${each.verdict}: ${each.name}`),
    fault,
  };
}

function development(title, text, edits, sizes = {}) {
  describe(title, () => {
    test("holds", async () => {
      expect(await verdictsOn(text, sizes)).toEqual({ search: "holds", open: [] });
    });
    test.each(edits)("with %s as %s", async (right, wrong, search, ...open) => {
      expect(text.split(right)).toHaveLength(2);
      const found = await verdictsOn(text.replace(right, wrong), sizes);
      expect({ search: found.search, first: found.open[0] }).toEqual({ search, first: open[0] });
      expect(found.open).toEqual(expect.arrayContaining(open));
    });
  });
}

const SCORES = `MACHINE Scores VARIABLES scores INVARIANT scores <: 1..3 INITIALISATION scores := {}
  OPERATIONS
    Record(score) = PRE score : 1..3 THEN scores := scores \\/ {score} END;
    out <-- Best = PRE scores /= {} THEN out := max(scores) END
  END

  REFINEMENT Top REFINES Scores CONCRETE_VARIABLES top
  INVARIANT top : 0..3 & top = max(scores \\/ {0}) INITIALISATION top := 0
  OPERATIONS
    Record(points) = top := max({top, points});
    out <-- Best = PRE top > 0 THEN out := top END
  END`;

// prettier-ignore
development("a data refinement", SCORES, [
  ["max({top, points})", "points", "refinement", "refuted: Top.Record keeps top = max(scores \\/ {0})"],
  ["out := top", "out := 3", "refinement", "refuted: Top.Best gives out the value that Scores does"],
  ["top > 0", "top > 1", "precondition", "refuted: Top.Best meets PRE top > 1"],
  ["top := 0", "top :: 0..1", "refinement", "refuted: Top.INITIALISATION establishes top = max(scores \\/ {0})"],
  ["Record(points) = top := max({top, points});", "/* nothing */", "holds", "undecided: Top.Record is refined"],
  ["top : 0..3", "top : 0..2", "invariant", "refuted: Top.Record keeps top : 0 .. 2"],
]);

test("a fault shows the concrete step beside what the abstraction allows", async () => {
  const { fault } = await verdictsOn(SCORES.replace("out := top", "out := 3"));
  expect(fault.trace.steps().map(({ args }) => args)).toEqual([{ score: 1 }]);
  expect(fault.mismatch).toMatchObject({
    abstraction: "Scores",
    concrete: { out: 3, top: 1 },
    allowed: [{ out: 1 }],
    isAllAllowed: true,
  });
});

// prettier-ignore
development("a chain, with an inherited operation and initialisation", `${SCORES}

  IMPLEMENTATION Code REFINES Top
  OPERATIONS Record(score) = IF top < score THEN top := score END END`, [
  ["top < score", "top > score", "refinement", "refuted: Code.Record gives top the value that Top does"],
  ["out := top", "out := 1", "refinement", "refuted: Top.Best gives out the value that Scores does"],
]);

// prettier-ignore
development("choices among all the integers", `MACHINE Wide VARIABLES xx, yy INVARIANT xx : INT & yy : NATURAL
  INITIALISATION xx, yy :(xx : INT & yy : NATURAL & yy > xx)
  OPERATIONS
    out <-- Step = BEGIN out :: NAT1 || ANY vv WHERE vv : NATURAL & vv /= yy THEN yy := vv END END;
    out <-- Either = CHOICE out := 0 OR SELECT yy > 5 THEN out :: 1..yy || xx :: NAT END END
  END

  REFINEMENT Narrow REFINES Wide VARIABLES xx, zz INVARIANT xx : 0..1 & zz : 0..1 & yy = 5 + zz
  INITIALISATION xx := 1 || zz := 0
  OPERATIONS
    out <-- Step = BEGIN out := 7 || zz := 1 - zz END;
    out <-- Either = IF zz = 1 THEN out := 6 || xx := 0 ELSE out := 0 END
  END`, [
  ["out := 7", "out := 0", "refinement", "refuted: Narrow.Step meets Wide's condition out :: NAT1"],
  ["1 - zz", "zz", "refinement", "refuted: Narrow.Step meets Wide's condition vv /= yy"],
  ["out := 6", "out := 7", "refinement", "refuted: Narrow.Either refines Wide"],
  ["ELSE out := 0", "ELSE out := 0 || xx := 0", "refinement", "refuted: Narrow.Either refines Wide"],
]);

// prettier-ignore
development("a glue that does not define the abstract variable", `MACHINE Wide VARIABLES xx INVARIANT xx : NAT INITIALISATION xx :: NAT
  OPERATIONS Grow = xx :(xx : NAT & xx > xx$0 - 2) END

  REFINEMENT Narrow REFINES Wide VARIABLES yy INVARIANT yy : 1000..1002 & yy = xx + 1 INITIALISATION yy := 1002
  OPERATIONS Grow = IF yy > 1000 THEN yy := yy - 1 END END`, [
  ["yy := yy - 1", "yy := 1000", "refinement", "refuted: Narrow.Grow refines Wide"],
]);

// prettier-ignore
development("a choice that is changed afterwards", `MACHINE Even VARIABLES xx INVARIANT xx : 0..9 INITIALISATION xx := 0
  OPERATIONS Step = BEGIN xx :: 0..4; xx := 2 * xx END END

  REFINEMENT Six REFINES Even VARIABLES xx INITIALISATION xx := 0 OPERATIONS Step = xx := 6 END`, [
  ["xx := 6", "xx := 3", "refinement", "refuted: Six.Step refines Even"],
]);

// prettier-ignore
development("guards", `MACHINE Gate VARIABLES xx INVARIANT xx : 0..3 INITIALISATION xx := 0
  OPERATIONS Up = SELECT xx < 2 THEN xx := xx + 1 END END

  REFINEMENT Tight REFINES Gate VARIABLES xx INITIALISATION xx := 0
  OPERATIONS Up = SELECT xx < 1 THEN xx := xx + 1 END END`, [
  ["xx < 1", "xx < 3", "refinement", "refuted: Tight.Up meets Gate's condition xx < 2"],
]);

const CELL = `MACHINE Cell(most) CONSTRAINTS most : 1..9 VARIABLES held INVARIANT held : 0..most INITIALISATION held := 0
  OPERATIONS Add(nn) = PRE nn : NAT & held + nn <= most THEN held := held + nn END; out <-- Read = out := held END`;

// prettier-ignore
development("imports, promotion and a loop", `${CELL}

  MACHINE Count(limit) CONSTRAINTS limit : 2..4 VARIABLES count INVARIANT count : 0..limit INITIALISATION count := 0
  OPERATIONS Raise(by) = PRE by : 0..limit - count THEN count := count + by END; out <-- Read = out := count END

  IMPLEMENTATION Code(limit) REFINES Count IMPORTS Cell(limit) PROMOTES Read INVARIANT held = count
  OPERATIONS Raise(by) = VAR ii IN ii :(ii : INT); ii := 0;
    WHILE ii < by DO Add(1); ii := ii + 1 INVARIANT ii : 0..by & held = count + ii VARIANT by - ii END END
  END`, [
  ["Cell(limit)", "Cell(limit - 1)", "precondition", "refuted: Code.Raise meets the precondition of Add"],
  ["Cell(limit)", "Cell(3 * limit)", "holds", "refuted: Code.IMPORTS meets Cell's constraint most : 1 .. 9"],
  ["Cell(limit)", "Cell(limit + MAXINT - MAXINT)", "holds", "refuted: Code.IMPORTS computes limit + MAXINT within INT"],
  ["ii := 0;", "ii := 1;", "assertion", "refuted: Code.Raise establishes the loop invariant ii : 0 .. by"],
  ["VARIANT by - ii", "VARIANT by", "assertion", "refuted: Code.Raise lowers the variant by"],
  ["ii < by", "ii + 1 < by", "refinement", "refuted: Code.Raise keeps held = count"],
  ["out := count", "out := limit", "refinement", "refuted: Code.Read gives out the value that Count does"],
]);

// prettier-ignore
development("a machine that is included above and imported below", `${CELL}

  MACHINE Main INCLUDES Cell(3) PROMOTES Read OPERATIONS Two = PRE held < 2 THEN Add(2) END END

  IMPLEMENTATION Code REFINES Main IMPORTS Cell(3) OPERATIONS Two = BEGIN Add(1); Add(1) END END`, [
  ["Add(1); Add(1)", "Add(1)", "refinement", "refuted: Code.Two gives held the value that Main does"],
]);

// prettier-ignore
development("a seen machine that changes", `MACHINE Dial VARIABLES dial INVARIANT dial : 0..2 INITIALISATION dial := 1
  OPERATIONS Turn = dial :: 0..2; out <-- Look = out := dial END

  MACHINE Copy SEES Dial VARIABLES copy INVARIANT copy : 0..2 INITIALISATION copy := dial OPERATIONS Take = copy := dial END

  IMPLEMENTATION Code REFINES Copy SEES Dial CONCRETE_VARIABLES copy INITIALISATION copy <-- Look
  OPERATIONS Take = BEGIN copy <-- Look END END`, [
  ["BEGIN copy <-- Look END", "copy := 1", "refinement", "refuted: Code.Take gives copy the value that Copy does"],
]);

// prettier-ignore
development("VALUES", `MACHINE Sizes CONSTANTS least PROPERTIES least : 1..2 END

  MACHINE Rooms SEES Sizes SETS ROOM CONSTANTS lobby, price ABSTRACT_CONSTANTS spare
  PROPERTIES lobby : ROOM & price : NAT & price >= least & card(ROOM) <= 4 & spare : ROOM & spare /= lobby
  CONCRETE_VARIABLES room INVARIANT room : ROOM INITIALISATION room := lobby OPERATIONS Move = room :: ROOM END

  IMPLEMENTATION Code REFINES Rooms SEES Sizes VALUES ROOM = 1..3; lobby = 1; price = lobby + 1
  INITIALISATION room := 1 OPERATIONS Move = room := room mod 3 + 1 END`, [
  ["lobby + 1", "lobby", "holds", "refuted: Code.VALUES meet price >= least"],
  ["lobby = 1", "lobby = 4", "properties", "refuted: Code.PROPERTIES can be met", "refuted: Code.VALUES meet lobby : ROOM"],
  ["1..3;", "1..1;", "properties", "refuted: Code.PROPERTIES can be met", "refuted: Code.VALUES leave a choice of spare"],
  ["1..3;", "1..0;", "properties", "refuted: Code.PROPERTIES can be met", "refuted: Code.VALUES make ROOM finite and not empty"],
  ["mod 3 + 1", "+ 1", "refinement", "refuted: Code.Move meets Rooms's condition room :: ROOM"],
]);

// prettier-ignore
development("a constant and a set that an imported machine values", `MACHINE Base SETS KEY CONSTANTS top PROPERTIES top : 2..3 & card(KEY) = 2 END

  MACHINE Main SETS KEY CONSTANTS top PROPERTIES top : 1..3 & card(KEY) < 3
  OPERATIONS out <-- Top = out :: 1..top; out <-- Some(key) = PRE key : KEY THEN out :: KEY END END

  IMPLEMENTATION Code REFINES Main IMPORTS Base OPERATIONS out <-- Top = out := 2; out <-- Some(key) = out := key END`, [
  ["top : 1..3", "top : 1..2", "holds", "refuted: Code.VALUES meet top : 1 .. 2"],
  ["card(KEY) = 2", "card(KEY) >= 2", "holds", "refuted: Code.VALUES meet card(KEY) < 3"],
]);

// prettier-ignore
development("local operations", `MACHINE Pair CONCRETE_VARIABLES cells INVARIANT cells : 1..2 --> 0..2
  INITIALISATION cells :: 1..2 --> 0..2
  OPERATIONS Sort = cells := {1 |-> min(ran(cells)), 2 |-> max(ran(cells))}; Set(vv) = PRE vv : 0..2 THEN cells(1) := vv END END

  IMPLEMENTATION Code REFINES Pair INITIALISATION cells := (1..2) * {1}
  LOCAL_OPERATIONS
    Swap = PRE cells(1) /= cells(2) THEN cells := {1 |-> cells(2), 2 |-> cells(1)} END;
    out <-- At(ii) = PRE ii : 1..2 THEN out := cells(ii) END
  OPERATIONS
    Swap = VAR aa, bb IN aa <-- At(1); bb <-- At(2); cells(1) := bb; cells(2) := aa END;
    out <-- At(ii) = out := cells(ii);
    Sort = IF cells(1) > cells(2) THEN Swap END
  END`, [
  ["cells(2) := aa", "cells(2) := bb", "refinement", "refuted: Code.Swap gives cells the value that the specification of Swap does"],
  ["cells(1) > cells(2)", "cells(1) >= cells(2)", "precondition", "refuted: Code.Sort meets the precondition of Swap"],
  ["THEN Swap END", "THEN cells := {1 |-> 0}; Swap END", "well_definedness", "undecided: Code.Sort calls Swap in a well-typed state"],
  ["out := cells(ii);\n    Sort", "VAR copy IN copy := cells; copy(0) := 0; out := copy(ii) END; Sort", "holds", "refuted: Code.At defines cells(0)"],
  ["ii : 1..2", "ii : 1..3", "holds", "refuted: Code.At as specified defines cells(ii)"],
  ["THEN Swap END", "THEN cells(3) := 0; Swap END", "refinement", "refuted: Code.Sort defines cells(3)"],
]);

// prettier-ignore
development("a local operation in the initialisation", `MACHINE Lamp CONCRETE_VARIABLES lit, uses INVARIANT lit : BOOL & uses : 0..1
  INITIALISATION lit :: BOOL || uses := 0 END

  IMPLEMENTATION Code REFINES Lamp INITIALISATION Light; uses := 0
  LOCAL_OPERATIONS Light = lit :: BOOL OPERATIONS Light = lit := TRUE END`, [
  ["lit := TRUE", "skip", "well_definedness", "refuted: Code.INITIALISATION gives lit a value"],
  ["lit := TRUE", "lit := bool(uses = 0)", "well_definedness", "refuted: Code.INITIALISATION gives uses a value"],
]);

// prettier-ignore
development("arithmetic", `MACHINE Mean OPERATIONS out <-- Mean(aa, bb) = PRE aa : NAT & bb : NAT & aa <= bb THEN out := (aa + bb) / 2 END END

  IMPLEMENTATION Code REFINES Mean OPERATIONS out <-- Mean(aa, bb) = out := aa + (bb - aa) / 2 END`, [
  ["aa + (bb - aa) / 2", "(bb + aa) / 2", "holds", "refuted: Code.Mean computes bb + aa within INT"],
  ["out := aa + (bb - aa) / 2", "LET sum BE sum = aa + bb IN out := sum / 2 END", "holds", "refuted: Code.Mean computes aa + bb within INT"],
  ["out := aa + (bb - aa) / 2", "out :: {(aa + bb) / 2}", "holds", "refuted: Code.Mean computes aa + bb within INT"],
  ["out := aa + (bb - aa) / 2", "SELECT aa + bb >= 0 THEN out := aa + (bb - aa) / 2 END", "holds", "refuted: Code.Mean computes aa + bb within INT"],
  ["aa + (bb - aa) / 2", "aa + (bb - aa) / 2 + 0 / aa", "well_definedness", "refuted: Code.Mean defines 0 / aa"],
  ["aa : NAT & bb : NAT &", "aa : NAT & bb : NATURAL & bb < 4 + 2 * MAXINT &", "holds", "undecided: Code.Mean computes bb - aa within INT"],
], { maxint: 5 });

// prettier-ignore
development("a local operation that writes the variable which takes its output", `MACHINE Five CONCRETE_VARIABLES vv INVARIANT vv : 0..9
  INITIALISATION vv := 2 OPERATIONS Step = vv := 5 END

  IMPLEMENTATION Code REFINES Five INITIALISATION Maybe(FALSE); vv := 2
  LOCAL_OPERATIONS
    out <-- Both = BEGIN out := 5 || vv := 2 END;
    Maybe(flag) = PRE flag : BOOL THEN IF flag = TRUE THEN vv := (MAXINT + MAXINT) * 0 END END
  OPERATIONS out <-- Both = BEGIN out := 5; vv := 2 END; Maybe(flag) = IF flag = TRUE THEN vv := 0 END; Step = vv <-- Both END`, [
  ["Step = vv := 5", "Step = vv := 2", "refinement", "refuted: Code.Step gives vv the value that Five does"],
]);

// prettier-ignore
development("a machine that is included above, and seen by one below", `MACHINE Flag VARIABLES flag INVARIANT flag : BOOL
  INITIALISATION flag := FALSE OPERATIONS Raise = flag := TRUE END

  MACHINE Watcher SEES Flag END

  MACHINE Main INCLUDES Flag OPERATIONS Go = Raise END

  IMPLEMENTATION Code REFINES Main IMPORTS Watcher CONCRETE_VARIABLES own INVARIANT own : BOOL & own = flag
  INITIALISATION own := FALSE OPERATIONS Go = own := TRUE END`, [
  ["Go = own := TRUE", "Go = skip", "refinement", "refuted: Code.Go keeps own = flag"],
]);

// prettier-ignore
development("a new operation, which ProB's preference allows", `MACHINE Still VARIABLES xx INVARIANT xx : 0..1 INITIALISATION xx := 0 END

  REFINEMENT Busy REFINES Still DEFINITIONS SET_PREF_ALLOW_NEW_OPERATIONS_IN_REFINEMENT == TRUE
  VARIABLES xx, yy INVARIANT yy : 0..1 INITIALISATION xx, yy := 0, 0
  OPERATIONS out <-- Flip(by) = PRE by : 1..2 & 2 / by > 0 THEN yy := 1 - yy || out := by END END`, [
  ["yy := 1 - yy", "xx := 1 - xx", "refinement", "refuted: Busy.Flip gives xx the value that Still does"],
  ["by : 1..2", "by : 0..2", "well_definedness", "refuted: Busy.Flip defines 2 / by"],
]);

test("an initialisation may read what it sees, even where a machine is used", async () => {
  const text = `MACHINE Used VARIABLES uu INVARIANT uu : BOOL INITIALISATION uu := TRUE END

    MACHINE Seen USES Used VARIABLES ss INVARIANT ss : 0..1 INITIALISATION ss := 1 END

    MACHINE Copy SEES Seen CONCRETE_VARIABLES xx INVARIANT xx : 0..1 INITIALISATION xx := ss END

    REFINEMENT Same REFINES Copy SEES Seen INITIALISATION xx := ss END`;
  expect(await verdictsOn(text)).toEqual({ search: "holds", open: [] });
});

test("what an abstraction's loop may do is not known, so it refutes nothing", async () => {
  const text = `MACHINE Loop OPERATIONS out <-- Run =
    BEGIN out := 0; WHILE out < 2 DO out := out + 1 INVARIANT out : NAT VARIANT MAXINT - out END END END

    REFINEMENT Two REFINES Loop OPERATIONS out <-- Run = out := 2 END`;
  expect(await verdictsOn(text)).toEqual({
    search: "holds",
    open: ["undecided: Two.Run gives out the value that Loop does"],
  });
});

// Each of these would be proved level by level, and be wrong as a whole.
// prettier-ignore
test.each([
  ["gives SS a value, so out must be typed", `MACHINE Other SETS SS OPERATIONS out <-- Op(xx) = PRE xx : SS THEN out :(out /= xx) END END

    IMPLEMENTATION Code REFINES Other VALUES SS = 1..3 OPERATIONS out <-- Op(xx) = out := 99 END`],
  ["sees the variables of Flag through another machine", `MACHINE Flag VARIABLES flag INVARIANT flag : BOOL INITIALISATION flag := FALSE END

    MACHINE Watcher SEES Flag END

    MACHINE Main INCLUDES Watcher END

    IMPLEMENTATION Code REFINES Main IMPORTS Flag END`],
  ["kk belongs to Base, which Code still uses", `MACHINE Base CONSTANTS kk PROPERTIES kk : NAT END

    MACHINE Watcher SEES Base END

    MACHINE Main INCLUDES Base END

    IMPLEMENTATION Code REFINES Main IMPORTS Watcher VALUES kk = 2 END`],
])("a development is refused: %s", async (message, text) => {
  const { diagnostics } = await typecheck(...sourcesOf(text));
  expect(diagnostics).toMatchObject([{ message: expect.stringContaining(message) }]);
});
