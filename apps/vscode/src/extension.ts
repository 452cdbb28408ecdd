// Where VS Code begins. All that is known of B is in the language server, which the extension carries.

import { commands, workspace, type ExtensionContext } from "vscode";
import { animate } from "./animator.ts";
import { claimDefinitionFile } from "./definition-files.ts";
import { Server } from "./server.ts";

let server: Server | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  const bm = context.asAbsolutePath("server/bm.js");
  const launcher = context.asAbsolutePath("hold-open.js");
  server = new Server(bm);
  context.subscriptions.push(
    commands.registerCommand("bm.animate", (clicked: unknown) => animate([launcher, bm], clicked)),
    workspace.onDidOpenTextDocument(claimDefinitionFile),
    workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("bm")) await server?.restart();
    }),
  );
  workspace.textDocuments.forEach(claimDefinitionFile);
  // The commands of the lenses exist only once the server has named them.
  await server.restart();
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
