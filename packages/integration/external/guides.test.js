import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { read, ROOT } from "../test/workspace.js";
import { BM } from "./browser.js";
import { follow, scratchCopy, scratchFolder } from "./scratch.js";

test("docs/developer.md can be followed, and then docs/extending.md", () => {
  const copy = scratchCopy();
  expect(follow("docs/developer.md", copy)).toBeGreaterThan(3);
  expect(follow("docs/extending.md", copy)).toBeGreaterThan(8);
});

test("docs/changing-a-rule.md can be followed", () => {
  expect(follow("docs/changing-a-rule.md", scratchCopy())).toBeGreaterThan(8);
});

test.each(["docs/player.md", "docs/student.md"])("%s can be followed", (guide) => {
  // These guides change no package, so the command that is already built will do.
  const home = scratchFolder();
  home.write("package.json", JSON.stringify({ scripts: { bm: `node "${BM}"` } }));
  expect(follow(guide, home)).toBeGreaterThan(6);
});

test.each(["README.md", "docs/peers.md"])("each command in %s succeeds", (page) => {
  const home = scratchFolder();
  cpSync(join(ROOT, "examples"), join(home.folder, "examples"), { recursive: true });
  const commands = [...read(page).matchAll(/^npm run bm -- (.*?)(?: +#.*)?$/gm)];
  expect(commands.length).toBeGreaterThan(2);
  for (const [, args] of commands) home.succeed(`node "${BM}" ${args}`);
});

test("generated machines pass every check untouched, and bad requests write nothing", () => {
  const copy = scratchCopy();
  copy.succeed(
    "npm run new -- DepthCharge --includes left.Fleet --extends SnakesLadders --sees Grid,Board",
  );
  copy.succeed("npm run new -- Tally --includes DepthCharge --no-spec");
  const own =
    "--filter=@b-machines/depth-charge --filter=@b-machines/tally --filter=@b-machines/catalogue";
  for (const script of ["test", "typecheck", "api:check"])
    copy.succeed(`npm run ${script} -- ${own}`);
  const made = "packages/extensions/depth-charge packages/extensions/tally";
  copy.succeed(`npm run lint -- ${made}`);
  copy.succeed(`node scripts/run.js prettier --check ${made} packages/catalogue .changeset`);
  copy.succeed("npm run knip");
  copy.succeed(
    "node scripts/run.js vitest run --config vitest.config.js --dir packages/integration architecture examples versioning",
  );
  expect(copy.run("npm run -s bm -- animate Tally --json", "TallyStep\n").stdout).toBe(
    '{"operation":"TallyStep","outputs":{}}\n',
  );
  copy.succeed("npm run bm -- check Tally");
  expect(copy.run("npm run -s bm -- prove Tally").output).toContain("TypeScript alone");

  const everything = () => copy.succeed("git add --all && git write-tree");
  const before = everything();
  for (const [args, reason] of [
    ["sonar", "the first a capital"],
    ["FLEET", "taken"],
    ["URL", "JavaScript"],
    ["Dist", "git ignores"],
    ["BattleshipsPlay", "taken"],
    ["SEES", "would not be a legal B machine"],
    ["Sonar --sees Sea", "there is no machine"],
    ["Sonar --includes Fleet,Player", "included twice"],
    ["Sonar --extends Tally", "--no-spec"],
    ["Sonar --from Missing.mch", "Missing.mch"],
    ["Sonar --copy Fleet --sees Grid", "cannot go with --sees"],
    ["Sonar --from examples/checking/Counter.mch --copy Fleet", "cannot go with --copy"],
  ]) {
    expect(copy.run(`npm run -s new -- ${args}`)).toMatchObject({
      status: 2,
      output: expect.stringContaining(reason),
    });
  }
  expect(everything()).toBe(before);
});

test("a machine from a file is generated, kept in step, and then made its author's own", () => {
  const copy = scratchCopy();
  copy.write(
    "Bell.mch",
    "MACHINE Bell VARIABLES r INVARIANT r : BOOL INITIALISATION r := FALSE OPERATIONS Ring = r :: BOOL END",
  );
  copy.write(
    "Draft.mch",
    "\ufeff// A MACHINE that rings.\r\nMACHINE Draft\r\nSEES Grid EXTENDS Bell CONSTANTS volume PROPERTIES volume = 3 END\r\n",
  );
  expect(copy.succeed("npm run new -- Alarm --from Draft.mch")).toContain(
    "leave out Atelier B's rules",
  );
  copy.succeed("npm run new -- Bounce --copy SnakesLadders");
  const own = "--filter=@b-machines/alarm --filter=@b-machines/bounce";
  for (const script of ["test", "typecheck"]) copy.succeed(`npm run ${script} -- ${own}`);
  copy.succeed("npm run lint -- packages/extensions/alarm packages/extensions/bounce");
  copy.succeed(
    "node scripts/run.js vitest run --config vitest.config.js --dir packages/integration architecture",
  );

  const [b, ts] = ["Alarm.mch", "src/index.ts"].map((file) => `packages/extensions/alarm/${file}`);
  const edit = (file, from, to) => copy.write(file, copy.read(file).replace(from, to));
  const build = () => copy.run("npm run build -- --filter=@b-machines/alarm");
  edit(b, "volume = 3", "volume = 4");
  expect([build().status, copy.read(ts)]).toEqual([0, expect.stringContaining("INTEGER, 4)")]);

  edit(ts, "INTEGER, 4)", "INTEGER, 2 + 3)");
  edit(b, "volume = 4", "volume = 5");
  expect(build()).toMatchObject({ status: 1, output: expect.stringContaining("edited by hand") });
  edit(ts, /.*\n/, "");
  copy.succeed("npm run bm -- conform Alarm");
  expect(copy.read(ts)).toContain("2 + 3");
});

test("a change to Fleet reruns only Fleet's tasks, and those of what depends on it", () => {
  const copy = scratchCopy();
  copy.succeed("node scripts/run.js turbo --version");
  const tasks = () => {
    const stdout = copy.succeed("node scripts/run.js turbo run build test check prove --dry=json");
    return JSON.parse(stdout.slice(stdout.indexOf("{"))).tasks;
  };
  const before = new Set(tasks().map(({ hash }) => hash));
  const file = "packages/machines/fleet/src/index.ts";
  copy.write(file, `${copy.read(file)}// A change.\n`);
  const changed = tasks().filter(({ hash }) => !before.has(hash));
  expect(changed.filter(({ task }) => task === "prove")).toEqual([]);
  const rerun = changed.map((task) => task.package.replace("@b-machines/", ""));
  expect([...new Set(rerun)].sort()).toEqual(
    "battleships battleships-game catalogue classic classic-battleships cli fleet game-list integration play-salvo player salvo vscode web".split(
      " ",
    ),
  );
});
