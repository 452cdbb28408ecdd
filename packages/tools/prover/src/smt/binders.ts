// The formulas that bind names. Each starts from the set of the bindings that satisfy its predicate.

import {
  conjunctsOf,
  INTEGER,
  isOperation,
  set,
  subformulas,
  tuple,
  type Binder,
  type Declaration,
  type Formula,
  type Name,
  type Operator,
} from "@b-machines/language";
import {
  declarationIn,
  elementOf,
  mentions,
  operation,
  predicate,
  typeOf,
} from "@b-machines/system";
import { Unsupported } from "./limits.ts";
import { functionOf } from "./relations.ts";
import type { Script } from "./script.ts";
import { carrier, flatMapped } from "./sets.ts";
import {
  firstOf,
  listed,
  makeSet,
  secondOf,
  setOf,
  some,
  termOf,
  tupleOf,
  type Symbolic,
  type SymbolicSet,
} from "./symbolic.ts";
import type { Sums } from "./sums.ts";
import { allOf } from "./terms.ts";

/** The values of the names that binders and lemmas have bound. */
export type Bound = ReadonlyMap<Declaration | undefined, Symbolic>;

interface Encoder {
  readonly script: Script;
  readonly sums: Sums;
  readonly encode: (node: Formula, bound: Bound) => Symbolic;
}

export function encodeBinder(encoder: Encoder, node: Binder, outer: Bound): Symbolic {
  const { script } = encoder;
  const { binder, variables } = node;
  const [condition = node.predicate, body = node.body ?? node.predicate] =
    binder === "!" ? subformulas(node.predicate) : [];
  const bound = (values: Symbolic): Bound => {
    const inner = new Map(outer);
    let rest = values;
    for (const [index, variable] of [...variables.entries()].reverse()) {
      inner.set(variable.declaration, index === 0 ? rest : secondOf(rest));
      if (index > 0) rest = firstOf(rest);
    }
    return inner;
  };
  const bindings: SymbolicSet = sourceOf(encoder, variables, condition, outer) ?? {
    ...solutions(encoder, variables, variables, conjunctsOf(condition), outer),
    has: (values) => termOf(encoder.encode(condition, bound(values))),
  };
  const bodyAt = (values: Symbolic) => encoder.encode(body, bound(values));
  const lambda = () => functionOf(script, typeOf(body), { domain: bindings, at: bodyAt });

  switch (binder) {
    case "!":
      return bindings.every((values) => termOf(bodyAt(values)));
    case "#":
      return some(bindings, () => "true");
    case "{|}":
      return bindings;
    case "%":
      return lambda();
    case "UNION":
      return flatMapped(script, bindings, elementOf(typeOf(node)), (values) =>
        setOf(bodyAt(values)),
      );
    case "INTER":
      return makeSet(script, {
        element: elementOf(typeOf(node)),
        has: (x) => bindings.every((values) => setOf(bodyAt(values)).has(x)),
      });
    case "LET": {
      const [only] = bindings.entries() ?? [];
      if (!only) throw new Unsupported("this LET has no value");
      return bodyAt(only.value);
    }
    case "SIGMA":
      return encoder.sums.of("sum", lambda());
    case "PI":
      return encoder.sums.of("product", lambda());
  }
}

/** For `x : S` alone, the bindings are S itself, with all that is known of it. */
function sourceOf(
  encoder: Encoder,
  [variable, ...others]: readonly Name[],
  condition: Formula,
  bound: Bound,
): SymbolicSet | undefined {
  if (!variable || others.length > 0 || !isOperation(condition, ":")) return undefined;
  const [element, source] = condition.operands;
  const isPlain = isAmong(element, [variable]) && !mentionsAny(source, [variable]);
  return isPlain ? setOf(encoder.encode(source, bound)) : undefined;
}

const isAmong = (formula: Formula, names: readonly Name[]) =>
  formula.kind === "name" && names.some((each) => each.declaration === formula.declaration);

const mentionsAny = (formula: Formula, names: readonly Name[]) =>
  mentions(formula, names.map(declarationIn));

/** `x : low..high`, if the conjuncts bound x on both sides. It may have more values than they allow. */
function rangeFrom(conjuncts: readonly Formula[], open: readonly Name[]): Formula | undefined {
  const orderings = conjuncts.flatMap((each) => {
    if (isOperation(each, "<", "<=")) return [each.operands];
    return isOperation(each, ">", ">=") ? [[each.operands[1], each.operands[0]] as const] : [];
  });
  for (const x of open) {
    const [low] = orderings.find(([a, b]) => isAmong(b, [x]) && !mentionsAny(a, open)) ?? [];
    const [, high] = orderings.find(([a, b]) => isAmong(a, [x]) && !mentionsAny(b, open)) ?? [];
    if (low && high) return predicate(":", x, operation("..", set(INTEGER), low, high));
  }
  return undefined;
}

/**
 * The values of `all` that satisfy the conjuncts, where the names in `open` are not yet bound. A name
 * takes its values from an equation or a membership if it has one, which often saves a quantifier.
 */
function solutions(
  encoder: Encoder,
  all: readonly Name[],
  open: readonly Name[],
  conjuncts: readonly Formula[],
  bound: Bound,
): SymbolicSet {
  const { script } = encoder;
  const element = tuple(all.map(typeOf));
  const [next] = open;
  if (!next) {
    const guard = allOf(conjuncts.map((each) => termOf(encoder.encode(each, bound))));
    return listed(script, element, [
      { value: tupleOf(all.map((each) => encoder.encode(each, bound))), guard },
    ]);
  }
  // A name that has an equation waits for the names that it mentions.
  const waits = (name: Name) =>
    conjuncts.some((each) => isOperation(each, "=") && isAmong(each.operands[0], [name]));
  const ready = open.filter((each) => !waits(each));
  const drawBy = (operator: Operator, names = open) =>
    conjuncts.find(
      (each) =>
        isOperation(each, operator) &&
        isAmong(each.operands[0], names) &&
        !mentionsAny(each.operands[1], open),
    );
  const membership = drawBy(":", ready) ?? drawBy(":");
  const isEndless = !membership || subformulas(membership).some(isEndlessRange);
  const used =
    drawBy("=") ??
    (isEndless ? rangeFrom(conjuncts, open) : undefined) ??
    membership ??
    drawBy("<:");
  const [variable = next, source] = used ? subformulas(used) : [];
  const given = script.nested((value: Symbolic) =>
    solutions(
      encoder,
      all,
      open.filter((each) => !isAmong(variable, [each])),
      conjuncts.filter((each) => each !== used),
      new Map(bound).set(variable.kind === "name" ? variable.declaration : undefined, value),
    ),
  );
  if (!used || !source) return flatMapped(script, carrier(script, typeOf(next)), element, given);
  const drawn = encoder.encode(
    isOperation(used, "<:") ? operation("POW", typeOf(source), source) : source,
    bound,
  );
  if (isOperation(used, "=")) return given(drawn);
  const within = all.length === 1 ? setOf(drawn) : undefined;
  return { ...flatMapped(script, setOf(drawn), element, given), within };
}

const isEndlessRange = (formula: Formula) => isOperation(formula, "INTEGER", "NATURAL", "NATURAL1");
