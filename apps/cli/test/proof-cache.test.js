import { afterEach, expect, test, vi } from "vitest";
import { files, json } from "./bm.js";

const jar = (
  guard,
) => `MACHINE Jar VARIABLES sweets INVARIANT sweets : 0..2 INITIALISATION sweets := 2
  OPERATIONS Eat = PRE ${guard} THEN sweets := sweets - 1 END END`;

afterEach(() => vi.unstubAllEnvs());

/** Whether each obligation came from the cache. A user's secret is in their home. */
async function cached({ user = "ann", flags = "" } = {}) {
  vi.stubEnv("BM_CACHE", files.path("cache"));
  for (const name of ["HOME", "XDG_DATA_HOME", "LOCALAPPDATA"]) vi.stubEnv(name, files.path(user));
  files.write("Jar.mch", jar("sweets > 0"));
  const { verdict, obligations } = await json(`prove Jar.mch ${flags}`);
  expect(verdict).toBe("holds");
  return obligations.map((each) => each.cached === true);
}

const [NONE, ALL] = [false, true].map((each) => [each, each, each]);

test("a second run takes its proofs from the first, unless it is told not to", async () => {
  expect(await cached()).toEqual(NONE);
  expect(await cached()).toEqual(ALL);
  expect(await cached({ flags: "--no-cache" })).toEqual(NONE);
  files.write("Jar.mch", jar("sweets >= 0"));
  expect((await json("prove Jar.mch")).verdict).toBe("fails");
});

test("someone else's results are passed over", async () => {
  await cached();
  expect(await cached({ user: "bob" })).toEqual(NONE);
});

test.each([
  ["edited", (line) => line.replace(/"method":"\w+"/, '"method":"untouched"')],
  ["cut short", (line) => line.slice(0, -2)],
  [
    "under another obligation's name",
    (line, at, all) => all.at(at - 1).slice(0, 43) + line.slice(43),
  ],
  ["noise", () => "\0\u{fffd} {"],
])("a result that is %s is passed over", async (_, damage) => {
  await cached();
  files.write("cache/proofs", files.read("cache/proofs").trim().split("\n").map(damage).join("\n"));
  expect(await cached()).toEqual(NONE);
  expect(await cached()).toEqual(ALL);
});

test("a cache that cannot be written costs only time", async () => {
  files.write("cache", "This is a file, where a folder is wanted.");
  expect([await cached(), await cached()]).toEqual([NONE, NONE]);
});
