import { expect, test } from "vitest";
import { execute } from "../src/execute.ts";
import { parseTriple } from "../src/syntax/parser.ts";
import { print } from "../src/syntax/print.ts";
import { source } from "./triples.js";

const reprinted = (formula) => print(parseTriple(source(`[true] [${formula}]`), true).post.formula);

test.each([
  ["p & q && r and s AND t ∧ u /\\ v", "p && q && r && s && t && u && v"],
  ["p || q or r Or s ∨ t", "p || q || r || s || t"],
  ["p or q and r", "p || (q && r)"],
  ["p and q or r", "(p && q) || r"],
  ["not x = 1 and p", "!(x = 1) && p"],
  ["¬p ⇒ !q ==> r", "!p => !q => r"],
  ["(p => q) => r", "(p => q) => r"],
  ["p or q => r <=> s", "p || q => r <=> s"],
  ["x == 1 & y /= 2 & z != 3 & w ≠ 4", "x = 1 && y != 2 && z != 3 && w != 4"],
  ["0 ≤ i <= n < 5", "0 <= i <= n < 5"],
  ["a > b ≥ c", "a > b && b >= c"],
  ["x - (y - z) = x - y - -z", "x - (y - z) = x - y - -z"],
  ["x × (y ÷ 2) MOD 3 = 007 − 1", "x * (y / 2) mod 3 = 7 - 1"],
  ["p && ∀i·a[i] > 0 || q", "p && (forall i. a[i] > 0 || q)"],
  ["(EXISTS i, j. i < j) & TRUE", "(exists i, j. i < j) && true"],
  ["a = b & a[0] = 1", "(forall i'. a[i'] = b[i']) && a[0] = 1"],
  ["x /* [ */ = // ]\n X", "x = X"],
  ["(if p then 1 else 2) = größe'", "(if p then 1 else 2) = größe'"],
  [
    "(if p then 1 elsif q then 2 else if r then 3 else 4 fi fi) = 0",
    "(if p then 1 else (if q then 2 else (if r then 3 else 4))) = 0",
  ],
  ["Σ(k ∈ 1..n, k) = ∑(k = 0 .. n-1, k + 1)", "sum(k in 1..n, k) = sum(k in 0..n - 1, k + 1)"],
  [
    "Π(k : 1..2, k) * ∏(k IN 1..2, k) = -PROD(k in 1..2, k)",
    "product(k in 1..2, k) * product(k in 1..2, k) = -product(k in 1..2, k)",
  ],
  ["sum(in in sum..Σ, sum(j in 1..in, fi)) = 0", "sum(in in sum..Σ, sum(j in 1..in, fi)) = 0"],
  ["(if p then od else fi) = fi", "(if p then od else fi) = fi"],
])("%s is read as %s", (written, printed) => {
  expect(reprinted(written)).toBe(printed);
  expect(reprinted(printed)).toBe(printed);
});

test.each([
  ["{true} x := 1;; ; {x = 1};", { x: "1" }],
  ["[true] y := 2; x := y [x = 2]", { x: "2", y: "2" }],
  ["[true] a[1] := 5; x := a[1][x = 5]", { a: "{1: 5, else 0}", x: "5" }],
  ["[true] if false then x := 1 Elsif true THEN x := 2; else x := 3 eNd[true]", { x: "2" }],
  ["[true] while x < 3 do x := x + 1; end; SKIP[true]", { x: "3" }],
  [
    "[true] constructor := 1; __proto__ := 2 [true]",
    JSON.parse('{"constructor": "1", "__proto__": "2"}'),
  ],
  ["[true] a[0] := 1; b := a; a[0] := 2 [true]", { a: "{0: 2, else 0}", b: "{0: 1, else 0}" }],
  ["[true] q := -7 / 2; r := -7 mod 2; s := 7 mod -2 [true]", { q: "-3", r: "-1", s: "1" }],
  ["[true] while x < 3 do if x = 1 then y := 5 fi; x := x + 1; Od[true]", { x: "3", y: "5" }],
  ["[true] if true then if false then else x := 1 FI fi while false do od [true]", { x: "1" }],
  [
    "[true] if true then fi := 2 fi od := fi; if true then od := od + fi fi [true]",
    { fi: "2", od: "4" },
  ],
  ["[true] if true then fi[0] := 2 fi fi[fi[0]] := 3 [true]", { fi: "{0: 2, 2: 3, else 0}" }],
  [
    "FUNCTION f(a, b) = a = b for := 1; a[0] := for; f := b [f(f, 0)]",
    { a: "{0: 1, else 0}", b: "0", f: "0", for: "1" },
  ],
])("%s runs", async (text, end) => {
  expect((await execute(source(text))).end).toEqual(end);
});

test.each([
  ["[true] x §= 1 [true]", "syntax", "An assignment is written :="],
  ["[true] while x > 0 do x := 0 §done [true]", "syntax", "a WHILE by END or od"],
  ["[true] while x > 0 do x := 0 §fi [true]", "syntax", "the WHILE at line 1, which needs od"],
  ["[true] while p do if q then skip §OD [true]", "syntax", "the IF at line 1, which needs fi"],
  ["[(if p then q else r §od)] skip [true]", "syntax", "which needs fi"],
  ["[true] skip §fi [true]", "syntax", "no IF or WHILE"],
  ["[true] x := 1 §y := 2 [true]", "syntax", "expected ;"],
  ["[true] a §[1] := 2 [true]", "syntax", "must touch its name"],
  ["[a §[1] = 2] skip [true]", "syntax", "must touch its name"],
  ["[true] §WHILE true DO skip [true]", "unclosed", "no END"],
  ["[true] §WHLE x > 0 DO skip END [true]", "syntax", "WHILE"],
  ["[true] IF true §skip END [true]", "syntax", "THEN"],
  ["[true] skip §END [true]", "syntax", "no IF or WHILE"],
  ["[true] x := 1§", "syntax", "postcondition is missing"],
  ["§x := 1 [true]", "no-precondition", "--wp"],
  ["[x = 1§} skip [true]", "unclosed", "expected ]"],
  ["[true] x := §0.5 [true]", "syntax", "integers"],
  ["[true] x := y §^ 2 [true]", "bad-character", "power"],
  ["[true] §/* skip [true]", "unclosed", "comment"],
  ["[true] x := §f(1) [true]", "function", "write f[...]"],
  ["[true] f§(1) := 1 [true]", "syntax", "written f[...]"],
  ["[s = §sum k in 1..n. k] skip [true]", "syntax", "sum(k in 1..n, k * k)"],
  ["[s = §sum(k, 1, n, k)] skip [true]", "function", "sum(k in 1..n, k * k)"],
  ["[s = ∑(k in 1§, n, k)] skip [true]", "syntax", "expected .."],
  ["[s = sum(k in 1..§k, k)] skip [true]", "syntax", "cannot use that name"],
  ["[s = sum(k in 1..n, §k > 0)] skip [true]", "type", "an integer is needed"],
  ["[true] s := 1 + §sum(k in 1..n, k) [true]", "assertion-only", "may not use a sum"],
  ["function f(n) = n [true] if §f(1) > 0 then fi [true]", "assertion-only", "may not call"],
  ["function fact(n) = n [§Fact(1) = 1] skip [true]", "function", "Did you mean fact"],
  ["function f(n) = §g(n) function g(n) = f(n) [true] [true]", "function", "defined above"],
  ["function f(n) = n function §f(n) = n [true] [true]", "function", "defined twice"],
  ["function f(n, §n) = n [true] [true]", "function", "two parameters"],
  ["function f(§0) = 1 [true] [true]", "syntax", "IF for its cases"],
  ["function f(n) = §a[n] [true] [true]", "function", "not a parameter of f"],
  ["function f(n) = n for §f(n) > 0 [true] [true]", "function", "may not call a function"],
  ["function f(n) = n variant §f(n) [true] [true]", "function", "may not call f"],
  ["function f(n) = n §requires n > 0 [true] [true]", "syntax", "FOR gives"],
  ["function f(n) = n variant n §for n > 0 [true] [true]", "syntax", "before its VARIANT"],
  ["function f(n) = n [§f(1, 2) = 1] [true]", "type", "takes 1 argument"],
  ["function f(n) = n > 0 [§f(1) + 1 = 1] [true]", "type", "is a Boolean"],
  ["[true] §function f(n) = n [true]", "syntax", "top of the file"],
  ["[§x + 1] skip [true]", "type", "a Boolean is needed"],
  ["[true] b := true [§b > 0]", "type", "b is a Boolean"],
  ["[a[0] = 1] x := §a + 1 [true]", "type", "a is an array"],
  ["[true] x := y[§x = y]", "type", "put a space"],
  ["[forall i. §i] skip [true]", "type", "i is an integer"],
])("%s is refused", (marked, code, words) => {
  const column = marked.indexOf("§") + 1;
  expect(() => parseTriple(source(marked.replace("§", "")), true)).toThrow(
    expect.objectContaining({
      diagnostics: [
        expect.objectContaining({ code, column, message: expect.stringContaining(words) }),
      ],
    }),
  );
});

test.each([
  ["characters", `[true] ${" ".repeat(200_000)} [true]`],
  ["statements", `[true] ${"skip;".repeat(1001)} [true]`],
  ["brackets", `[${"(".repeat(5000)}p${")".repeat(5000)}] skip [true]`],
  ["operators", `[x = ${"1+".repeat(5000)}1] skip [true]`],
  ["negations", `[${"!".repeat(5000)}p] skip [true]`],
  ["branches", `[true] IF p THEN ${"ELSIF p THEN ".repeat(5000)} END [true]`],
  ["cases", `FUNCTION f(n) = ${"IF n = 0 THEN 0 ELSE ".repeat(5000)} 1 [true] [true]`],
  ["sums", `[0 = ${"sum(k in 1..2, ".repeat(5000)}1${")".repeat(5000)}] skip [true]`],
  [
    "functions",
    `${Array.from({ length: 51 }, (_, n) => `FUNCTION f${n}(n) = n`).join(";")} [true] [true]`,
  ],
  ["parameters", "FUNCTION f(a, b, c, d, e, f, g, h, i, j, k) = 1 [true] [true]"],
  ["shared parts", `[${"p = (".repeat(40)}p${") = p".repeat(40)}] skip [true]`],
])("too many %s are refused", (_, text) => {
  expect(() => parseTriple(source(text), true)).toThrow(
    expect.objectContaining({ diagnostics: [expect.objectContaining({ code: "too-large" })] }),
  );
});
