// Every TypeScript block in the documentation compiles and runs. A comment after a console.log
// says what it prints.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import ts from "typescript";
import { expect, test, vi } from "vitest";
import { filesUnder, PACKAGES, read, ROOT } from "./workspace.js";

const FOLDER = join(import.meta.dirname, "../.cache/examples");
rmSync(FOLDER, { recursive: true, force: true });

const pages = ["README.md", ...["docs", "packages", "apps"].flatMap(filesUnder)];
const examples = pages
  .filter((page) => page.endsWith(".md") && !page.endsWith(".api.md"))
  .flatMap((page) =>
    [...read(page).matchAll(/^```ts\n([^]*?)^```/gm)].map(([, code], index) => {
      // An extension's own folder is where its name resolves, so that a new one needs no list here.
      const folder = page.startsWith("packages/extensions/")
        ? join(ROOT, page, "../.cache")
        : FOLDER;
      const file = join(folder, `${page.replace(/\W/g, "-")}-${index + 1}.ts`);
      mkdirSync(folder, { recursive: true });
      writeFileSync(file, code);
      return { page, code, file };
    }),
  );

test("every library's README has an example", () => {
  const libraries = PACKAGES.filter(({ manifest }) => !manifest.private && manifest.exports);
  expect(examples.map(({ page }) => page)).toEqual(
    expect.arrayContaining(libraries.map(({ folder }) => `${folder}/README.md`)),
  );
});

test.each(examples)("$page prints what it says", async ({ code, file }) => {
  const printed = [];
  const log = vi
    .spyOn(console, "log")
    .mockImplementation((...parts) => printed.push(parts.join(" ")));
  await import(pathToFileURL(file).href).finally(() => log.mockRestore());
  const promised = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, text]) => text);
  expect(promised).not.toEqual([]);
  expect(printed).toEqual(promised);
});

test("the examples compile", () => {
  const { config } = ts.readConfigFile(join(ROOT, "tsconfig.base.json"), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT);
  const program = ts.createProgram(
    examples.map(({ file }) => file),
    { ...options, rootDir: ROOT, types: ["node"], typeRoots: [join(ROOT, "node_modules/@types")] },
  );
  const errors = examples.flatMap(({ page, file }) =>
    ts
      .getPreEmitDiagnostics(program, program.getSourceFile(file))
      .map(({ messageText }) => `${page}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`),
  );
  expect(errors).toEqual([]);
});
