// esbuild makes chunks from whole files, so one name from a package's index would load all that the index
// exports, and `bm --help` would load the prover. This plugin imports each name from its own file instead.

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const PACKAGES = join(import.meta.dirname, "../../packages");
const IMPORT =
  /^import \{([^}]*)\} from "@b-machines\/(kernel|language|system|graph|engine|prover|hoare|session)(\/node)?";/gm;
const EXPORT = /^export \{([^}]*)\} from "(\.[^"]*)";/gm;

/** Each value in a list such as `a, b as c, type D`, by its name on either side of the `as`. */
const valuesIn = (list) =>
  list
    .split(",")
    .map((each) => each.trim().split(/\s+as\s+/))
    .filter(([name]) => name !== "" && !name.startsWith("type "))
    .map(([name, alias = name]) => ({ name, alias }));

function direct(_, list, owner, entry = "") {
  const index = join(PACKAGES, owner === "kernel" ? "" : "tools", owner, `src${entry}/index.ts`);
  const exported = [...readFileSync(index, "utf8").matchAll(EXPORT)].flatMap(([, names, file]) =>
    valuesIn(names).map((value) => ({ ...value, file: join(dirname(index), file) })),
  );
  return valuesIn(list)
    .map(({ name, alias }) => {
      const source = exported.find((each) => each.alias === name) ?? { name, file: index };
      return `import { ${source.name} as ${alias} } from ${JSON.stringify(source.file)};`;
    })
    .join(" ");
}

export const directImports = {
  name: "direct-imports",
  setup: (build) =>
    build.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(IMPORT, direct),
      loader: "ts",
    })),
};
