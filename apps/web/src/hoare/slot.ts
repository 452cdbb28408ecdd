import type { Source } from "@b-machines/tools/language";
import { folderSlot } from "../storage/folder.ts";

const TEXTS = import.meta.glob<string>("../../../../examples/hoare/**/*.hoare", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** Each is named by its path below the examples' folder. */
export const EXAMPLES: readonly Source[] = Object.entries(TEXTS).map(([path, text]) => ({
  file: path.slice(path.indexOf("/hoare/") + "/hoare/".length),
  text: text.replaceAll("\r\n", "\n"),
}));

export const ROW_SCAN = "row-scan/scan.hoare";

/** It holds the user's own files, and the examples that they have changed. */
export const hoareSlot = folderSlot("hoare", { files: [], main: ROW_SCAN });
