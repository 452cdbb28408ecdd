// A search on real threads, more of them than most computers have cores, so that they are cut off at any point.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { expect, onTestFinished, test } from "vitest";

test("threads that intern the same sets at once count each state once", () => {
  const folder = mkdtempSync(join(tmpdir(), "bm-threads-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const outfile = join(folder, "search.mjs");
  buildSync({
    absWorkingDir: import.meta.dirname,
    entryPoints: ["@b-machines/engine/test/compiler/threads-search.js"],
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    conditions: ["@b-machines/source"],
  });
  const { assisted, ...result } = JSON.parse(execFileSync(process.execPath, [outfile]));
  // Twenty coins lie in six piles in C(25, 5) ways, and a given pile has some in C(24, 5) of them.
  expect(result).toEqual({ verdict: "holds", states: 53_130, transitions: 42_504 * 6 * 5 });
  expect(assisted).toBeGreaterThan(0);
}, 120_000);
