// What the extension carries, run from where it is installed.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { createMessageConnection } from "vscode-languageserver/node";
import { install, jsonOf, PATHS, textOf } from "./installed.js";

const folder = install({
  "Lamp.mch": `MACHINE Lamp VARIABLES level INVARIANT level : 0..3 INITIALISATION level := 0
    OPERATIONS Up = PRE level < 3 THEN level := level + 1 END END`,
  "Broken.mch": "MACHINE Broken VARIABLES END",
  "module.scenario": "machine grid.ts\nscenario it starts\nassert 1 = 1",
  "grid.ts": `import { Grid } from "@b-machines/grid";\nexport default Grid as unknown;`,
});
const BM = join(folder, "extension/server/bm.js");
// The package manager's NODE_PATH would lead back to the workspace.
const OPTIONS = { cwd: folder, env: { BM_CACHE: join(folder, "cache") } };

async function served() {
  const child = spawn(process.execPath, [BM, "lsp", "--stdio"], OPTIONS);
  const connection = createMessageConnection(child.stdout, child.stdin);
  onTestFinished(async () => {
    child.kill();
    await once(child, "close");
  });
  connection.listen();
  const { capabilities } = await connection.sendRequest("initialize", { capabilities: {} });
  const run = (command, name) =>
    connection.sendRequest("workspace/executeCommand", {
      command,
      arguments: [pathToFileURL(join(folder, name)).href],
    });
  return { capabilities, run };
}

test("the server proves a machine", async () => {
  const { run } = await served();
  expect(await run("bm.prove", "Lamp.mch")).toMatchObject({ verdict: "holds" });
});

test("the server runs a scenario on a TypeScript module", async () => {
  const { run } = await served();
  expect(await run("bm.test", "module.scenario")).toMatchObject({ verdict: "holds" });
});

test("the palette has each of the server's commands", async () => {
  const { capabilities } = await served();
  expect(jsonOf("package.json").contributes.commands.map(({ command }) => command)).toEqual([
    ...capabilities.executeCommandProvider.commands,
    "bm.animate",
  ]);
});

const ANIMATE = [join(folder, "extension/hold-open.js"), BM, "animate"];

test("the animator ends with its input", () => {
  const options = { ...OPTIONS, input: "Up\nstate\n", encoding: "utf8" };
  const { stdout } = spawnSync(process.execPath, [...ANIMATE, "Lamp.mch"], options);
  expect(stdout).toContain("level = 1");
  expect(stdout).not.toContain("Press Enter");
});

test("the animator's error stays until Enter is pressed", async () => {
  const child = spawn(process.execPath, [...ANIMATE, "Broken.mch"], OPTIONS);
  onTestFinished(() => child.kill());
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  await vi.waitFor(() => expect(output).toMatch(/Broken.mch:1[^]*Press Enter/), 60_000);
  expect(child.exitCode).toBeNull();
  child.stdin.write("\n");
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("it has each file that its manifest names, and neither the site nor bytecode", () => {
  const named = [...textOf("package.json").matchAll(/"(\.\/.*)"/g)];
  expect(PATHS).toEqual(
    expect.arrayContaining(named.map(([, path]) => posix.join("extension", path))),
  );
  expect(PATHS.filter((path) => /\/web\/|\.bytecode$/.test(path))).toEqual([]);
});

test("it has the licences of what it carries", () => {
  expect(textOf("THIRD-PARTY-LICENCES.txt")).toContain("vscode-languageclient");
  expect(textOf("server/THIRD-PARTY-LICENCES.txt")).toContain("commander");
  for (const path of ["z3-solver/LICENSE.txt", "jiti/LICENSE"])
    expect(textOf(`server/node_modules/${path}`)).toContain("Permission is hereby granted");
});
