// `npm run tarballs`: builds the CLI and the libraries afresh, and packs each into `tarballs/`.

import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root, runPnpm } from "./workspace.js";

const folder = join(root, "tarballs");
const foldersIn = (parent) => readdirSync(join(root, parent)).map((name) => `${parent}/${name}`);
const PUBLISHED = [
  "apps/cli",
  "packages/kernel",
  "packages/tools/tools",
  "packages/tools/testing",
  ...["packages/machines", "packages/extensions"].flatMap(foldersIn),
];

function run(...args) {
  const { status, stdout } = runPnpm(args, { stdio: ["ignore", "pipe", "inherit"] });
  if (status === 0) return;
  process.stderr.write(stdout);
  process.exit(1);
}

// Neither tsc nor turbo's cache removes what was built from a source file that has since gone.
for (const each of PUBLISHED) rmSync(join(root, each, "dist"), { recursive: true, force: true });
run("exec", "turbo", "run", "build", "--force");
rmSync(folder, { recursive: true, force: true });
run(...PUBLISHED.map((each) => `--filter=./${each}`), "pack", "--pack-destination", folder);
console.log(`The tarballs are in ${folder}.`);
