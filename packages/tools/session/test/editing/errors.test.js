// An editor sees every text on the way to a right one.

import fc from "fast-check";
import { expect, test } from "vitest";
import { LIFT, open } from "./editor.js";

const FILES = {
  ...LIFT,
  "a.hoare":
    "FUNCTION f(n) = n + 1 [n > 0] WHILE i < n DO a[i] := 0; i := i + 1 END [forall k. a[k] < f(k)]",
};
const SLIPS = [
  "",
  "(",
  ")",
  "&",
  " END ",
  '"',
  "/*",
  "!x.",
  "`",
  "{a|",
  "'",
  "$",
  "\n",
  "<--",
  ".",
];

const isWithin = (inner, outer) => outer.start <= inner.start && inner.end <= outer.end;
const isNested = (item, parent) =>
  item.name !== "" &&
  isWithin(item.at, item) &&
  isWithin(item, parent) &&
  item.children.every((each) => isNested(each, item));

test("every question is answered on a text with a slip in it, by places inside that text", async () => {
  const slips = fc.tuple(
    fc.constantFrom(...Object.keys(FILES)),
    fc.nat(),
    fc.nat(40),
    fc.constantFrom(...SLIPS),
    fc.boolean(),
  );
  await fc.assert(
    fc.asyncProperty(slips, async ([file, place, lost, slip, isCutShort]) => {
      const at = place % FILES[file].length;
      const text =
        FILES[file].slice(0, at) + slip + (isCutShort ? "" : FILES[file].slice(at + lost));
      const { workspace } = open({ ...FILES, [file]: text });
      const whole = { start: 0, end: text.length };

      const colours = await workspace.colours(file);
      expect(colours.filter((each, index) => each.start < (colours[index - 1]?.end ?? 0))).toEqual(
        [],
      );
      expect((await workspace.outline(file)).filter((each) => !isNested(each, whole))).toEqual([]);
      const edits = (await workspace.fixes(file, whole)).flatMap((fix) => fix.edits);
      const others = [await workspace.hover(file, at), ...(await workspace.occurrences(file, at))];
      expect(
        [...colours, ...edits, ...others].filter((each) => each && !isWithin(each, whole)),
      ).toEqual([]);
      expect((await workspace.completions(file, at))?.start ?? 0).toBeLessThanOrEqual(at);
    }),
    { seed: 25, numRuns: 300 },
  );
});
