// The grammars, through the tokeniser that VS Code uses.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { highlightProgram } from "@b-machines/hoare";
import { highlight, OPERATORS, placed, RESERVED_WORDS } from "@b-machines/language";
import { highlightScenarios } from "@b-machines/scenarios";
import { expect, test } from "vitest";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";
import { jsonOf } from "./installed.js";

const wasm = createRequire(import.meta.url).resolve("vscode-oniguruma/release/onig.wasm");
const { grammars } = jsonOf("package.json").contributes;
const registry = new textmate.Registry({
  onigLib: oniguruma.loadWASM(readFileSync(wasm)).then(() => oniguruma),
  loadGrammar: async (scope) => jsonOf(grammars.find(({ scopeName }) => scopeName === scope).path),
});

/** Each token with its place, and its innermost scope without the language. */
async function tokensOf(language, text) {
  const grammar = await registry.loadGrammar(`source.${language}`);
  let [ruleStack, offset] = [textmate.INITIAL, 0];
  return text.split("\n").flatMap((line) => {
    const [result, from] = [grammar.tokenizeLine(line, ruleStack), offset];
    [ruleStack, offset] = [result.ruleStack, offset + line.length + 1];
    return result.tokens.map(({ startIndex, endIndex, scopes }) => ({
      start: from + startIndex,
      text: line.slice(startIndex, endIndex),
      scope: scopes.at(-1).replace(/^source.*|\.b$/, ""),
    }));
  });
}

const shown = async (language, text) =>
  (await tokensOf(language, text))
    .filter(({ scope }) => scope !== "")
    .map(({ text, scope }) => `${text.trim()} ${scope}`);

test("each word and operator of the table is one token, in every spelling", async () => {
  const others = Object.values(OPERATORS).flatMap(({ also }) => also?.split(" ") ?? []);
  const infix = Object.keys(OPERATORS).filter((each) => OPERATORS[each].form === "infix");
  const spellings = [...RESERVED_WORDS, ...infix, ...others].filter((each) => each !== ",");
  const tokens = await tokensOf("b", spellings.join("\n"));
  expect(tokens.map(({ text }) => text)).toEqual(spellings);
  expect(tokens.filter(({ scope }) => !/^(keyword|constant|support)/.test(scope))).toEqual([]);
});

test.each([
  [
    "b",
    "card(cards1) ∈ ℕ₁",
    ["card support.function", "cards1 meta.name", "∈ keyword.operator", "ℕ₁ constant.language"],
  ],
  [
    "b",
    "λx `END` 1..2",
    [
      "λ keyword.operator",
      "x meta.name",
      "`END` meta.name",
      "1 constant.numeric",
      ".. keyword.operator",
      "2 constant.numeric",
    ],
  ],
  ["b", '"// \nEND', ['" string.quoted.double', "// string.quoted.double", "END keyword.control"]],
  ["b-hoare", "While ifs", ["While keyword.control", "ifs meta.name"]],
  [
    "b-scenario",
    "scenario IF 2 // a",
    ["scenario keyword.control", "IF 2 entity.name.section", "// a comment.line.double-slash"],
  ],
  [
    "b-scenario",
    "refused --> 1",
    ["refused meta.name", "--> keyword.operator", "1 constant.numeric"],
  ],
])("%s: %j", async (language, text, expected) => {
  expect(await shown(language, text)).toEqual(expected);
});

const EXAMPLES = join(import.meta.dirname, "../../../examples");
const SCOPES = {
  keyword: /^(keyword|constant\.language|support)/,
  name: /^meta\.name/,
  literal: /^(string|constant\.numeric)/,
  comment: /^comment/,
};

test.each([
  ["b", /\.(mch|ref|imp)$/, highlight],
  ["b-hoare", /\.hoare$/, highlightProgram],
  ["b-scenario", /\.scenario$/, highlightScenarios],
])("the grammar of %s agrees with the lexer on the examples", async (language, ending, lexer) => {
  const files = readdirSync(EXAMPLES, { recursive: true }).filter((each) => ending.test(each));
  expect(files).not.toEqual([]);
  for (const file of files) {
    const text = readFileSync(join(EXAMPLES, file), "utf8");
    const scopes = new Map(
      (await tokensOf(language, text)).map(({ start, scope }) => [start, scope]),
    );
    const differing = placed(lexer(text))
      .filter(({ kind, text: written }) => kind in SCOPES && !/^(sum|product|in)$/.test(written))
      .filter(
        ({ kind, start, text: written }) =>
          !SCOPES[kind].test(scopes.get(start + written.search(/\S/))),
      );
    expect(differing, file).toEqual([]);
  }
});
