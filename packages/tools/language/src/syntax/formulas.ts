// Predicates and expressions, by precedence climbing.

import {
  arityOf,
  COMMA,
  COMPARISON,
  COMPOSITION,
  CONNECTIVE,
  OPERATORS,
  type Operator,
} from "../operators.ts";
import { hintAfter } from "./advice.ts";
import type { Cursor } from "./cursor.ts";
import { imageOfEach, substituted } from "./dialect.ts";
import type { Token } from "./lexer.ts";
import type { Binder, Formula, Name, Operation } from "./tree.ts";
import { CONVERSES, FUNCTIONS, INFIX, NULLARY, POSTFIX, words } from "./vocabulary.ts";
import { isOperation } from "./walk.ts";

/** Some operators are separators elsewhere: `,` in a list, and `;` and `||` outside brackets. */
interface Setting {
  readonly commas: boolean;
  readonly compositions: boolean;
}

const OPEN = { commas: true, compositions: false };
const LISTED = { commas: false, compositions: false };
const BRACKETED = { commas: true, compositions: true };
const BRACKETED_LIST = { commas: false, compositions: true };

const AFTER_OPERAND = words("& or => <=> , ; || | ) ] }");
const MAX_DIGITS = 10_000;
const BINDERS_WITH_BODY = words("% SIGMA PI UNION INTER");

export function parseFormula(cursor: Cursor): Formula {
  return climb(cursor, 0, OPEN);
}

/** A formula that ends at a comma. */
export function parseItem(cursor: Cursor): Formula {
  return climb(cursor, 0, LISTED);
}

export function parseArgument(cursor: Cursor): Formula {
  return climb(cursor, 0, BRACKETED_LIST);
}

/** What may stand on the left of `:=`: a name with any applications and fields. */
export function parseTarget(cursor: Cursor): Formula {
  const first = cursor.peek();
  const name = cursor.name();
  cursor.finish("name", first);
  return withPostfixes(cursor, first, name);
}

function climb(cursor: Cursor, lowest: number, setting: Setting): Formula {
  cursor.enter();
  const first = cursor.peek();
  const labelled = (formula: Formula) =>
    first.label === undefined || lowest > CONJUNCT ? formula : { ...formula, label: first.label };
  let left = cursor.accept("-")
    ? operation(cursor, first, "neg", [climb(cursor, OPERATORS.neg.precedence, setting)])
    : (cursor.part(() => withPostfixes(cursor, first, primary(cursor)), AFTER_OPERAND) ??
      missing(cursor, first));
  let isConjunct = true;

  for (;;) {
    const converse = CONVERSES.get(cursor.peek().kind);
    const operator = converse ?? INFIX.get(cursor.peek().kind);
    if (!operator) break;
    const { precedence, associativity } = OPERATORS[operator];
    const separates =
      (precedence === COMMA && !setting.commas) ||
      (precedence === COMPOSITION && !setting.compositions);
    if (precedence < lowest || separates) break;
    if (precedence < CONJUNCT && isConjunct) [left, isConjunct] = [labelled(left), false];

    const operands = [left];
    do {
      cursor.next();
      operands.push(
        climb(cursor, associativity === "right" ? precedence : precedence + 1, setting),
      );
    } while (associativity === "flat" && cursor.at(operator));
    left = operation(cursor, first, operator, converse ? operands.reverse() : operands);
  }
  cursor.leave();
  return isConjunct ? labelled(left) : left;
}

/** A label names what follows it, up to the next `&`, `or` or `=>`. */
const CONJUNCT = CONNECTIVE + 1;

function operation(
  cursor: Cursor,
  first: Token,
  operator: Operator,
  operands: Formula[],
): Operation {
  const span = cursor.finish(OPERATORS[operator].form, first);
  return { kind: "operation", operator, operands, span, type: undefined };
}

function bound(cursor: Cursor, first: Token, parts: Omit<Binder, "kind" | "span">): Binder {
  return { kind: "binder", ...parts, span: cursor.finish("binder", first) };
}

/** In place of an operand that has an error. Nothing declares the empty name, so it may have any type. */
function missing(cursor: Cursor, first: Token): Name {
  return { kind: "name", name: "", span: cursor.spanOf({ ...first, end: first.start }) };
}

function withPostfixes(cursor: Cursor, first: Token, operand: Formula): Formula {
  for (let formula = operand; ;) {
    const opener = cursor.peek();
    const postfix = POSTFIX.get(opener.kind);
    if (cursor.at("(")) {
      const args = cursor.optionalList(() => parseArgument(cursor));
      formula = operation(cursor, first, "apply", [formula, ...args]);
    } else if (cursor.accept("[")) {
      const set = cursor.closing(opener, "]", climb(cursor, 0, BRACKETED));
      formula = operation(cursor, first, "image", [formula, set]);
    } else if (postfix && cursor.accept(postfix)) {
      formula = operation(cursor, first, postfix, [formula]);
    } else if (cursor.accept("'")) {
      const field = cursor.name("a field's name").name;
      formula = {
        kind: "field",
        record: formula,
        field,
        span: cursor.finish("fieldAccess", first),
      };
    } else {
      return formula;
    }
  }
}

function primary(cursor: Cursor): Formula {
  const first = cursor.peek();
  const { kind } = first;
  if (kind === "name") {
    const name = cursor.name();
    const before = cursor.accept("$0");
    const span = cursor.finish("name", first);
    return before ? { ...name, before, span } : name;
  }
  if (kind === "integer" && first.text.length > MAX_DIGITS) {
    cursor.fail("too-large", `an integer may have at most ${MAX_DIGITS} digits`);
  }
  if (kind === "integer" || kind === "real" || kind === "string") {
    const text = kind === "integer" ? String(BigInt(first.text)) : first.text;
    return { kind, text, span: cursor.finish("literal", cursor.next()), type: undefined };
  }
  if (cursor.accept("(")) {
    const inside = cursor.closing(first, ")", climb(cursor, 0, BRACKETED));
    cursor.finish("brackets", first);
    return { ...inside, bracketed: true };
  }
  // Tokens of the kinds `{}` and `[]` are the spellings `∅` and `<>`.
  const nullary = kind === "{}" || kind === "[]" ? kind : NULLARY.get(kind);
  if (nullary) return operation(cursor, cursor.next(), nullary, []);
  if (kind === "<" && cursor.peek(1).kind === ">") {
    cursor.index += 2;
    return operation(cursor, first, "[]", []);
  }
  const called = FUNCTIONS.get(kind);
  if (called) return builtIn(cursor, called);
  if (kind === "{" || kind === "[") return extension(cursor);
  if (kind === "!" || kind === "#" || BINDERS_WITH_BODY.includes(kind)) return binder(cursor);
  if (kind === "rec" || kind === "struct") return record(cursor, kind);
  if (kind === "IF") return conditional(cursor, cursor.next());
  if (kind === "LET") return letFormula(cursor);
  return cursor.expected("a predicate or an expression", hintAfter(cursor));
}

function builtIn(cursor: Cursor, operator: Operator): Formula {
  const first = cursor.next();
  const opener = cursor.peek();
  if (!cursor.accept("(")) {
    cursor.expected(
      `( after ${first.text}`,
      `${first.text} is a word of B, written ${first.text}(...).`,
    );
  }
  const arity = arityOf(operator);
  const operands = [climb(cursor, 0, arity === 1 ? BRACKETED : BRACKETED_LIST)];
  if ((operator === "prj1" || operator === "prj2") && cursor.accept(")")) {
    cursor.probOnly.push([cursor.since(first), `write ${operator}(S, T)(pair)`]);
    return operation(cursor, first, `@${operator}`, operands);
  }
  while (operands.length < arity) {
    cursor.expect(",", `and the ${arity === 2 ? "second" : "next"} argument of ${first.text}`);
    operands.push(parseArgument(cursor));
  }
  return operation(cursor, first, operator, cursor.closing(opener, ")", operands));
}

function extension(cursor: Cursor): Formula {
  const first = cursor.next();
  const closer = first.kind === "{" ? "}" : "]";
  const items = cursor.at(closer) ? [] : cursor.list(() => parseArgument(cursor));
  if (closer === "]" && cursor.accept(":=")) return substitution(cursor, first, items);
  if (closer === "]" || !cursor.at("|", ".")) {
    const operator = closer === "}" ? "{}" : "[]";
    return operation(cursor, first, operator, cursor.closing(first, closer, items));
  }
  const namesIn = (item: Formula): Name[] => {
    if (item.kind === "name") return [item];
    if (isOperation(item, ",") && item.operands[1].kind === "name")
      return item.operands.flatMap(namesIn);
    return cursor.fail(
      "syntax",
      `only names may stand before this ${cursor.peek().text}, as in {x, y | x : S & ...}`,
    );
  };
  const variables = items.flatMap(namesIn);
  const hasValue = cursor.next().kind === ".";
  const predicate = parseFormula(cursor);
  if (hasValue) {
    cursor.expect("|", "before the expression, as in {x·x : S | E}");
    const value = cursor.closing(first, "}", climb(cursor, 0, BRACKETED));
    cursor.probOnly.push([cursor.since(first), "write UNION(x).(P | {E})"]);
    return imageOfEach(variables, predicate, value, cursor.finish("binder", first));
  }
  if (items[0]?.bracketed)
    cursor.probOnly.push([items[0].span, "leave out the brackets around the names"]);
  cursor.closing(first, "}", undefined);
  return bound(cursor, first, { binder: "{|}", variables, predicate });
}

/** The rest of `[x := E] P`. */
function substitution(cursor: Cursor, first: Token, targets: readonly Formula[]): Formula {
  const values = cursor.closing(
    first,
    "]",
    cursor.list(() => parseItem(cursor)),
  );
  cursor.probOnly.push([cursor.since(first), "write the predicate with the new value in it"]);
  const predicate = climb(cursor, COMPARISON, LISTED);
  return substituted(targets, values, predicate, cursor.finish("substituted", first));
}

function binder(cursor: Cursor): Formula {
  const first = cursor.next();
  const variable = () => cursor.name("a variable's name");
  const isBare = !cursor.at("(");
  const variables = isBare ? cursor.list(variable) : cursor.optionalList(variable);
  if (isBare && variables.length > 1) {
    cursor.probOnly.push([cursor.since(first), "put brackets around several bound variables"]);
  }
  const form = `as in ${first.text}x.(x : S ${first.kind === "!" ? "=> P" : first.kind === "#" ? "& P" : "| E"})`;
  cursor.expect(".", `after the bound variables, ${form}`);
  const opener = cursor.expect("(", `after the dot, ${form}`);
  const predicate = parseFormula(cursor);
  let body: Formula | undefined;
  if (BINDERS_WITH_BODY.includes(first.kind)) {
    cursor.expect("|", `before the expression, ${form}`);
    body = climb(cursor, 0, BRACKETED);
  }
  cursor.closing(opener, ")", undefined);
  const kind = first.kind as Binder["binder"];
  return bound(cursor, first, { binder: kind, variables, predicate, body });
}

function record(cursor: Cursor, kind: "rec" | "struct"): Formula {
  const first = cursor.next();
  if (!cursor.at("(")) cursor.expected(`( after ${kind}`);
  const fields = cursor.optionalList(() => {
    // ProB allows brackets around a whole field.
    const opener = cursor.peek();
    const isBracketed = opener.kind === "(" && cursor.peek(2).kind === ":" && cursor.accept("(");
    const isLabelled = kind === "struct" || cursor.peek(1).kind === ":";
    const name = isLabelled ? cursor.name("a field's name").name : undefined;
    if (isLabelled) cursor.expect(":", "after the field's name");
    const value = parseArgument(cursor);
    if (isBracketed) cursor.closing(opener, ")", undefined);
    cursor.finish("recordField", opener);
    return { name, value };
  });
  return { kind, fields, span: cursor.finish("record", first) };
}

function conditional(cursor: Cursor, opener: Token): Formula {
  cursor.enter();
  const first = cursor.peek(-1);
  const operands = [parseFormula(cursor)];
  cursor.expect("THEN");
  operands.push(parseFormula(cursor));
  if (cursor.accept("ELSIF")) {
    operands.push(conditional(cursor, opener));
  } else {
    cursor.expect("ELSE", "in an IF that gives a value");
    operands.push(parseFormula(cursor));
    cursor.end(opener);
  }
  cursor.leave();
  return operation(cursor, first, "IF", operands);
}

function letFormula(cursor: Cursor): Formula {
  const first = cursor.next();
  const variables = cursor.list(() => cursor.name());
  cursor.expect("BE");
  const predicate = parseFormula(cursor);
  cursor.expect("IN");
  const body = parseFormula(cursor);
  cursor.end(first);
  return bound(cursor, first, { binder: "LET", variables, predicate, body });
}
