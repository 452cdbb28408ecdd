// Reads `functions [pre] program [post]`.

import { InputError } from "@b-machines/kernel";
import {
  Abandoned,
  buildTree,
  Cursor,
  after,
  correction,
  replacing,
  type Misuses,
  INTEGER,
  PREDICATE,
  Reporter,
  type Formula,
  type Source,
  type Span,
  type SyntaxNode,
  type Token,
} from "@b-machines/language";
import { typeOf } from "@b-machines/system";
import { isRecurrence, nodesIn } from "../formulas.ts";
import { callIn, type Definition } from "../functions.ts";
import { MAX_STATEMENTS } from "../limits.ts";
import {
  evaluatedBy,
  statementsIn,
  type Assertion,
  type Assignment,
  type Conditional,
  type Loop,
  type Statement,
  type Triple,
} from "../program.ts";
import { refuseWrongCloser } from "./closers.ts";
import { parseDefinitions } from "./definitions.ts";
import { ExpressionParser } from "./expressions.ts";
import { tokenize } from "./lexer.ts";
import { LenientTyping, Typing } from "./typing.ts";

const CLOSERS = ["END", "ELSE", "ELSIF", "end"];
const KEYWORDS = ["skip", "IF", "ELSIF", "ELSE", "WHILE", "END"];

const HINTS: Misuses = new Map([
  [":=", ["In an assertion or a test, equality is written =.", "="]],
  ["[", ["An index must touch its name, as in a[i]."]],
  ["{", ["Braces hold an assertion. A block is written THEN ... END or DO ... END."]],
  ["div", ["Division is written /.", "/"]],
  ["INVARIANT", ["An invariant is the assertion just before WHILE."]],
  ["invariant", ["An invariant is the assertion just before WHILE."]],
]);

/** Throws an `InputError` for a file that is ill-formed or ill-typed. */
export function parseTriple(source: Source, needsPrecondition: boolean): Triple {
  return refusing(() => checked(source, new Typing(), needsPrecondition));
}

function checked(source: Source, typing: Typing, needsPrecondition: boolean): Triple {
  const triple = new Parser(source, typing).triple(needsPrecondition);
  typing.settle();
  statementsIn(triple.program).flatMap(evaluatedBy).forEach(refuseSpecification);
  return triple;
}

/** The lossless tree. Throws an `InputError` for a file that is ill-formed. */
export function syntaxTreeOfTriple(source: Source): SyntaxNode {
  return refusing(() => new Parser(source, new LenientTyping()).syntaxTree());
}

function refusing<T>(read: () => T): T {
  const reporter = new Reporter();
  const result = reporter.attempt(read);
  if (!result) throw new InputError(reporter.diagnostics);
  return result;
}

/** For an editor, which wants the names and the fixes of a file that has an error too. */
export function readTriple(source: Source): { typing: Typing; reporter: Reporter } {
  const [typing, reporter] = [new Typing(), new Reporter()];
  reporter.attempt(() => checked(source, typing, false));
  return { typing, reporter };
}

/** A program that could say `f := fact(n)` would leave nothing to prove. */
function refuseSpecification(formula: Formula): void {
  const part = nodesIn(formula).find(isRecurrence);
  if (!part) return;
  const what = callIn(part) ? "call a function" : "use a sum or a product over a range";
  throw new Abandoned(
    "assertion-only",
    part.span,
    `a program may not ${what}. Only an assertion or a variant may`,
  );
}

class Parser {
  readonly #cursor: Cursor;
  readonly #definitions: readonly Definition[];
  readonly #expressions: ExpressionParser;
  #count = 0;

  constructor(source: Source, typing: Typing) {
    this.#cursor = new Cursor(source, tokenize(source), HINTS);
    this.#definitions = parseDefinitions(this.#cursor, typing);
    this.#expressions = new ExpressionParser(this.#cursor, typing);
  }

  triple(needsPrecondition: boolean): Triple {
    const cursor = this.#cursor;
    const start = cursor.here;
    const pre = cursor.at("[", "{") ? this.#assertion() : undefined;
    const program = this.#block();
    if (!cursor.at("end"))
      cursor.fail("syntax", `this ${cursor.peek().text} has no IF or WHILE to belong to`);
    const post = program.pop();
    if (post?.kind !== "assertion")
      return cursor.fail("syntax", "a postcondition is missing. A file is [pre] program [post]");
    if (!pre && needsPrecondition)
      throw new Abandoned(
        "no-precondition",
        start,
        "a precondition is missing. Begin with [true], or ask for the weakest one with --wp",
      );
    return { definitions: this.#definitions, pre, program, post };
  }

  syntaxTree(): SyntaxNode {
    this.triple(false);
    const { source, tokens, nodes } = this.#cursor;
    return buildTree(source.text, tokens, nodes);
  }

  #block(): Statement[] {
    const cursor = this.#cursor;
    const first = cursor.peek();
    const block: Statement[] = [];
    cursor.enter();
    while (!cursor.at(...CLOSERS)) {
      if (cursor.accept(";")) continue;
      if (++this.#count > MAX_STATEMENTS)
        cursor.fail(
          "too-large",
          `a file may have at most ${MAX_STATEMENTS} statements and assertions`,
        );
      const last = block.at(-1);
      const invariant = cursor.at("WHILE") && last?.kind === "assertion" ? last : undefined;
      if (invariant) block.pop();
      block.push(cursor.at("WHILE") ? this.#loop(invariant) : this.#statement());
    }
    cursor.leave();
    if (cursor.peek() !== first) cursor.finish("sequence", first);
    return block;
  }

  /** A block, or `skip` if it is empty or was left out. */
  #body(span: Span, isWritten = true): Statement[] {
    const block = isWritten ? this.#block() : [];
    return block.length > 0 ? block : [{ kind: "skip", span }];
  }

  #statement(): Statement {
    const cursor = this.#cursor;
    if (cursor.at("[", "{")) return this.#assertion();
    if (cursor.at("IF")) {
      const opener = cursor.peek();
      const conditional = this.#conditional();
      this.#close(opener);
      return conditional;
    }
    if (cursor.at("FUNCTION"))
      cursor.fail(
        "syntax",
        "a function is defined at the top of the file, before the precondition",
      );
    if (!cursor.at("name", "skip")) cursor.expected("a statement or an assertion");
    const statement: Statement = cursor.at("skip")
      ? { kind: "skip", span: cursor.spanOf(cursor.next()) }
      : this.#assignment();
    this.#refuseForeignEnd();
    if (!cursor.at(";", "[", "{", ...CLOSERS)) {
      const isNext = cursor.at("name", "skip", "IF", "WHILE") && !HINTS.has(cursor.peek().text);
      cursor.expected(
        "; after the statement",
        isNext ? ["", after(cursor.previous, ";")] : undefined,
      );
    }
    return statement;
  }

  /** Some languages close a block with `done` or `endif`, so those get a message of their own. */
  #refuseForeignEnd(): void {
    if (/^(done|end_?(if|while))$/i.test(this.#cursor.peek().text))
      this.#cursor.expected("END", [
        "An IF is closed by END or fi, and a WHILE by END or od.",
        replacing(this.#cursor.here, "END"),
      ]);
  }

  #assertion(): Assertion {
    const cursor = this.#cursor;
    const opener = cursor.next();
    const formula = this.#expressions.expression(PREDICATE);
    // In `[a [0] > 0]` the space was the mistake, and not a missing bracket.
    if (cursor.at("[") && cursor.peek(-1).kind === "name" && cursor.peek(2).kind === "]")
      cursor.expected("an operator");
    cursor.closing(opener, opener.kind === "[" ? "]" : "}", formula);
    return { kind: "assertion", formula, span: cursor.finish("brackets", opener) };
  }

  #assignment(): Assignment {
    const cursor = this.#cursor;
    const start = cursor.peek();
    const { variable, index, formula } = this.#expressions.place();
    if (cursor.at("="))
      cursor.expected(":=", ["An assignment is written :=.", replacing(cursor.here, ":=")]);
    if (cursor.at(",")) cursor.expected(":=", "Assign one variable at a time.");
    if (cursor.at("[")) cursor.expected(":=");
    if (!cursor.accept(":=")) {
      const [meant, ...fixes] =
        correction(cursor.spanOf(start), KEYWORDS, start.text.toUpperCase()) ?? [];
      throw new Abandoned(
        "syntax",
        formula.span,
        `${start.text} begins no statement, since no := follows it.${meant ? ` ${meant}` : ""}`,
        ...fixes,
      );
    }
    const value = this.#expressions.expression(typeOf(formula));
    return { kind: ":=", variable, index, value, span: cursor.finish("assignment", start) };
  }

  /** Reads up to the END, which an ELSIF shares with its IF. */
  #conditional(): Conditional {
    const cursor = this.#cursor;
    cursor.enter();
    const opener = cursor.next();
    const span = cursor.spanOf(opener);
    const guard = this.#expressions.expression(PREDICATE);
    const then = this.#body(cursor.spanOf(this.#keyword("THEN", opener)));
    const otherwise = cursor.at("ELSIF")
      ? [this.#conditional()]
      : this.#body(span, cursor.accept("ELSE"));
    cursor.leave();
    return { kind: "IF", span, guard, then, otherwise, isElsif: opener.kind === "ELSIF" };
  }

  #loop(invariant: Assertion | undefined): Loop {
    const cursor = this.#cursor;
    const opener = cursor.next();
    const guard = this.#expressions.expression(PREDICATE);
    const variant = cursor.accept("VARIANT") ? this.#expressions.expression(INTEGER) : undefined;
    const body = this.#body(cursor.spanOf(this.#keyword("DO", opener)));
    this.#close(opener);
    return { kind: "WHILE", span: cursor.spanOf(opener), invariant, guard, variant, body };
  }

  #close(opener: Token): void {
    refuseWrongCloser(this.#cursor, opener);
    this.#cursor.end(opener);
    this.#cursor.finish("block", opener);
  }

  #keyword(kind: string, opener: Token): Token {
    return this.#cursor.expect(kind, `after the test of ${opener.kind}`);
  }
}
