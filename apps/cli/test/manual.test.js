// The console blocks of the manual are transcripts: `$` gives the command, and `<` a line of input.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bm, files } from "./bm.js";

const manual = ["commands", "proving", "to-code"]
  .map((page) => readFileSync(join(import.meta.dirname, `../../../docs/${page}.md`), "utf8"))
  .join("");
const ENDINGS = { MACHINE: ".mch", REFINEMENT: ".ref", IMPLEMENTATION: ".imp" };
const machines = [
  ...manual.matchAll(/^```b\n((MACHINE|REFINEMENT|IMPLEMENTATION) (\w+)\n[^]*?)```/gm),
];
const transcripts = [...manual.matchAll(/^```console\n\$ bm (.*)\n([^]*?)\n```/gm)];

test("the manual has transcripts", () => {
  expect(transcripts).not.toEqual([]);
});

test.each(transcripts.map(([, command, rest]) => [command, rest.split("\n")]))(
  "bm %s",
  async (command, lines) => {
    for (const [, text, kind, name] of machines) files.write(name + ENDINGS[kind], text);
    const typed = lines.filter((line) => line.startsWith("< ")).map((line) => line.slice(2));
    const { stdout, stderr } = await bm(command, typed);
    const shown = lines.filter((line) => !line.startsWith("< "));
    expect((stderr + stdout).trimEnd()).toBe(shown.join("\n"));
  },
);
