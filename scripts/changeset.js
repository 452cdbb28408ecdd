// `npm run changeset`: Changesets itself. When it has raised versions, the machines' new releases are recorded.

import { recordReleases } from "./versions/releases.js";
import { root, runTool } from "./workspace.js";

const args = process.argv.slice(2).filter((each) => each !== "--");
process.exitCode = runTool(["changeset", ...args], { stdio: "inherit" }).status ?? 1;
if (process.exitCode === 0 && args[0] === "version") recordReleases(root);
