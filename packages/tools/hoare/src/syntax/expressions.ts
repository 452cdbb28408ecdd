// Reads expressions and assertions. From the loosest: a quantifier, <=>, =>, or, and, not,
// comparisons, + and -, then *, / and mod.

import {
  Abandoned,
  INTEGER,
  OPERATORS,
  PREDICATE,
  relation,
  unknown,
  type Cursor,
  type Formula,
  type Name,
  type NodeRange,
  type Operator,
  type Token,
  type Type,
} from "@b-machines/language";
import {
  and,
  declared,
  nameOf,
  operation,
  predicate,
  quantified,
  typeOf,
} from "@b-machines/system";
import {
  COMPARISONS,
  itemTypeOf,
  memoisedSizeOf,
  namesIn,
  primed,
  type ComparisonOperator,
} from "../formulas.ts";
import { MAX_BRACKETS, MAX_EXPRESSION } from "../limits.ts";
import { formulaOfSeries } from "../series.ts";
import { refuseWrongCloser } from "./closers.ts";
import { seriesNamedBy } from "./contextual.ts";
import type { Typing } from "./typing.ts";

/** The tokens, other than a name, with which an operand can begin. */
const OPENERS = [
  "integer",
  "true",
  "false",
  "-",
  "not",
  "forall",
  "exists",
  "SIGMA",
  "PI",
  "(",
] as const;

const SERIES_FORM = "A sum is written sum(k in 1..n, k * k), and a product likewise.";

export class ExpressionParser {
  readonly #cursor: Cursor;
  readonly #typing: Typing;
  readonly #arrays: ReadonlySet<string>;
  readonly #sizeOf = memoisedSizeOf();
  #depth = 0;

  /** It reads from the cursor's present place on. */
  constructor(cursor: Cursor, typing: Typing) {
    this.#cursor = cursor;
    this.#typing = typing;
    this.#arrays = arraysIn(cursor.tokens.slice(cursor.index));
  }

  expression(type: Type): Formula {
    if (++this.#depth > MAX_BRACKETS)
      this.#cursor.fail(
        "too-large",
        `brackets and quantifiers are nested over ${MAX_BRACKETS} deep`,
      );
    const formula = this.#nested(() =>
      this.#rightAssociative("<=>", () =>
        this.#rightAssociative("=>", () =>
          this.#chain("or", () => this.#chain("&", () => this.#comparison())),
        ),
      ),
    );
    if (this.#sizeOf(formula) > MAX_EXPRESSION)
      throw new Abandoned(
        "too-large",
        formula.span,
        `an expression may have at most ${MAX_EXPRESSION} parts`,
      );
    this.#depth--;
    return this.#typing.expect(formula, type);
  }

  /** A function's body or a branch of an `if`, where an `if` needs no brackets. */
  alternative(type: Type): Formula {
    return this.#cursor.at("IF")
      ? this.#typing.expect(this.#choice(), type)
      : this.expression(type);
  }

  /** A variable, or an element of an array. */
  place(): { variable: Name; index: Formula | undefined; formula: Formula } {
    const cursor = this.#cursor;
    const start = cursor.peek();
    const variable = this.#typing.variable(this.#name());
    if (cursor.at("("))
      cursor.fail(
        "syntax",
        `a definition begins with FUNCTION, and an element of an array is written ${start.text}[...]`,
      );
    if (!cursor.at("index")) return { variable, index: undefined, formula: variable };
    const index = cursor.closing(cursor.next(), "]", this.expression(unknown()));
    if (typeOf(index).kind === "predicate")
      throw new Abandoned(
        "type",
        index.span,
        "an index must be an integer. If this is an assertion, put a space before its [",
      );
    this.#typing.expect(index, INTEGER);
    return {
      variable,
      index,
      formula: this.#from("application", start, this.#element(variable, index)),
    };
  }

  #name(): Name {
    return this.#cursor.at("name") ? this.#cursor.name() : this.#cursor.expected("a name");
  }

  #element(array: Formula, index: Formula): Formula {
    const item = unknown();
    const element = operation(
      "apply",
      item,
      this.#typing.expect(array, relation(INTEGER, item)),
      index,
    );
    return this.#typing.expectScalar(this.#typing.open(element));
  }

  #rightAssociative(operator: Operator, operand: () => Formula): Formula {
    const [start, left] = [this.#cursor.peek(), operand()];
    if (!this.#cursor.accept(operator)) return left;
    return this.#operation(start, operator, PREDICATE, [
      left,
      this.#nested(() => this.#rightAssociative(operator, operand)),
    ]);
  }

  #chain(operator: Operator, operand: () => Formula): Formula {
    const start = this.#cursor.peek();
    const operands = this.#cursor.list(operand, operator);
    return operands.length === 1 && operands[0]
      ? operands[0]
      : this.#operation(start, operator, PREDICATE, operands);
  }

  /** `a <= b < c` is `a <= b && b < c`. */
  #comparison(): Formula {
    const cursor = this.#cursor;
    const sum = () =>
      this.#leftAssociative(["+", "-"], () =>
        this.#leftAssociative(["*", "·", "/", "mod"], () => this.#operand()),
      );
    const start = cursor.peek();
    const links: Formula[] = [];
    let left = sum();
    const nextComparison = () => COMPARISONS.find((each) => cursor.accept(each));
    for (let operator = nextComparison(); operator; operator = nextComparison()) {
      const right = sum();
      links.push(this.#compared(operator, left, right));
      left = right;
    }
    return links.length === 0 ? left : this.#from("infix", start, and(...links));
  }

  #compared(operator: ComparisonOperator, left: Formula, right: Formula): Formula {
    const typing = this.#typing;
    if (operator !== "=" && operator !== "/=")
      return predicate(operator, typing.expect(left, INTEGER), typing.expect(right, INTEGER));
    typing.expect(right, typeOf(left));
    const isWhole = [left, right].some(
      (each) =>
        each.kind === "name" &&
        each.declaration?.kind === "variable" &&
        this.#arrays.has(each.name),
    );
    if (!isWhole) return predicate(operator, typing.expectScalar(left), right);
    const index = primed(nameOf(declared("i", INTEGER, "bound variable")), [left, right]);
    const elements = predicate(operator, this.#element(left, index), this.#element(right, index));
    return quantified(operator === "=" ? "!" : "#", [index], elements);
  }

  #leftAssociative(operators: readonly (Operator | "·")[], operand: () => Formula): Formula {
    const start = this.#cursor.peek();
    const extended = (left: Formula): Formula => {
      const written = operators.find((each) => this.#cursor.accept(each));
      if (!written) return left;
      const operator = written === "·" ? "*" : written;
      return this.#nested(() =>
        extended(this.#operation(start, operator, INTEGER, [left, operand()])),
      );
    };
    return extended(operand());
  }

  #operand(): Formula {
    const cursor = this.#cursor;
    if (
      seriesNamedBy(cursor.peek()) &&
      cursor.peek(1).kind === "name" &&
      /^(in|∈|=)$/i.test(cursor.peek(2).text)
    )
      cursor.fail("syntax", `a bracket must follow ${cursor.peek().text}. ${SERIES_FORM}`);
    if (cursor.at("name")) return cursor.peek(1).kind === "(" ? this.#call() : this.place().formula;
    const kind = OPENERS.find((each) => cursor.at(each)) ?? cursor.expected("an expression");
    const start = cursor.next();
    switch (kind) {
      case "integer":
        return {
          kind: "integer",
          text: String(BigInt(start.text)),
          type: INTEGER,
          span: cursor.spanOf(start),
        };
      case "-":
        return this.#operation(start, "neg", INTEGER, [this.#nested(() => this.#operand())]);
      case "not":
        return this.#operation(start, "not", PREDICATE, [this.#nested(() => this.#comparison())]);
      case "forall":
      case "exists":
        return this.#quantifier(start);
      case "SIGMA":
      case "PI":
        return this.#series(start, kind);
      case "(": {
        const inside = cursor.closing(start, ")", this.alternative(unknown()));
        cursor.finish("brackets", start);
        return inside;
      }
      case "true":
      case "false":
        return this.#operation(start, `b${kind}`, PREDICATE, []);
    }
  }

  #quantifier(start: Token): Formula {
    const cursor = this.#cursor;
    const names = cursor.list(() => this.#name());
    if (!cursor.accept(".") && !cursor.accept("·"))
      cursor.expected(`a dot after ${start.text} and its names`);
    return this.#typing.binding(names, (variables) =>
      this.#from(
        "binder",
        start,
        quantified(start.kind === "forall" ? "!" : "#", variables, this.expression(PREDICATE)),
      ),
    );
  }

  /** `sum(k in low..high, term)` */
  #series(start: Token, binder: "SIGMA" | "PI"): Formula {
    const cursor = this.#cursor;
    const expect = (kind: string) =>
      cursor.at(kind) ? cursor.next() : cursor.expected(kind, SERIES_FORM);
    const after = (kind: string) => {
      expect(kind);
      return this.expression(INTEGER);
    };
    const opener = expect("(");
    const name = this.#name();
    const range = cursor.peek(1);
    const [low, high] = [after("in"), after("..")];
    cursor.finish("infix", range);
    const clash = namesIn(low, high).find((each) => each.name === name.name);
    if (clash)
      throw new Abandoned(
        "syntax",
        clash.span,
        `${name.name} counts through this range, so its ends cannot use that name. Give the counter another`,
      );
    return this.#typing.binding([name], ([counter = name]) => {
      const term = cursor.closing(opener, ")", after(","));
      return this.#from("binder", start, formulaOfSeries({ binder, counter, low, high, term }));
    });
  }

  #call(): Formula {
    const cursor = this.#cursor;
    const start = cursor.peek();
    const name = this.#name();
    const advice = seriesNamedBy(start)
      ? SERIES_FORM
      : `Define it with FUNCTION, or for an element of an array write ${name.name}[...]`;
    const definition = this.#typing.function(name, advice);
    const args = cursor.closing(
      cursor.next(),
      ")",
      cursor.list(() => this.expression(INTEGER)),
    );
    const { length } = definition.parameters;
    if (args.length !== length)
      throw new Abandoned(
        "type",
        cursor.since(start),
        `${name.name} takes ${length} argument${length === 1 ? "" : "s"}, but is given ${args.length}`,
      );
    const head = this.#typing.open(nameOf(definition, name.span));
    return this.#from(
      "application",
      start,
      operation("apply", itemTypeOf(definition.type), head, ...args),
    );
  }

  /** `(if c then a else b)`, which an outline needs after an assignment to an array. */
  #choice(): Formula {
    const cursor = this.#cursor;
    const [start, type] = [cursor.next(), unknown()];
    const after = (keyword: string) => {
      cursor.expect(keyword);
      return this.#nested(() => this.alternative(type));
    };
    const [test, then] = [this.expression(PREDICATE), after("THEN")];
    const otherwise = cursor.at("ELSIF")
      ? this.#typing.expect(
          this.#nested(() => this.#choice()),
          type,
        )
      : after("ELSE");
    if (start.kind === "IF") {
      refuseWrongCloser(cursor, start);
      cursor.accept("END");
    }
    return this.#typing.expectScalar(
      this.#from("conditional", start, operation("IF", type, test, then, otherwise)),
    );
  }

  /** An operator whose operands have the type that it has itself. */
  #operation(start: Token, operator: Operator, type: Type, operands: readonly Formula[]): Formula {
    return this.#from(
      OPERATORS[operator].form,
      start,
      operation(operator, type, ...operands.map((each) => this.#typing.expect(each, type))),
    );
  }

  #from(kind: NodeRange["kind"], start: Token, formula: Formula): Formula {
    return this.#typing.open({ ...formula, span: this.#cursor.finish(kind, start) });
  }

  #nested(read: () => Formula): Formula {
    this.#cursor.enter();
    const formula = read();
    this.#cursor.leave();
    return formula;
  }
}

/** `a = b` is read one way for arrays and another for numbers, so arrays must be known in advance. */
function arraysIn(tokens: readonly Token[]): Set<string> {
  const isIndexed = (at: number) => tokens[at + 1]?.kind === "index";
  const alike = new Map<string, string[]>();
  const link = (from: string, to: string) => alike.set(from, [...(alike.get(from) ?? []), to]);
  for (const [at, one] of tokens.entries()) {
    const [sign = one, other = one] = tokens.slice(at + 1, at + 3);
    if (
      one.kind !== "name" ||
      other.kind !== "name" ||
      ![":=", "=", "/="].includes(sign.kind) ||
      isIndexed(at + 2)
    )
      continue;
    link(one.text, other.text);
    link(other.text, one.text);
  }
  const arrays = new Set(tokens.filter((_, at) => isIndexed(at)).map(({ text }) => text));
  for (const name of arrays) for (const other of alike.get(name) ?? []) arrays.add(other);
  return arrays;
}
