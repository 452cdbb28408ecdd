// The extension's settings, as flags of `bm`.

import { spawnSync } from "node:child_process";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { commands, window, workspace } from "vscode";
import { AS_NODE } from "./runtime.ts";

const SIZES = { maxint: "--maxint", minint: "--minint", setSize: "--set-size" };
const REFUSED = 2;

/** Those that every command takes. */
export function languageFlags(): string[] {
  const settings = workspace.getConfiguration("bm");
  const base = workspace.workspaceFolders?.[0]?.uri.fsPath ?? homedir();
  // VS Code passes on a setting of the wrong type as it was written.
  const folders = [settings.get<unknown>("lib") ?? []].flat().map(String);
  return [
    ...folders.map((folder) => `--lib=${resolve(base, folder)}`),
    ...Object.entries(SIZES).flatMap(([name, flag]) => {
      const size = settings.get<number | null>(name) ?? undefined;
      return size === undefined ? [] : `${flag}=${size}`;
    }),
  ];
}

/** None if the server refuses them. Its client would take that for a crash, and hide the reason, so they are tried first. */
export function serverFlags(bm: string): string[] {
  const atelierB = workspace.getConfiguration("bm").get("atelierB") === true;
  const flags = [...(atelierB ? ["--atelier-b"] : []), ...languageFlags()];
  if (flags.length === 0) return [];
  const { status, stderr } = spawnSync(process.execPath, [bm, "lsp", "--stdio", ...flags], {
    env: { ...process.env, ...AS_NODE },
    encoding: "utf8",
  });
  if (status !== REFUSED) return flags;
  void tellOfRefusal(stderr);
  return [];
}

async function tellOfRefusal(reason: string): Promise<void> {
  // VS Code makes a link of `[a](b)`, and the reason quotes a setting.
  const message = `The settings of B Machines are not in use. ${reason.replaceAll("](", "] (")}`;
  if (await window.showErrorMessage(message, "Open Settings"))
    await commands.executeCommand("workbench.action.openSettings", "@ext:b-machines.b-machines");
}
