// The console blocks of the manual are transcripts: `$` gives the command, and `<` a line of input.
// A line of three dots stands for any lines.

import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { bm, files } from "./bm.js";

const manual = ["commands", "comparing", "proving", "to-code", "scenarios", "teacher", "temporal"]
  .map((page) => readFileSync(join(import.meta.dirname, `../../../docs/${page}.md`), "utf8"))
  .join("");
const ENDINGS = { MACHINE: ".mch", REFINEMENT: ".ref", IMPLEMENTATION: ".imp" };
const machines = [
  ...manual.matchAll(/^```b\n((MACHINE|REFINEMENT|IMPLEMENTATION) (\w+)\n[^]*?)```/gm),
];
const transcripts = [...manual.matchAll(/^```console\n\$ bm (.*)\n([^]*?)\n```/gm)];

const wordsOf = (command) =>
  [...command.matchAll(/"(.*?)"|\S+/g)].map(([word, quoted]) => quoted ?? word);

function patternOf(lines) {
  const literal = (line) => line.replace(/[^\w\s]/g, "\\$&");
  return new RegExp(
    `^${lines.map((line) => (line === "..." ? "[^]*" : literal(line))).join("\n")}$`,
  );
}

test("the manual has transcripts", () => {
  expect(transcripts).not.toEqual([]);
});

test.each(transcripts.map(([, command, rest]) => [command, rest.split("\n")]))(
  "bm %s",
  async (command, lines) => {
    for (const [, text, kind, name] of machines) files.write(name + ENDINGS[kind], text);
    cpSync(join(import.meta.dirname, "../../../examples/teaching"), files.path("."), {
      recursive: true,
    });
    files.write("mine.scenario", /^```scenario\n(machine CarPark[^]*?)```/m.exec(manual)[1]);
    const typed = lines.filter((line) => line.startsWith("< ")).map((line) => line.slice(2));
    const { stdout, stderr } = await bm(wordsOf(command), typed);
    const shown = lines.filter((line) => !line.startsWith("< "));
    const output = (stderr + stdout).trimEnd();
    if (shown.includes("...")) expect(output).toMatch(patternOf(shown));
    else expect(output).toBe(shown.join("\n"));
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
