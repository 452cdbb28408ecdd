// The packages as someone else gets them: packed, and installed into empty folders outside the checkout.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import ts from "typescript";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { PACKAGES, read, ROOT } from "../test/workspace.js";
import { openSite, press } from "./browser.js";
import { LIFT, RUNAWAY_LIFT } from "./lift.js";
import { follow, scratchCopy, scratchFolder } from "./scratch.js";

const PUBLISHED = PACKAGES.filter(({ manifest }) => !manifest.private);
const LIBRARIES = PUBLISHED.filter(({ name }) => name !== "cli");

const repository = scratchCopy(afterAll);
beforeAll(() => {
  repository.succeed("git add --all");
  repository.succeed(
    "git -c user.name=test -c user.email=test@example.invalid commit --quiet -m copy",
  );
  mkdirSync(join(repository.folder, "packages/kernel/dist"));
  repository.write("packages/kernel/dist/gone.js", "");
  repository.succeed("npm run tarballs");
}, 900_000);

function tarballOf(wanted) {
  const { version } = PUBLISHED.find(({ name }) => name === wanted).manifest;
  return join(repository.folder, "tarballs", `b-machines-${wanted}-${version}.tgz`);
}
const toolOf = (name) => `"${join(ROOT, "packages/integration/node_modules/.bin", name)}"`;
const blockOf = (language) =>
  new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "m").exec(read("README.md"))[1];

describe.each(PUBLISHED)("the tarball of $name", ({ name, manifest }) => {
  test("passes publint, and has its README, licence and changelog", () => {
    repository.succeed(`${toolOf("publint")} run "${tarballOf(name)}" --strict`);
    const files = repository.succeed(`tar -tzf "${tarballOf(name)}"`).split("\n");
    for (const file of ["README.md", "LICENSE", "CHANGELOG.md"])
      expect(files).toContain(`package/${file}`);
    expect(
      files.filter((file) => /^package\/(test\/|check\/|api\/|dist\/gone)/.test(file)),
    ).toEqual([]);
  });

  test("names no private package", () => {
    const packed = repository.succeed(`tar -xOzf "${tarballOf(name)}" package/package.json`);
    const named = PACKAGES.filter((each) => packed.includes(`"${each.manifest.name}"`));
    expect(named.filter((each) => each.manifest.private)).toEqual([]);
  });

  if (manifest.exports)
    test("has types that resolve", () => {
      const texts = Object.keys(manifest.exports).filter((path) => path.endsWith(".mch"));
      const excluded = texts.length > 0 ? `--exclude-entrypoints ${texts.join(" ")}` : "";
      repository.succeed(`${toolOf("attw")} "${tarballOf(name)}" --profile esm-only ${excluded}`);
    });
});

test.each([
  ["dist", ["commander", "sirv", "valibot"]],
  [
    "dist/web",
    ["preact", "workbox-precaching", "codemirror", "z3-solver", "@viz-js/viz", "pure-rand"],
  ],
])("%s of the command has the licences of what it bundles", (folder, names) => {
  const text = repository.succeed(
    `tar -xOzf "${tarballOf("cli")}" package/${folder}/THIRD-PARTY-LICENCES.txt`,
  );
  expect(text.split("\n")).toEqual(expect.arrayContaining(names));
});

test.each([
  ["its tarball", () => `"${tarballOf("cli")}"`],
  ["a git URL", () => `--install-links "git+${pathToFileURL(repository.folder).href}"`],
])(
  "the command, installed from %s, plays, checks, proves, verifies and serves",
  async (_, source) => {
    const home = scratchFolder();
    home.succeed(`npm install --global --prefix "${home.folder}" ${source()}`);
    const command = join(home.folder, "bin", "bm");
    const bm = (args, input) => home.run(`"${command}" ${args}`, input);
    const saying = (status, text) => ({ status, output: expect.stringContaining(text) });

    expect(bm("play snakes", "2\n6\n5\n6\n6\n6\n4\n")).toMatchObject(
      saying(0, "You won in 7 turns!"),
    );
    home.write("Lift.mch", RUNAWAY_LIFT);
    expect(bm("check Lift.mch")).toMatchObject(saying(1, "is false, with floor = 4"));
    home.write("Lift.mch", LIFT);
    expect(bm("check Lift.mch")).toMatchObject(saying(0, "holds in all 8 states"));
    expect(bm("prove Lift.mch")).toMatchObject(saying(0, "all proved"));
    expect(bm("graph Player --format svg")).toMatchObject(saying(0, "<svg"));
    home.write("scan.hoare", read("examples/hoare/row-scan/scan.hoare"));
    expect(bm("hoare scan.hoare")).toMatchObject(saying(0, "holds"));
    expect(bm("generate Lift.mch out")).toMatchObject(saying(0, "Lift.ts"));
    expect(bm("check out/Lift.ts")).toMatchObject(saying(0, "holds in all 8 states"));
    home.write("empty.ts", "export const nothing: number = 0;");
    expect(bm("check empty.ts")).toMatchObject(saying(2, "exports no machine"));

    const server = spawn(command, ["web", "--port", "0", "--json"], { cwd: home.folder });
    onTestFinished(() => server.kill());
    const { url } = JSON.parse((await once(server.stdout, "data"))[0]);
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
    const z3 = readdirSync(join(repository.folder, "apps/web/dist/assets")).find((file) =>
      file.endsWith(".wasm"),
    );
    for (const path of [script, `assets/${z3}`])
      expect((await fetch(new URL(path, url), { method: "HEAD" })).status, path).toBe(200);
  },
);

test("a plain TypeScript project compiles and runs the README's example, with the libraries", () => {
  const project = scratchFolder();
  const { "@types/node": types } = JSON.parse(read("package.json")).devDependencies;
  const tarballs = LIBRARIES.map(({ name }) => `"${tarballOf(name)}"`);
  project.write("package.json", '{"type": "module"}');
  project.succeed(
    `npm install ${tarballs.join(" ")} typescript@${ts.version} "@types/node@${types}"`,
  );

  const entries = LIBRARIES.flatMap(({ manifest }) =>
    Object.entries(manifest.exports)
      .filter(([, target]) => target.default)
      .map(([path]) => posix.join(manifest.name, path)),
  );
  project.write("Minefield.mch", blockOf("b"));
  project.write("minefield.ts", blockOf("ts"));
  project.write(
    "conform.ts",
    `${entries.map((entry, index) => `export * as entry${index} from "${entry}";`).join("\n")}
    import { checkSpecification } from "@b-machines/tools/node";
    import { Minefield } from "./minefield.js";
    console.log(await checkSpecification("Minefield.mch", Minefield));`,
  );
  project.succeed("npx tsc --strict --declaration --module nodenext --types node conform.ts");
  expect(project.succeed("node conform.js")).toBe("{(6|->8)}\n[]\n");

  project.write(
    "mistake.js",
    'import { first, sequenceOf } from "@b-machines/kernel"; first(sequenceOf());',
  );
  expect(project.run("node --enable-source-maps mistake.js").output).toMatch(
    /kernel.src.*\.ts:\d+/,
  );
});

test("docs/testing-code.md can be followed, under node:test and under vitest", () => {
  const project = scratchFolder(undefined, { TARBALLS: join(repository.folder, "tarballs") });
  expect(follow("docs/testing-code.md", project)).toBe(9);
});

test("docs/own-program.md can be followed, and its app keeps its bookings through a reload", async () => {
  const project = scratchFolder(undefined, { TARBALLS: join(repository.folder, "tarballs") });
  expect(follow("docs/own-program.md", project)).toBe(8);

  const site = await openSite();
  onTestFinished(() => site.close());
  const page = await site.browser.newPage();
  // The browser is given the built files in place of the site's own.
  await page.route(`${site.url}**`, (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill({
      path: join(project.folder, "dist", pathname === "/" ? "index.html" : pathname),
    });
  });
  const booked = () => page.getByRole("button", { name: /^Cancel/ }).allTextContents();
  const alert = () => page.getByRole("alert").textContent();
  await page.goto(site.url);
  await press(page, "Book room-101");
  await press(page, "Book any room");
  expect(await alert()).toContain("the precondition of BookAny is false");
  await press(page, "Cancel room-101");
  await press(page, "Book any room");
  const before = await booked();
  expect(before).toHaveLength(1);
  await page.reload();
  await expect.poll(booked).toEqual(before);

  const stale = '{"holder":[["cellar","user:42"]]}';
  await page.evaluate(`localStorage.setItem("booking", '${stale}')`);
  await page.reload();
  expect(await alert()).toContain("cannot be opened");
  expect(await page.evaluate('localStorage.getItem("booking")')).toBe(stale);
});
