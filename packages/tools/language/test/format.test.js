import { describe, expect, test } from "vitest";
import { B, formatIn, formatMachine } from "../src/format/format.ts";
import { row } from "../src/format/layout.ts";
import { MAX_DEPTH } from "../src/limits.ts";

const format = (text) => formatMachine({ file: "M.mch", text });
const lines = (...all) => all.join("\n");

/** One clause, formatted within a machine. A second run must change nothing. */
function clause(text) {
  const formatted = format(`REFINEMENT M REFINES A\n${text}\nEND`);
  expect(format(formatted)).toBe(formatted);
  return formatted.slice("REFINEMENT M\n\nREFINES A\n\n".length, -"\n\nEND\n".length);
}

const body = (text) =>
  clause(`OPERATIONS Op = ${text}`)
    .replace(/^OPERATIONS\n\n {4}Op =\s/, "")
    .replace(/^ {8}/gm, "");

const long = (letter) => letter.repeat(40);

describe("spacing", () => {
  test.each([
    ["x=f ( a,b ) [ {1|->2} ] ~", "x = f(a, b)[{1 |-> 2}]~"],
    ["x=1- - -1", "x = 1 - - -1"],
    ["x : 1 .. n", "x : 1..n"],
    ["x:0..n-1", "x : 0 .. n - 1"],
    ["x $0=p.y ' f", "x$0 = p.y'f"],
    ["! (x,y) . (x:S=>y=x)", "!(x, y).(x : S => y = x)"],
    ["x=SIGMA i.(i:S|i)", "x = SIGMA i.(i : S | i)"],
    ["x={y,z|y=z}", "x = {y, z | y = z}"],
    ["x={y . y:S|y+1}", "x = {y. y : S | y + 1}"],
    ["x=rec(a:1,b:(f;g))", "x = rec(a : 1, b : (f ; g))"],
    ["<  > =<>", "< > = <>"],
    ["[x:=1]x=1", "[x := 1] x = 1"],
    ["¬ (x∈ℕ∧∀ y·(y⊆x))", "¬(x ∈ ℕ ∧ ∀y·(y ⊆ x))"],
    ["x=IF a=1 THEN 0x1F ELSE `a  b` END", "x = IF a = 1 THEN 0x1F ELSE `a  b` END"],
  ])("%s", (text, expected) => {
    expect(clause(`INVARIANT ${text}`)).toBe(`INVARIANT ${expected}`);
  });
});

describe("clauses", () => {
  test.each([
    ["VARIABLES\n  a,b", "VARIABLES a, b"],
    ["VARIABLES a,b,\nc", lines("VARIABLES", "    a, b,", "    c")],
    ["SETS A;B={b}", lines("SETS", "    A;", "    B = {b}")],
    ["INVARIANT a=1&b=2", lines("INVARIANT", "    a = 1 &", "    b = 2")],
    ["INVARIANT a=1\n\n\n  & b=2", lines("INVARIANT", "    a = 1 &", "", "    b = 2")],
    [
      "INVARIANT (a=1&b=2\n&c=3)",
      lines("INVARIANT", "    (a = 1 &", "     b = 2 &", "     c = 3)"),
    ],
    ["INVARIANT a=\n1+\n2", "INVARIANT a = 1 + 2"],
    ["INITIALISATION a:=1||b:=2", "INITIALISATION a := 1 || b := 2"],
    ["INITIALISATION a:=1;b:=2", lines("INITIALISATION", "    a := 1;", "    b := 2")],
    [
      "OPERATIONS A=skip;r<--B(x)=BEGIN r:=x END",
      lines("OPERATIONS", "", "    A = skip;", "", "    r <-- B(x) =", "        BEGIN r := x END"),
    ],
  ])("%j", (text, expected) => {
    expect(clause(text)).toBe(expected);
  });

  test("a definition file", () => {
    expect(format('DEFINITIONS "a.def";f(x)==x+1;')).toBe(
      lines("DEFINITIONS", '    "a.def";', "    f(x) == x + 1;", ""),
    );
  });
});

describe("substitutions", () => {
  test.each([
    ["PRE a=1 THEN x:=1 END", lines("PRE a = 1", "THEN x := 1", "END")],
    ["PRE\na=1\nTHEN\nx:=1\nEND", lines("PRE a = 1 THEN", "    x := 1", "END")],
    [
      "PRE a=1 &\nb=1 THEN x:=1 END",
      lines("PRE", "    a = 1 &", "    b = 1", "THEN", "    x := 1", "END"),
    ],
    ["IF a=1 THEN x : (x>0) END", "IF a = 1 THEN x :(x > 0) END"],
    [
      "IF a=1 THEN skip ELSIF a=2 THEN x::S ELSE a:=1||b:=2||c:=3 END",
      lines(
        "IF a = 1 THEN skip",
        "ELSIF a = 2 THEN x :: S",
        "ELSE",
        "    a := 1 ||",
        "    b := 2 ||",
        "    c := 3",
        "END",
      ),
    ],
    [
      "CASE a OF EITHER 1,2 THEN skip OR 3 THEN skip END END",
      lines("CASE a OF", "    EITHER 1, 2 THEN skip", "    OR 3 THEN skip", "    END", "END"),
    ],
    [
      "VAR i IN WHILE i>0 DO i:=i-1 INVARIANT i:NAT&i<9 VARIANT i END END",
      lines(
        "VAR i IN",
        "    WHILE i > 0 DO",
        "        i := i - 1",
        "    INVARIANT",
        "        i : NAT &",
        "        i < 9",
        "    VARIANT i",
        "    END",
        "END",
      ),
    ],
  ])("%j", (text, expected) => {
    expect(body(text)).toBe(expected);
  });
});

describe("long lines", () => {
  test("a list of short items fills its lines, under its bracket", () => {
    const items = (count) => Array(count).fill("abcdefgh").join(", ");
    expect(clause(`SETS S={${items(12)}}`)).toBe(
      lines("SETS", `    S = {${items(9)},`, `         ${items(3)}}`),
    );
  });

  test("long items have a line each, below a bracket that is far to the right", () => {
    const [f, a] = [long("f"), long("a")];
    expect(clause(`INVARIANT x:${f}(${a},${a},${a})`)).toBe(
      lines("INVARIANT", `    x : ${f}(`, `        ${a},`, `        ${a},`, `        ${a})`),
    );
  });

  test("an implication breaks before its parts do", () => {
    const [a, b, c] = [..."abc"].map((letter) => `${long(letter)} = x`);
    expect(clause(`INVARIANT !x.(${a}=>${b}&${c})`)).toBe(
      lines("INVARIANT", `    !x.(${a} =>`, `        ${b} & ${c})`),
    );
  });
});

describe("comments", () => {
  test.each([
    [
      "stay at the end of their line when an operator moves there",
      lines("INVARIANT a=1 // one", "  // two", "  & b=2   /* three */"),
      lines("INVARIANT", "    a = 1 & // one", "    // two", "    b = 2 /* three */"),
    ],
    [
      "that are pragmas stay by what they are about",
      'VARIABLES a /*@desc "a" */\n, b INVARIANT a=1 & /*@label two */ b=2 SEES X/*@file "x.mch"*/ SETS S',
      lines(
        "VARIABLES",
        '    a /*@desc "a" */,',
        "    b",
        "",
        "INVARIANT",
        "    a = 1 &",
        "    /*@label two */",
        "    b = 2",
        "",
        'SEES X /*@file "x.mch"*/',
        "",
        "SETS S",
      ),
    ],
    [
      "may stay within a line",
      "INVARIANT f(/*a*/x/*b*/)=/*c*/1",
      "INVARIANT f(/*a*/ x /*b*/) = /*c*/ 1",
    ],
    [
      "belong to the clause before if they were indented",
      lines("INVARIANT a=1", "  // & b=2", "// The start.", "INITIALISATION a:=1"),
      lines("INVARIANT a = 1", "    // & b=2", "", "// The start.", "INITIALISATION a := 1"),
    ],
    [
      "of several lines move as a whole",
      lines("INVARIANT", "/* one", "     two */", "a=1"),
      lines("INVARIANT", "    /* one", "         two */", "    a = 1"),
    ],
  ])("%s", (_, text, expected) => {
    expect(clause(text)).toBe(expected);
  });

  test("stay before the header and after the last END", () => {
    expect(format("#!/bin/probcli\n\n\n/* a */ MACHINE M END // b  \n\n\n/* c */\n\n")).toBe(
      lines("#!/bin/probcli", "", "/* a */", "MACHINE M", "", "END // b", "", "/* c */", ""),
    );
  });

  test("that end with one of Unicode's line breaks do not swallow the code after it", () => {
    expect(clause("INVARIANT a // b\u2028= 1")).toBe(
      lines("INVARIANT", "    a = // b", "        1"),
    );
  });
});

test.each(["\r\n", "\r"])("lines that end with %j still do", (ending) => {
  expect(format(`\ufeff/* a${ending}b */ MACHINE M END`)).toBe(
    ["\ufeff/* a", "b */", "MACHINE M", "", "END", ""].join(ending),
  );
});

test("a string of several lines is not touched", () => {
  const string = "'''a  \r\n\n\n\t b'''";
  expect(clause(`PROPERTIES s=${string}`)).toBe(`PROPERTIES\n    s = ${string}`);
});

test("a syntax error is thrown, and a type error is not", () => {
  expect(() => format("MACHINE M INVARIANT x = END")).toThrow(/expected a predicate/);
  expect(clause("SEES Missing INVARIANT 1+TRUE")).toBe("SEES Missing\n\nINVARIANT 1 + TRUE");
});

test.each([
  ["fuse two tokens", "header", /would not be read/, (parts) => row(parts.map((p) => p.layout))],
  ["lose a token", "prefix", /more than its layout/, ([, operand]) => operand.layout],
])("a layout that would %s is refused", (_, faultyKind, message, faulty) => {
  const layOut = (kind, parts) => (kind === faultyKind ? faulty(parts) : B.layOut(kind, parts));
  const source = { file: "M.mch", text: "MACHINE M INVARIANT x = -1 END" };
  expect(() => formatIn({ ...B, layOut }, source)).toThrow(message);
});

test.each([
  ["a sum", `x${"+1".repeat(12_000)}`],
  ["applications", `f${"(1)".repeat(12_000)}`],
  [
    "brackets",
    "(".repeat(MAX_DEPTH - 9) + "a" + "*b+c..d|->e<->f,g=h<=>i&j=>k;l)".repeat(MAX_DEPTH - 9),
  ],
])("%s deeper than the call stack", (_, text) => {
  expect(format(`MACHINE M INVARIANT ${text} END`).replace(/\s/g, "")).toContain(text);
});
