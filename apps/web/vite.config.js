import react from "@vitejs/plugin-react";
import { defaultClientConditions, defineConfig } from "vite";
import { licencesOf } from "../../scripts/licences.js";

/**
 * The browser itself then refuses any request to another site, and any script in a user's text.
 * CodeMirror makes its own styles and icons. A worker is not bound by a page's policy, so the checker
 * may make code there, and Z3 may run.
 */
const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'";

/** Vite's own list of licences leaves out what only a worker imports. Workers are built first. */
const bundled = [];
const noteBundled = () => ({
  name: "note-bundled",
  generateBundle(_, bundle) {
    bundled.push(...Object.values(bundle).flatMap(({ moduleIds = [] }) => moduleIds));
  },
});

export default defineConfig({
  // Relative addresses work from any sub-path.
  base: "./",
  plugins: [
    react(),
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
      ],
    },
  ],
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
