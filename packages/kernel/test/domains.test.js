import { expect, test } from "vitest";
import {
  between,
  BOOL,
  enumerated,
  FIN,
  format,
  hasType,
  INTEGER,
  NATURAL,
  NATURAL1,
  parseValue,
  partialFunction,
  POW,
  product,
  seq,
  STRING,
  struct,
  totalFunction,
} from "../src/index.ts";

const COLOUR = enumerated("COLOUR", ["red", "green"]);

// Each row: a domain, its notation, a member, a value of its type outside it, and an ill-typed one.
test.each([
  [INTEGER, "INTEGER", "-99999999999999999999", undefined, "TRUE"],
  [NATURAL, "NATURAL", "0", "-1", "red"],
  [NATURAL1, "NATURAL1", "1", "0", "{}"],
  [between(1, 6), "1..6", "6", "7", '"6"'],
  [BOOL, "BOOL", "FALSE", undefined, "0"],
  [STRING, "STRING", '"red"', undefined, "red"],
  [COLOUR, "COLOUR", "red", undefined, "blue"],
  [product(between(1, 2), BOOL), "(1..2)*BOOL", "2|->TRUE", "3|->TRUE", "TRUE|->2"],
  [FIN(NATURAL), "FIN(NATURAL)", "{0,1}", "INTEGER", "{red}"],
  [POW(NATURAL), "POW(NATURAL)", "{}", "{-1}", "1"],
  [partialFunction(INTEGER, BOOL), "INTEGER +-> BOOL", "[TRUE]", "{1|->TRUE,1|->FALSE}", "[1]"],
  [totalFunction(COLOUR, NATURAL), "COLOUR --> NATURAL", "{red|->1,green|->1}", "{red|->1}", "[1]"],
  [seq(NATURAL), "seq(NATURAL)", "{1|->0,2|->0}", "{2|->0}", "{1}"],
  [seq(NATURAL1), "seq(NATURAL1)", "[1]", "[1,0]", "[red]"],
  [struct({ a: NATURAL }), "struct(a:NATURAL)", "rec(a:1)", "rec(a:-1)", "rec(a:1,b:1)"],
])("domain %#: %$", (domain, notation, member, outsider, illTyped) => {
  const verdicts = (text) => [domain.has(parseValue(text)), hasType(parseValue(text), domain.type)];
  expect(domain.notation).toBe(notation);
  expect(verdicts(member)).toEqual([true, true]);
  if (outsider) expect(verdicts(outsider)).toEqual([false, true]);
  expect(verdicts(illTyped)).toEqual([false, false]);
});

test.each([1.5, NaN, Infinity, 2 ** 53, "1", null, undefined])("%s is no integer", (candidate) => {
  expect(INTEGER.has(candidate)).toBe(false);
});

test("small domains list their members, and large ones say that they cannot", () => {
  expect(format(product(BOOL, between(1, 1)).members())).toBe("{(FALSE|->1),(TRUE|->1)}");
  expect(format(POW(COLOUR).members())).toBe("{{},{green},{red},{green,red}}");
  expect(partialFunction(COLOUR, BOOL).members().size).toBe(9);
  expect(totalFunction(COLOUR, BOOL).members().size).toBe(4);
  for (const large of [NATURAL, POW(between(1, 20)), product(between(1, 200), between(1, 200))]) {
    expect(large.members()).toBeUndefined();
  }
  expect(() => totalFunction(NATURAL, BOOL)).toThrow("NATURAL is too large");
});
