import { expect, test } from "vitest";
import { printTree } from "../src/syntax/editing.ts";
import { syntaxTreeOf } from "../src/syntax/machine.ts";
import { check, machine, names } from "./machines.js";

const times = (count, text, separator = "") =>
  Array.from({ length: count }, (_, n) => text(n)).join(separator);
const around = (open, middle, close) => (depth) =>
  open.repeat(depth) + middle + close.repeat(depth);
const NESTINGS = [
  (n) => `PROPERTIES ${around("(", "1 = 1", ")")(n)}`,
  (n) => `PROPERTIES ${around("not(", "1 = 1", ")")(n)}`,
  (n) => `PROPERTIES {} = ${around("{", "1", "}")(n)}`,
  (n) => `PROPERTIES 1 = ${around("-", "1", "")(n)}`,
  (n) => `PROPERTIES 1 = ${around("", "1", " * 1")(n)}`,
  (n) => `PROPERTIES {} = ${around("", "id(NAT)", "~")(n)}`,
  (n) => `PROPERTIES ${around("#xx.(xx = 1 & ", "1 = 1", ")")(n >> 1)}`,
  (n) => `INITIALISATION ${around("IF 1 = 1 THEN ", "skip", " END")(n)}`,
  (n) => `DEFINITIONS ${times(n, (k) => `D${k} == D${k + 1}`, ";")}; D${n} == 1 PROPERTIES D0 = 1`,
];

test.each(NESTINGS)(
  "nesting %# is accepted near the limit, and refused far past it",
  async (nest) => {
    expect((await check(machine(nest(390)), { atelierB: true })).diagnostics).toEqual([]);
    expect((await check(machine(nest(50_000)))).diagnostics).toMatchObject([{ code: "too-large" }]);
  },
);

test("a tree that is deeper than the call stack is still lossless", () => {
  const text = machine(`PROPERTIES 1 = 1${" * 1".repeat(20_000)}`);
  expect(printTree(syntaxTreeOf({ file: "Main.mch", text }))).toBe(text);
});

const DOUBLING_TYPES = `CONSTANTS ${times(61, (n) => `c${n}`, ",")} PROPERTIES ${times(60, (n) => `c${n} = (c${n + 1}, c${n + 1})`, " & ")}`;

test("a machine with an explosion of types has names, without those types", async () => {
  const { mentions } = await names(machine(DOUBLING_TYPES));
  expect(mentions.find(({ meaning }) => meaning.name === "c0").meaning.signature).toBe("c0");
});

test("long lists are not nesting", async () => {
  const names = times(20_000, (n) => `c${n}`, ",");
  const chain = times(19_999, (n) => `c${n} = c${n + 1} * c${n + 1}`, " & ");
  const { diagnostics } = await check(
    machine(`CONSTANTS ${names} PROPERTIES ${chain} & {${names}} <: NAT`),
  );
  expect(diagnostics).toEqual([]);
});

test.each([
  ["text", " ".repeat(2 ** 22)],
  [
    "definitions",
    `DEFINITIONS ${times(60, (n) => `D${n} == D${n + 1} + D${n + 1}`, ";")}; D60 == 1 PROPERTIES D0 = 1`,
  ],
  ["arguments", `DEFINITIONS TWICE(x) == x + x PROPERTIES 1 = ${around("TWICE(", "1", ")")(60)}`],
  ["types", DOUBLING_TYPES],
  [
    "large arguments",
    `DEFINITIONS TWICE(x) == x \\/ x PROPERTIES {} = ${around("TWICE(", `{${times(1000, String, ",")}}`, ")")(11)}`,
  ],
  ["inclusions", "INCLUDES M0"],
])("an explosion of %s is refused", async (_, clauses) => {
  const doubling = (n) => [
    `M${n}.mch`,
    `MACHINE M${n} INCLUDES ${n < 40 ? `aa.M${n + 1}, bb.M${n + 1}` : "Lib"} END`,
  ];
  const files = Object.fromEntries(Array.from({ length: 41 }, (_each, n) => doubling(n)));
  expect((await check(machine(clauses), { files })).diagnostics).toMatchObject([
    { code: "too-large" },
  ]);
});

test.each([
  ["type", `PROPERTIES ${"1 = TRUE &\n".repeat(99)} 1 = 1`],
  ["syntax", `OPERATIONS ${"op = BEGIN 1 END;\n".repeat(99)}`],
])("only the first 50 %s errors are shown", async (_, clauses) => {
  const { diagnostics } = await check(machine(clauses));
  expect([diagnostics.length, diagnostics.at(-1).code]).toEqual([51, "too-many-errors"]);
});
