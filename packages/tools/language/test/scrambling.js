// Writes a text's tokens again with random white space and comments between them.

import fc from "fast-check";

const SPACES = [" ", " ", " ", " ", "  ", "\t", "\n", "\n    ", "\n\n", "\n\n\n\t"];
const COMMENTS = [
  "/* N */",
  "/* N\n      goes on */",
  "/*@label lN */",
  '/*@desc "N" */',
  "// N & x := 1\n",
  `/* N ${"long ".repeat(15)}*/`,
];

const space = fc.constantFrom(...SPACES);
const gap = fc.oneof(
  { weight: 12, arbitrary: space.map((each) => [each]) },
  { weight: 1, arbitrary: fc.tuple(space, fc.constantFrom(...COMMENTS), space) },
  { weight: 1, arbitrary: fc.array(fc.constantFrom(" ", "\n", ...COMMENTS), { maxLength: 4 }) },
);

/** The pieces are tokens, or several that must touch. Each comment has a number of its own. */
export function scrambled(pieces) {
  const count = pieces.length + 1;
  return fc.array(gap, { minLength: count, maxLength: count }).map((gaps) => {
    let number = 0;
    const numbered = (parts) => ` ${parts.map((each) => each.replace("N", ++number)).join("")}`;
    return gaps.map((parts, index) => numbered(parts) + (pieces[index] ?? "")).join("");
  });
}

const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"|(\/\*[^]*?\*\/|\/\/.*)/g;

/** All that formatting must keep. */
export const contentOf = (text) => ({
  code: text.replace(STRING_OR_COMMENT, (all, comment) => (comment ? "" : all)).replace(/\s/g, ""),
  comments: [...text.matchAll(STRING_OR_COMMENT)].flatMap(([, comment]) =>
    comment ? comment.replace(/\s+/g, " ").trim() : [],
  ),
});
