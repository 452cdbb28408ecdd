import { builtinModules } from "node:module";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const BROWSER_TOO =
  "This code also runs in a browser. Node belongs in apps/cli, apps/vscode and a package's src/node.";
// Some libraries' declarations bring in Node's, so the compiler alone would let these pass.
const NODE_GLOBALS = Object.keys(globals.node).filter((name) => !(name in globals.browser));

export default defineConfig(
  globalIgnores([
    "**/dist/",
    "**/.cache/",
    "**/.turbo/",
    "packages/machines/*/refinement/generated/",
  ]),
  js.configs.recommended,
  { rules: { eqeqeq: "error" } },
  { files: ["**/*.{js,mjs}"], languageOptions: { globals: globals.node } },
  {
    files: ["**/*.{ts,tsx}"],
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ["packages/**/src/**/*.{ts,tsx}", "apps/web/src/**/*.{ts,tsx}"],
    ignores: ["packages/tools/*/src/node/**"],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          paths: builtinModules.map((name) => ({ name, message: BROWSER_TOO })),
          patterns: [{ group: ["node:*"], message: BROWSER_TOO }],
        },
      ],
      "no-restricted-globals": [
        "error",
        ...NODE_GLOBALS.map((name) => ({ name, message: BROWSER_TOO })),
      ],
    },
  },
  {
    files: ["packages/{machines,extensions}/*/src/**/*.ts"],
    rules: {
      "@typescript-eslint/consistent-type-assertions": ["error", { assertionStyle: "never" }],
    },
  },
);
