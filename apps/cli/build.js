// Bundles the command, with a chunk for each lazy import, and compiles each chunk to V8's bytecode. Loading packages
// file by file would take longer than most commands run, so only the CLI's own third-party dependencies stay outside.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { build } from "esbuild";
import { licencesOf } from "../../scripts/licences.js";
import { asFunction } from "./chunk-function.js";
import { directImports } from "./direct-imports.js";

const here = import.meta.dirname;
const outdir = join(here, "dist");
const chunks = join(outdir, "chunks");
const { dependencies, version } = JSON.parse(readFileSync(join(here, "package.json"), "utf8"));
const common = {
  absWorkingDir: here,
  bundle: true,
  platform: "node",
  target: "node20.19",
  logLevel: "warning",
};

rmSync(chunks, { recursive: true, force: true });
mkdirSync(chunks, { recursive: true });

// These are all that Node itself loads. They are CommonJS, so that its loader of ES modules need not start.
writeFileSync(join(outdir, "package.json"), '{ "type": "commonjs" }\n');
await build({
  ...common,
  entryPoints: {
    bm: "src/bm.ts",
    thread: "src/loading/thread.ts",
    task: "src/loading/task.ts",
    bytecode: "src/loading/bytecode.ts",
    // The tests call the program in their own process.
    loader: "src/loading/loader.ts",
  },
  outdir,
  format: "cjs",
});
const { writeBytecode } = createRequire(import.meta.url)("./dist/bytecode.js");

const { metafile, outputFiles } = await build({
  ...common,
  entryPoints: {
    program: "src/program.ts",
    threads: "src/threads.ts",
    task: "src/lsp/task.ts",
    worker: "src/supervision/worker.ts",
    "solver-thread": "src/prove/solver-thread.ts",
  },
  outdir: chunks,
  splitting: true,
  format: "esm",
  mainFields: ["module", "main"],
  // A game's description also leads to its pages, which only the site needs.
  loader: { ".mch": "text", ".tsx": "empty" },
  conditions: ["@b-machines/source"],
  external: Object.keys(dependencies).filter((name) => !name.startsWith("@b-machines/")),
  define: { BM_VERSION: JSON.stringify(version), "import.meta.url": "importMetaUrl" },
  plugins: [directImports],
  metafile: true,
  write: false,
});

// The cache of proofs is for one prover, and a version number does not change with every edit.
const hash = createHash("sha256");
for (const [path, { imports }] of Object.entries(metafile.outputs).sort()) {
  const file = join(here, path);
  const code = asFunction(outputFiles.find((each) => each.path === file).text, imports);
  hash.update(code);
  writeFileSync(file, code);
  writeBytecode(file, path);
}
writeFileSync(join(chunks, "build-hash.txt"), hash.digest("hex"));

const bundled = Object.keys(metafile.inputs).map((path) => join(here, path));
writeFileSync(join(outdir, "THIRD-PARTY-LICENCES.txt"), licencesOf(bundled));
