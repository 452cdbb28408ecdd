// The time from a keystroke to its diagnostics in `bm lsp`, against a cold `bm typecheck` of the same 2,000 lines.

import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import {
  createMessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from "vscode-languageserver/node";
import { BM, node, report } from "./timing.js";

const KEYSTROKES = 41;
/** A quick typist's. */
const PAUSE_MS = 120;

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** It has 20 lines for each of its parts, and a few more. */
function machine(name, parts, below) {
  const own = (word, index) => `${word}${name}${index}`;
  const each = (separator, make) =>
    times(parts, (index) =>
      make(...["held", "stock", "log"].map((word) => own(word, index)), index),
    ).join(separator);
  return `MACHINE ${name}
${below ? `INCLUDES ${below}` : "SETS ITEM; PERSON"}
VARIABLES
${each(",\n", (held, stock, log) => `    ${held}, ${stock}, ${log}`)}
INVARIANT
${each(" &\n", (held, stock, log) => `    ${held} : ITEM +-> PERSON &\n    ${stock} <: ITEM & ${log} : seq(PERSON) &\n    !ii.(ii : dom(${held}) => ii /: ${stock})`)}
INITIALISATION
${each(" ||\n", (held, stock, log) => `    ${held} := {} || ${stock} := ITEM || ${log} := []`)}
OPERATIONS
${each(
  ";\n",
  (held, stock, log, index) => `
    /* Lends an item, if there is one. */
    ok <-- ${own("Lend", index)}(item, who) =
        PRE item : ITEM & who : PERSON
        THEN
            IF item : ${stock} & card(${held}~[{who}]) < 3
            THEN
                ${held}(item) := who ||
                ${stock} := ${stock} - {item} ||
                ${log} := ${log} <- who ||
                ok := TRUE
            ELSE ok := FALSE
            END
        END;
    ${own("Return", index)}(item) = PRE item : dom(${held}) THEN ${held} := {item} <<| ${held} END`,
)}
END
`;
}

/** Z3 spends all its effort on each of these assertions. */
const HARD = `MACHINE Hard ASSERTIONS ${times(400, (index) => `!(aa, bb, cc).(aa : NATURAL1 & bb : NATURAL1 & cc : NATURAL1 => aa * aa * aa + bb * bb * bb /= ${(index + 1) ** 3} * cc * cc * cc)`).join(";\n")} END`;

const PROJECTS = {
  "one file": { A: machine("A", 100) },
  "the top of five files": Object.fromEntries(
    [..."EDCBA"].map((name, index, all) => [name, machine(name, 20, all[index - 1])]),
  ),
};

const median = (all) => all.toSorted((a, b) => a - b)[all.length >> 1];

async function editorIn(folder) {
  const env = { ...process.env, XDG_CACHE_HOME: folder };
  const child = spawn(process.execPath, [BM, "lsp", "--stdio"], {
    env,
    stdio: ["pipe", "pipe", "inherit"],
  });
  const connection = createMessageConnection(
    new StreamMessageReader(child.stdout),
    new StreamMessageWriter(child.stdin),
  );
  const published = new EventEmitter();
  connection.onNotification("textDocument/publishDiagnostics", (params) =>
    published.emit(params.uri, params),
  );
  connection.listen();
  await connection.sendRequest("initialize", {
    processId: null,
    rootUri: pathToFileURL(folder).href,
    capabilities: {},
  });
  return { connection, published, close: () => child.stdin.end() };
}

/** In turn, a keystroke makes an error and the next mends it. After each the editor asks what VS Code would. */
async function keystrokes({ connection, published }, uri, text, first) {
  const line = text.split("\n").findLastIndex((each) => each.includes("ok := TRUE"));
  const character = text.split("\n")[line].indexOf("TRUE");
  const taken = [];
  for (let count = 0; count <= KEYSTROKES; count++) {
    const isBreaking = count % 2 === 0;
    const range = {
      start: { line, character },
      end: { line, character: character + Number(!isBreaking) },
    };
    const textDocument = { uri, version: first + count };
    const [answer, start] = [once(published, uri), performance.now()];
    void connection.sendNotification("textDocument/didChange", {
      textDocument,
      contentChanges: [{ range, text: isBreaking ? "x" : "" }],
    });
    const [{ diagnostics, version }] = await answer;
    taken.push(performance.now() - start);
    if (version !== textDocument.version || diagnostics.length !== Number(isBreaking))
      throw new Error(`wrong diagnostics: ${JSON.stringify(diagnostics)}`);
    for (const method of ["semanticTokens/full", "documentSymbol", "codeLens"])
      void connection.sendRequest(`textDocument/${method}`, { textDocument });
    await setTimeout(PAUSE_MS);
  }
  return median(taken);
}

for (const [title, machines] of Object.entries(PROJECTS)) {
  const folder = mkdtempSync(join(tmpdir(), "bm-bench-"));
  const uriOf = (name) => pathToFileURL(join(folder, `${name}.mch`)).href;
  const editor = await editorIn(folder);
  const { connection, published } = editor;
  for (const [name, text] of Object.entries({ ...machines, Hard: HARD })) {
    writeFileSync(join(folder, `${name}.mch`), text);
    const answer = once(published, uriOf(name));
    void connection.sendNotification("textDocument/didOpen", {
      textDocument: { uri: uriOf(name), languageId: "b", version: 0, text },
    });
    await answer;
  }
  const cold = median(
    times(11, () => {
      const start = performance.now();
      node([BM, "typecheck", join(folder, "A.mch")]);
      return performance.now() - start;
    }),
  );
  const lines = Object.values(machines).join("").split("\n").length;
  const tell = (when, time) =>
    report(
      `A keystroke in ${title} (${lines} lines)${when}`,
      `${time.toFixed(0)} ms / ${cold.toFixed(0)} ms`,
      time / cold,
      0.25,
    );
  tell("", await keystrokes(editor, uriOf("A"), machines.A, 1));

  let hasEnded = false;
  const command = (name) =>
    connection.sendRequest("workspace/executeCommand", {
      command: name,
      arguments: [uriOf("Hard")],
    });
  const proof = command("bm.prove").finally(() => (hasEnded = true));
  const whileProving = await keystrokes(editor, uriOf("A"), machines.A, 1000);
  if (hasEnded) throw new Error(`the proof ended too soon: ${(await proof).summary}`);
  tell(", while a proof runs", whileProving);
  await Promise.all([command("bm.cancel"), proof]);
  editor.close();
  rmSync(folder, { recursive: true });
}
