// Runs the script that its arguments give. VS Code closes a terminal when its process ends, so after a failure this
// waits until the user has read why.

import { spawnSync } from "node:child_process";

const INTERRUPTED = 130;

// Ctrl-C reaches both processes, and is meant for the other.
process.on("SIGINT", () => undefined);

const { status, signal } = spawnSync(process.execPath, process.argv.slice(2), { stdio: "inherit" });
if (status !== 0 && status !== INTERRUPTED && signal !== "SIGINT") {
  console.log("\nPress Enter to close this terminal.");
  process.stdin.once("data", () => process.exit());
}
