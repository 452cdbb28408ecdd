// `npm run bench`: builds everything, then runs the benchmarks where the command was typed.

import { runTool } from "./workspace.js";

const build = runTool(["turbo", "run", "build", "--output-logs=errors-only"], {
  stdio: ["ignore", process.stderr, "inherit"],
});
if (build.status !== 0) process.exit(70);

// pnpm passes on the `--` that npm needs.
if (process.argv[2] === "--") process.argv.splice(2, 1);
process.chdir(process.env.INIT_CWD ?? ".");
await import("../packages/integration/bench/index.js");
