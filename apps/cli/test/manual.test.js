// The console blocks of the manual are transcripts: `$` gives the command, and `<` a line of input.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { bm, files } from "./bm.js";

const manual = ["commands", "comparing", "proving", "to-code"]
  .map((page) => readFileSync(join(import.meta.dirname, `../../../docs/${page}.md`), "utf8"))
  .join("");
const ENDINGS = { MACHINE: ".mch", REFINEMENT: ".ref", IMPLEMENTATION: ".imp" };
const machines = [
  ...manual.matchAll(/^```b\n((MACHINE|REFINEMENT|IMPLEMENTATION) (\w+)\n[^]*?)```/gm),
];
const transcripts = [...manual.matchAll(/^```console\n\$ bm (.*)\n([^]*?)\n```/gm)];

const wordsOf = (command) =>
  [...command.matchAll(/"(.*?)"|\S+/g)].map(([word, quoted]) => quoted ?? word);

test("the manual has transcripts", () => {
  expect(transcripts).not.toEqual([]);
});

test.each(transcripts.map(([, command, rest]) => [command, rest.split("\n")]))(
  "bm %s",
  async (command, lines) => {
    for (const [, text, kind, name] of machines) files.write(name + ENDINGS[kind], text);
    const typed = lines.filter((line) => line.startsWith("< ")).map((line) => line.slice(2));
    const { stdout, stderr } = await bm(wordsOf(command), typed);
    const shown = lines.filter((line) => !line.startsWith("< "));
    expect((stderr + stdout).trimEnd()).toBe(shown.join("\n"));
  },
);

test("the tutorial's program prints what it says", async () => {
  const [, program] = /^```js\n(import \{ Seats[^]*?)```/m.exec(manual);
  for (const [, text, kind, name] of machines) files.write(name + ENDINGS[kind], text);
  await bm("generate Seats_i.imp src");
  files.write("main.ts", program);
  const log = vi.spyOn(console, "log").mockReturnValue();
  await import(files.path("main.ts"));
  const said = [...program.matchAll(/; \/\/ (.*)/g)].map(([, comment]) => comment);
  expect(log.mock.calls.flat().map(String)).toEqual(said);
  log.mockRestore();
});
