// The built site, served by the built command, in a real Chromium.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const BM = join(import.meta.dirname, "../../../apps/cli/dist/bm.js");

/** From the variable CHROMIUM, or else on the PATH. */
function findChromium() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error("these tests need Chromium: put it on the PATH, or set CHROMIUM");
  return found;
}

export async function openSite() {
  const server = spawn(process.execPath, [BM, "web", "--port", "0", "--json"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [announcement] = await once(server.stdout, "data");
  const browser = await chromium.launch({ executablePath: findChromium() });
  return {
    url: JSON.parse(announcement).url,
    browser,
    async close() {
      await browser.close();
      server.kill();
    },
  };
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const squareOf = (page, fleet, name) =>
  page.getByRole("grid", { name: fleet }).getByRole("button", { name: `${name},` });

export async function upload(page, button, name, content) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
  await chooser.setFiles({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(content),
  });
}
