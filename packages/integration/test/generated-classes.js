// The classes that `bm generate` makes of the implementations of Fleet and SnakesLadders.

import { join } from "node:path";
import { build } from "esbuild";
import { ROOT } from "./workspace.js";

const DEVELOPMENTS = { Fleet: "fleet", SnakesLadders: "snakes-ladders" };

export const refinementFolderOf = (name) =>
  join(ROOT, "packages/machines", DEVELOPMENTS[name], "refinement");

/** The class in a folder of generated files, by default the one that is committed. */
export async function classOf(name, folder = join(refinementFolderOf(name), "generated")) {
  const { outputFiles } = await build({
    entryPoints: [join(folder, `${name}.ts`)],
    bundle: true,
    format: "esm",
    write: false,
    tsconfigRaw: {},
  });
  const module = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  return module[name];
}
