// A workspace over texts in memory, in which ¦ marks the cursor.

import { locate, textOf } from "@b-machines/language";
import { filesOf } from "../../src/editing/files.ts";
import { editedTexts } from "../../src/editing/rereading.ts";
import { Workspace } from "../../src/editing/workspace.ts";

export function open(marked, rules) {
  const texts = Object.fromEntries(
    Object.entries(marked).map(([file, text]) => [file, text.replace("¦", "")]),
  );
  const file =
    Object.keys(marked).find((each) => marked[each].includes("¦")) ?? Object.keys(marked)[0];
  const files = Object.entries(texts).map(([name, text]) => ({ file: name, text }));
  const workspace = new Workspace(filesOf({ files, main: "" }), rules);
  return { workspace, texts, file, at: [file, marked[file].indexOf("¦")] };
}

/** With the cursor at the start of a piece of one file. */
export function pointing(files, file, piece) {
  if (!files[file].includes(piece.replace("¦", ""))) throw new Error(`${file} has no ${piece}`);
  return open({
    ...files,
    [file]: files[file].replace(piece.replace("¦", ""), () =>
      piece.includes("¦") ? piece : `¦${piece}`,
    ),
  });
}

export const shown = (span) => span && `${span.source.file}:${locate(span).line} ${textOf(span)}`;

export const after = (texts, edits) => ({ ...texts, ...Object.fromEntries(editedTexts(edits)) });

export const LIFT = {
  "Floors.mch": `/* The building. */
MACHINE Floors
SETS DOOR = {ajar, shut}; PERSON
/* The highest floor. */
CONSTANTS top
PROPERTIES top : NATURAL1 & top = 3
DEFINITIONS SMALL_top == 2; scope_PERSON == 2
END`,
  "Common.def": `DEFINITIONS
  FLOOR == 0..top;
  isAbove(ff) == ff > floor;
  unused(aa) == !bb.(bb : NAT => aa + bb > top)`,
  "Lift.mch": `MACHINE Lift
SEES Floors
DEFINITIONS "Common.def"; ASSERT_LTL == "G ({floor = 0} => e(Up))"
VARIABLES
  floor, // Where the car is.
  door
INVARIANT
  /*@label inside */ floor : FLOOR &
  /* @cases floor = 0 */
  door : DOOR
INITIALISATION floor := 0 || door := shut
OPERATIONS
  /* Goes up by one floor. */
  Up = PRE floor < top THEN floor := floor + 1 END;
  now <-- Go(goal) = PRE goal : FLOOR & isAbove(goal) THEN floor := goal || now := goal END
END`,
  "Lift_r.ref": `REFINEMENT Lift_r
REFINES Lift
SEES Floors
VARIABLES height, door
INVARIANT height = 2 * floor
INITIALISATION height := 0 || door := shut
OPERATIONS
  Up = height := height + 2;
  now <-- Go(goal) = BEGIN height := 2 * goal || now := goal END
END`,
  "Tower.mch": `MACHINE Tower
SEES Floors
INCLUDES east.Lift, west.Lift
PROMOTES west.Up
INVARIANT east.floor <= top
OPERATIONS
  Call = PRE east.floor < top THEN east.Up END
END`,
  "tower.scenario": `machine Tower.mch
set top = 2

scenario both go up // floor
Call
west.Up
assert PERSON1 /= PERSON2
assert east.floor = 1 & !floor.(floor : 1..2 => floor > 0) & west.door = shut
refused Call`,
  "Other.mch": "MACHINE Other VARIABLES floor INVARIANT floor : NAT INITIALISATION floor := 0 END",
};
