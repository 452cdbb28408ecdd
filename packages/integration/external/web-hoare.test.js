import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { BM, drop, edit, giveName, press } from "./browser.js";
import { withScratchFile } from "./scenes.js";
import { downloaded, openShelved, region, says, shows, storing, visit } from "./site.js";

const HARD =
  "[x > 0 && y > 0 && z > 0]\nw := x * x * x * x * x + y * y * y * y * y\n[w != z * z * z * z * z]\n";
/** For a test that moves on at once, and need not wait for the row scan's proof to be ended. */
const QUICK = storing("hoare", {
  files: [{ file: "quick.hoare", text: "[true] skip [true]" }],
  main: "quick.hoare",
});
const verdicts = (page, name) => region(page, "Conditions").getByRole("img", { name }).count();

test("the row scan is proved, and is refuted in place after an edit that outlasts a reload", async () => {
  const page = await visit("hoare");
  await says(page, /holds/);
  await shows(region(page, "Proof outline"), "WHILE x < 10 || y < 10 DO");
  expect([(await verdicts(page, "proved")) > 2, await verdicts(page, "refuted")]).toEqual([
    true,
    0,
  ]);

  await edit(page, "[x = 10", "[x = 9");
  await shows(region(page, "Conditions"), "False in x = 10, y = 10");
  await page.reload();
  await page.locator(".cm-lintRange-error").first().hover();
  expect((await page.locator(".cm-lintRange-error").allInnerTexts()).join("")).toContain("x = 9");
  await shows(page.locator(".cm-diagnostic").first(), /too weak.* x = 10, y = 10/);
  await page.locator(".cm-lintRange-error").last().hover();
  await shows(page.locator(".cm-diagnostic").first(), "False in x = 10, y = 10");

  await press(page, "Original example");
  await says(page, /holds/);
  await openShelved(page, "The triple scan.hoare");
  expect(await downloaded(page, "Download file")).toContain("[x = 9");
});

test("the scan moves across the grid", async () => {
  const page = await visit("hoare");
  await shows(region(page, "Run"), "Step 0 of");
  await page.getByLabel("Steps taken").fill("4");
  await shows(page.locator(".cm-current"), "IF x < 10");
  await press(page, "Step");
  await page.getByRole("img", { name: "column 2, row 1. Squares visited: 2" }).waitFor();
  await press(page, "Play");
  await page.getByRole("img", { name: /row 2\./ }).waitFor();
  await page.getByLabel("Steps taken").press("End");
  await page.getByRole("img", { name: "column 10, row 10. Squares visited: 100" }).waitFor();
  await shows(region(page, "Run"), "the postcondition is true");
});

test("a false example's counterexample can be run, arrays and all", async () => {
  const page = await visit("hoare", QUICK);
  await page.getByLabel("Example").selectOption("false/maximum-from-zero.hoare");
  await press(page, "Step through this run");
  await expect
    .poll(async () => {
      await page.getByLabel("Steps taken").press("End");
      return region(page, "Run").innerText();
    })
    .toContain("the postcondition is false");
  await page.getByLabel("n at the start").fill("many");
  await shows(region(page, "Run"), "n must be an integer");
});

test("a program of one's own has its errors marked, and one that never ends is run only so far", async () => {
  const page = await visit("hoare", QUICK);
  await drop(page, { "mine.hoare": "[true]\nWHILE true DO x = 1 END\n[false]\n" });
  await shows(region(page, "Proof"), "An assignment is written :=");
  await edit(page, "x = 1", "x := 1");
  await says(page, /holds/);
  await shows(region(page, "Run"), "Step 0 of 10000");
  await page.getByLabel("Steps taken").press("End");
  await shows(region(page, "Run"), "It has not ended");
});

test("what the editors stored in version 1 opens whole", async () => {
  const entries = readFileSync(
    join(import.meta.dirname, "fixtures/editors-storage-1.json"),
    "utf8",
  );
  const page = await visit("hoare", {
    before: `if (localStorage.length === 0) Object.assign(localStorage, ${entries})`,
  });
  expect(await downloaded(page, "Download file")).toBe("[x = 1] x := x + 1 [x = 2]\n");
  await page.getByRole("link", { name: "Workbench" }).click();
  await shows(region(page, "Constants"), /top\s+3/);
});

test("an example with no precondition gets its weakest", async () => {
  const page = await visit("hoare", QUICK);
  await page.getByLabel("Example").selectOption("two-throws.hoare");
  await says(page, "The weakest precondition is");
});

test("an example with a function is proved, with its definition in the outline", async () => {
  const page = await visit("hoare", QUICK);
  await page.getByLabel("Example").selectOption("textbook/factorial.hoare");
  await shows(region(page, "Proof outline"), /FUNCTION fact\(n\)[^]*VARIANT n/);
  await says(page, "The triple holds, with total correctness");
});

test("a new triple is verified, and its outline downloads as the command writes it", async () => {
  const page = await visit("hoare", QUICK);
  await giveName(page, "New triple", "mine");
  await edit(page, "x + 1", "x + 2");
  await shows(region(page, "Proof outline"), "x + 2");
  await says(page, /holds/);
  const text = await downloaded(page, "Download file");
  for (const [button, format] of [
    ["Text", "text"],
    ["Markdown", "markdown"],
    ["LaTeX", "latex"],
  ]) {
    const written = withScratchFile((scratch) => {
      const folder = dirname(scratch);
      writeFileSync(join(folder, "mine.hoare"), text);
      const args = [BM, "hoare", "mine.hoare", "--format", format];
      return spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" }).stdout;
    });
    expect((await downloaded(page, button)).trim()).toBe(written.trim());
  }
  await giveName(page, "New triple", "mine");
  await shows(page.getByRole("dialog"), "There is already a file mine.hoare");
});

test("the outline of an earlier text says so, and shows no verdict", async () => {
  const page = await visit("hoare", QUICK);
  await giveName(page, "New triple", "mine");
  await shows(region(page, "Proof outline"), "x := x + 1");
  await says(page, /holds/);
  await page.locator(".cm-content").fill(HARD);
  await says(page, "from before the last change");
  expect(await verdicts(page, "proved")).toBe(0);
});

test("choosing another example ends a hard query, and shows nothing of the one before", async () => {
  // The prover's worker is known by its having fetched Z3, so this triple must need the solver.
  const files = [{ file: "sum.hoare", text: "[x > 0 && y > x] z := x + y [z > 2]" }];
  const page = await visit("hoare", storing("hoare", { files, main: "sum.hoare" }));
  await says(page, /holds/);
  const [prover] = await Promise.all(
    page
      .workers()
      .map((worker) => worker.evaluate("performance.getEntriesByType('resource').length")),
  ).then((counts) => page.workers().filter((_, index) => counts[index] > 0));
  await drop(page, { "hard.hoare": HARD });
  await region(page, "Proof").getByRole("button", { name: "Cancel" }).waitFor();
  expect(await region(page, "Proof outline").count()).toBe(0);
  const ended = prover.waitForEvent("close");
  await page.getByLabel("Example").selectOption("two-throws.hoare");
  await ended;
  await says(page, "The weakest precondition is");
});
