import { once } from "node:events";
import { createServer, get } from "node:http";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { expect, onTestFinished, test } from "vitest";
import { press } from "./browser.js";
import { SCENES } from "./scenes.js";
import { says, site, visit } from "./site.js";

test.each(Object.entries(SCENES))(
  "%s has no axe-core violations, and fits a phone",
  async (_, [path, setUp]) => {
    const page = await visit(path, { reducedMotion: "reduce" });
    await setUp(page);
    await page.evaluate(axe.source);
    for (const [width, colorScheme] of [
      [1280, "light"],
      [1280, "dark"],
      [390, "light"],
      [320, "dark"],
    ]) {
      await page.setViewportSize({ width, height: 900 });
      await page.emulateMedia({ colorScheme });
      const { violations, passes } = await page.evaluate("axe.run({ preload: false })");
      expect(
        violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`),
      ).toEqual([]);
      expect(passes.map(({ id }) => id)).toContain("color-contrast");
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(width);
    }
  },
);

test.each(["battleships", "snakes", "classic", "race"])(
  "the %s page loads under 150 kB of gzipped script",
  async (path) => {
    const page = await visit(path);
    await page.getByRole("heading", { name: "Under the hood" }).waitFor();
    const loaded = await page.evaluate(
      'performance.getEntriesByType("resource").map(({ name }) => name)',
    );
    const scripts = await Promise.all(
      loaded
        .filter((url) => url.endsWith(".js"))
        .map(async (url) => (await fetch(url)).arrayBuffer()),
    );
    const bytes = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
    console.log(`${path}: ${(bytes / 1000).toFixed(1)} kB`);
    expect(scripts.length).toBeGreaterThan(1);
    expect(bytes).toBeLessThan(150_000);
  },
);

test("the site works from a sub-path", async () => {
  const prefix = "/some/where/";
  const host = createServer((request, response) => {
    if (!request.url.startsWith(prefix)) return response.writeHead(404).end();
    get(site.url + request.url.slice(prefix.length), (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => host.close().closeAllConnections());
  const page = await visit("", { url: `http://127.0.0.1:${host.address().port}${prefix}` });
  await page.getByRole("main").getByRole("link", { name: "Snakes and Ladders" }).click();
  await press(page, "2");
  await says(page, "You are on square 39");
});

test("an unknown page says so", async () => {
  const page = await visit("nowhere");
  expect(await page.title()).toBe("No such page · B Machines");
});
