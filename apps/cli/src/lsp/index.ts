// `bm lsp`: the Language Server Protocol on standard input and output. What it answers is worked out in `session`.

import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { requireFolders } from "@b-machines/language/node";
import { FORMATTED_FILES } from "@b-machines/session";
import {
  CodeActionKind,
  createConnection,
  DidChangeWatchedFilesNotification,
  TextDocumentSyncKind,
  type ServerCapabilities,
} from "vscode-languageserver/node";
import type { LanguageOptions } from "../options.ts";
import type { Result } from "../verdict.ts";
import { answerChanges } from "./changes.ts";
import { Context } from "./context.ts";
import { Publisher } from "./diagnostics.ts";
import { realPathOf } from "./disk.ts";
import { LEGEND } from "./kinds.ts";
import { COMMANDS, Lenses } from "./lenses.ts";
import { answerQueries } from "./queries.ts";

declare const BM_VERSION: string;

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  hoverProvider: true,
  completionProvider: { triggerCharacters: ["'"] },
  definitionProvider: true,
  implementationProvider: true,
  referencesProvider: true,
  documentHighlightProvider: true,
  documentSymbolProvider: true,
  semanticTokensProvider: { legend: LEGEND, full: true },
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
  renameProvider: { prepareProvider: true },
  documentFormattingProvider: true,
  codeLensProvider: {},
  inlayHintProvider: true,
  executeCommandProvider: { commands: COMMANDS, workDoneProgress: true },
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

/** It never answers. The connection ends the process when the editor says so, or has gone. */
export function serve({ lib = [], ...options }: LanguageOptions): Promise<Result> {
  requireFolders(lib);
  const connection = createConnection(process.stdin, process.stdout);
  const context = new Context(connection, { ...options, lib: lib.map((each) => resolve(each)) });
  const { documents, disk } = context;

  const publisher = new Publisher(context, async (haveOthersChanged) => {
    await lenses.refresh();
    if (haveOthersChanged && context.client.workspace?.semanticTokens?.refreshSupport)
      connection.languages.semanticTokens.refresh().catch(() => undefined);
  });
  const lenses = new Lenses(context, () => publisher.refresh());
  answerQueries(context);
  answerChanges(context);

  const openFolders = (uris: readonly string[]) => {
    documents.folders = uris
      .filter((uri) => uri.startsWith("file:"))
      .map((uri) => fileURLToPath(uri));
    disk.roots = documents.folders.map(realPathOf);
  };
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- some editors send only the root
  connection.onInitialize(({ capabilities, workspaceFolders, rootUri }) => {
    context.client = capabilities;
    openFolders(workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []));
    return { capabilities: CAPABILITIES, serverInfo: { name: "bm", version: BM_VERSION } };
  });
  connection.onInitialized(() => {
    const { workspace } = context.client;
    const watchers = [{ globPattern: `**/*{${FORMATTED_FILES.join()}}` }];
    if (workspace?.didChangeWatchedFiles?.dynamicRegistration)
      connection.client
        .register(DidChangeWatchedFilesNotification.type, { watchers })
        .catch(() => undefined);
    if (workspace?.workspaceFolders)
      connection.workspace.onDidChangeWorkspaceFolders(() => {
        void connection.workspace
          .getWorkspaceFolders()
          .then((all) => openFolders(all?.map(({ uri }) => uri) ?? []));
      });
  });
  connection.onShutdown(() => lenses.cancel());

  connection.onDidChangeWatchedFiles(() => publisher.refresh());
  documents.synced.onDidSave(() => publisher.refresh());
  documents.synced.onDidChangeContent(({ document }) =>
    publisher.refresh(documents.note(document, true)),
  );
  documents.synced.onDidClose(({ document }) => {
    lenses.cancel(documents.note(document, false));
    publisher.refresh();
  });
  documents.synced.listen(connection);
  connection.listen();
  return new Promise(() => undefined);
}
