// closure, closure1 and iterate. Each is worked out where the relation has a few known pairs, and is
// otherwise a new symbol of which the lemmas are assumed.

import { INTEGER, pair } from "@b-machines/language";
import { sidesOf } from "@b-machines/system";
import type { Instances } from "./instances.ts";
import { haveOneType, type Named } from "./points.ts";
import { compose, functionOf } from "./relations.ts";
import { renumbered, type Script } from "./script.ts";
import { carrier, union } from "./sets.ts";
import {
  choose,
  descriptionOf,
  firstOf,
  isSet,
  listed,
  makeSet,
  secondOf,
  setOf,
  toTerms,
  type Symbolic,
  type SymbolicSet,
} from "./symbolic.ts";
import { keyOf } from "./tables.ts";
import { and, atMost, or, valueOf, type Term } from "./terms.ts";

/** Warshall's method takes the cube of this. */
const MAX_NODES = 16;
/** Up to this many compositions are written out. */
const MAX_STEPS = 6n;
const MAX_PEERS = 4;
const MAX_COMPANIONS = 8;

export class Closures {
  readonly #script: Script;
  readonly #instances: Instances;
  /** The relations whose closures are symbols. */
  readonly #unlisted = new Map<string, SymbolicSet>();

  constructor(script: Script, instances: Instances) {
    this.#script = script;
    this.#instances = instances;
  }

  transitive(r: SymbolicSet): SymbolicSet {
    const script = this.#script;
    const known = this.#workedOut(r);
    if (known) return known;
    const description = descriptionOf(script, r);
    if (!script.isUnderBinder) this.#unlisted.set(renumbered(description), r);
    const closure = this.#relationDeterminedBy(`closure ${description}`, r, []);
    if (script.isFirst(`closure ${description}`)) this.#instances.assume("a closure", r);
    return closure;
  }

  reflexive(r: SymbolicSet): SymbolicSet {
    return union(this.#script, this.#identity(r), this.transitive(r));
  }

  iterated(r: SymbolicSet, count: Term): SymbolicSet {
    const [script, instances, steps] = [this.#script, this.#instances, valueOf(count)];
    if (steps === 0n) return this.#identity(r);
    if (steps !== undefined && steps > 0 && steps <= MAX_STEPS)
      return Array.from({ length: Number(steps) }, () => r).reduce((sofar, next) =>
        compose(script, sofar, next),
      );
    // A search for a counterexample tries only short paths.
    if (steps === undefined && script.universe.slots !== undefined) {
      script.assume(atMost(count, "3"));
      return ["2", "1", "0"].reduce(
        (longer, each) =>
          setOf(choose(script, atMost(count, each), this.iterated(r, each), longer)),
        this.iterated(r, "3"),
      );
    }
    const description = `iterate ${descriptionOf(script, r)}`;
    if (script.isFirst(`${description} ${count}`)) instances.assume("an iteration", r, count);
    if (!script.isInLemma && script.isFirst(`before ${description} ${count}`))
      instances.assume("the iteration before", r, count);
    return this.#relationDeterminedBy(description, r, [count]);
  }

  /** Called once everything is encoded. Induction along a path is tried on the other closures, and on the sets at hand. */
  relate(companions: readonly Named[]): void {
    const instances = this.#instances;
    const all = [...this.#unlisted.values()].slice(0, MAX_PEERS);
    for (const r of all) {
      for (const q of all)
        if (q !== r && haveOneType(q.element, r.element)) instances.assume("two closures", r, q);
      if (instances.depth === "plain") continue;
      if (instances.depth === "deep") instances.assume("a closure's first and last steps", r);
      const [node] = sidesOf(r.element);
      const sets = companions.flatMap(({ value }) => (isSet(value) ? value : []));
      const fitting = (element = r.element) =>
        sets.filter((each) => haveOneType(each.element, element)).slice(0, MAX_COMPANIONS);
      for (const each of fitting(node)) instances.assume("a closure and a set", r, each);
      for (const each of fitting()) instances.assume("a closure and a relation", r, each);
      for (const each of fitting(pair(node, INTEGER)))
        if (each.mapping) instances.assume("a closure and a ranking", r, each);
    }
  }

  #identity({ element }: SymbolicSet): SymbolicSet {
    const [node] = sidesOf(element);
    return functionOf(this.#script, node, { domain: carrier(this.#script, node), at: (x) => x });
  }

  #relationDeterminedBy(description: string, like: SymbolicSet, counts: Term[]): SymbolicSet {
    const script = this.#script;
    const sorts = [...counts.map(() => "Int"), ...script.sortsOf(like.element)];
    const isIn = script.functionDeterminedBy(description, sorts, "Bool");
    return makeSet(script, {
      element: like.element,
      has: (both) => isIn([...counts, ...toTerms(script, both)]),
    });
  }

  /** Warshall's method. Two nodes may turn out to be equal, which only repeats some pairs. */
  #workedOut(r: SymbolicSet): SymbolicSet | undefined {
    const script = this.#script;
    const entries = r.entries();
    if (!entries || script.isUnderBinder) return undefined;
    const ends = entries.flatMap(({ value }) => [firstOf(value), secondOf(value)]);
    const byKey = new Map<unknown, Symbolic>(ends.map((each) => [keyOf(each) ?? each, each]));
    const nodes = [...byKey.values()];
    if (nodes.length > MAX_NODES) return undefined;
    let rows = nodes.map((from) => nodes.map((to) => script.shared(r.has([from, to]), "Bool")));
    for (const via of nodes.keys()) {
      const onwards = rows[via] ?? [];
      rows = rows.map((row) =>
        row.map((direct, to) =>
          script.shared(or(direct, and(row[via] ?? "false", onwards[to] ?? "false")), "Bool"),
        ),
      );
    }
    const pairs = nodes.flatMap((from, row) =>
      nodes.map((to, column) => ({ value: [from, to], guard: rows[row]?.[column] ?? "false" })),
    );
    return listed(
      script,
      r.element,
      pairs.filter(({ guard }) => guard !== "false"),
    );
  }
}
