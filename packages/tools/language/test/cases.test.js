// Runs the files in cases/. Each is a series of paragraphs, made of these lines:
//
//   # ...               A comment.
//   @in TEMPLATE        The inputs from here on go where the template has …
//   @file NAME TEXT     A file that they may name, besides those of LIBRARY.
//   @ending ENDING      The ending of their own file, or with none, the one that suits them.
//   @atelier-b          They are checked by Atelier B's rules, and have no error without them.
//   > ...               What each input of the paragraph must give: all its diagnostics, then any FACTS.
//   | ...               The next line of an input.
//   Any other line      An input, with § at the place of each diagnostic.

import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { internalsOf } from "../src/specification.ts";
import { syntaxTreeOf } from "../src/syntax/machine.ts";
import { printFormula } from "../src/syntax/print.ts";
import { printType } from "../src/typing/type.ts";
import { check, names } from "./machines.js";

const outline = ({ kind, children, text }) =>
  children ? `${kind}[${children.map(outline).join(" ").trim()}]` : text;

/** A fact is written `> kind: value` or `> kind name: value`. */
const FACTS = {
  type: ({ main }, name) => printType(main.scope.find(name).type),
  properties: ({ main }) => printFormula(main.tree.properties),
  operations: ({ main }) => [...main.operations.keys()].join(", ") || "none",
  writes: ({ main }, name) => [...main.operations.get(name).writes].join(", "),
  locals: ({ main }) => main.localOperations.map(({ name }) => name).join(", "),
  machine: ({ main }) => main.name,
  tree: ({ text }) =>
    syntaxTreeOf({ file: "Main.mch", text }).children.map(outline).join(" ").trim(),
  // What an editor shows at the last place where the name is written.
  hover: async ({ text, options }, name) => {
    const { mentions } = await names(text, options);
    return mentions.find(({ start }) => start === text.lastIndexOf(name))?.meaning.signature;
  },
};

function casesIn(file) {
  const cases = [];
  let [template, options] = ["…", {}];
  for (const paragraph of file.split("\n\n")) {
    const [inputs, expected] = [[], []];
    for (const line of paragraph.trim().split("\n")) {
      const [first, second, ...others] = line.split(" ");
      const rest = line.slice(first.length + 1);
      if (first === "@in") template = rest;
      else if (first === "@atelier-b") options = { ...options, atelierB: true };
      else if (first === "@ending") options = { ...options, ending: second };
      else if (first === "@file")
        options = { ...options, files: { ...options.files, [second]: others.join(" ") } };
      else if (first === ">") expected.push(rest);
      else if (first === "|") inputs.push(`${inputs.pop()}\n${rest}`);
      else if (first !== "#") inputs.push(line);
    }
    for (const input of inputs)
      cases.push([input, template.replace("…", () => input), options, expected]);
  }
  return cases;
}

function withMarks(text, diagnostics) {
  const lines = text.split("\n");
  for (const { file, line, column } of diagnostics.toReversed()) {
    if (file.startsWith("Main."))
      lines[line - 1] =
        `${lines[line - 1].slice(0, column - 1)}§${lines[line - 1].slice(column - 1)}`;
  }
  return lines.join("\n");
}

const FOLDER = new URL("cases/", import.meta.url);

describe.each(readdirSync(FOLDER))("%s", (name) => {
  const cases = casesIn(readFileSync(new URL(name, FOLDER), "utf8").replaceAll("\r\n", "\n"));
  test.each(cases)("%s", async (_, marked, options, expected) => {
    const text = marked.replaceAll("§", "");
    const { specification, diagnostics } = await check(text, options);
    const actual = diagnostics.map(
      ({ severity = "error", code, message }) => `${severity}[${code}]: ${message}`,
    );
    const subject = { text, options, ...(specification && internalsOf(specification)) };
    for (const [question] of expected.map((line) => line.split(": "))) {
      const [kind, argument] = question.split(" ");
      if (kind in FACTS) actual.push(`${question}: ${await FACTS[kind](subject, argument)}`);
    }
    expect([withMarks(text, diagnostics), ...actual]).toEqual([marked, ...expected]);
    if (options.atelierB)
      expect((await check(text, { ...options, atelierB: false })).specification).toBeDefined();
  });
});
