// The built site, served by the built command, in a real Chromium.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const BM = join(import.meta.dirname, "../../../apps/cli/dist/bm.js");

/** From an environment variable, or else on the PATH. */
function findProgram(title, variable, names) {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const found = process.env[variable] ?? onPath.find(existsSync);
  if (!found) throw new Error(`these tests need ${title}: put it on the PATH, or set ${variable}`);
  return found;
}

export function findFirefox() {
  return findProgram("Firefox", "FIREFOX", ["firefox-esr", "firefox"]);
}

/** Chromium takes only one such list, so this repeats those of Playwright's that a page or a test would notice. */
const DISABLED_FEATURES = [
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "Translate",
  // Each new window would load its address bar's menus as web pages, which costs as much as loading the site.
  "PreloadTopChromeWebUI",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "WebUIOmniboxPopup",
];

/** The site that a build of the command ships. */
export async function serveSite(bm = BM) {
  const server = spawn(process.execPath, [bm, "web", "--port", "0", "--json"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [announcement] = await once(server.stdout, "data");
  return { url: JSON.parse(announcement).url, close: () => server.kill() };
}

export async function openSite() {
  const browser = await chromium.launch({
    executablePath: findProgram("Chromium", "CHROMIUM", [
      "chromium",
      "chromium-browser",
      "google-chrome",
    ]),
    args: [`--disable-features=${DISABLED_FEATURES.join()}`],
    // People's browsers keep a page for the Back button, and Playwright turns that off.
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
  });
  const server = await serveSite();
  return {
    url: server.url,
    browser,
    async close() {
      await browser.close();
      server.close();
    },
  };
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const squareOf = (page, fleet, name) =>
  page.getByRole("grid", { name: fleet }).getByRole("button", { name: `${name},` });

/** Each setting is given by its name, with the label of an option. */
export async function newGame(page, settings = {}) {
  await press(page, "New game");
  for (const [name, label] of Object.entries(settings))
    await page.getByRole("dialog").getByLabel(name).selectOption({ label });
  await press(page, "Start");
}

export async function openProject(page, label) {
  await press(page, "Open project");
  await page.getByRole("dialog").getByRole("combobox").selectOption({ label });
  await press(page, "Open");
}

/** Answers the form that a button opens. */
export async function giveName(page, button, name) {
  await press(page, button);
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await page.keyboard.press("Enter");
}

export const goTo = (page, name) =>
  page.getByRole("navigation").getByRole("link", { name, exact: true }).click();

export async function upload(page, button, name, content) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
  await chooser.setFiles({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(content),
  });
}

/** Drops files, given by name, on the page. */
export async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle(
    `(() => {
      const transfer = new DataTransfer();
      for (const [name, text] of ${JSON.stringify(Object.entries(files))}) transfer.items.add(new File([text], name));
      return transfer;
    })()`,
  );
  await page.locator(".cm-content").dispatchEvent("drop", { dataTransfer });
  await page
    .getByRole("textbox", { name: new RegExp(Object.keys(files).join("|")) })
    .or(page.getByRole("dialog"))
    .or(page.locator(".notice"))
    .first()
    .waitFor();
}

/** Where some text is drawn in the editor. */
export async function boxOf(page, text) {
  await page.locator(".cm-line", { hasText: text }).first().scrollIntoViewIfNeeded();
  return page.evaluate(`(() => {
    const line = [...document.querySelectorAll(".cm-line")].find((each) => each.textContent.includes(${JSON.stringify(text)}));
    let offset = line.textContent.indexOf(${JSON.stringify(text)});
    const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
    while (walker.nextNode() && offset >= walker.currentNode.length) offset -= walker.currentNode.length;
    const range = new Range();
    range.setStart(walker.currentNode, offset);
    range.setEnd(walker.currentNode, offset + 1);
    return range.getBoundingClientRect().toJSON();
  })()`);
}

/** Puts the editor's cursor before some text. */
export async function clickOn(page, text) {
  const { x, y, height } = await boxOf(page, text);
  await page.mouse.click(x + 1, y + height / 2);
}

/** Selects some text on one line of the editor, and types over it. */
export async function edit(page, old, replacement) {
  await clickOn(page, old);
  for (let count = 0; count < old.length; count++) await page.keyboard.press("Shift+ArrowRight");
  await page.keyboard.insertText(replacement);
}

export const openTab = (page, name) => page.getByRole("tab", { name }).click();
