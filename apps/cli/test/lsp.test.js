// The protocol, over real pipes. What the answers say is tested in session.

import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { bm, files } from "./bm.js";
import { editor, eventually, uriOf } from "./editor.js";

const LIMITS = `MACHINE Limits

/* At most [this](https://example.org) many. */
CONSTANTS most

PROPERTIES most = 2

END
`;
const COUNTER = `MACHINE Counter
SEES Limits
VARIABLES count
INVARIANT count : 0..most
INITIALISATION count := 0
OPERATIONS Add = PRE count < most THEN count := count + 1 END
END`;
const PROJECT = {
  "Limits.mch": LIMITS,
  "Counter.mch": COUNTER,
  "tests/counter.scenario": "machine ../Counter.mch\nscenario one\nAdd\nassert count < most\n",
};

const range = (line, from, to) => ({
  start: { line, character: from },
  end: { line, character: to },
});
const codesOf = async (client, name) => (await client.diagnostics(name)).map(({ code }) => code);
const becomes = (client, name, codes) =>
  eventually(async () => expect(await codesOf(client, name)).toEqual(codes));

test("an error goes from a keystroke to its fix, and the server ends when it is told to", async () => {
  const client = await editor(PROJECT);
  expect(client.started.serverInfo.name).toBe("bm");
  await client.open("Counter.mch");
  expect(await client.diagnostics("Counter.mch")).toEqual([]);

  await client.replace("Counter.mch", "count + 1", "/* 🙂 */ cont + 1");
  const [error] = await client.diagnostics("Counter.mch");
  const message = "cont is not declared. Did you mean count?";
  expect(error).toEqual({
    range: range(5, 57, 61),
    severity: 1,
    code: "unknown-name",
    source: "bm",
    message,
  });
  const [fix] = await client.ask("codeAction", "Counter.mch", {
    range: error.range,
    context: { diagnostics: [error] },
  });
  expect(fix).toMatchObject({
    title: "Change cont to count",
    kind: "quickfix",
    diagnostics: [error],
    isPreferred: true,
  });
  await client.apply("Counter.mch", fix.edit.documentChanges[0].edits);
  expect(await client.diagnostics("Counter.mch")).toEqual([]);
  expect(files.read("Counter.mch")).toBe(COUNTER);

  await client.connection.sendRequest("shutdown");
  await client.connection.sendNotification("exit");
  expect(await client.exited).toBe(0);
});

test("the server ends when its editor has gone", async () => {
  const client = await editor({});
  client.child.stdin.end();
  expect(await client.exited).toBe(1);
});

test("unsaved text counts in other files, until it is closed", async () => {
  const client = await editor(PROJECT);
  for (const name of Object.keys(PROJECT)) await client.open(name);
  await client.replace("Limits.mch", "most = 2", "most = TRUE");
  await becomes(client, "Counter.mch", ["type-mismatch", "type-mismatch"]);
  await becomes(client, "tests/counter.scenario", ["error-elsewhere"]);
  await client.close("Limits.mch");
  await becomes(client, "Counter.mch", []);
  await becomes(client, "tests/counter.scenario", []);
});

test("an edit shows what it breaks in files that are not open", async () => {
  const client = await editor(PROJECT);
  await client.open("Limits.mch");
  await client.diagnostics("Limits.mch");
  await client.replace("Limits.mch", "most = 2", "most = TRUE");
  await becomes(client, "Counter.mch", ["type-mismatch", "type-mismatch"]);
  // Saved and closed, it still breaks the other, which is followed until that is mended.
  files.write("Limits.mch", client.textOf("Limits.mch"));
  files.write("Counter.mch", COUNTER.replace("0..most", "0..2"));
  await client.close("Limits.mch");
  await becomes(client, "Counter.mch", ["type-mismatch"]);
  files.write("Limits.mch", LIMITS);
  await client.connection.sendNotification("workspace/didChangeWatchedFiles", { changes: [] });
  await becomes(client, "Counter.mch", []);
});

test("a file on disk has its errors shown for as long as an open one needs it", async () => {
  const client = await editor({
    ...PROJECT,
    "Limits.mch": "MACHINE Limits\r\nCONSTANTS most\r\nPROPERTIES most = END",
  });
  await client.open("Counter.mch");
  const [{ relatedInformation }] = await client.diagnostics("Counter.mch");
  expect(relatedInformation[0].location).toEqual({
    uri: uriOf("Limits.mch"),
    range: range(2, 18, 21),
  });
  await becomes(client, "Limits.mch", ["syntax"]);

  rmSync(files.path("Limits.mch"));
  await client.connection.sendNotification("workspace/didChangeWatchedFiles", { changes: [] });
  await becomes(client, "Limits.mch", []);
  await becomes(client, "Counter.mch", ["missing-file"]);
  // A file that has never been saved is found too.
  await client.open("Limits.mch", LIMITS);
  await becomes(client, "Counter.mch", []);
});

test("a definition file has the errors that its open machines find in it", async () => {
  const client = await editor({
    "a.def": "DEFINITIONS TWO == 1 + TRUE",
    "M.mch": 'MACHINE M DEFINITIONS "a.def" PROPERTIES TWO = 2 END',
  });
  await client.open("a.def");
  await becomes(client, "a.def", []);
  await client.open("M.mch");
  await becomes(client, "a.def", ["type-mismatch"]);
});

test("hover, completion, definition, references, the outline and the colours", async () => {
  const client = await editor(PROJECT);
  await client.open("Counter.mch", COUNTER.replace("count + 1", "count + "));
  const at = (method, piece, params) => client.askAt(method, "Counter.mch", piece, params);
  expect(await at("hover", "most")).toEqual({
    contents: {
      kind: "markdown",
      value:
        "```b\nmost : INTEGER\n```\n\nAt most \\[this]\\(https://example.org) many.\n\nconstant, declared at Limits.mch:4\n",
    },
    range: range(3, 21, 25),
  });
  expect(await at("completion", "count < mo¦")).toContainEqual(
    expect.objectContaining({
      label: "most",
      textEdit: { range: range(5, 29, 31), newText: "most" },
    }),
  );
  expect(await at("definition", "most")).toEqual([
    { uri: uriOf("Limits.mch"), range: range(3, 10, 14) },
  ]);
  const references = await at("references", "most", { context: { includeDeclaration: false } });
  expect(references.map(({ uri }) => uri).sort()).toEqual(
    ["Counter.mch", "Counter.mch", "Limits.mch", "tests/counter.scenario"].map(uriOf),
  );
  expect(await at("documentHighlight", "count")).toHaveLength(6);
  const [machine] = await client.ask("documentSymbol", "Counter.mch");
  expect(machine.children.at(-1).children).toMatchObject([
    { name: "Add", selectionRange: range(5, 11, 14) },
  ]);

  const { data } = await client.ask("semanticTokens/full", "Counter.mch");
  const { tokenTypes } = client.started.capabilities.semanticTokensProvider.legend;
  const [keyword, namespace] = ["keyword", "namespace"].map((each) => tokenTypes.indexOf(each));
  expect(data.slice(0, 15)).toEqual([
    0,
    0,
    7,
    keyword,
    0,
    0,
    8,
    7,
    namespace,
    1,
    1,
    0,
    4,
    keyword,
    0,
  ]);
});

test("B's own functions, values and connectives are not coloured as its keywords", async () => {
  const client = await editor({ "M.mch": "MACHINE M PROPERTIES ¬ bfalse ∨ btrue ∧ card END" });
  await client.open("M.mch");
  const { data } = await client.ask("semanticTokens/full", "M.mch");
  const { tokenTypes } = client.started.capabilities.semanticTokensProvider.legend;
  const types = data.filter((_, at) => at % 5 === 3).map((type) => tokenTypes[type]);
  expect(types.slice(2).join(" ")).toBe(
    "keyword function enumMember operator enumMember operator function keyword",
  );
});

test("an operation leads to its refinements", async () => {
  const client = await editor({
    ...PROJECT,
    "refinement/R.ref": "REFINEMENT R REFINES Counter OPERATIONS Add = skip END",
  });
  await client.open("Counter.mch");
  expect(await client.askAt("implementation", "Counter.mch", "Add")).toEqual([
    { uri: uriOf("refinement/R.ref"), range: range(0, 40, 43) },
  ]);
});

test("a renaming has each file's version, moves a machine's file, and says why it is refused", async () => {
  const client = await editor(PROJECT);
  await client.open("Counter.mch");
  const rename = (piece, newName) => client.askAt("rename", "Counter.mch", piece, { newName });
  expect(await client.askAt("prepareRename", "Counter.mch", "mo¦st")).toEqual(range(3, 21, 25));
  expect((await rename("Counter", "Tally")).documentChanges).toEqual([
    {
      textDocument: { uri: uriOf("Counter.mch"), version: 1 },
      edits: [{ range: range(0, 8, 15), newText: "Tally" }],
    },
    {
      textDocument: { uri: uriOf("tests/counter.scenario"), version: null },
      edits: [{ range: range(0, 11, 18), newText: "Tally" }],
    },
    { kind: "rename", oldUri: uriOf("Counter.mch"), newUri: uriOf("Tally.mch") },
  ]);
  await expect(rename("most", "count")).rejects.toThrow(
    "there is already the variable count, at Counter.mch:3",
  );
});

test("a machine is renamed in an editor that says only that it can move files, as Neovim does", async () => {
  const capabilities = { workspace: { workspaceEdit: { resourceOperations: ["rename"] } } };
  const client = await editor(PROJECT, { capabilities });
  await client.open("Counter.mch");
  const edit = await client.askAt("rename", "Counter.mch", "Limits", { newName: "Bounds" });
  expect(edit.documentChanges.at(-1)).toMatchObject({ newUri: uriOf("Bounds.mch") });
});

test("an editor that can do little gets what it can take", async () => {
  const client = await editor(PROJECT, { capabilities: {}, root: null });
  await client.open("Counter.mch");
  const at = (method, piece, params) => client.askAt(method, "Counter.mch", piece, params);
  expect((await at("hover", "count")).contents.kind).toBe("plaintext");
  expect(Object.keys((await at("rename", "most", { newName: "top" })).changes).sort()).toEqual(
    ["Counter.mch", "Limits.mch"].map(uriOf),
  );
  await expect(at("rename", "Limits", { newName: "Bounds" })).rejects.toThrow("this editor cannot");
  expect(await client.ask("documentSymbol", "Counter.mch")).toContainEqual(
    expect.objectContaining({ name: "Add", containerName: "OPERATIONS" }),
  );
});

test("a folder that is opened through a link keeps the editor's addresses", async () => {
  mkdirSync(files.path("real"));
  symlinkSync(files.path("real"), files.path("link"));
  const client = await editor(
    { "real/Limits.mch": LIMITS, "real/Counter.mch": COUNTER },
    { root: "link" },
  );
  await client.open("link/Counter.mch");
  const { documentChanges } = await client.askAt("rename", "link/Counter.mch", "most", {
    newName: "top",
  });
  expect(documentChanges.map(({ textDocument }) => textDocument.uri).sort()).toEqual(
    ["link/Counter.mch", "link/Limits.mch"].map(uriOf),
  );
});

test("a linked file finds its neighbours beside the link, as the commands do, and is not renamed", async () => {
  const client = await editor({
    "lib/Counter.mch": COUNTER,
    "lib/Limits.mch": LIMITS,
    "Limits.mch": "MACHINE Limits END",
  });
  symlinkSync(files.path("lib/Counter.mch"), files.path("Counter.mch"));
  for (const name of ["Counter.mch", "lib/Counter.mch"]) {
    await client.open(name);
    await expect(client.askAt("rename", name, "count", { newName: "total" })).rejects.toThrow(
      "linked",
    );
  }
  expect(await codesOf(client, "lib/Counter.mch")).toEqual([]);
  expect(await codesOf(client, "Counter.mch")).toContain("unknown-name");
});

test("a renaming is not answered once the text has changed, nor for a closed file in another encoding", async () => {
  // Reading an empty file lets the next message in.
  const empty = Object.fromEntries(Array.from({ length: 50 }, (_, index) => [`E${index}.mch`, ""]));
  const client = await editor({ ...PROJECT, ...empty });
  await client.open("Counter.mch");
  const renaming = client.askAt("rename", "Counter.mch", "most", { newName: "top" });
  const outdated = expect(renaming).rejects.toMatchObject({ code: -32801 });
  await client.replace("Counter.mch", "INVARIANT", "INVARIANT  ");
  await outdated;

  files.write("Limits.mch", Buffer.from(`/* é© */ ${LIMITS}`, "latin1"));
  await expect(client.askAt("rename", "Counter.mch", "most", { newName: "top" })).rejects.toThrow(
    "Limits.mch is not in UTF-8",
  );
});

test("a scenario finds a machine that has never been saved", async () => {
  const client = await editor({ "a.scenario": "machine Fresh\nscenario one\nGo" });
  await client.open("Fresh.mch", "MACHINE Fresh OPERATIONS Go = skip END");
  await client.open("a.scenario");
  expect(await client.diagnostics("a.scenario")).toEqual([]);
  expect(await client.run({ command: "bm.test", arguments: [uriOf("a.scenario")] })).toMatchObject({
    verdict: "holds",
  });
}, 60_000);

test("a built-in machine's names can be read, and not changed", async () => {
  const client = await editor({
    "a.scenario": "machine SnakesLadders\nscenario one\nMove(2)\nMoev(1)",
  });
  await client.open("a.scenario");
  expect(await codesOf(client, "a.scenario")).toEqual(["unknown-operation"]);
  expect((await client.askAt("hover", "a.scenario", "Move")).contents.value).toContain(
    "<-- Move(dice : INTEGER)",
  );
  await expect(client.askAt("rename", "a.scenario", "Move", { newName: "Go" })).rejects.toThrow(
    "built in",
  );
});

test("formatting gives what bm format does, and nothing for text that does not parse", async () => {
  const client = await editor({});
  const options = { tabSize: 8, insertSpaces: false };
  await client.open(
    "untitled:Untitled-1",
    "MACHINE  Limits\n/* At most [this](https://example.org) many. */\nCONSTANTS most PROPERTIES most=2 END",
  );
  expect(await client.diagnostics("untitled:Untitled-1")).toEqual([]);
  await client.apply(
    "untitled:Untitled-1",
    await client.ask("formatting", "untitled:Untitled-1", { options }),
  );
  expect(client.textOf("untitled:Untitled-1")).toBe(LIMITS);
  await client.replace("untitled:Untitled-1", "= 2", "=");
  expect(await client.ask("formatting", "untitled:Untitled-1", { options })).toEqual([]);
});

test("--lib and --atelier-b hold for every file", async () => {
  const client = await editor(
    { "lib/Limits.mch": LIMITS, "M.mch": "MACHINE M SEES Limits PROPERTIES btrue END" },
    { flags: "--lib lib --atelier-b" },
  );
  await client.open("M.mch");
  expect(await codesOf(client, "M.mch")).toEqual(["atelier-syntax"]);
  expect(await bm("lsp --stdio --lib nowhere")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("no such folder"),
  });
});
