// The small faults that can be planted at one node of a machine's tree: the slips that people make.

import {
  isOperation,
  printType,
  rootOf,
  textOf,
  type CheckedMachine,
  type Name,
  type Node,
  type Operator,
  type Span,
  type SyntaxNode,
} from "@b-machines/language";

/** Other text for a stretch of a file. */
export interface Slip {
  readonly span: Span;
  readonly text: string;
}

/** An operator that does not fit its operands is refused later, by the type checker. */
const CONFUSED: Partial<Record<Operator, readonly string[]>> = {
  "<": ["<=", ">"],
  "<=": ["<", ">="],
  ">": [">=", "<"],
  ">=": [">", "<="],
  "=": ["/=", ">=", "<="],
  "/=": ["="],
  ":": ["/:"],
  "/:": [":"],
  "<:": ["/<:", "<<:"],
  "/<:": ["<:"],
  "<<:": ["<:"],
  "&": ["or"],
  or: ["&"],
  "=>": ["&"],
  "<=>": ["=>"],
  not: [""],
  "+": ["-"],
  "-": ["+", "\\/"],
  "*": ["+"],
  "/": ["*", "mod"],
  mod: ["/"],
  "\\/": ["/\\", "-"],
  "/\\": ["\\/"],
  "<+": ["\\/"],
  "<|": ["<<|"],
  "<<|": ["<|"],
  "|>": ["|>>"],
  "|>>": ["|>"],
  "/|\\": ["\\|/"],
  "\\|/": ["/|\\"],
  dom: ["ran"],
  ran: ["dom"],
  min: ["max"],
  max: ["min"],
  first: ["last"],
  last: ["first"],
  front: ["tail"],
  tail: ["front"],
  TRUE: ["FALSE"],
  FALSE: ["TRUE"],
  NAT: ["NAT1"],
  NAT1: ["NAT"],
  NATURAL: ["NATURAL1"],
  NATURAL1: ["NATURAL"],
};

export interface Site {
  readonly node: Node;
  /** The same node as it is written. */
  readonly written: SyntaxNode;
  readonly machine: CheckedMachine;
  /** A variable must be given some value there. */
  readonly isInitialising: boolean;
}

export function slipsAt({ node, written, machine, isInitialising }: Site): Slip[] {
  const { span } = node;
  const instead = (texts: readonly string[]) => texts.map((text) => ({ span, text }));
  if (node.kind === "integer") {
    const value = BigInt(node.text);
    return instead([value + 1n, ...(value > 0n ? [value - 1n] : [])].map(String));
  }
  if (node.kind === "name") return instead(namesakesOf(node, machine));
  if (node.kind === "operation") {
    const tokens = written.children.filter(({ kind }) => kind === node.operator);
    const swaps = tokens.flatMap(({ start, end }) =>
      (CONFUSED[node.operator] ?? []).map((text) => ({ span: { ...span, start, end }, text })),
    );
    const conjuncts = isOperation(node, "&")
      ? written.children.filter((each) => "children" in each)
      : [];
    const dropped = conjuncts.map(({ start, end }) => ({
      span: { ...span, start, end },
      text: "btrue",
    }));
    return [...swaps, ...dropped];
  }
  const targets =
    "targets" in node ? node.targets : node.kind === "call" ? node.outputs : undefined;
  // Without these, a name would have no value, which any call would show.
  const isNeeded = targets
    ?.map(rootOf)
    .some((each) => each.kind === "name" && each.declaration?.kind !== "variable");
  return targets && !isNeeded && !isInitialising ? instead(["skip"]) : [];
}

/** The next element of its set, or the next variable or constant of its type. */
function namesakesOf(
  { name, declaration, before, span }: Name,
  { scope }: CheckedMachine,
): string[] {
  const isConfusable = ["set element", "variable", "constant"].includes(declaration?.kind ?? "");
  if (!declaration || !isConfusable || before || textOf(span) !== name) return [];
  const type = printType(declaration.type);
  const alike = [...scope.names]
    .filter(([, each]) => each.kind === declaration.kind && printType(each.type) === type)
    .map(([other]) => other);
  const next = alike[(alike.indexOf(name) + 1) % alike.length];
  return next === undefined || next === name ? [] : [next];
}
