// An editor, as far as the language server can tell: `bm lsp` in a process of its own, over its standard input and output.

import { pathToFileURL } from "node:url";
import { vi } from "vitest";
import { TextDocument } from "vscode-languageserver-textdocument";
import {
  createMessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from "vscode-languageserver/node";
import { files, launch } from "./bm.js";

const MODERN = {
  window: { workDoneProgress: true },
  workspace: {
    workspaceEdit: { documentChanges: true, resourceOperations: ["rename"] },
    codeLens: { refreshSupport: true },
    inlayHint: { refreshSupport: true },
  },
  textDocument: {
    hover: { contentFormat: ["markdown"] },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
  },
};

export const uriOf = (name) => (name.includes(":") ? name : pathToFileURL(files.path(name)).href);

export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 10 });

/** `disk` has the files that are there at the start. */
export async function editor(disk, { flags = "", capabilities = MODERN, root = "." } = {}) {
  for (const [name, text] of Object.entries(disk)) files.write(name, text);
  const { child, exited } = launch(`lsp --stdio ${flags}`);
  const connection = createMessageConnection(
    new StreamMessageReader(child.stdout),
    new StreamMessageWriter(child.stdin),
  );
  const [heard, published, documents] = [[], new Map(), new Map()];
  connection.onNotification((method, params) => {
    if (method === "textDocument/publishDiagnostics") published.set(params.uri, params);
    else heard.push({ method, ...params });
  });
  connection.onUnhandledProgress(({ token, value }) =>
    heard.push({ method: "$/progress", token, ...value }),
  );
  connection.onRequest((method) => (heard.push({ method }), null));
  connection.listen();
  const rootUri = root && uriOf(root);
  const started = await connection.sendRequest("initialize", {
    processId: null,
    rootUri,
    capabilities,
  });
  await connection.sendNotification("initialized", {});

  const positionOf = (name, piece) => {
    const document = documents.get(name);
    const at = document.getText().indexOf(piece.replace("¦", ""));
    if (at < 0) throw new Error(`${name} has no ${piece}`);
    return document.positionAt(at + Math.max(0, piece.indexOf("¦")));
  };
  const change = (name, contentChanges) => {
    const document = documents.get(name);
    const { uri, version } = TextDocument.update(document, contentChanges, document.version + 1);
    return connection.sendNotification("textDocument/didChange", {
      textDocument: { uri, version },
      contentChanges,
    });
  };
  const ask = (method, name, params) =>
    connection.sendRequest(`textDocument/${method}`, {
      textDocument: { uri: uriOf(name) },
      ...params,
    });

  return {
    child,
    connection,
    exited,
    heard,
    started,
    ask,
    askAt: (method, name, piece, params) =>
      ask(method, name, { position: positionOf(name, piece), ...params }),
    textOf: (name) => documents.get(name).getText(),
    open(name, text = files.read(name), languageId = "b") {
      const textDocument = { uri: uriOf(name), languageId, version: 1, text };
      documents.set(name, TextDocument.create(textDocument.uri, languageId, 1, text));
      return connection.sendNotification("textDocument/didOpen", { textDocument });
    },
    close(name) {
      documents.delete(name);
      return connection.sendNotification("textDocument/didClose", {
        textDocument: { uri: uriOf(name) },
      });
    },
    replace: (name, old, text) =>
      change(name, [
        { range: { start: positionOf(name, old), end: positionOf(name, `${old}¦`) }, text },
      ]),
    apply: (name, edits) =>
      change(name, [{ text: TextDocument.applyEdits(documents.get(name), edits) }]),
    /** For an open file: those of its latest version, once they have come. */
    diagnostics: (name) =>
      eventually(() => {
        const latest = published.get(uriOf(name));
        if (!latest || latest.version !== documents.get(name)?.version)
          throw new Error(`nothing yet for ${name}`);
        return latest.diagnostics;
      }),
    run: ({ command, arguments: args }, ...token) =>
      connection.sendRequest("workspace/executeCommand", { command, arguments: args }, ...token),
  };
}
