// `npm run bench`: builds everything, then runs the benchmarks where the command was typed.

import { actAsTyped, runTool } from "./workspace.js";

const build = runTool(["turbo", "run", "build", "--output-logs=errors-only"], {
  stdio: ["ignore", process.stderr, "inherit"],
});
if (build.status !== 0) process.exit(70);

actAsTyped();
await import("../packages/integration/bench/index.js");
