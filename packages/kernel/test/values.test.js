import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  append,
  apply,
  canonical,
  compare,
  dom,
  equal,
  first,
  format,
  interval,
  itemsOf,
  last,
  pair,
  parseValue,
  parseValues,
  ran,
  recordOf,
  sequenceFrom,
  sequenceOf,
  setFrom,
  setOf,
  stringOf,
  update,
} from "../src/index.ts";
import { infiniteSet } from "../src/values/compound.ts";

fc.configureGlobal({ seed: 1, numRuns: 300 });

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.integer({ min: -3, max: 3 }),
    fc.bigInt({ min: 2n ** 53n, max: 2n ** 70n }),
    fc.boolean(),
    fc.constantFrom("red", "constructor", "a_1", "p1.x"),
    fc.string({ unit: "binary", maxLength: 4 }).map(stringOf),
    fc.constant(infiniteSet("NATURAL")),
    fc.tuple(tie("value"), tie("value")).map(([a, b]) => pair(a, b)),
    fc.array(tie("value"), { maxLength: 3 }).map(setFrom),
    fc.array(tie("value"), { maxLength: 3 }).map(sequenceFrom),
    fc.dictionary(fc.constantFrom("a", "b", "valueOf"), tie("value")).map(recordOf),
  ),
}));

describe("notation", () => {
  test.each([
    [setOf(pair(6, 8), pair(1, 6)), "{(1|->6),(6|->8)}"],
    [setOf(pair(1, 6), pair(2, 8)), "{(1|->6),(2|->8)}"],
    [sequenceOf(1, 3, 39), "[1,3,39]"],
    [sequenceOf(), "[]"],
    [setOf(), "{}"],
    [setOf(true, false), "{FALSE,TRUE}"],
    [setOf(10, -2, 9), "{-2,9,10}"],
    [stringOf('a "b"\n'), '"a \\"b\\"\\n"'],
    [stringOf("\\\r\t"), String.raw`"\\\r\t"`],
    [recordOf({ b: 2, a: "red" }), "rec(a:red,b:2)"],
    [infiniteSet("POW(INTEGER)"), "POW(INTEGER)"],
  ])("%s prints as %s", (printed, text) => {
    expect(format(printed)).toBe(text);
    expect(String(printed)).toBe(text);
  });

  test.each([
    ["1|->2|->3", "((1|->2)|->3)"],
    ["(1,2,3)", "((1|->2)|->3)"],
    [" { (6 , 8) , 1↦6 } ", "{(1|->6),(6|->8)}"],
    ["(1 .. 3)", "{1,2,3}"],
    ["1000000..1000001", "{1000000,1000001}"],
    ["3‥1", "{}"],
    ["∅", "{}"],
    ["<>", "[]"],
    ["−03", "-3"],
    ["-0", "0"],
    ["rec(a∈1)", "rec(a:1)"],
  ])("%s reads as %s", (text, printed) => {
    expect(format(parseValue(text))).toBe(printed);
  });

  test("whatever is printed reads back the same", () => {
    fc.assert(
      fc.property(value, (original) => {
        const read = parseValue(format(original));
        expect(equal(read, original)).toBe(true);
        expect(format(read)).toBe(format(original));
      }),
    );
  });

  test.each(["INTEGER", "NATURAL", "NATURAL1", "STRING"])("%s reads as a set", (name) => {
    expect(parseValue(name)).toEqual(infiniteSet(name));
  });

  test("a string's escapes are read", () => {
    expect(parseValue(String.raw`"\\\"\n\r\t"`).text).toBe('\\"\n\r\t');
  });

  test("brackets side by side in a chain are not nested", () => {
    expect(parseValue(`${"{}|->".repeat(90)}1`).second).toBe(1);
  });

  test("a name may have several prefixes", () => {
    expect(parseValue("town.bank_1.x2")).toBe("town.bank_1.x2");
  });

  test("a value at the limits is read, however wide it is", () => {
    const deep = "{".repeat(100) + "}".repeat(100);
    for (const text of [deep, "9".repeat(10_000), `[${Array(200).fill("{(1|->2)}")}]`]) {
      expect(format(parseValue(text))).toBe(text);
    }
  });

  test("an integer is a bigint only beyond the safe range", () => {
    expect(parseValue("9007199254740991")).toBe(9007199254740991);
    expect(parseValue("9007199254740993")).toBe(9007199254740993n);
  });

  test("arguments are split at commas outside brackets", () => {
    expect(parseValues("1, (2,3), {4}").map(format)).toEqual(["1", "(2|->3)", "{4}"]);
    expect(parseValues(" ")).toEqual([]);
  });

  test.each([
    ["", "expected a value, but found the end", 1],
    ["{1,2", 'expected "}", but found the end', 5],
    ["1+2", 'expected the end, but found "+"', 2],
    ['"abc', "never closed", 1],
    ["rec(a:1,a:2)", "given twice", 9],
    ["a..b", "must be integers", 5],
    ["1..b", "must be integers", 5],
    ["a..1", "must be integers", 5],
    ["1..9007199254740992", "must be integers", 20],
    ["rec(1:1)", `expected a field's name, but found "1"`, 5],
    ["rec(a 1)", 'expected ":"', 7],
    ["rec a", 'expected "("', 5],
    ["(1 2)", 'expected ")"', 4],
    ["{900000..1,1..1000001}", "1000001 elements is past the limit", 22],
    ["1..2000000", "past the limit", 11],
    ["{1..500000,0..500000}", "past the limit", 21],
    ["{".repeat(5000), "nested at most 100", 101],
    ["1|->".repeat(5000), "nested at most 100", 405],
    ["9".repeat(10_001), "at most 10000 digits", 1],
  ])("refusal %#: %.20s", (text, message, column) => {
    const diagnostics = [{ code: "bad-value", message: expect.stringContaining(message), column }];
    expect(() => parseValue(text)).toThrow(expect.objectContaining({ diagnostics }));
  });

  test("mangled text is read or refused, and never crashes", () => {
    fc.assert(
      fc.property(value, fc.nat(), fc.string({ maxLength: 2 }), (original, at, inserted) => {
        const text = format(original);
        const cut = at % text.length;
        try {
          parseValue(text.slice(0, cut) + inserted + text.slice(cut + 1));
        } catch (error) {
          expect(error.name).toBe("InputError");
        }
      }),
    );
  });
});

describe("equality and order", () => {
  test("a sequence equals its set of pairs", () => {
    expect(equal(sequenceOf(5, 7), setOf(pair(2, 7), pair(1, 5)))).toBe(true);
    expect(equal(sequenceOf(5, 7), sequenceOf(7, 5))).toBe(false);
    expect(setOf(sequenceOf(), setOf()).size).toBe(1);
  });

  test("an integer is the same as a number and as a bigint", () => {
    expect([equal(5, 5n), equal(5n, 5), equal(5, 6n)]).toEqual([true, true, false]);
  });

  test("a string is not the element with its name", () => {
    expect(equal(stringOf("red"), "red")).toBe(false);
  });

  test("records differ by a field's name or value, and not by their order", () => {
    expect(equal(recordOf({ a: 1, b: 2 }), recordOf({ b: 2, a: 1 }))).toBe(true);
    expect(equal(recordOf({ a: 1 }), recordOf({ b: 1 }))).toBe(false);
    expect(equal(recordOf({ a: 1 }), recordOf({ a: 2 }))).toBe(false);
  });

  test("values are ordered by kind, then by size, then by their parts", () => {
    const ordered = parseValues(`-9007199254740993, 2, 10, 9007199254740993, FALSE, TRUE, a, b,
      1|->2, 1|->3, 2|->1, {3}, {1,2}, {1,3}, "a", "b", rec(a:2), rec(b:1), INTEGER, NATURAL`);
    expect([...setFrom(ordered.toReversed())]).toEqual(ordered);
  });

  test("two lists of values have one key exactly when they are equal", () => {
    const lists = `1; 12; 1,2; TRUE; a; "a"; "b"; 1|->2; 2|->1; 1|->3; {}; []; {1}; {1,2}; {12};
      {1},2; {{1}}; [5]; {1|->5}; [5]|->1; {1|->5}|->1; rec(a:[5]); rec(a:{1|->5}); rec(a:1);
      rec(b:1); a,1; {a,1}; INTEGER; NATURAL`
      .split(";")
      .map(parseValues);
    for (const one of lists) {
      const byKey = lists.filter((other) => canonical(one) === canonical(other));
      expect(byKey).toEqual(lists.filter((other) => equal(sequenceFrom(one), sequenceFrom(other))));
    }
  });

  test("the order is total", () => {
    fc.assert(
      fc.property(value, value, value, (a, b, c) => {
        expect(Math.sign(compare(a, b)) + Math.sign(compare(b, a))).toBe(0);
        const [low, middle, high] = [a, b, c].sort(compare);
        expect([compare(low, middle), compare(middle, high), compare(low, high)]).toSatisfy((all) =>
          all.every((order) => order <= 0),
        );
      }),
    );
  });

  test("values cannot be changed", () => {
    expect(() => setOf(1).elements.push(2)).toThrow(TypeError);
    expect(() => (pair(1, 2).first = 3)).toThrow(TypeError);
    expect(() => (recordOf({ a: 1 }).fields.a = 3)).toThrow(TypeError);
    expect(() => sequenceOf(1).elements.pop()).toThrow(TypeError);
  });
});

describe("operators", () => {
  const small = fc.integer({ min: -4, max: 12 });
  const sorted = (numbers) => [...new Set(numbers)].sort((a, b) => a - b);

  test("sets agree with arrays", () => {
    fc.assert(
      fc.property(fc.array(small), fc.array(small), small, (xs, ys, x) => {
        const [a, b] = [setFrom(xs), setFrom(ys)];
        expect([...a]).toEqual(sorted(xs));
        expect(a.has(x)).toBe(xs.includes(x));
        expect([...a.with(x)]).toEqual(sorted([...xs, x]));
        expect([...a.without(x)]).toEqual(sorted(xs.filter((each) => each !== x)));
        expect([...a.union(b)]).toEqual(sorted([...xs, ...ys]));
        expect([...a.intersection(b)]).toEqual(sorted(xs.filter((each) => ys.includes(each))));
        expect([...a.difference(b)]).toEqual(sorted(xs.filter((each) => !ys.includes(each))));
        expect(a.isSubsetOf(b)).toBe(xs.every((each) => ys.includes(each)));
        expect(a.some((each) => each > x)).toBe(xs.some((each) => each > x));
        expect(a.times(b)).toEqual(setFrom(xs.flatMap((l) => ys.map((r) => pair(l, r)))));
      }),
    );
  });

  test("sequences agree with arrays, however they were made", () => {
    fc.assert(
      fc.property(fc.array(small, { minLength: 1 }), small, small, (xs, x, y) => {
        for (const front of [sequenceFrom(xs), setFrom(sequenceFrom(xs))]) {
          expect([...ran(front)]).toEqual(sorted(xs));
          const [one, other] = [append(front, x), append(front, y, x)];
          expect([itemsOf(front), itemsOf(one)]).toEqual([xs, [...xs, x]]);
          expect([first(other), last(other), other.size]).toEqual([xs[0], x, xs.length + 2]);
          expect([...ran(other)]).toEqual(sorted([...xs, x, y]));
          expect(dom(one)).toEqual(interval(1, one.size));
          expect(apply(other, xs.length + 1)).toBe(y);
          expect(itemsOf(update(one, 1, y))).toEqual([y, ...xs.slice(1), x]);
        }
      }),
    );
  });

  test.each([
    [() => last(sequenceOf()), "last([]) has no value"],
    [() => first(sequenceOf()), "first([]) has no value"],
    [() => first(setOf(pair(1, 5), pair(3, 5))), "is not a sequence"],
    [() => first(setOf(pair(2, 5))), "{(2|->5)} is not a sequence"],
    [() => apply(setOf(pair(1, 2)), 3), "not defined at 3"],
    [() => apply(setOf(pair(1, 2), pair(1, 3)), 1), "several values at 1"],
  ])("an expression without a value throws: %#", (expression, message) => {
    expect(expression).toThrow(message);
    expect(expression).toThrow(expect.objectContaining({ kind: "well_definedness" }));
  });

  test.each([
    [() => interval(1, 2000).times(interval(1, 2000)), "4000000 elements is past the limit"],
    [() => interval(0, 1_000_000), "1000001 elements is past the limit"],
    [() => interval(0.5, 2), "must be integers"],
    [() => interval(2 ** 53 - 1, 2 ** 53), "must be integers"],
  ])("an expression past a limit throws: %#", (expression, message) => {
    expect(expression).toThrow(message);
    expect(expression).toThrow(expect.objectContaining({ kind: "limit" }));
  });

  test("a set may have a million elements", () => {
    expect(interval(1, 1_000_000).size).toBe(1_000_000);
  });
});
