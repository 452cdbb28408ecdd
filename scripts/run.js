import { runTool } from "./workspace.js";

process.exitCode = runTool(process.argv.slice(2), { stdio: "inherit" }).status ?? 1;
