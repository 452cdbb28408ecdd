// `bm animate` in a terminal of its own. No shell comes between, so a path needs no quoting.

import { basename, dirname } from "node:path";
import { ThemeIcon, Uri, window, workspace } from "vscode";
import { AS_NODE } from "./runtime.ts";
import { languageFlags } from "./settings.ts";
import { requireTrust } from "./trust.ts";

/** `scripts` are Node's arguments up to `bm`. The editor's button gives the file that was `clicked`. */
export async function animate(scripts: readonly string[], clicked: unknown): Promise<void> {
  const uri = clicked instanceof Uri ? clicked : window.activeTextEditor?.document.uri;
  if (!uri || !requireTrust()) return;
  const saved = uri.scheme === "untitled" ? await workspace.save(uri) : uri;
  if (!saved || !(await saveMachines())) return;
  const terminal = window.createTerminal({
    name: `Animate ${basename(saved.fsPath)}`,
    iconPath: new ThemeIcon("play"),
    shellPath: process.execPath,
    shellArgs: [...scripts, "animate", ...languageFlags(), "--", basename(saved.fsPath)],
    cwd: Uri.file(dirname(saved.fsPath)),
    env: AS_NODE,
    isTransient: true,
  });
  terminal.show();
}

/** The animator reads the disk, and a machine may need any of the others. */
async function saveMachines(): Promise<boolean> {
  const edited = workspace.textDocuments.filter(
    ({ languageId, isDirty, isUntitled }) => languageId === "b" && isDirty && !isUntitled,
  );
  return (await Promise.all(edited.map(async (each) => each.save()))).every(Boolean);
}
