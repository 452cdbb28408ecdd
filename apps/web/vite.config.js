import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { defaultClientConditions, defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { licencesOf } from "../../scripts/licences.js";

/** It stands in the page itself, since it speaks for the files that have failed to arrive. */
const WATCH = `addEventListener("error", ({ target }) => {
  if (!target.matches?.("script, link[rel=stylesheet]") || document.querySelector("main")) return;
  const show = () => {
    const notice = document.getElementById("not-downloaded");
    notice.hidden = false;
    notice.lastElementChild.onclick = () => location.reload();
  };
  document.readyState === "loading" ? addEventListener("DOMContentLoaded", show) : show();
}, true);`;

/**
 * The browser itself then refuses any request to another site, and any script in a user's text.
 * CodeMirror makes its own styles and icons. A worker is not bound by a page's policy, so the checker
 * may make code there, and Z3 may run.
 */
const POLICY = `default-src 'self'; script-src 'self' 'sha256-${createHash("sha256").update(WATCH).digest("base64")}'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'`;

/** Vite's own list of licences leaves out what only a worker imports. Workers are built first. */
const bundled = [
  // The service worker is built last, so its library is named here. All its parts have one licence.
  fileURLToPath(import.meta.resolve("workbox-precaching")),
];
const noteBundled = () => ({
  name: "note-bundled",
  generateBundle(_, bundle) {
    bundled.push(...Object.values(bundle).flatMap(({ moduleIds = [] }) => moduleIds));
  },
});

/** The parts of the tools that only a worker gets, each with what a page has instead. Workers are built with their own plugins. */
const STAND_INS = [
  [
    /\/engine\/src\/evaluator\/(solver\/propagation|symbolic|guidance|trace-formulas|(definedness|refinement)\/index|recursion\/definition|routes\/(index|retracing))\.ts$/,
    "/engine/src/evaluator/unaided.ts",
  ],
  [
    /\/language\/src\/(atelier-b\/rules|suggestion|syntax\/advice|typing\/(advice|initialisation|refinement\/index|sequences))\.ts$/,
    "/language/src/page-stand-ins.ts",
  ],
];
const standIns = {
  name: "stand-ins",
  apply: "build",
  enforce: "pre",
  async resolveId(source, importer) {
    const { id = "" } = (source.startsWith(".") && (await this.resolve(source, importer))) || {};
    const [part, standIn] = STAND_INS.find(([pattern]) => pattern.test(id)) ?? [];
    return part ? id.replace(part, standIn) : null;
  },
};

export default defineConfig({
  // Relative addresses work from any sub-path.
  base: "./",
  plugins: [
    VitePWA({
      strategies: "injectManifest",
      srcDir: "src/offline",
      filename: "service-worker.ts",
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: {
        rollupFormat: "iife",
        globPatterns: ["**/*.{html,js,css,svg,png,wasm}"],
        // Z3 is one file of 35 MB.
        maximumFileSizeToCacheInBytes: 2 ** 26,
      },
      manifest: {
        name: "B Machines",
        short_name: "B Machines",
        description: "Games and their B machines, and a workbench for B and Hoare logic",
        lang: "en-GB",
        theme_color: "#1f4e8c",
        background_color: "#f6f4ee",
        icons: [192, 512].map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: "image/png",
        })),
      },
    }),
    standIns,
    noteBundled(),
    {
      name: "licences",
      generateBundle() {
        this.emitFile({
          type: "asset",
          fileName: "THIRD-PARTY-LICENCES.txt",
          source: licencesOf(bundled),
        });
      },
    },
    {
      name: "mch-as-text",
      transform: (text, id) =>
        id.endsWith(".mch")
          ? { code: `export default ${JSON.stringify(text)}`, moduleType: "js" }
          : null,
    },
    {
      name: "content-security-policy",
      apply: "build",
      transformIndexHtml: () => [
        { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
        { tag: "script", children: WATCH },
      ],
    },
  ],
  oxc: { jsx: { importSource: "preact" } },
  resolve: { conditions: ["@b-machines/source", ...defaultClientConditions] },
  server: { host: "127.0.0.1" },
  worker: {
    format: "es",
    plugins: () => [noteBundled()],
    // Z3's script asks for these only under Node.
    rolldownOptions: { external: ["crypto", "fs", "path", "worker_threads"] },
  },
  build: {
    assetsInlineLimit: 0,
    // Every browser that can draw the site preloads modules by itself.
    modulePreload: { polyfill: false },
    // What most pages load goes in one file, which compresses better than many small ones.
    rolldownOptions: {
      // The catalogue loads every machine lazily, and some are in that file.
      checks: { ineffectiveDynamicImport: false },
      output: {
        codeSplitting: {
          groups: [
            { name: "shell", tags: ["$initial"] },
            { name: "shared", minShareCount: 5 },
          ],
        },
      },
    },
    // Z3 and Graphviz are large, and are fetched only when they are needed.
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
  },
});
