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

test("a domain lists up to 10,000 members", () => {
  const size = (domain) => domain.members()?.size;
  expect([between(1, 10_000), between(0, 10_000)].map(size)).toEqual([10_000, undefined]);
  expect(size(between(20_000, 20_001))).toBe(2);
  expect(size(product(between(1, 100), between(1, 100)))).toBe(10_000);
  const unlisted = [product(NATURAL, BOOL), product(BOOL, NATURAL), FIN(NATURAL), STRING];
  for (const domain of [...unlisted, partialFunction(NATURAL, BOOL)]) {
    expect(domain.members()).toBeUndefined();
  }
});

test.each([
  [product(BOOL, BOOL), ["TRUE", "1|->TRUE", "TRUE|->1"]],
  [FIN(BOOL), ["TRUE", "{TRUE,1}"]],
  [seq(BOOL), ["TRUE", "[TRUE,1]"]],
  [struct({ a: BOOL, b: BOOL }), ["TRUE", "rec(a:TRUE)", "rec(a:TRUE,b:1)", "rec(a:TRUE,c:TRUE)"]],
])("one ill-typed part makes a value ill typed: %#", (domain, texts) => {
  for (const value of texts.map(parseValue)) {
    expect([domain.has(value), hasType(value, domain.type)]).toEqual([false, false]);
  }
});

test("an object is no value unless it has the kernel's tag", () => {
  const lookalike = { kind: "string", text: "a" };
  for (const candidate of [null, lookalike, { ...lookalike, protocol: 2 }, { protocol: 1 }]) {
    expect(STRING.has(candidate)).toBe(false);
  }
});

test("a compound domain is written with the brackets and commas that it needs", () => {
  expect(product(product(BOOL, BOOL), FIN(BOOL)).notation).toBe("(BOOL*BOOL)*(FIN(BOOL))");
  expect(struct({ a: BOOL, b: COLOUR }).notation).toBe("struct(a:BOOL,b:COLOUR)");
});
