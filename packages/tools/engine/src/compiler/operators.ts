// How each operator of the language's table is compiled.

import { EXTERNAL_NAMES, type Operator } from "@b-machines/language";
import { LIMITS } from "../evaluator/limits.ts";
import type { Term } from "../evaluator/term.ts";
import { ARROW_NAMES } from "../evaluator/values/relation-spaces.ts";
import { identity } from "../evaluator/values/relations.ts";
import { carrierOf } from "../evaluator/values/spaces.ts";
import { applyLambda } from "./binders.ts";
import type { Codec } from "./codes/codec.ts";
import { PairCodec } from "./codes/pairs.ts";
import { apply, applyBits } from "./codes/relation-operators.ts";
import { sequenceOf } from "./codes/sequence-operators.ts";
import { SetCodec } from "./codes/sets.ts";
import { UNCOMPILED, type Coded, type Compilation, type Scope } from "./compilation.ts";
import { value } from "./fallback.ts";
import { integer } from "./integers.ts";
import { isMember, isSubset } from "./membership.ts";
import {
  laidOut,
  operated,
  partsOf,
  setCodecOf,
  setOf,
  shared,
  sizeOf,
  tupleOf,
} from "./structures.ts";
import { lookedUp } from "./tables.ts";

/** One use of an operator, with the codec of its result. */
interface Use {
  readonly compilation: Compilation;
  readonly term: Term;
  readonly operator: Operator;
  readonly codec: Codec;
  readonly scope: Scope;
}

interface Rule {
  /** It may throw `UNCOMPILED`. */
  readonly code: (use: Use) => string | Coded;
  /** The evaluator lists the resulting set only if it has to. */
  readonly mayBeUnlisted?: boolean;
}

function uncompiled(): never {
  throw UNCOMPILED;
}

const part = ({ term }: Use, index: number): Term => term.parts[index] ?? uncompiled();
const operand = (use: Use, index: number): Coded =>
  use.compilation.formula(part(use, index), use.scope);
const operands = (use: Use) => use.term.parts.map((_, index) => operand(use, index));
const values = ({ compilation, term, scope }: Use, from = 0) =>
  term.parts.slice(from).map((each) => value(compilation, each, scope));

/** By its function in `codes/operators.ts` if it has one, and else by the evaluator's, behind a cache. */
const ON_CODES: Rule = {
  code: (use) => operated(use.compilation, use.operator, use.codec, operands(use)).js,
};
const ON_CODES_IF_LISTED: Rule = { ...ON_CODES, mayBeUnlisted: true };
/** The evaluator works it out: once if it is constant, and else for each set of values that it reads. */
const EVALUATED: Rule = { code: uncompiled, mayBeUnlisted: true };

const written = (js: (...operands: string[]) => string): Rule => ({
  code: (use) => `(${js(...operands(use).map((each) => each.js))})`,
});
const joined = (sign: string): Rule => ({
  code: (use) =>
    `(${operands(use)
      .map(({ js }) => js)
      .join(sign)})`,
});

const comparison = (sign: string): Rule => ({
  code({ compilation, term, scope }) {
    const side = (each: Term) =>
      compilation.codecOf(each) === compilation.codecs.integer
        ? integer(compilation, each, scope).js
        : compilation.formula(each, scope).js;
    return `(${term.parts.map(side).join(` ${sign} `)})`;
  },
});

const against = (test: typeof isMember, sign = ""): Rule => ({
  code: (use) => `(${sign}${test(use.compilation, operand(use, 0), part(use, 1), use.scope)})`,
});

const PAIR: Rule = { code: (use) => tupleOf(use.compilation, values(use)).js };

function application(use: Use): string | Coded {
  const { compilation, scope } = use;
  const argument = tupleOf(compilation, values(use, 1));
  const callee = part(use, 0);
  const direct =
    applyLambda(compilation, callee, argument, scope) ?? lookedUp(compilation, callee, argument);
  if (direct) return direct;
  const [firsts, seconds] = callee.parts;
  if (firsts && seconds && (callee.operator === "prj1" || callee.operator === "prj2"))
    return shared(compilation, argument, (pair) => {
      const parts = partsOf(compilation, pair, 2);
      const tests = parts.map((each, side) =>
        isMember(compilation, each, side === 0 ? firsts : seconds, scope),
      );
      const taken = parts[callee.operator === "prj1" ? 0 : 1]?.js;
      return `(${tests.join(" && ")} ? ${taken} : ${compilation.bailOut})`;
    });
  const f = operand(use, 0);
  const { element, bitFields } = setCodecOf(f);
  return bitFields === "all" && element instanceof PairCodec
    ? compilation.script.call(applyBits, `${element.shift}`, f.js, argument.js)
    : compilation.script.call(apply, compilation.script.use(f.codec), f.js, argument.js);
}

function sequenceLiteral(use: Use): string {
  const { script } = use.compilation;
  const items = values(use);
  return laidOut(use.compilation, items, (array) =>
    script.call(sequenceOf, script.use(use.codec), array, "0", `${items.length}`),
  );
}

const projection = (side: 0 | 1): Rule => ({
  code: (use) => partsOf(use.compilation, operand(use, 0), 2)[side]?.js ?? uncompiled(),
});

const properSubset = (sign: string): Rule => ({
  code({ compilation, term, scope, codec }) {
    const [inner, outer] = term.parts.map((each) => compilation.formula(each, scope));
    if (!inner || !outer) return uncompiled();
    return shared(compilation, inner, (a) =>
      shared(compilation, outer, (b) => {
        const isIncluded = operated(compilation, "<:", codec, [a, b]).js;
        return `(${sign}(${a.js} !== ${b.js} && ${isIncluded}))`;
      }),
    );
  },
});

/** The reflexive closure has a pair for each value of the type, so only a small type's can be listed. */
function closure(use: Use): string {
  const { compilation, codec, term } = use;
  const type = term.typeOf();
  if (type.kind !== "set" || type.element.kind !== "pair") return uncompiled();
  const same = identity(carrierOf(compilation.fuel, type.element.first));
  const parts = [
    operated(compilation, "closure1", codec, operands(use)),
    compilation.literal(same, codec) ?? uncompiled(),
  ];
  return operated(compilation, "\\/", codec, parts).js;
}

/** The image under a reflexive closure can be listed whatever the type. */
function image(use: Use): string | Coded {
  const { compilation, codec, scope } = use;
  const { operator, parts } = part(use, 0);
  if (operator !== "closure" || !parts[0]) return ON_CODES.code(use);
  const relation = compilation.formula(parts[0], scope);
  const paths = operated(compilation, "closure1", relation.codec, [relation]);
  return shared(compilation, operand(use, 1), (set) => {
    const reached = operated(compilation, "image", codec, [paths, set]);
    return operated(compilation, "\\/", codec, [set, reached]).js;
  });
}

const each = <Name extends Operator>(names: readonly Name[], rule: Rule) =>
  Object.fromEntries(names.map((name) => [name, rule])) as Record<Name, Rule>;

export const RULES: Record<Operator, Rule> = {
  "&": joined(" && "),
  or: joined(" || "),
  not: written((p) => `!${p}`),
  "=>": written((p, q) => `!${p} || ${q}`),
  "<=>": written((p, q) => `!${p} === !${q}`),
  bool: written((p) => `${p} ? 1 : 0`),
  IF: { ...written((p, a, b) => `${p} ? ${a} : ${b}`), mayBeUnlisted: true },
  "=": comparison("==="),
  "/=": comparison("!=="),
  "<": comparison("<"),
  "<=": comparison("<="),
  ">": comparison(">"),
  ">=": comparison(">="),
  ":": against(isMember),
  "/:": against(isMember, "!"),
  "<:": against(isSubset),
  "/<:": against(isSubset, "!"),
  "|->": PAIR,
  ",": PAIR,
  "{}": { code: (use) => setOf(use.compilation, setCodecOf(use), values(use)).js },
  "[]": { code: sequenceLiteral },
  card: {
    code: (use) => ({
      js: sizeOf(use.compilation, operand(use, 0)),
      codec: use.codec,
      bound: LIMITS.listed,
    }),
  },
  apply: { code: application },
  "@prj1": projection(0),
  "@prj2": projection(1),
  "<<:": properSubset(""),
  "/<<:": properSubset("!"),
  image: { code: image },
  closure: { code: closure, mayBeUnlisted: true },
  conc: { code: (use) => (use.codec instanceof SetCodec ? ON_CODES.code(use) : uncompiled()) },
  ...each(EXTERNAL_NAMES, { code: uncompiled }),
  // On integers these never come here, since `formula` first tries arithmetic.
  ...each(["neg", "+", "-", "*", "/", "mod", "**"], ON_CODES_IF_LISTED),
  ...each(["\\/", "/\\", "\\", "<+", "id", "dom"], ON_CODES_IF_LISTED),
  ...each(["..", "min", "max", "union", "inter"], ON_CODES),
  ...each(["ran", "~", "<|", "<<|", "|>", "|>>", ";", "∘", "><", "||"], ON_CODES),
  ...each(["closure1", "fnc", "rel", "size", "first", "last", "front", "tail", "rev"], ON_CODES),
  ...each(["^", "->", "<-", "/|\\", "\\|/"], ON_CODES),
  ...each(["btrue", "bfalse", "TRUE", "FALSE", "BOOL", "STRING", "MAXINT", "MININT"], EVALUATED),
  ...each(["INTEGER", "INT", "NATURAL", "NATURAL1", "NAT", "NAT1", "succ", "pred"], EVALUATED),
  // These are there to be tested for membership, which `membership.ts` does by their form.
  ...each(
    [...ARROW_NAMES, "POW", "POW1", "FIN", "FIN1", "seq", "seq1", "iseq", "iseq1"],
    EVALUATED,
  ),
  ...each(["vprintf", "ASSERT_EXPR", "@drawable"], EVALUATED),
  ...each(["perm", "prj1", "prj2", "iterate"], EVALUATED),
};
