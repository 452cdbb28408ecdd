// Bundles the workspace's packages into the command, with a chunk for each lazy import.
// Third-party packages stay outside, so each must be one of this package's dependencies. Commander
// is the exception: every run needs it, and loading its files one by one slows the start.

import { copyFileSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const here = import.meta.dirname;
const outdir = join(here, process.argv[2] ?? "dist");
const { dependencies, version } = JSON.parse(readFileSync(join(here, "package.json"), "utf8"));

rmSync(outdir, { recursive: true, force: true });
const { metafile } = await build({
  absWorkingDir: here,
  entryPoints: ["src/bm.ts"],
  outdir,
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  loader: { ".mch": "text" },
  conditions: ["@b-machines/source"],
  external: Object.keys(dependencies).filter((name) => !name.startsWith("@b-machines/")),
  define: { BM_VERSION: JSON.stringify(version) },
  // Commander is CommonJS.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  metafile: true,
  logLevel: "warning",
});

copyFileSync(join(here, "node_modules/commander/LICENSE"), join(outdir, "LICENSE.commander"));

const strays = Object.keys(metafile.inputs).filter((path) =>
  /node_modules\/(?!commander\/|\.pnpm\/)/.test(path),
);
if (strays.length > 0) {
  throw new Error(`Add the packages of these files to the CLI's dependencies: ${strays.join(" ")}`);
}
