// A scenario may name a TypeScript module as its machine, and a folder's settings may call any file B. Loading a
// module runs it, so nothing is run in a folder that the user does not trust.

import { commands, window, workspace } from "vscode";

/** Whether the folder is trusted. If it is not, the user is told. */
export function requireTrust(): boolean {
  if (!workspace.isTrusted) void offerTrust();
  return workspace.isTrusted;
}

async function offerTrust(): Promise<void> {
  const message = "Trust this folder to run its machines. One may be a TypeScript module.";
  if (await window.showWarningMessage(message, "Manage Trust"))
    await commands.executeCommand("workbench.trust.manage");
}
