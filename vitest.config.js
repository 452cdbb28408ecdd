import { resolve } from "node:path";
import { defineConfig } from "vitest/config";

// Every package's tests use this, with their own folder as the root.
export default defineConfig({
  plugins: [
    {
      name: "mch-as-text",
      transform: (text, id) =>
        id.endsWith(".mch") ? `export default ${JSON.stringify(text)}` : null,
    },
  ],
  ssr: { resolve: { conditions: ["@b-machines/source"] } },
  test: {
    include: ["{test,check,e2e,external}/**/*.test.js"],
    // A package's test files share one process, so that the tools and Z3 are loaded once.
    isolate: false,
    // The command keeps its proofs here, and not in the developer's own cache.
    env: { BM_CACHE: resolve(".cache/proofs") },
    restoreMocks: true,
    // Packages run side by side, so a test's time says little on a busy machine.
    testTimeout: 300_000,
    hookTimeout: 120_000,
    reporters: ["dot", "json"],
    outputFile: ".cache/tests.json",
  },
});
