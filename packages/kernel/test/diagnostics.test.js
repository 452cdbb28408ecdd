import { expect, test } from "vitest";
import { excerpt, formatDiagnostic, InputError } from "../src/index.ts";

const problem = { code: "bad", message: "no" };

test.each([
  [{}, "error: no"],
  [{ severity: "warning" }, "warning: no"],
  [{ file: "M.mch" }, "M.mch: error: no"],
  [{ line: 2, column: 3 }, "2:3: error: no"],
  [{ file: "M.mch", line: 2, column: 3 }, "M.mch:2:3: error: no"],
  [{ snippet: ["x", "^"] }, "error[bad]: no\n     | x\n     | ^"],
])("a diagnostic with %o prints as %j", (details, text) => {
  expect(formatDiagnostic({ ...problem, ...details })).toBe(text);
});

test("carets line up under the source, and notes follow", () => {
  const notes = [{ message: "see here", line: 12345, snippet: ["VARIABLES x", "          ^"] }];
  const text = formatDiagnostic({ ...problem, line: 7, snippet: ["x := y", "     ^"], notes });
  expect(text.split("\n")).toEqual([
    "7: error[bad]: no",
    "   7 | x := y",
    "     |      ^",
    "12345: note: see here",
    "12345 | VARIABLES x",
    "      |           ^",
  ]);
});

test("an InputError gives every reason, one to a line", () => {
  const diagnostics = [problem, { code: "worse", message: "never" }];
  expect(new InputError(diagnostics)).toMatchObject({
    name: "InputError",
    message: "no\nnever",
    diagnostics,
  });
});

test("an excerpt is short, and holds nothing that a terminal would obey", () => {
  const full = "x".repeat(120);
  expect([excerpt(full), excerpt(`${full}y`)]).toEqual([full, `${full}...`]);
  expect(excerpt("é\t\n\u202e")).toBe("é \\u{a}\\u{202e}");
});
