import { baseName, type Source } from "@b-machines/language";

const TEXTS = import.meta.glob<string>("../../../../examples/scores/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** A development from a machine to its code. */
export const SCORES: readonly Source[] = Object.entries(TEXTS).map(([path, text]) => ({
  file: baseName(path),
  text: text.replaceAll("\r\n", "\n"),
}));
