// `npm run tarballs`: builds the CLI and the libraries, and packs each into `tarballs/`.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { root, runPnpm } from "./workspace.js";

const folder = join(root, "tarballs");
const PUBLISHED = ["cli", "kernel", "tools", "./packages/machines/*", "./packages/extensions/*"];

function run(...args) {
  const { status, stdout } = runPnpm(args, { stdio: ["ignore", "pipe", "inherit"] });
  if (status === 0) return;
  process.stderr.write(stdout);
  process.exit(1);
}

run("exec", "turbo", "run", "build");
rmSync(folder, { recursive: true, force: true });
run(...PUBLISHED.map((each) => `--filter=${each}`), "pack", "--pack-destination", folder);
console.log(`The tarballs are in ${folder}.`);
