import { after, replacing, type Hint } from "../fixes.ts";
import { correction } from "../suggestion.ts";
import { Abandoned, quoted } from "../reporter.ts";
import type { Span } from "../source.ts";
import type { Cursor } from "./cursor.ts";
import { parseFormula, parseItem, parseTarget } from "./formulas.ts";
import type { Token } from "./lexer.ts";
import { endsClause, startsDefinition, startsOperation, startsSubstitution } from "./lookahead.ts";
import type { Branch, Call, Conditional, Formula, Substitution } from "./tree.ts";
import { BLOCKS } from "./vocabulary.ts";
import { isOperation } from "./walk.ts";

const ENDS_SEQUENCE = ["END", "ELSE", "ELSIF", "OR", "WHEN", "VARIANT"];

/** Substitutions joined by `;` and `||`, of which `||` binds tighter. */
export function parseSequence(cursor: Cursor): Substitution {
  const first = cursor.peek();
  const parts = [parseParallel(cursor)];
  const separates = () =>
    startsOperation(cursor, 1) || startsDefinition(cursor, 1) || endsClause(cursor, 1);
  const isLast = () =>
    cursor.allowsLastSemicolon &&
    (endsClause(cursor, 1) || ENDS_SEQUENCE.includes(cursor.peek(1).kind));
  while (cursor.at(";") && !separates() && !isLast()) {
    cursor.next();
    parts.push(parseParallel(cursor));
  }
  const sequence = grouped(cursor, first, ";", parts);
  if (isLast()) cursor.accept(";");
  return sequence;
}

export function parseParallel(cursor: Cursor): Substitution {
  const first = cursor.peek();
  // A substitution that has an error counts as skip.
  const parts = cursor.list(
    (): Substitution =>
      cursor.part(() => parseOne(cursor), [";", "||"]) ?? {
        kind: "skip",
        parts: [],
        span: cursor.here,
      },
    "||",
  );
  return grouped(cursor, first, "||", parts);
}

function grouped(
  cursor: Cursor,
  first: Token,
  kind: ";" | "||",
  parts: Substitution[],
): Substitution {
  const [only, another] = parts;
  if (only && !another) return only;
  return { kind, parts, span: cursor.finish(kind === ";" ? "sequence" : "parallel", first) };
}

function parseOne(cursor: Cursor): Substitution {
  const first = cursor.peek();
  const isWitness =
    first.text === "WITNESS" && !/^(:|:=|::|<--|,|;|\|\||END)$/.test(cursor.peek(1).kind);
  if (isWitness && cursor.peek(1).kind !== "(") cursor.expected("a substitution");
  if (cursor.at("name")) return assignmentOrCall(cursor);
  if (cursor.accept("skip")) return { kind: "skip", parts: [], span: cursor.finish("skip", first) };
  const kind = BLOCKS.find((each) => each === first.kind);
  if (!kind) {
    const previous = cursor.peek(-1);
    // Reading it as a name says that it is a word of B.
    if (cursor.peek(1).kind === ":=") cursor.name("a substitution");
    const isStray = previous.kind === ";" || previous.kind === "||";
    const hint: Hint = isStray
      ? [`Remove the ${previous.text} before it.`, replacing(cursor.previous, "")]
      : ["To do nothing, write skip.", after(cursor.previous, " skip")];
    return cursor.expected("a substitution", cursor.at("(") ? "Group with BEGIN and END." : hint);
  }
  cursor.enter();
  cursor.next();
  const block = insideBlock(cursor, kind, cursor.spanOf(first));
  closeBlock(cursor, first);
  cursor.leave();
  return { ...block, span: cursor.finish("block", first) };
}

/** Reads a block's keyword. After an error it may still be found further on, and the block is kept. */
function keyword(cursor: Cursor, word: string, read: () => Token): void {
  if (!cursor.part(read)) cursor.accept(word);
}

function closeBlock(cursor: Cursor, opener: Token): void {
  keyword(cursor, "END", () => endOf(cursor, opener));
}

function endOf(cursor: Cursor, opener: Token): Token {
  if (startsSubstitution(cursor) && !startsOperation(cursor)) {
    const meant: Hint | undefined = /^END_?[A-Z]+$/i.test(cursor.peek().text)
      ? ["Every block ends with a plain END.", replacing(cursor.here, "END")]
      : correction(cursor.here, ["END", "ELSE", "ELSIF"]);
    cursor.expected(
      "|| or END",
      meant ?? ["Put || between two substitutions.", after(cursor.previous, " ||")],
    );
  }
  if (cursor.at(";") && cursor.peek(1).kind === "END" && !cursor.misalignedBlock()) {
    const message = "a ; stands between two substitutions, so not before END. Remove it";
    cursor.fail("syntax", message, replacing(cursor.here, ""));
  }
  if (!cursor.at("END", ";", "name", "ELSE", "ELSIF", "OR", "WHEN") && !endsClause(cursor)) {
    cursor.expected(`the END of ${opener.text}`);
  }
  cursor.end(opener);
  return cursor.peek(-1);
}

function insideBlock(cursor: Cursor, kind: (typeof BLOCKS)[number], span: Span): Substitution {
  const past = <T>(word: string, parse: (cursor: Cursor) => T): T => {
    keyword(cursor, word, () => cursor.expect(word, `in this ${kind}`));
    return parse(cursor);
  };
  const branch = (): Branch => {
    const first = cursor.peek();
    const guards = kind === "CASE" ? cursor.list(() => parseItem(cursor)) : [parseFormula(cursor)];
    const body = past("THEN", parseSequence);
    cursor.finish("branch", first);
    return { guards, body };
  };
  const branching = (separator: string) => ({
    branches: cursor.list(branch, separator),
    otherwise: cursor.accept("ELSE") ? parseSequence(cursor) : undefined,
  });
  const names = () => cursor.list(() => cursor.name());

  switch (kind) {
    case "BEGIN":
      return { kind, span, parts: [parseSequence(cursor)] };
    case "CHOICE":
      return { kind, span, parts: cursor.list(() => parseSequence(cursor), "OR") };
    case "PRE":
    case "ASSERT":
      return { kind, span, branches: [branch()] };
    case "IF":
    case "SELECT":
      return { kind, span, ...branching(kind === "IF" ? "ELSIF" : "WHEN") };
    case "CASE": {
      const subject = parseFormula(cursor);
      cursor.expect("OF");
      const either = cursor.expect("EITHER");
      const cases: Conditional = { kind, span, subject, ...branching("OR") };
      closeBlock(cursor, either);
      return cases;
    }
    case "ANY":
    case "LET": {
      const [where, then] = kind === "ANY" ? ["WHERE", "THEN"] : ["BE", "IN"];
      const [variables, predicate] = [names(), past(where, parseFormula)];
      return { kind, span, variables, predicate, body: past(then, parseSequence) };
    }
    case "VAR":
      return { kind, span, variables: names(), body: past("IN", parseSequence) };
    case "WHILE": {
      const [condition, body] = [parseFormula(cursor), past("DO", parseSequence)];
      // Textbooks give these two in either order.
      const early = cursor.accept("VARIANT") ? parseFormula(cursor) : undefined;
      const invariant = past("INVARIANT", parseFormula);
      const variant = early ?? past("VARIANT", parseFormula);
      return { kind, span, condition, body, invariant, variant };
    }
  }
}

function assignmentOrCall(cursor: Cursor): Substitution {
  const first = cursor.peek();
  const targets = cursor.list(() => parseTarget(cursor));
  const operator = cursor.peek();
  const assignment = (kind: ":=" | "::" | ":()", values: Formula[]) => ({
    kind,
    targets,
    values,
    span: cursor.finish("assignment", first),
  });
  if (cursor.accept(":=")) {
    const values = cursor.list(() => parseItem(cursor));
    const joiner = cursor.at(":=") && cursor.peek(-1).kind === "name" ? cursor.peek(-2) : undefined;
    if (joiner?.kind !== "&" && joiner?.kind !== ",") return assignment(":=", values);
    throw new Abandoned(
      "syntax",
      cursor.spanOf(joiner),
      `two assignments are joined by ||, not by ${joiner.text}`,
      replacing(cursor.spanOf(joiner), "||"),
    );
  }
  if (cursor.accept("::")) return assignment("::", [parseFormula(cursor)]);
  if (cursor.accept(":")) {
    const opener = cursor.peek();
    if (!cursor.accept("(")) {
      cursor.expected("( after :", [
        "Write x := E to assign, x :: S to choose from a set, or x :(P).",
        replacing(cursor.previous, ":="),
        replacing(cursor.previous, "::"),
      ]);
    }
    return assignment(":()", [cursor.closing(opener, ")", parseFormula(cursor))]);
  }
  if (cursor.accept("<--")) {
    const call = asCall(parseTarget(cursor));
    if (call) return { ...call, outputs: targets, span: cursor.finish("call", first) };
    throw new Abandoned("syntax", cursor.spanOf(operator), "an operation's call must follow <--");
  }
  if (cursor.at("=", "==")) {
    cursor.fail(
      "assignment-operator",
      `${operator.text} compares. To assign, write ${quoted(cursor.since(first))} := ...`,
      replacing(cursor.here, ":="),
    );
  }
  const [only, another] = targets;
  const call = only && !another ? asCall(only) : undefined;
  const [meant, ...fixes] = correction(cursor.spanOf(first), BLOCKS) ?? [];
  if (meant && cursor.at("name", "integer", "not") && !startsOperation(cursor)) {
    const message = `${first.text} is not a word of B. ${meant}`;
    throw new Abandoned("syntax", cursor.spanOf(first), message, ...fixes);
  }
  return call ? { ...call, span: cursor.finish("call", first) } : cursor.expected(":= or <--");
}

/** `Op` or `Op(a, b)`, which read as formulas at first. */
export function asCall(formula: Formula): Call | undefined {
  const [operation, ...args] = isOperation(formula, "apply") ? formula.operands : [formula];
  if (operation.kind !== "name") return undefined;
  return { kind: "call", outputs: [], operation, args, span: formula.span };
}
