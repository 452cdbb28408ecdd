// END closes any block, but `fi` closes only an IF, and `od` only a WHILE.

import { locate, type Cursor, type Token } from "@b-machines/language";

const CLOSER_OF = new Map([
  ["IF", "fi"],
  ["WHILE", "od"],
]);

export function refuseWrongCloser(cursor: Cursor, opener: Token): void {
  const { text } = cursor.peek();
  const right = CLOSER_OF.get(opener.kind) ?? "";
  if (!cursor.at("END") || ["end", right].includes(text.toLowerCase())) return;
  const span = cursor.spanOf(opener);
  cursor.fail(
    "syntax",
    `${text} cannot close the ${opener.kind} at line ${locate(span).line}, which needs ${right} or END`,
    [span, `this ${opener.text} is still open`],
  );
}
