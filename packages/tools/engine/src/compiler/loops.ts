// Plans a conjunction as nested loops and tests, inside which the unknowns are one of its solutions.

import type { Fuel } from "../evaluator/fuel.ts";
import { LIMITS } from "../evaluator/limits.ts";
import type { Problem } from "../evaluator/solver/problem.ts";
import type { Term, Unbound } from "../evaluator/term.ts";
import { bailOut } from "./codes/codec.ts";
import { PLAIN } from "./codes/scalars.ts";
import {
  attempt,
  extended,
  mayFail,
  UNCOMPILED,
  type Coded,
  type Compilation,
  type Scope,
} from "./compilation.ts";
import { bestDraw, isKnown, isPairPattern, type Draw } from "./draws.ts";
import { solved } from "./fallback.ts";
import { codeOfNumber, rangeOf, type Numeric } from "./integers.ts";
import { named } from "./site.ts";
import { gathering, loopOver, partsOf, tupleOf } from "./structures.ts";

export interface Loops {
  readonly open: string;
  readonly close: string;
  readonly scope: Scope;
}

class Nest implements Loops {
  open = "";
  close = "";
  readonly scope: Map<number, Coded>;
  /** Whether solutions come in order of the first unknown, then the second, and so on. */
  isInOrder = true;
  readonly #compilation: Compilation;

  constructor(compilation: Compilation, scope: Scope) {
    this.#compilation = compilation;
    this.scope = new Map(scope);
  }

  test(term: Term): void {
    const { js } = this.#compilation.formula(term, this.scope);
    this.#enter(`if (${js})`);
    this.#narrow(term);
  }

  /** Past `x : 1..9`, x is known to be small. */
  #narrow({ operator, parts: [name, set] }: Term): void {
    const [slot, range] = [name?.slot, operator === ":" && set && rangeOf(this.#compilation, set)];
    const known = slot === undefined ? undefined : this.scope.get(slot);
    const bound = range ? Math.max(-range[0], range[1], 0) : Infinity;
    if (slot !== undefined && known && bound <= Math.min(known.bound ?? PLAIN, PLAIN))
      this.scope.set(slot, { ...known, bound });
  }

  draw(draw: Draw, open: readonly Unbound[]): void {
    const value = this.#valueOf(draw);
    if (draw.pattern) this.#match(draw.pattern, value, open);
    else for (const slot of draw.slots) this.scope.set(slot, value);
    if (draw.kind !== "one")
      this.isInOrder &&= draw.slots.every((slot, index) => slot === open[index]?.slot);
  }

  #valueOf(draw: Draw): Coded {
    const compilation = this.#compilation;
    if (draw.kind === "one") return this.#named(draw.values);
    if (draw.kind === "range") return this.#range(draw.lows, draw.highs);
    const { open, item } = loopOver(compilation, draw.values);
    this.open += open;
    this.close += "}";
    return this.#named(item);
  }

  #range(lows: readonly Numeric[], highs: readonly Numeric[]): Coded {
    const { script, fuel } = this.#compilation;
    const [low, high, index] = [script.newName(), script.newName(), script.newName()];
    const all = (ends: readonly Numeric[]) => ends.map(({ js }) => js).join(", ");
    const nearest = (ends: readonly Numeric[]) => Math.min(...ends.map(({ bound }) => bound));
    this.open += `const ${low} = Math.max(${all(lows)}), ${high} = Math.min(${all(highs)});
      ${script.call(spendOnRange, script.use(fuel), `${high} - ${low}`)};\n`;
    this.#enter(`for (let ${index} = ${low}; ${index} <= ${high}; ${index}++)`);
    const bound = Math.max(nearest(lows), nearest(highs));
    return this.#named(codeOfNumber(this.#compilation, { js: index, bound }));
  }

  #match(pattern: Term, value: Coded, open: readonly Unbound[]): void {
    const { slot, parts } = pattern;
    const unbound = open.filter((each) => !this.scope.has(each.slot));
    if (isKnown(pattern, unbound))
      this.#enter(`if (${value.js} === ${this.#compilation.formula(pattern, this.scope).js})`);
    else if (slot !== undefined) this.scope.set(slot, this.#named(value));
    else if (isPairPattern(pattern))
      for (const [index, part] of partsOf(this.#compilation, value, 2).entries())
        this.#match(parts[index] ?? pattern, part, open);
  }

  #named({ js, codec, bound }: Coded): Coded {
    const { script } = this.#compilation;
    const [name, binding] = [script.newName(), script.newBinding()];
    this.open += `const ${name} = ${js};\n${binding.mark}`;
    return { js: name, codec, bound, binding };
  }

  #enter(header: string): void {
    this.open += `${header} {\n`;
    this.close += "}";
  }
}

function spendOnRange(fuel: Fuel, span: number): void {
  if (span >= LIMITS.listed) bailOut();
  if (span > 0) fuel.spend(span);
}

/** Throws `UNCOMPILED` if some unknown has no good source of values. */
export function loopsFor(
  compilation: Compilation,
  unknowns: readonly Unbound[],
  conjuncts: readonly Term[],
  scope: Scope,
): Nest {
  const nest = new Nest(compilation, scope);
  for (const { slot } of unknowns) nest.scope.delete(slot);
  let [open, pending] = [unknowns, conjuncts];
  while (open.length > 0) {
    const usable = pending.slice(0, pending.findIndex(mayFail) + 1 || undefined);
    const ready = usable.filter(
      (each, place) => isKnown(each, open) && (place === 0 || !mayFail(each)),
    );
    for (const conjunct of ready) nest.test(conjunct);
    pending = pending.filter((each) => !ready.includes(each));
    if (ready.length > 0) continue;
    const draw = bestDraw({ compilation, scope: nest.scope, open, usable, pending });
    if (!draw) throw UNCOMPILED;
    nest.draw(draw, open);
    open = open.filter(({ slot }) => !draw.slots.includes(slot));
    pending = pending.filter((each) => each !== draw.settles);
  }
  for (const conjunct of pending) nest.test(conjunct);
  return nest;
}

/** For parameters and choices, whose solutions must come in the order in which the evaluator gives them. */
export function orderedLoopsFor(compilation: Compilation, problem: Problem, scope: Scope): Loops {
  const { unknowns, conjuncts } = problem;
  const nest = attempt(() => loopsFor(compilation, unknowns, conjuncts, scope));
  if (nest?.isInOrder) return nest;
  const { open, item } = nest
    ? loopOverSorted(compilation, nest, unknowns)
    : loopOver(compilation, solved(compilation, problem, scope));
  const parts = partsOf(compilation, item, unknowns.length);
  const { statements, writes } = named(
    compilation,
    unknowns.map(({ slot }, index) => [slot, parts[index] ?? item]),
  );
  return { open: open + statements, close: "}", scope: extended(scope, writes) };
}

/** Collects the solutions as tuples, and then goes through them in order. */
function loopOverSorted(compilation: Compilation, nest: Nest, unknowns: readonly Unbound[]) {
  const { script, codecs } = compilation;
  const tuple = tupleOf(
    compilation,
    unknowns.flatMap(({ slot }) => nest.scope.get(slot) ?? []),
  );
  const { start, add, items, count } = gathering(compilation);
  const [size, index, js] = [script.newName(), script.newName(), script.newName()];
  return {
    open: `${start}{${nest.open}${add(tuple)}${nest.close}}
      const ${size} = ${script.use(codecs.set(tuple.codec))}.sort(${items}, ${count});
      ${compilation.spend(size)};
      for (let ${index} = 0; ${index} < ${size}; ${index}++) {
        const ${js} = ${items}[${index}];\n`,
    item: { js, codec: tuple.codec },
  };
}
