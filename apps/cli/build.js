// Bundles the command, with a chunk for each lazy import. Loading packages file by file would take
// longer than most commands run, so only the CLI's own third-party dependencies stay outside.

import { createHash } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { licencesOf } from "../../scripts/licences.js";
import { directImports } from "./direct-imports.js";

const here = import.meta.dirname;
const outdir = join(here, "dist");
const { dependencies, version } = JSON.parse(readFileSync(join(here, "package.json"), "utf8"));

rmSync(join(outdir, "chunks"), { recursive: true, force: true });
const { metafile } = await build({
  absWorkingDir: here,
  // The tests call the program in their own process.
  entryPoints: {
    bm: "src/bm.ts",
    "chunks/program": "src/program.ts",
    "chunks/worker": "src/supervision/worker.ts",
    "chunks/solver-thread": "src/prove/solver-thread.ts",
  },
  outdir,
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  mainFields: ["module", "main"],
  // A game's description also leads to its pages, which only the site needs.
  loader: { ".mch": "text", ".tsx": "empty" },
  conditions: ["@b-machines/source"],
  external: Object.keys(dependencies).filter((name) => !name.startsWith("@b-machines/")),
  define: { BM_VERSION: JSON.stringify(version) },
  // Commander is CommonJS.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  plugins: [directImports],
  metafile: true,
  logLevel: "warning",
});

// The cache of proofs is for one prover, and a version number does not change with every edit.
const hash = createHash("sha256");
for (const path of Object.keys(metafile.outputs).sort())
  hash.update(readFileSync(join(here, path)));
writeFileSync(join(outdir, "chunks/build-hash.txt"), hash.digest("hex"));

const bundled = Object.keys(metafile.inputs).map((path) => join(here, path));
writeFileSync(join(outdir, "THIRD-PARTY-LICENCES.txt"), licencesOf(bundled));
