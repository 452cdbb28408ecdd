import { formatSource } from "@b-machines/session";
import { describe, expect, test } from "vitest";
import { jsonOf } from "./installed.js";

const indented = (text, by) => text.replace(/^(?=.)/gm, " ".repeat(by));
const operation = (text) => `MACHINE Sample\n\nOPERATIONS\n\n${indented(text, 4)}\n\nEND\n`;
const predicate = (text) => `MACHINE Sample\n\nPROPERTIES ${text}\n\nEND\n`;
const substitution = (text) =>
  operation(text.includes("\n") ? `Step =\n${indented(text, 4)}` : `Step = ${text}`);

/** `around` puts a snippet that is not a whole file into one. */
const LANGUAGES = [
  {
    id: "b",
    file: "Sample.mch",
    around: (text, prefix) =>
      (
        ({ operation, query: operation, forall: predicate, exists: predicate })[prefix] ??
        substitution
      )(text),
  },
  { id: "b-hoare", file: "Sample.hoare", around: (text) => `[true]\nx := 0;\n${text}\n[true]\n` },
  { id: "b-scenario", file: "Sample.scenario", around: (text) => `${text}\n` },
];

describe.each(LANGUAGES)("$id", ({ id, file, around }) => {
  const tabSize =
    jsonOf("package.json").contributes.configurationDefaults[`[${id}]`]["editor.tabSize"];

  test.each(Object.values(jsonOf(`snippets/${id}.json`)))(
    "$prefix parses, and bm format leaves it as it is",
    ({ prefix, body, isFileTemplate }) => {
      const inserted = body
        .join("\n")
        .replaceAll("${TM_FILENAME_BASE}", "Sample")
        .replace(/\$\{\d+:(.*?)\}/g, "$1")
        .replaceAll("\t", " ".repeat(tabSize));
      const text = isFileTemplate ? inserted : around(inserted, prefix);
      expect(formatSource({ file, text })).toEqual({ text, diagnostics: [] });
    },
  );
});
