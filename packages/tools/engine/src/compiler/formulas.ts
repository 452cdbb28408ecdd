// Turns a Term into a JavaScript expression on codes.

import { binder } from "./binders.ts";
import { RecordCodec } from "./codes/pairs.ts";
import { attempt, UNCOMPILED, type Coded, type Compilation, type Scope } from "./compilation.ts";
import type { Term } from "../evaluator/term.ts";
import { isPairPattern } from "./draws.ts";
import { edited } from "./edits.ts";
import { evaluated, value } from "./fallback.ts";
import { arithmetic, codeOfNumber, rangeOf } from "./integers.ts";
import { remembered } from "./memo.ts";
import { RULES } from "./operators.ts";
import { fieldsOf, tupleOf } from "./structures.ts";

/**
 * Throws `UNCOMPILED` for a set that may be too large to list, so that the evaluator gets the formula
 * around it. Anything else that has no code goes to the evaluator by itself.
 */
export function formula(compilation: Compilation, term: Term, scope: Scope): Coded {
  const constant = compilation.constantOf(term);
  const codec = compilation.codecOf(term);
  const coded =
    constant === undefined
      ? attempt(() => compiled(compilation, term, scope))
      : compilation.literal(constant, codec);
  if (coded?.codec === codec)
    return constant === undefined && isCostly(compilation, term)
      ? remembered(compilation, term, scope, coded)
      : coded;
  const mayBeUnlisted =
    constant !== undefined ||
    compilation.isUnlistedConstant(term) ||
    term.node.kind === "binder" ||
    term.node.kind === "struct" ||
    (term.operator && RULES[term.operator].mayBeUnlisted);
  if (term.node.type?.kind === "set" && mayBeUnlisted) throw UNCOMPILED;
  return evaluated(compilation, term, scope);
}

/** Whether it takes longer than a few steps of arithmetic. */
function isCostly(compilation: Compilation, term: Term): boolean {
  const { node, parts } = term;
  if (isPairPattern(term)) return compilation.codecOf(term).limit === Infinity;
  const isWalked = (part: Term) => part.node.type?.kind === "set" && !rangeOf(compilation, part);
  return node.kind === "binder" || parts.some(isWalked);
}

function compiled(compilation: Compilation, term: Term, scope: Scope): Coded | undefined {
  const { node, slot, parts } = term;
  const codec = compilation.codecOf(term);
  const values = () => parts.map((part) => value(compilation, part, scope));
  switch (node.kind) {
    case "name":
      return slot === undefined ? undefined : scope.get(slot);
    case "operation": {
      const { operator } = node;
      const number = arithmetic(compilation, term, scope);
      if (number) return codeOfNumber(compilation, number);
      const coded =
        edited(compilation, term, scope) ??
        RULES[operator].code({ compilation, term, operator, codec, scope });
      return typeof coded === "string" ? { js: coded, codec } : coded;
    }
    case "binder":
      return { js: binder(compilation, term, node, scope), codec };
    case "field":
      return values().map((record) => fieldsOf(compilation, record).get(node.field))[0];
    case "rec": {
      const all = values();
      const fields = (codec instanceof RecordCodec ? codec.names : []).flatMap(
        (name) => all[node.fields.findIndex((field) => field.name === name)] ?? [],
      );
      return fields.length === all.length
        ? { js: tupleOf(compilation, fields).js, codec }
        : undefined;
    }
    // A literal comes here only if it has no code, and a struct is a set that is not listed.
    case "integer":
    case "real":
    case "string":
    case "struct":
      return undefined;
  }
}
