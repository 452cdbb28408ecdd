// The API reports of version 1.0.0, which every later 1.x must still meet.

import { posix } from "node:path";
import { expect, test } from "vitest";
import { filesUnder, PACKAGES, read } from "./workspace.js";

const REPORTS = PACKAGES.filter(({ manifest }) => manifest.scripts.api).flatMap(({ folder }) =>
  filesUnder(`${folder}/api`),
);

/** Each line of a report's declarations. A member's line has its declaration's first line before it. */
function linesOf(report) {
  let declaration;
  return report
    .split("\n")
    .filter((line) => !/^\s*(\/\/|import |$)/.test(line))
    .map((line) => (line.startsWith(" ") ? `${declaration} ${line.trim()}` : (declaration = line)));
}

/** A machine's clauses are callbacks. Code that ignores one more argument, or more names in its scope, still compiles. */
const GIVEN_TO_CALLBACKS = [
  ", choose: Choose",
  ' & Calls<D["enquiries"]>',
  ' & D["usedVariables"]',
];

/** A line is met by itself, or by itself with more optional parameters. */
function meets(current, released) {
  // A type that the report only mentioned may since have been exported.
  const declared = released.startsWith("export ") ? current : current.replace(/^export /, "");
  const line = GIVEN_TO_CALLBACKS.reduce((text, added) => text.replace(added, ""), declared);
  const end = Math.max(released.lastIndexOf("): "), released.lastIndexOf(") => "));
  if (line === released || end < 0) return line === released;
  const [start, rest] = [released.slice(0, end), released.slice(end)];
  return (
    line.startsWith(start) && line.endsWith(rest) && /^(, )?\w+\?: /.test(line.slice(start.length))
  );
}

function unmet(released, report) {
  const lines = linesOf(report);
  return linesOf(released).filter((old) => !lines.some((line) => meets(line, old)));
}

test.each(filesUnder("packages/integration/test/fixtures/released-api"))("%s is met", (file) => {
  const report = REPORTS.find((each) => posix.basename(each) === posix.basename(file));
  expect(unmet(read(file), read(report))).toEqual([]);
});

test.each([
  ["run(a: A, b?: B): C;", 0],
  ["run(a: A, b: B): C;", 1],
  ["run(a: A): D;", 1],
  ["", 1],
])("run(a: A): C as %j leaves %i lines unmet", (member, count) => {
  const report = (line) => `export interface Job {\n    ${line}\n}`;
  expect(unmet(report("run(a: A): C;"), report(member))).toHaveLength(count);
});
