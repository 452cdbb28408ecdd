// Holds the library in the current folder against its API reports, one for each entry point.
// With --write, updates them.

import { mkdirSync, readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";

const write = process.argv.includes("--write");
const { name, exports } = JSON.parse(readFileSync("package.json", "utf8"));
mkdirSync("api", { recursive: true });

for (const [subpath, { types }] of Object.entries(exports).filter(([, entry]) => entry.types)) {
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: resolve("package.json"),
    configObject: {
      projectFolder: resolve(),
      mainEntryPointFilePath: resolve(types),
      newlineKind: "lf",
      // The built declarations of other packages, as a user would get them, and not their source.
      compiler: {
        overrideTsconfig: {
          compilerOptions: { module: "nodenext", lib: ["es2023"], types: [], skipLibCheck: true },
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: basename(subpath === "." ? name : subpath),
        reportFolder: resolve("api"),
        reportTempFolder: resolve(".cache/api"),
        includeForgottenExports: true,
      },
    },
  });
  const { succeeded } = Extractor.invoke(config, {
    localBuild: write,
    printApiReportDiff: !write,
    messageCallback: (message) => {
      message.handled = !["error", "warning"].includes(message.logLevel);
    },
  });
  if (!succeeded) {
    console.error(`The API of ${name} changed. If that is meant: npm run api, and a changeset.`);
    process.exitCode = 1;
  }
}
