// A thread joins a search only if its files have the stamp that the leading thread saw.

import { execFileSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { loadStamped } from "../src/check/workers.ts";
import { files } from "./bm.js";

const MAIN = 'MACHINE Main DEFINITIONS "Top.def" ASSERTIONS top > 0 END';
const stampOf = async (file) => (await loadStamped(files.path(file), {})).stamp;

async function write(file, text) {
  files.write(file, text);
  await setTimeout(60);
}

test("a stamp changes with any file of the machine, and only then", async () => {
  await write("Top.def", "DEFINITIONS top == 1");
  await write("Main.mch", MAIN);
  const before = await stampOf("Main.mch");
  expect([typeof before, await stampOf("Main.mch")]).toEqual(["string", before]);
  await write("Top.def", "DEFINITIONS top == 2");
  expect(await stampOf("Main.mch")).not.toBe(before);
});

test("a file that is written while it is read has none", async () => {
  const start = Date.now();
  await write("Main.mch", "MACHINE Main END");
  vi.spyOn(Date, "now").mockReturnValueOnce(start);
  expect(await stampOf("Main.mch")).toBeUndefined();
});

test("a pipe has none, since it can be read only once", async () => {
  execFileSync("mkfifo", [files.path("Main.mch")]);
  const [stamp] = await Promise.all([
    stampOf("Main.mch"),
    writeFile(files.path("Main.mch"), "MACHINE Main END"),
  ]);
  expect(stamp).toBeUndefined();
});
