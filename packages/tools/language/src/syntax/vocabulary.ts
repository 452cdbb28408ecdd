// B's words and symbols: those of the table of operators, by their spellings, and all the others.

import { OPERATORS, type Operator } from "../operators.ts";
import type { Row } from "../row.ts";

export const words = (text: string) => text.trim().split(/\s+/);

const ROWS = Object.entries(OPERATORS) as [Operator, Row][];

function operatorsOf(form: Row["form"]): ReadonlyMap<string, Operator> {
  const rows = ROWS.filter(([, row]) => row.form === form && row.written === undefined);
  return new Map(rows.map(([operator]) => [operator, operator]));
}

export const INFIX = operatorsOf("infix");
export const POSTFIX = operatorsOf("postfix");
export const NULLARY = operatorsOf("word");
export const FUNCTIONS = operatorsOf("function");

/** Each of these spellings is an operator with its operands the other way round. */
export const CONVERSES = new Map(
  ROWS.flatMap(([operator, { converse }]) => (converse ? [[converse, operator] as const] : [])),
);

// prettier-ignore
export const CLAUSES = [
  "CONSTRAINTS", "SEES", "USES", "INCLUDES", "EXTENDS", "PROMOTES", "SETS", "DEFINITIONS",
  "CONSTANTS", "CONCRETE_CONSTANTS", "ABSTRACT_CONSTANTS", "PROPERTIES", "VARIABLES",
  "ABSTRACT_VARIABLES", "CONCRETE_VARIABLES", "INVARIANT", "ASSERTIONS", "INITIALISATION", "OPERATIONS",
  "REFINES", "IMPORTS", "VALUES", "LOCAL_OPERATIONS",
] as const;

export const COMPONENTS = ["MACHINE", "REFINEMENT", "IMPLEMENTATION"] as const;

export const UNSUPPORTED_CLAUSES = ["FREETYPES"];

// prettier-ignore
export const BLOCKS = [
  "BEGIN", "PRE", "ASSERT", "CHOICE", "IF", "SELECT", "CASE", "ANY", "LET", "VAR", "WHILE",
] as const;

export const KEYWORDS = new Set<string>([
  ...NULLARY.keys(),
  ...FUNCTIONS.keys(),
  ...[...INFIX.keys(), ...POSTFIX.keys()].filter((spelling) => /^[a-z]/i.test(spelling)),
  ...CLAUSES,
  ...UNSUPPORTED_CLAUSES,
  ...BLOCKS,
  ...COMPONENTS,
  ...words(`END THEN ELSE ELSIF WHEN WHERE OF EITHER OR BE IN DO
    VARIANT SIGMA PI UNION INTER skip rec struct`),
]);

/** What ProB reads and we do not, by its symbol. */
export const UNSUPPORTED_SYMBOLS = new Map(
  Object.entries({
    "```": "ProB's template strings are not supported. Join strings with ^",
    "@finite": "ProB's @finite is not supported. Write S : FIN(S)",
    "@partition": "ProB's @partition is not supported",
    "@prj1": "ProB's @prj1 is not supported. Write prj1(pair), or prj1(S, T)",
    "@prj2": "ProB's @prj2 is not supported. Write prj2(pair), or prj2(S, T)",
    "⦂": "ProB's type annotation ⦂ is not supported",
    "⊋": "⊋ is not supported, since ProB reads it as the opposite of its usual meaning. Write ⊃ or ⊅",
  }),
);

/** These may be used as names, so they are refused only where a name is a syntax error. */
export const UNSUPPORTED_WORDS = new Map(
  Object.entries({
    EXPRESSIONS: "ProB's EXPRESSIONS clause is not supported. Write DEFINITIONS",
    PREDICATES: "ProB's PREDICATES clause is not supported. Write DEFINITIONS",
    RULES_MACHINE: "ProB's rules machines are not supported",
    WITNESS: "ProB's WITNESS is not supported",
    ref: "operations that refine others are not supported",
  }),
);

export const PUNCTUATION = words("( ) [ ] { } | . ' ! # % := :: == <-- $0");

/** The other spellings of what is not an operator. */
const ALSO = {
  MACHINE: "MODEL SYSTEM",
  OPERATIONS: "EVENTS",
  INITIALISATION: "INITIALIZATION",
  SIGMA: "∑",
  PI: "∏",
  UNION: "⋃",
  INTER: "⋂",
  "!": "∀",
  "#": "∃",
  "%": "λ 𝜆",
  ".": "· ⋅ •",
  "|": "∣",
  ":=": "≔",
  "::": ":∈",
  "==": "≜",
  "<--": "← ⟵",
};

/** From each other spelling to the usual one. */
export const SYNONYMS = new Map(
  [
    ...Object.entries(ALSO),
    ...ROWS.map(([operator, { also }]) => [operator, also] as const),
  ].flatMap(([usual, others]) =>
    others ? words(others).map((other) => [other, usual] as const) : [],
  ),
);
