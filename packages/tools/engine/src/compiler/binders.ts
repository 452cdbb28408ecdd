// Quantifiers, comprehensions and their like. Each is a function of what it reads, behind a cache.

import type { Binder } from "@b-machines/language";
import { conjuncts, type Term } from "../evaluator/term.ts";
import {
  extended,
  mayFail,
  UNCOMPILED,
  type Coded,
  type Compilation,
  type Scope,
} from "./compilation.ts";
import { value, whenDefined } from "./fallback.ts";
import { integer, safe } from "./integers.ts";
import { loopsFor } from "./loops.ts";
import { memoised } from "./memo.ts";
import { gathering, loopOver, operated, partsOf, shared, tupleOf } from "./structures.ts";

export function binder(compilation: Compilation, term: Term, node: Binder, outer: Scope): string {
  const { script, codecs } = compilation;
  const {
    bound = [],
    parts: [predicate, body = predicate],
  } = term;
  const [premise, conclusion] = node.binder === "!" ? (predicate?.parts ?? []) : [predicate];
  if (!premise || !body) throw UNCOMPILED;

  return memoised(compilation, term, outer, (around) => {
    const { open, close, scope } = loopsFor(compilation, bound, conjuncts(premise), around);
    const fold = (start: string, step: string, end = "result") =>
      `let result = ${start};\n${open}${step}${close}\nreturn ${end};`;
    const of = (part: Term) => value(compilation, part, scope);
    const tuple = () =>
      tupleOf(
        compilation,
        bound.flatMap(({ slot }) => scope.get(slot) ?? []),
      );
    const gathered = (step: (add: (item: Coded) => string) => string) => {
      const { start, add, items, count } = gathering(compilation);
      const set = `${script.use(compilation.codecOf(term))}.of(${items}, ${count})`;
      return `${start}${open}${step(add)}${close}\nreturn ${set};`;
    };
    // The evaluator may try the values in another order, and meet a fault before it finds this one.
    const settle = (answer: string) =>
      mayFail(term) ? `result = ${answer};` : `return ${answer};`;

    switch (node.binder) {
      case "#":
        return fold("0", settle("1"));
      case "!":
        return fold("1", `if (!${of(conclusion ?? premise).js}) ${settle("0")}`);
      case "{|}":
        return gathered((add) => add(tuple()));
      case "%":
        return gathered((add) => add(tupleOf(compilation, [tuple(), of(body)])));
      case "UNION": {
        const loop = loopOver(compilation, of(body));
        return gathered((add) => `${loop.open}${add(loop.item)}}`);
      }
      case "SIGMA":
      case "PI": {
        const [start, operator] = node.binder === "PI" ? ["1", "*"] : ["0", "+"];
        const next = script.call(
          safe,
          `result ${operator} ${integer(compilation, body, scope).js}`,
        );
        return fold(start, `result = ${next};`, `${script.use(codecs.integer)}.of(result)`);
      }
      case "INTER": {
        // A set that cannot be listed is no obstacle to the evaluator.
        const set = compilation.formula(body, scope);
        const { codec } = set;
        const both = operated(compilation, "/\\", codec, [{ js: "result", codec }, set]).js;
        const step = `result = result === null ? ${set.js} : ${both};`;
        return fold("null", step, `result ?? ${compilation.bailOut}`);
      }
      case "LET": {
        const step = `result = result === null ? ${of(body).js} : ${compilation.bailOut};`;
        return fold("null", step, `result ?? ${compilation.bailOut}`);
      }
    }
  });
}

/** Code in which a comprehension's or a lambda's names stand for the parts of one value. */
function instantiated(
  compilation: Compilation,
  term: Term,
  kind: Binder["binder"],
  tuple: Coded,
  outer: Scope,
  write: (predicate: string, scope: Scope) => string,
): string | undefined {
  const {
    node,
    bound = [],
    parts: [predicate],
  } = term;
  if (node.kind !== "binder" || node.binder !== kind || !predicate) return undefined;
  return shared(compilation, tuple, (known) => {
    const parts = partsOf(compilation, known, bound.length);
    const scope = extended(
      outer,
      parts.map((part, index) => [bound[index]?.slot ?? 0, part]),
    );
    return whenDefined(
      compilation,
      term,
      outer,
      write(compilation.formula(predicate, scope).js, scope),
    );
  });
}

/** `item : {x | P}` without listing the set. Nothing for any other set. */
export function satisfies(
  compilation: Compilation,
  set: Term,
  item: Coded,
  scope: Scope,
): string | undefined {
  return instantiated(compilation, set, "{|}", item, scope, (predicate) => predicate);
}

/** `%x.(P | E)(argument)` without listing the function. Nothing for any other function. */
export function applyLambda(
  compilation: Compilation,
  f: Term,
  argument: Coded,
  outer: Scope,
): Coded | undefined {
  const [, body] = f.parts;
  if (!body) return undefined;
  const js = instantiated(
    compilation,
    f,
    "%",
    argument,
    outer,
    (predicate, scope) =>
      `(${predicate} ? ${value(compilation, body, scope).js} : ${compilation.bailOut})`,
  );
  return js === undefined ? undefined : { js, codec: compilation.codecOf(body) };
}
