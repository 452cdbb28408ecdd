// npm runs this when it installs the repository from a git URL. pnpm runs it too, and needs nothing.

import { isUnderPnpm, runTool } from "./workspace.js";

if (!isUnderPnpm) {
  const build = runTool(["turbo", "run", "build", "--filter=@b-machines/cli"], {
    stdio: "inherit",
  });
  process.exitCode = build.status ?? 1;
}
