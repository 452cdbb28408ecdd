// Reads the functions at the top of a file: `FUNCTION f(x, y) = body FOR domain VARIANT variant`.

import {
  Abandoned,
  INTEGER,
  PREDICATE,
  relation,
  tuple,
  unknown,
  type Cursor,
  type Formula,
  type Name,
} from "@b-machines/language";
import { declared, TRUE } from "@b-machines/system";
import { nodesIn, variablesIn } from "../formulas.ts";
import { callIn, type Definition } from "../functions.ts";
import { MAX_FUNCTIONS, MAX_PARAMETERS } from "../limits.ts";
import { ExpressionParser } from "./expressions.ts";
import type { Typing } from "./typing.ts";

/** What other tools write for FOR and VARIANT. */
const FOREIGN = /^(requires|where|when|pre|decreases|measure)$/i;

export function parseDefinitions(cursor: Cursor, typing: Typing): Definition[] {
  const expressions = new ExpressionParser(cursor, typing);
  const definitions: Definition[] = [];
  while (cursor.at("FUNCTION")) {
    const keyword = cursor.next();
    if (definitions.length === MAX_FUNCTIONS)
      cursor.fail("too-large", `a file may have at most ${MAX_FUNCTIONS} functions`);
    const definition = parseDefinition(cursor, typing, expressions);
    refuseStrangers(definition);
    definitions.push(definition);
    if (FOREIGN.test(cursor.peek().text) && ![":=", "index"].includes(cursor.peek(1).kind))
      cursor.expected("FOR or VARIANT", "FOR gives a function's domain, and VARIANT its variant.");
    cursor.accept(";");
    cursor.finish("definition", keyword);
  }
  return definitions;
}

function parseDefinition(cursor: Cursor, typing: Typing, reader: ExpressionParser): Definition {
  const { name, span } = cursor.name();
  return typing.binding(parseParameters(cursor, name), (parameters) => {
    const result = unknown();
    const type = relation(tuple(parameters.map(() => INTEGER)), result);
    const definition = typing.define({
      ...declared(name, type, "constant"),
      span,
      parameters,
      body: TRUE,
      domain: TRUE,
      variant: [],
      outcomes: new Map(),
    });
    if (!cursor.accept("=") && !cursor.accept(":="))
      cursor.expected(`= and the body of ${name}`, "FOR and VARIANT come after the body.");
    definition.body = reader.alternative(result);
    if (cursor.accept("FOR")) definition.domain = reader.expression(PREDICATE);
    if (cursor.accept("VARIANT"))
      definition.variant = cursor.list(() => reader.expression(INTEGER));
    if (cursor.at("FOR")) cursor.fail("syntax", "a function has one FOR, before its VARIANT");
    return definition;
  });
}

function parseParameters(cursor: Cursor, name: string): Name[] {
  const opener = cursor.expect("(", `and the parameters of ${name}`);
  const parameter = () =>
    cursor.at("name")
      ? cursor.name()
      : cursor.expected("a parameter's name", "A function has one body, with IF for its cases.");
  const parameters = cursor.closing(opener, ")", cursor.list(parameter));
  const extra = parameters[MAX_PARAMETERS];
  if (extra)
    throw new Abandoned(
      "too-large",
      extra.span,
      `a function may have at most ${MAX_PARAMETERS} parameters`,
    );
  const repeated = parameters.find((each, at) =>
    parameters.slice(0, at).some((earlier) => earlier.name === each.name),
  );
  if (repeated)
    throw new Abandoned("function", repeated.span, `${name} has two parameters ${repeated.name}`);
  return parameters;
}

/** A function must mean the same in every state, and what shows that it ends must not rest on it. */
function refuseStrangers(definition: Definition): void {
  const { name, body, domain, variant } = definition;
  const refuse = (part: Formula | undefined, message: string) => {
    if (part) throw new Abandoned("function", part.span, message);
  };
  const [variable] = variablesIn(body, domain, ...variant);
  refuse(
    variable,
    `${variable?.name ?? ""} is not a parameter of ${name}, so it cannot be used here`,
  );
  refuse(nodesIn(domain).find(callIn), `the domain of ${name} may not call a function`);
  refuse(
    variant.flatMap(nodesIn).find((node) => callIn(node)?.definition === definition),
    `the variant of ${name} may not call ${name}`,
  );
}
