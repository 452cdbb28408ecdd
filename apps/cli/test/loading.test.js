// The command's own loader, and the bytecode that the build leaves for it.

import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { asFunction } from "../chunk-function.js";
import { bmProcess, files } from "./bm.js";

const BUNDLE = join(import.meta.dirname, "../dist");
const CHUNKS = readdirSync(join(BUNDLE, "chunks")).filter((name) => name.endsWith(".js"));
const COUNTER = `MACHINE Counter VARIABLES x INVARIANT x : 0..2 INITIALISATION x := 0
  OPERATIONS Next = x := (x + 1) mod 3 END`;

const node = (...args) =>
  spawnSync(process.execPath, args, { cwd: files.path("."), encoding: "utf8" });

function edit(file, change) {
  writeFileSync(file, change(readFileSync(file)));
}

function withFlippedByte(bytes) {
  bytes[bytes.length >> 1] ^= 0xff;
  return bytes;
}

describe("bytecode", () => {
  const PRELUDE = `const { scriptOf, writeBytecode } = require(${JSON.stringify(join(BUNDLE, "bytecode.js"))});`;
  const stored = () => files.path("chunk.js.bytecode");

  /** Each step has a process of its own, as the build and a run do. */
  function build(before = "") {
    files.write("chunk.js", "(function () { return 1; })");
    node("-e", `${PRELUDE} ${before}; writeBytecode("chunk.js", "chunk.js")`);
  }
  function run(...flags) {
    const report = `const script = scriptOf("chunk.js");
      JSON.stringify({ value: script.runInThisContext()(), isUsed: script.cachedDataRejected === false })`;
    return JSON.parse(node(...flags, "-p", PRELUDE + report).stdout);
  }

  test("is used by the Node that made it", () => {
    build();
    expect(run()).toEqual({ value: 1, isUsed: true });
  });

  test.each([
    ["missing", () => rmSync(stored())],
    ["a folder", () => (rmSync(stored()), mkdirSync(stored()))],
    ["empty", () => edit(stored(), () => "")],
    ["cut short", () => edit(stored(), (bytes) => bytes.subarray(0, -9))],
    ["wrong in one byte", () => edit(stored(), withFlippedByte)],
    [
      "from another Node",
      () => build('Object.defineProperty(process, "version", { value: "v1" })'),
    ],
  ])("is passed over if it is %s", (_, spoil) => {
    build();
    spoil();
    expect(run()).toEqual({ value: 1, isUsed: false });
  });

  test("is passed over after an edit that keeps the length of the text", () => {
    build();
    files.write("chunk.js", files.read("chunk.js").replace("1", "2"));
    expect(run()).toEqual({ value: 2, isUsed: false });
  });

  test("is passed over under other flags", () => {
    build();
    expect(run("--no-opt")).toEqual({ value: 1, isUsed: false });
  });

  test("that is damaged changes no answer of the command", () => {
    const filter = (path) => path !== join(BUNDLE, "web");
    cpSync(BUNDLE, files.path("dist"), { recursive: true, filter });
    for (const name of CHUNKS) edit(files.path(`dist/chunks/${name}.bytecode`), withFlippedByte);
    files.write("Counter.mch", COUNTER);
    expect(node("dist/bm.js", "check", "Counter.mch")).toMatchObject({
      status: 0,
      stdout: "Counter holds in all 3 states and 3 transitions.\n",
    });
  });
});

describe("a chunk as a function", () => {
  const textOf = (name) => readFileSync(join(BUNDLE, "chunks", name), "utf8");

  test("keeps its imports and exports, and text that only looks like them", async () => {
    const code = [
      'import {\n  a as one\n} from "./chunk-A.js";',
      'import * as path from "node:path";',
      'var text = `\nimport { a } from "elsewhere";\nimport("elsewhere")`;',
      'var later = () => import("./chunk-A.js");',
      "export {\n  one as first,\n  later,\n  path,\n  text\n};\n",
    ].join("\n");
    const imports = [{ path: "dist/chunks/chunk-A.js" }, { path: "node:path", external: true }];
    const modules = { "./chunk-A.js": { a: 1 }, "node:path": { sep: "/" } };
    const load = (specifier) => modules[specifier];
    const { later, ...rest } = (0, eval)(asFunction(code, imports))(load, async (it) => load(it));
    expect(await later()).toEqual({ a: 1 });
    expect(rest).toEqual({
      first: 1,
      path: { sep: "/" },
      text: '\nimport { a } from "elsewhere";\nimport("elsewhere")',
    });
  });

  test("never imports itself, even through others", () => {
    const done = new Set();
    const visit = (name, above) => {
      expect(above).not.toContain(name);
      if (done.has(name)) return;
      for (const [, next] of textOf(name).matchAll(/require\("\.\/([\w-]+\.js)"\);$/gm))
        visit(next, [...above, name]);
      done.add(name);
    };
    for (const name of CHUNKS) visit(name, []);
  });

  test("changes no variable that it exports", () => {
    const changed = CHUNKS.flatMap((name) => {
      const text = textOf(name);
      const exported = text.slice(text.lastIndexOf("return {")).match(/[\w$]+(?=,?$)/gm) ?? [];
      // As a constant, one that is given its value later is an error, and one that changes is a warning.
      const strict = text.replace(/^var ([\w$]+)/gm, (all, variable) =>
        exported.includes(variable) ? `const ${variable}` : all,
      );
      return transformSync(strict).warnings.filter(({ id }) => id === "assign-to-constant");
    });
    expect(changed).toEqual([]);
  });
});

test("a thread that was started for a job does not outlive a command that has none", () => {
  expect(bmProcess("check --no-such-flag").status).toBe(2);
});

test("a command that never answers does not pass", () => {
  files.write("Stuck.js", "await new Promise(() => {});");
  expect(bmProcess("typecheck Stuck.js").status).toBe(70);
  expect(bmProcess("check Stuck.js").status).toBe(70);
});
