import { isBuiltin } from "node:module";
import { join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import { typecheckFile } from "@b-machines/tools/node";
import { describe, expect, test } from "vitest";
import { circlesAmong, importsOf } from "./imports.js";
import { filesUnder, PACKAGES, read, ROOT, SCOPE, siblingsIn } from "./workspace.js";

const MAY_IMPORT = {
  kernel: [],
  machines: ["kernel", "machines"],
  extensions: ["kernel", "machines", "extensions"],
  tools: ["kernel", "tools"],
  "page-kit": ["kernel"],
  // Not the catalogue, or each game would depend on every machine.
  games: ["kernel", "machines", "extensions", "tools", "page-kit", "games"],
  "game-list": ["games"],
  catalogue: ["kernel", "machines", "extensions"],
  apps: ["kernel", "games", "tools", "catalogue", "page-kit", "game-list"],
  integration: ["kernel", "machines", "extensions", "tools", "games", "catalogue", "apps"],
};
const TESTS_MAY_ALSO_IMPORT = { machines: ["tools"], extensions: ["tools"] };

/** Each may import only those before it. */
const TOOLS = [
  "language",
  "system",
  "graph",
  "engine",
  "prover",
  "hoare",
  "generator",
  "scenarios",
  "session",
  "tools",
  "testing",
];
/** The apps that run in Node. The command ships the site's built files, and the extension ships the command's. */
const SHIPS = { cli: "web", vscode: "cli" };
const ENGINE_FOLDERS = ["evaluator", "compiler", "explorer"];

const packageNamed = (name) => PACKAGES.find((each) => each.name === name);
const layerOf = (name) => packageNamed(name).layer;
const external = (manifest) =>
  Object.keys(manifest.dependencies).filter((name) => !name.startsWith(SCOPE));
const packageOf = (machine) => machine.replace(/\B[A-Z]/g, "-$&").toLowerCase();

describe.each(PACKAGES)("$folder", ({ folder, name, layer, manifest, hasSource }) => {
  const [needed, forTests] = [manifest.dependencies, manifest.devDependencies].map(siblingsIn);
  const imports = importsOf(folder);
  const isSource = (file) => file.startsWith(`${folder}/src/`);

  test("is named after its folder", () => {
    expect(manifest.name).toBe(SCOPE + name);
  });

  test("depends only on the layers below it", () => {
    const allowed = MAY_IMPORT[layer];
    const inTests = [...allowed, ...(TESTS_MAY_ALSO_IMPORT[layer] ?? [])];
    const imported = needed.filter((each) => each !== SHIPS[name]);
    expect(imported.filter((each) => !allowed.includes(layerOf(each)))).toEqual([]);
    expect(forTests.filter((each) => !inTests.includes(layerOf(each)))).toEqual([]);
  });

  test("imports only its own files and the packages that it declares", () => {
    const strays = imports.filter(({ file, from }) => {
      const isBuildScript = posix.dirname(file) === folder;
      const own = [`${folder}/`, ...(isBuildScript ? ["scripts/"] : [])];
      if (from.startsWith("."))
        return !own.some((each) => posix.join(file, "..", from).startsWith(each));
      const declared = isSource(file) ? needed : [...needed, ...forTests];
      return from.startsWith(SCOPE) && !declared.includes(from.split("/")[1]);
    });
    expect(strays).toEqual([]);
  });

  test("imports only what other packages export, and their test files only in its tests", () => {
    const strays = imports.filter(({ file, from }) => {
      if (!from.startsWith(SCOPE)) return false;
      const [, sibling, ...path] = from.split("/");
      const { exports } = packageNamed(sibling).manifest;
      const exported = typeof exports === "string" ? ["."] : Object.keys(exports);
      return path[0] === "test"
        ? isSource(file) || !exported.includes("./test/*")
        : !exported.includes([".", ...path].join("/"));
    });
    expect(strays).toEqual([]);
  });

  if (hasSource && !(name in SHIPS))
    test("uses Node only in src/node", () => {
      const isForNode = (path) => path.startsWith(`${folder}/src/node/`);
      const strays = imports
        .filter(({ file }) => isSource(file) && !isForNode(file))
        .filter(
          ({ from, target }) =>
            isBuiltin(from) || (target ? isForNode(target) : from.endsWith("/node")),
        );
      expect(strays).toEqual([]);
      // With Node's types, the compiler would accept its globals too.
      expect(read(folder, "tsconfig.json")).not.toContain('"node"');
    });

  test("names its siblings so that releases go as they should", () => {
    // With an exact version, any change to the sibling releases this package too.
    const isExact = (each) =>
      manifest.private || layer === "apps" || packageNamed(each).manifest.private;
    const rangeOf = (each) => (isExact(each) ? "workspace:*" : "workspace:^");
    expect(needed.filter((each) => manifest.dependencies[SCOPE + each] !== rangeOf(each))).toEqual(
      [],
    );
  });
});

describe.each(PACKAGES.filter(({ layer }) => layer === "machines" || layer === "extensions"))(
  "$name",
  (each) => {
    const isInside = (machine) => `./${machine}.mch` in each.manifest.exports;

    test("depends on the kernel and on what its machine sees and includes, no more", async () => {
      const exported = await import(pathToFileURL(join(ROOT, each.folder, "src/index.ts")).href);
      const machines = Object.values(exported).filter(({ kind }) => kind === "machine");
      expect(machines.map(({ name }) => packageOf(name))).toEqual([each.name]);
      const [{ sees, includes }] = machines;
      const used = ["Kernel", ...sees, ...includes.map(({ name }) => name)];
      const needed = Object.keys(each.manifest.dependencies);
      // A machine that the package keeps to itself may need more. The test of the B holds it to that.
      const expected = used
        .filter((name) => !isInside(name))
        .map((name) => SCOPE + packageOf(name));
      expect(needed).toEqual(expect.arrayContaining(expected));
      if (!used.some(isInside)) expect(new Set(needed)).toEqual(new Set(expected));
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
      const used = specification.machines
        .filter(({ name }) => isInside(name))
        .flatMap(({ links }) => links.filter(({ machine }) => !isInside(machine)))
        .map(({ machine }) => packageOf(machine));
      expect(new Set(siblingsIn(each.manifest.dependencies))).toEqual(new Set(["kernel", ...used]));
      expect(each.manifest.files).toContain("*.mch");
    });

    test("is in the catalogue", () => {
      const catalogue = packageNamed("catalogue");
      expect(siblingsIn(catalogue.manifest.dependencies)).toContain(each.name);
    });
  },
);

describe("a game is registered once", () => {
  const games = PACKAGES.filter(({ manifest }) => manifest.exports?.["./game"]).map(
    ({ name }) => name,
  );

  test("every package that describes one is in the list", () => {
    const listed = siblingsIn(packageNamed("game-list").manifest.dependencies);
    expect(listed.toSorted()).toEqual([...games, "game-kit"].toSorted());
  });

  test.each(PACKAGES.filter(({ layer }) => layer === "apps"))(
    "$folder names none",
    ({ folder, manifest }) => {
      const used = siblingsIn(manifest.dependencies).filter((each) => layerOf(each) === "games");
      expect(used.filter((each) => !["game-kit", "match"].includes(each))).toEqual([]);
      // Whole words, since the examples in the help of other commands name machines such as BattleshipsGame.
      const word = /\b(battleships|snakes|ladders|classic|(?<!Promise\.)race|salvo|odds)\b/i;
      const written = filesUnder(folder).filter(
        (file) => !/\/(test|e2e|public)\/|\.md$/.test(file),
      );
      expect(written.filter((file) => word.test(`${file}\n${read(file)}`))).toEqual([]);
    },
  );
});

test("an installation from a git URL gets the dependencies that the command has", () => {
  const cli = packageNamed("cli").manifest;
  const root = JSON.parse(read("package.json"));
  expect(external(root)).toEqual(external(cli));
  const versionIn = (folder, name) =>
    JSON.parse(read(folder, "node_modules", name, "package.json")).version;
  for (const name of external(cli)) expect(versionIn(".", name)).toBe(versionIn("apps/cli", name));
});

describe.each(PACKAGES.filter(({ layer }) => layer === "tools"))(
  "$folder",
  ({ folder, name, manifest }) => {
    test("depends only on the tools before it", () => {
      expect(TOOLS).toContain(name);
      const allowed = ["kernel", ...TOOLS.slice(0, TOOLS.indexOf(name))];
      const siblings = siblingsIn({ ...manifest.dependencies, ...manifest.devDependencies });
      expect(siblings.filter((each) => !allowed.includes(each))).toEqual([]);
    });

    test("has no circle of imports at run time", () => {
      expect(circlesAmong(importsOf(`${folder}/src`))).toEqual([]);
    });
  },
);

test("the engine's folders import in one direction", () => {
  const source = "packages/tools/engine/src";
  const rank = (path) => ENGINE_FOLDERS.indexOf(posix.relative(source, path).split("/")[0]);
  const upwards = ENGINE_FOLDERS.flatMap((folder) => importsOf(`${source}/${folder}`)).filter(
    ({ file, target }) => target && (rank(target) > rank(file) || target === `${source}/index.ts`),
  );
  expect(upwards).toEqual([]);
});

test("the published tools depend on all that the packages in their bundle depend on", () => {
  const { manifest } = packageNamed("tools");
  const bundled = siblingsIn(manifest.dependencies)
    .map((name) => packageNamed(name).manifest)
    .filter((each) => each.private);
  const needed = bundled.flatMap((each) => Object.keys(each.dependencies));
  expect(Object.keys(manifest.dependencies)).toEqual(expect.arrayContaining(needed));
  expect(new Set(external(manifest))).toEqual(new Set(bundled.flatMap(external)));
});

test("a circle of imports is found, unless one of them is of types alone", () => {
  const ring = (isTypeOnly) => [
    { file: "main", target: "a" },
    { file: "a", target: "b" },
    { file: "b", target: "a", isTypeOnly },
  ];
  expect(circlesAmong(ring(false))).toEqual(["a → b → a"]);
  expect(circlesAmong(ring(true))).toEqual([]);
});
