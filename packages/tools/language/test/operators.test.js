// Makes docs/operators.md from the table. After a change to the table, run this test with --update.

import { expect, test } from "vitest";
import { conditionOf, exampleOf, typesOf } from "../src/editing/operator-notes.ts";
import { OPERATORS } from "../src/operators.ts";

const code = (text) => `\`${text.replaceAll("|", "\\|")}\``;

/** Few fonts have the characters of Unicode's private use area, so those are given by number. */
const shown = (spelling) =>
  /\p{Co}/u.test(spelling)
    ? `U+${spelling.codePointAt(0).toString(16).toUpperCase()}`
    : code(spelling);

const COLUMNS = {
  Written: (operator) => code(exampleOf(operator)),
  "Other spellings": (_, { form, also, converse }) =>
    [
      ...(also?.split(" ").map(shown) ?? []),
      ...(form === "extension" ? ["when empty"] : []),
      ...(converse ? [code(`b ${converse} a`)] : []),
    ].join(" "),
  Meaning: (_, { form, meaning, probOnly }) =>
    meaning + (probOnly && form !== "external" ? " (not in Atelier B)" : ""),
  Precedence: (_, { precedence, associativity }) =>
    associativity === "right" ? `${precedence}, to the right` : precedence,
  Type: (operator) => typesOf(operator).map(code).join(" or "),
  "Defined when": conditionOf,
};

function table(forms, leftOut = []) {
  const columns = Object.keys(COLUMNS).filter((name) => !leftOut.includes(name));
  const rows = Object.entries(OPERATORS)
    .filter(([name, { form }]) => forms.includes(form) && !(form === "external" && name[0] === "@"))
    .map((entry) => columns.map((name) => COLUMNS[name](...entry)));
  const lines = [columns, columns.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`);
  return ["<!-- prettier-ignore -->", ...lines].join("\n");
}

test("docs/operators.md is the table of operators", async () => {
  await expect(`# Operators

<!-- Made from packages/tools/language/src/operators.ts by that package's test/operators.test.js. -->

Every operator that \`bm\` reads in a predicate or an expression. [The B language](language.md) has the rest of the notation.

A type lists the operands and then the result, with S, T, U and V for any types. A relation or a function has the type \`POW(S*T)\`, and a sequence \`POW(INTEGER*S)\`. An operator is defined for all operands of its type, unless "Defined when" gives a condition.

## Infix, prefix and postfix operators

A higher precedence binds tighter, and operators of one precedence group to the left unless the table says otherwise. \`;\` and \`||\` are operators only inside brackets, since elsewhere they join substitutions. In a list, a pair \`a, b\` needs brackets too.

${table(["infix", "prefix", "postfix", "application"])}

## Constants

${table(["word"], ["Precedence", "Defined when"])}

## Functions and other forms

${table(["function", "extension", "conditional"], ["Precedence"])}

## ProB's libraries

A machine has these names only if it asks for [their library](libraries.md).

${table(["external"], ["Other spellings", "Precedence"])}
`).toMatchFileSnapshot("../../../../docs/operators.md");
});
