// Packs the extension, with the built command as its server, into dist/b-machines.vsix.

import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { build } from "esbuild";
import { licencesOf } from "../../scripts/licences.js";
import { vsixOf } from "./vsix.js";

const here = import.meta.dirname;
const cli = dirname(createRequire(import.meta.url).resolve("@b-machines/cli/package.json"));
const readJson = (name) => JSON.parse(readFileSync(join(here, name), "utf8"));

/** What the server and the animator use of the packages that the command leaves outside its bundle. */
const OUTSIDE = {
  "z3-solver": /^(package\.json|LICENSE\.txt|build\/z3-built\.(js|wasm))$/,
  jiti: /^(package\.json|LICENSE|(dist|lib)\/.*js)$/,
};
/** Not the site, and not the bytecode, which fits only the Node that built it. */
const COMMAND = /^(?!web\/).*\.(js|json|txt)$/;

/** The files below a folder whose paths match, as the entries that put them at `place`. */
function copied(folder, pattern, place = "") {
  return readdirSync(folder, { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => pattern.test(path) && statSync(join(folder, path)).isFile())
    .map((path) => [place + path, readFileSync(join(folder, path))]);
}

const bundled = (entryPoints, format) =>
  build({
    absWorkingDir: here,
    entryPoints,
    outdir: "dist",
    bundle: true,
    format,
    platform: "node",
    target: "node22",
    conditions: ["@b-machines/source"],
    external: ["vscode"],
    logLevel: "warning",
    metafile: true,
    write: false,
  });

const { outputFiles, metafile } = await bundled(["src/extension.ts", "src/hold-open.ts"], "cjs");
const licences = licencesOf(Object.keys(metafile.inputs).map((path) => join(here, path)));

// The language package is only TypeScript, so the grammars are bundled before they are read.
const [{ text: grammars }] = (await bundled(["src/grammars.ts"], "esm")).outputFiles;
const { GRAMMARS } = await import(`data:text/javascript,${encodeURIComponent(grammars)}`);

const files = Object.fromEntries([
  ...outputFiles.map(({ path, contents }) => [basename(path), contents]),
  ...Object.entries(GRAMMARS).map(([id, each]) => [`grammars/${id}.json`, JSON.stringify(each)]),
  ...["languages", "snippets"].flatMap((name) => copied(join(here, name), /\.json$/, `${name}/`)),
  ...copied(join(cli, "dist"), COMMAND, "server/"),
  ...Object.entries(OUTSIDE).flatMap(([name, pattern]) =>
    copied(join(cli, "node_modules", name), pattern, `server/node_modules/${name}/`),
  ),
  ["README.md", readFileSync(join(here, "README.md"))],
  ["LICENSE.txt", readFileSync(join(here, "../../LICENSE"))],
  ["THIRD-PARTY-LICENCES.txt", licences],
]);

// An extension's name may have no scope, so its manifest is not this package's.
const { version, description, license } = readJson("package.json");
const manifest = { ...readJson("manifest.json"), version, description, license };

const file = join(here, "dist", `${manifest.name}.vsix`);
mkdirSync(dirname(file), { recursive: true });
writeFileSync(file, vsixOf(manifest, files));
console.log("The extension is apps/vscode/dist/b-machines.vsix.");
