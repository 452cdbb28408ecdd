// A snapshot is all the text on which a machine package's behaviour depends: its own, and that of the machines below it.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";

const LAYERS = ["packages/machines", "packages/extensions"];
const UNWRITTEN = ["node_modules", "dist", ".cache", ".turbo"];
const MODULE = "src/index.ts";

/** A tree has the `paths` of the files in those layers, and can `read` one. */
export function workingTree(root) {
  const under = (folder) =>
    readdirSync(join(root, folder), { withFileTypes: true })
      .filter(({ name }) => !UNWRITTEN.includes(name))
      .flatMap((entry) =>
        entry.isDirectory() ? under(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
      );
  return {
    paths: LAYERS.filter((layer) => existsSync(join(root, layer))).flatMap(under),
    read: (path) => readFileSync(join(root, path), "utf8"),
  };
}

export const git = (root, ...args) =>
  execFileSync("git", args, { cwd: root, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity });

export function treeAt(root, revision) {
  return {
    paths: git(root, "ls-tree", "-rz", "--name-only", revision, "--", ...LAYERS).split("\0"),
    read: (path) => git(root, "show", `${revision}:./${path}`),
  };
}

export function packagesIn({ paths, read }) {
  return paths
    .filter((path) => /^packages\/[^/]+\/[^/]+\/package\.json$/.test(path))
    .sort()
    .map((path) => ({ ...JSON.parse(read(path)), folder: posix.dirname(path) }));
}

/**
 * A package with a `.mch` is compared by its B, to which its own tests hold its TypeScript. Any other is compared
 * by its module. `files` are by the paths at which they can be loaded, `own` names those that are the package's,
 * and `machines` those to compare.
 */
export function snapshotOf(tree, name, { asModule } = {}) {
  const packages = new Map(packagesIn(tree).map((each) => [each.name, each]));
  const main = packages.get(name);
  const needed = new Set([main]);
  for (const { dependencies = {} } of needed)
    for (const each of Object.keys(dependencies))
      if (packages.has(each)) needed.add(packages.get(each));

  const pathsIn = ({ folder }, pattern) =>
    tree.paths
      .filter((path) => path.startsWith(`${folder}/`))
      .map((path) => path.slice(folder.length + 1))
      .filter((path) => pattern.test(path))
      .sort();
  const written = pathsIn(main, /^[^/]+\.mch$/);
  const isModule = asModule ?? written.length === 0;
  const placeOf = (owner, path) => (isModule ? `node_modules/${owner.name}/${path}` : path);
  const filesOf = (owner) =>
    pathsIn(owner, isModule ? /^src\// : /^[^/]+\.(mch|def)$/).map((path) => [
      placeOf(owner, path),
      tree.read(`${owner.folder}/${path}`).replaceAll("\r\n", "\n"),
    ]);
  return {
    version: main.version,
    isModule,
    machines: isModule ? [placeOf(main, MODULE)] : written,
    own: filesOf(main).map(([path]) => path),
    files: Object.fromEntries([...needed].flatMap(filesOf)),
  };
}

/** Writes its files where `bm` can load them. It has its own kernel for a module that finds none. */
export function unpack({ files }, folder) {
  for (const [path, text] of Object.entries(files)) {
    const file = join(folder, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
    if (!path.endsWith(`/${MODULE}`)) continue;
    const manifest = { type: "module", exports: `./${MODULE}` };
    writeFileSync(join(file, "../../package.json"), JSON.stringify(manifest));
  }
}
