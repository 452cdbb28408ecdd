// A fresh browser for each test, which fails the test on any console error or request to another site.

import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { openSite, press } from "./browser.js";

export let site;
beforeAll(async () => {
  site = await openSite();
});
afterAll(() => site.close());

/** `before` runs in the page ahead of its scripts. */
export async function visit(path, { url = site.url, before, ...options } = {}) {
  const context = await site.browser.newContext(options);
  context.setDefaultTimeout(20_000);
  const problems = [];
  context.on(
    "console",
    (message) => ["error", "warning"].includes(message.type()) && problems.push(message.text()),
  );
  context.on("weberror", (error) => problems.push(error.error().message));
  context.on(
    "request",
    (request) => request.url().startsWith(url) || problems.push(`a request to ${request.url()}`),
  );
  onTestFinished(async () => {
    await context.close();
    expect(problems).toEqual([]);
  });
  const page = await context.newPage();
  if (before) await page.addInitScript(...[before].flat());
  await page.goto(`${url}#/${path}`);
  await page.getByRole("heading", { level: 1 }).waitFor();
  return page;
}

export async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return other;
}

export const shows = (locator, text) =>
  expect.poll(() => locator.innerText(), { timeout: 20_000 }).toMatch(text);
export const says = (page, text) => shows(page.getByRole("status"), text);

export async function downloaded(page, button = "Download save") {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await download.path(), "utf8");
}

const focusedName = (page) =>
  page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent");

/** Presses Tab until something with this name has the focus. */
export async function tabTo(page, name) {
  for (let presses = 0; presses < 40; presses++) {
    if ((await focusedName(page)).startsWith(name)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${name}`);
}
