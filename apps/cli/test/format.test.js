import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bm, bmOnFullDisk, files, json } from "./bm.js";

const MESSY = "MACHINE M SEES Missing INVARIANT x:NAT END";
const TIDY = "MACHINE M\n\nSEES Missing\n\nINVARIANT x : NAT\n\nEND\n";
const BROKEN = "MACHINE M INVARIANT x: END";

test("a file is rewritten once, and --check writes nothing", async () => {
  files.write("M.mch", MESSY);
  expect(await bm("format --check M.mch")).toMatchObject({
    status: 1,
    stdout: "M.mch: not formatted\n",
  });
  expect(files.read("M.mch")).toBe(MESSY);
  expect(await bm("format M.mch")).toMatchObject({ status: 0, stdout: "M.mch: formatted\n" });
  expect(files.read("M.mch")).toBe(TIDY);

  const { ino } = statSync(files.path("M.mch"));
  expect(await json("format M.mch")).toMatchObject({ verdict: "holds", changed: false });
  expect(statSync(files.path("M.mch")).ino).toBe(ino);
  expect(await bm("format --check M.mch")).toEqual({ status: 0, stdout: "", stderr: "" });
});

test("a folder stands for its files in each language, and a broken one stops no other", async () => {
  const texts = {
    "a.mch": [BROKEN, BROKEN],
    "b.REF": ["REFINEMENT R REFINES M END", "REFINEMENT R\n\nREFINES M\n\nEND\n"],
    "c.def": ["DEFINITIONS a==1", "DEFINITIONS a == 1\n"],
    "d.hoare": ["[true]skip[true]", "[true]\nskip\n[true]\n"],
    "e.scenario": ["scenario a\nUp-->1", "scenario a\nUp --> 1\n"],
    "f.txt": [MESSY, MESSY],
  };
  for (const [name, [text]] of Object.entries(texts)) files.write(`all/${name}`, text);
  const { status, diagnostics, results } = await json("format missing.mch all");
  expect(status).toBe(2);
  expect(diagnostics.map(({ code }) => code)).toEqual(["unreadable", "syntax"]);
  expect(results.filter(({ changed }) => changed)).toHaveLength(4);
  for (const [name, [, text]] of Object.entries(texts))
    expect(files.read(`all/${name}`)).toBe(text);
});

test("standard input goes to standard output, in whichever language it is", async () => {
  expect(await bm("format -", [MESSY])).toEqual({ status: 0, stdout: TIDY, stderr: "" });
  expect((await bm("format -", ["x:=1 [x=1]"])).stdout).toBe("x := 1\n[x = 1]\n");
  expect((await bm("format -", ["// a", "scenario b", "Up->1"])).stderr).toContain("write -->");
  expect((await bm("format -", ["[true] x := [true]"])).stderr).toContain("an expression");
  expect(JSON.parse((await bm("format - --json", [MESSY])).stdout).text).toBe(TIDY);
  expect((await bm("format - --check", [MESSY])).status).toBe(1);
  expect(await bm("format -", [BROKEN])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("standard input:1:24"),
  });
  expect((await bm("format - M.mch")).stderr).toContain("cannot be given with other files");
});

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

test.each([
  ["UTF-8 with a mark", "é ∈ \ufffd", (text) => Buffer.from(`\ufeff${text}`)],
  ["UTF-16", "é \ud800 𝜆", utf16],
  ["big-endian UTF-16", "é 𝜆", (text) => utf16(text).swap16()],
  ["Latin-1", "déjà çà\xa0 \xe2\x88 ÿ", (text) => Buffer.from(text, "latin1")],
])("%s comes back byte for byte", async (_, words, encode) => {
  files.write("M.mch", encode(`  /* ${words} */\r\n${MESSY}// ${words}`));
  expect((await bm("format M.mch")).status).toBe(0);
  expect(readFileSync(files.path("M.mch"))).toEqual(
    encode(`/* ${words} */\n${TIDY.trimEnd()} // ${words}\n`.replaceAll("\n", "\r\n")),
  );
});

test("a file whose bytes cannot be given back is left as it is", async () => {
  const bytes = Buffer.concat([utf16(`${MESSY} //`), Buffer.of(0x41)]);
  files.write("M.mch", bytes);
  expect((await json("format M.mch")).diagnostics).toMatchObject([{ code: "not-formatted" }]);
  expect(readFileSync(files.path("M.mch"))).toEqual(bytes);
});

test("a link stays a link, and the file keeps its mode", async () => {
  files.write("M.mch", MESSY);
  chmodSync(files.path("M.mch"), 0o750);
  symlinkSync("M.mch", files.path("Link.mch"));
  await bm("format Link.mch");
  expect(lstatSync(files.path("Link.mch")).isSymbolicLink()).toBe(true);
  expect([files.read("M.mch"), statSync(files.path("M.mch")).mode & 0o777]).toEqual([TIDY, 0o750]);
});

test("on a full disk the file stays whole", () => {
  const text = `/* ${"long ".repeat(300)}*/ ${MESSY}`;
  files.write("M.mch", text);
  expect(bmOnFullDisk("format M.mch").status).toBe(2);
  expect([files.list(), files.read("M.mch")]).toEqual([["M.mch"], text]);
});

test("the manual's machine comes out of one line as it is shown", async () => {
  const page = readFileSync(join(import.meta.dirname, "../../../docs/formatting.md"), "utf8");
  const [, shown] = /^```b\n([^]*?)```/m.exec(page);
  const line = shown.replace(/\s+/g, " ").replace(/ ?(:=|\|\||[&,=+]) ?/g, "$1");
  expect((await bm("format -", [line])).stdout).toBe(shown);
});
