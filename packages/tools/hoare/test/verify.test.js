import { expect, test } from "vitest";
import { formatVerification } from "../src/formats/index.ts";
import { verified, weakest } from "./triples.js";

const counting = (invariant, post = "i = n", variant = "") =>
  `[n >= 0] i := 0;\n${invariant}\nWHILE i < n ${variant} DO i := i + 1 END\n[${post}]`;

test.each([
  [counting("[0 < i <= n]"), "invariant-not-established", 2],
  [counting("[i = 0 && n >= 0]"), "invariant-not-kept", 2],
  [counting("[i >= 0]"), "invariant-too-weak", 2],
  [counting("[i <= n]", "i = n", "VARIANT i"), "variant", 3],
  [counting("[i <= n]", "i = n", "VARIANT n - i - 2"), "variant", 3],
  [counting("", "i = n", "VARIANT n"), "variant", 3],
  ["[x = 1] x := x + 1;\n[x = 2] x := x + 1;\n[x = 4] x := x - 1\n[x = 2]", "wrong-step", 3],
  ["[y = 1] skip;\n[true]\nx := 1 / y [true]", "division-by-zero", 3],
])("a faulty proof of a true triple: %j", async (text, code, line) => {
  const { verdict, diagnostics, counterexample, conditions } = await verified(text);
  expect({ verdict, diagnostics, counterexample }).toMatchObject({
    verdict: "fails",
    diagnostics: [{ code, line }],
    counterexample: undefined,
  });
  expect(conditions.find((each) => each.verdict === "refuted").state).toBeDefined();
});

test.each([
  [counting("[i <= n]", "i < 700"), { n: expect.stringMatching(/^\d{3,}$/) }],
  [counting("", "i /= 4321"), { n: "4321" }],
  ["[true] IF x = 123456789 THEN y := 1 ELSE y := 0 END [y = 0]", { x: "123456789" }],
  ["[true] skip [x / y = x / y]", { y: "0" }],
  ["[true] IF x / y > 0 && y /= 0 THEN skip END [true]", { y: "0" }],
  ["[true] WHILE 1 / x > 5 DO skip END [true]", { x: "0" }],
  ["[forall i. a[i] = i] x := a[3] [x = 4]", { a: "{else index}" }],
  [
    "[true] IF exists k. x = 2 * k THEN skip ELSE x := 1 END [x = 1 => false]",
    { x: expect.stringMatching(/[13579]$/) },
  ],
  ["[b[0] && !b[1]] skip [b[i]]", {}],
])("a false triple is run: %j", async (text, start) => {
  expect(await verified(text)).toMatchObject({ verdict: "fails", counterexample: { start } });
});

test.each([
  ["[true] IF y = 0 || x / y > 0 THEN skip END [true]", "total"],
  [
    "[y /= 0] q := x / y; r := x mod y [x = q * y + r && (x >= 0 => r >= 0) && (x <= 0 => r <= 0)]",
    "total",
  ],
  ["[x = -7] skip [x / 2 = -3 && x mod 2 = -1 && x / -2 = 3 && 7 mod (x + 5) = 1]", "total"],
  ["[true] WHILE true DO skip END [false]", "partial"],
  ["[false] x := 1 / 0 [false]", "total"],
  ["[x = 0] i := x [forall x. i < x => x > 0]", "total"],
  ["[a = b] t := a[0]; a[0] := 5; a[0] := t; c := a [c = b]", "total"],
  [
    "[i >= 0] WHILE i > 0 VARIANT i DO j := 3; [i > 0] WHILE j > 0 DO j := j - 1 END; i := i - 1 END [i = 0]",
    "partial",
  ],
  [`[x = 0] ${"x := x + 1;".repeat(990)} [x = 990]`, "total"],
  [
    `[x = 0] ${Array.from({ length: 25 }, (_, n) => `IF b${n} THEN x := x + 1 END`).join(";")} [x <= 25]`,
    "total",
  ],
])("holds: %j", async (text, correctness) => {
  const verification = await verified(text);
  expect(verification).toMatchObject({ verdict: "holds", correctness });
  expect(formatVerification(verification)).toContain(`${correctness} correctness`);
});

test("an inner loop that may undo the variant's fall is not overlooked", async () => {
  const text =
    "[true] WHILE i > 0 VARIANT i DO i := i - 1; j := 1; [true] WHILE j > 0 VARIANT j DO j := 0; i := i + 1 END END [true]";
  expect(await verified(text)).toMatchObject({
    verdict: "fails",
    diagnostics: [{ code: "variant" }],
  });
});

test.each([
  [
    "no invariant is found",
    "[n >= 0] x := 1; WHILE n > 0 DO x := 2 * x; n := n - 1 END [x /= 1000]",
    {},
  ],
  [
    "the solver gives up",
    "[x > 0 && y > 0 && z > 0] skip [x * x * x + y * y * y /= z * z * z]",
    { effort: 20_000 },
  ],
  ["a polynomial is too large", `[x = 1] ${"x := x * x;".repeat(80)} [x = 1]`, {}],
])("undecided when %s", async (_, text, options) => {
  const { verdict, conditions } = await verified(text, options);
  expect(verdict).toBe("undecided");
  expect(conditions.map((each) => each.verdict)).not.toContain("refuted");
});

test.each([
  [
    "[n >= 0] i := 0; s := 0; WHILE i < n DO i := i + 1; s := s + i END [2 * s = n * (n + 1)]",
    "i <= n && 2 * s = i * (i + 1)",
  ],
  [
    "[n >= 0] i := 0; WHILE i < n DO a[i] := 0; i := i + 1 END [forall k. 0 <= k < n => a[k] = 0]",
    "forall k. 0 <= k < i => a[k] = 0",
  ],
  [
    "[x = X && x >= 0] y := 0; WHILE x > 0 DO x := x - 1; y := y + 3 END [y = 3 * X]",
    expect.stringContaining("3 * x"),
  ],
])("finds the invariant of %j", async (text, invariant) => {
  expect(await verified(text)).toMatchObject({
    verdict: "holds",
    invariants: [{ invariant, found: true }],
  });
});

test("a precondition just before a loop is its invariant, and is set aside with a warning if it is not kept", async () => {
  expect(await verified("[x <= 9] WHILE x < 9 DO x := x + 1 END [x = 9]")).toMatchObject({
    verdict: "holds",
    diagnostics: [],
    invariants: [{ found: false }],
  });
  expect(await verified("[x = 0] WHILE x < 9 DO x := x + 1 END [x = 9]")).toMatchObject({
    verdict: "holds",
    diagnostics: [{ code: "not-an-invariant", severity: "warning" }],
    invariants: [{ invariant: "x <= 9", found: true }],
  });
});

test.each([
  ["x := x + 1 [x <= 10]", "x < 10"],
  ["x := 2 * x + 1; x := x - 3 [x = 4]", "x = 3"],
  ["x := x + y; y := x - y; x := x - y [x = Y && y = X]", "y = Y && x = X"],
  ["IF x >= y THEN m := x ELSE m := y END [m >= x && m >= y]", "true"],
  ["IF x > 0 THEN y := 1 ELSE y := 2 END [y = 1]", "x > 0"],
  ["x := 1 [x = 2]", "false"],
  ["z := x / y [z > 0]", "y != 0 && x / y > 0"],
  ["a[i] := 1 [a[i] = 1]", "true"],
  ["a[i] := 1 [a[i + 1] = 1]", "a[i + 1] = 1"],
  ["x := i [forall i. a[i] < x]", "forall i'. a[i'] < i"],
  ["b := x > 0 [!b]", "x <= 0"],
  ["skip [p || (x > 0 && (q || x = 5))]", "p || (x > 0 && q) || x = 5"],
  ["x := k [s = sum(k in 1..x, k * x)]", "s = sum(k' in 1..k, k' * k)"],
  ["n := 0 [s = sum(k in 1..n, a[k]) + product(k in 1..n, a[k])]", "s = 1"],
  ["n := m [s = sum(k in m..n, a[k])]", "s = a[m]"],
  ["a[n] := 0 [s = sum(k in 0..n - 1, a[k])]", "s = sum(k in 0..n - 1, a[k])"],
  ["skip [s = sum(k in 1..n / d, x / k)]", "d != 0 && s = sum(k in 1..n / d, x / k)"],
  ["FUNCTION half(n) = n / 2 FOR n >= 0 x := x - 1 [y = half(x)]", "x > 0 && y = half(x - 1)"],
  ["FUNCTION half(n) = n / 2 FOR n >= 0 x := 9 [y = half(x)]", "y = 4"],
])("the weakest precondition of %s is %s", async (text, expected) => {
  expect(await weakest(text)).toBe(expected);
});

test("a name stays text in Markdown and LaTeX", async () => {
  const verification = await verified("[true] _a_b_ := x mod 2 * y [_a_b_ = 7]");
  const prose = formatVerification(verification, "markdown").replace(/```[^]*?```|`.*?`/g, "");
  expect(prose).not.toContain("_");
  expect(formatVerification(verification, "latex")).toContain(
    "\\textit{\\_a\\_b\\_} := x \\bmod 2 \\cdot y",
  );
});

test.each(["fi", "OD", "sum", "product", "prod", "function", "for", "in", "Σ", "Π"])(
  "a variable may be called %s",
  async (word) => {
    const text = (v) =>
      `[${v} >= 0] IF ${v} > 0 THEN ${v} := ${v} END ${v} := ${v} + 1; [${v} >= 0]
       WHILE 0 < ${v} VARIANT ${v} DO ${v} := ${v} - 1 END [${v} = (if ${v} = 0 then ${v} else ${v})]`;
    const written = async (v) => formatVerification(await verified(text(v)), "latex");
    expect(await written(word)).toBe((await written("zz")).replaceAll("zz", word));
  },
);

test.each([
  ["sum(k in 1..n - 1, k * k) + 1", String.raw`\sum_{k = 1}^{n - 1} k \cdot k + 1`],
  ["product(k in 1..n, k + 1)", String.raw`\prod_{k = 1}^{n} ( k + 1 )`],
  ["sum(k in 1..n, k) * 2", String.raw`\bigl( \sum_{k = 1}^{n} k \bigr) \cdot 2`],
  [
    "sum(i in 1..n, sum(j in i..n, a[j - i]))",
    String.raw`\sum_{i = 1}^{n} \sum_{j = i}^{n} a [ j - i ]`,
  ],
])("LaTeX sets %s", async (text, expected) => {
  const verification = await verified(`[s = ${text}] skip [true]`);
  expect(formatVerification(verification, "latex")).toContain(`s = ${expected} \\}`);
});
