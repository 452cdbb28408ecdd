import { pair, parseValue, setFrom } from "@b-machines/kernel";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Board } from "../src/index.ts";

function broken(snakes, ladders, others) {
  const numbers = { numberOfSnakes: snakes.size, numberOfLadders: ladders.size };
  const { faults = [] } = Board.setUp({ snakes, ladders, ...numbers, ...others });
  return faults.map(({ clause }) => clause);
}

test("the standard board", () => {
  const { snakes, ladders, ...numbers } = Board.instantiate().constants;
  expect(numbers).toEqual({ lastSquare: 100, numberOfSnakes: 6, numberOfLadders: 6 });
  expect(String(snakes)).toBe("{(16|->13),(31|->4),(47|->25),(63|->60),(66|->52),(97|->75)}");
  expect(String(ladders)).toBe("{(3|->39),(10|->12),(27|->53),(56|->84),(61|->99),(72|->90)}");
});

test.each([
  ["{}", "{}", {}, []],
  ["{99|->1}", "{90|->100}", {}, []],
  ["{}", "{1|->2}", {}, []],
  ["{}", "{}", { numberOfSnakes: 6 }, ["snakesCounted"]],
  ["{}", "{}", { numberOfLadders: 6 }, ["laddersCounted"]],
  ["{5|->0}", "{}", {}, ["endsOnBoard"]],
  ["{}", "{5|->101}", {}, ["endsOnBoard"]],
  ["{5|->6}", "{}", {}, ["snakesGoDown"]],
  ["{}", "{6|->5}", {}, ["laddersGoUp"]],
  ["{5|->5}", "{}", {}, ["snakesGoDown", "oneEndPerSquare"]],
  ["{}", "{5|->5}", {}, ["laddersGoUp", "oneEndPerSquare"]],
  ["{9|->5}", "{5|->7}", {}, ["oneEndPerSquare"]],
  ["{9|->5,8|->5}", "{}", {}, ["oneEndPerSquare"]],
  ["{100|->5}", "{}", {}, ["noSnakeAtStartOrFinish"]],
  ["{1|->5}", "{}", {}, ["snakesGoDown", "noSnakeAtStartOrFinish"]],
  ["{}", "{91|->95}", {}, ["noLadderOnTopRow"]],
  ["{}", "{11|->15}", { lastSquare: 20 }, ["noLadderOnTopRow"]],
  ["{9|->5,9|->4}", "{}", {}, ["snakes : INTEGER +-> INTEGER"]],
])("snakes %s and ladders %s with %o break %j", (snakes, ladders, others, properties) => {
  expect(broken(parseValue(snakes), parseValue(ladders), others)).toEqual(properties);
});

test("random boards are legal exactly when a plain model says so", () => {
  const end = fc.integer({ min: 0, max: 31 });
  const jumps = fc.uniqueArray(fc.tuple(end, end), { maxLength: 2, selector: String });
  const asSet = (list) => setFrom(list.map((jump) => pair(...jump)));
  const verdicts = new Set();
  const property = fc.property(jumps, jumps, (snakes, ladders) => {
    const ends = [...snakes, ...ladders].flat();
    const legal =
      ends.every(
        (square, index) => square >= 1 && square <= 30 && ends.indexOf(square) === index,
      ) &&
      snakes.every(([head, tail]) => head > tail && head < 30) &&
      ladders.every(([bottom, top]) => bottom < top && bottom <= 20);
    expect(broken(asSet(snakes), asSet(ladders), { lastSquare: 30 }).length === 0).toBe(legal);
    if (ends.length > 0) verdicts.add(legal);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
  expect(verdicts.size).toBe(2);
});
