import { join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import { typecheckFile } from "@b-machines/tools/node";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { filesUnder, PACKAGES, read, ROOT, SCOPE, siblingsIn } from "./workspace.js";

const MAY_IMPORT = {
  kernel: [],
  machines: ["kernel", "machines"],
  extensions: ["kernel", "machines", "extensions"],
  tools: ["kernel"],
  games: ["kernel", "machines", "extensions", "games"],
  catalogue: ["kernel", "machines", "extensions"],
  apps: ["kernel", "games", "tools", "catalogue"],
  integration: ["kernel", "machines", "extensions", "tools", "games", "catalogue", "apps"],
};
const TESTS_MAY_ALSO_IMPORT = { machines: ["tools"], extensions: ["tools"] };

const layerOf = (name) => PACKAGES.find((each) => each.name === name).layer;
const packageOf = (machine) => machine.replace(/\B[A-Z]/g, "-$&").toLowerCase();

function importsOf(folder) {
  return filesUnder(folder)
    .filter((file) => /\.[jt]sx?$/.test(file))
    .flatMap((file) =>
      ts.preProcessFile(read(file)).importedFiles.map(({ fileName }) => ({ file, from: fileName })),
    );
}

describe.each(PACKAGES)("$folder", ({ folder, name, layer, manifest }) => {
  const [needed, forTests] = [manifest.dependencies, manifest.devDependencies].map(siblingsIn);

  test("is named after its folder", () => {
    expect(manifest.name).toBe(SCOPE + name);
  });

  test("depends only on the layers below it", () => {
    // The command ships the site's built files, and never the reverse.
    const allowed = [...MAY_IMPORT[layer], ...(name === "cli" ? ["apps"] : [])];
    const inTests = [...allowed, ...(TESTS_MAY_ALSO_IMPORT[layer] ?? [])];
    expect(needed.filter((each) => !allowed.includes(layerOf(each)))).toEqual([]);
    expect(forTests.filter((each) => !inTests.includes(layerOf(each)))).toEqual([]);
  });

  test("imports only its own files and the packages that it declares", () => {
    const strays = importsOf(folder).filter(({ file, from }) => {
      const isBuildScript = posix.dirname(file) === folder;
      const own = [`${folder}/`, ...(isBuildScript ? ["scripts/"] : [])];
      if (from.startsWith("."))
        return !own.some((each) => posix.join(file, "..", from).startsWith(each));
      const declared = file.startsWith(`${folder}/src/`) ? needed : [...needed, ...forTests];
      return from.startsWith(SCOPE) && !declared.includes(from.split("/")[1]);
    });
    expect(strays).toEqual([]);
  });

  test("names its siblings so that releases go as they should", () => {
    const range = manifest.private || layer === "apps" ? "workspace:*" : "workspace:^";
    expect(needed.filter((each) => manifest.dependencies[SCOPE + each] !== range)).toEqual([]);
  });
});

describe.each(PACKAGES.filter(({ layer }) => layer === "machines" || layer === "extensions"))(
  "$name",
  (each) => {
    test("depends on the kernel and on what its machine sees and includes, no more", async () => {
      const exported = await import(pathToFileURL(join(ROOT, each.folder, "src/index.ts")).href);
      const machines = Object.values(exported).filter(({ kind }) => kind === "machine");
      expect(machines.map(({ name }) => packageOf(name))).toEqual([each.name]);
      const [{ sees, includes }] = machines;
      const used = ["Kernel", ...sees, ...includes.map(({ name }) => name)];
      expect(new Set(Object.keys(each.manifest.dependencies))).toEqual(
        new Set(used.map((name) => SCOPE + packageOf(name))),
      );
    });

    test("depends on what its .mch sees and includes, and ships that file", async () => {
      const file = Object.keys(each.manifest.exports).find(
        (path) => packageOf(path) === `./${each.name}.mch`,
      );
      if (!file) {
        // An extension may be in TypeScript alone. Then it has no B to ship or to check.
        expect([each.layer, each.manifest.scripts.check]).toEqual(["extensions", undefined]);
        expect(filesUnder(each.folder).filter((path) => path.endsWith(".mch"))).toEqual([]);
        return;
      }
      const { specification } = await typecheckFile(join(ROOT, each.folder, file));
      const used = specification.machines.at(-1).links.map(({ machine }) => packageOf(machine));
      expect(new Set(siblingsIn(each.manifest.dependencies))).toEqual(new Set(["kernel", ...used]));
      expect(each.manifest.files).toContain("*.mch");
    });

    test("is in the catalogue", () => {
      const catalogue = PACKAGES.find(({ name }) => name === "catalogue");
      expect(siblingsIn(catalogue.manifest.dependencies)).toContain(each.name);
    });
  },
);

test("an installation from a git URL gets the dependencies that the command has", () => {
  const external = (manifest) =>
    Object.keys(manifest.dependencies).filter((name) => !name.startsWith(SCOPE));
  const cli = PACKAGES.find(({ name }) => name === "cli").manifest;
  const root = JSON.parse(read("package.json"));
  expect(external(root)).toEqual(external(cli));
  const versionIn = (folder, name) =>
    JSON.parse(read(folder, "node_modules", name, "package.json")).version;
  for (const name of external(cli)) expect(versionIn(".", name)).toBe(versionIn("apps/cli", name));
});

test("the folders of tools import in one direction", () => {
  const order = [
    "language",
    "evaluator",
    "compiler",
    "graph",
    "explorer",
    "prover",
    "hoare",
    "node",
    "internal",
  ];
  const rank = (path) => order.indexOf(path.split("/")[3]);
  const upwards = importsOf("packages/tools/src").filter(
    ({ file, from }) => from.startsWith(".") && rank(posix.join(file, "..", from)) > rank(file),
  );
  expect(upwards).toEqual([]);
});
