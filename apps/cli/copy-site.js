// `bm web` serves the site from beside the command.

import { cpSync, rmSync, writeFileSync } from "node:fs";

const target = new URL("dist/web", import.meta.url);
rmSync(target, { recursive: true, force: true });
cpSync(new URL(".", import.meta.resolve("@b-machines/web/index.html")), target, {
  recursive: true,
});
// The folder above is declared to be CommonJS, which the site's scripts are not.
writeFileSync(new URL("dist/web/package.json", import.meta.url), '{ "type": "module" }\n');
