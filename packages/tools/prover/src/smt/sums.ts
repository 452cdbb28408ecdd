// SIGMA and PI. Each is taken as the sum or the product of a function's values. It is worked out
// where the function's domain can be listed, and is otherwise a new symbol of which the lemmas are assumed.

import type { Instances } from "./instances.ts";
import { haveOneType, pointsOf, type Named } from "./points.ts";
import { apply, domainOf, restrictDomain } from "./relations.ts";
import { renumbered, type Script } from "./script.ts";
import {
  distinct,
  fromTerms,
  listed,
  termOf,
  type Symbolic,
  type SymbolicSet,
} from "./symbolic.ts";
import { ite, not, sum, times, type Term } from "./terms.ts";

export type Fold = "sum" | "product";

interface Folded {
  readonly fold: Fold;
  readonly terms: SymbolicSet;
}

/** Of one kind and over one type, this many are compared with each other. */
const MAX_PEERS = 6;

export class Sums {
  readonly #script: Script;
  readonly #instances: Instances;
  readonly #unlisted = new Map<string, Folded>();

  constructor(script: Script, instances: Instances) {
    this.#script = script;
    this.#instances = instances;
  }

  of(fold: Fold, terms: SymbolicSet): Term {
    const script = this.#script;
    const domain = domainOf(script, terms);
    const entries = domain.entries();
    if (entries) {
      const all = distinct(script, entries).map(({ value, guard }) =>
        ite(guard, termOf(apply(script, terms, value)), fold === "sum" ? "0" : "1"),
      );
      return fold === "sum" ? sum(all) : script.ofLimitedDegree(all.reduce(times, "1"));
    }
    const [description, constant] = script.withVariables(
      script.sortsOf(domain.element),
      (variables) => {
        const x = fromTerms(script, domain.element, variables);
        const term = termOf(apply(script, terms, x));
        const text = `${fold} (${variables.join(" ")}) ${domain.has(x)} ${term}`;
        return [text, term.includes("?") ? undefined : term] as const;
      },
    );
    if (this.#instances.isAtTop) this.#unlisted.set(renumbered(description), { fold, terms });
    const [total] = script.valueDeterminedBy(description, ["Int"], () => {
      this.#instances.assume(`a ${fold}`, terms);
      if (constant) this.#instances.assume(`a ${fold} of equal terms`, terms, constant);
    });
    return termOf(total);
  }

  /** Called once everything is encoded. Each sum is split at the points where it may differ from another, and the rests are compared. */
  relate(names: readonly Named[], bounds: () => readonly Symbolic[]): void {
    const all = [...this.#unlisted.values()];
    const sums = this.#instances.depth === "plain" ? [] : all.filter(({ fold }) => fold === "sum");
    for (const { terms } of sums.slice(0, MAX_PEERS))
      for (const bound of bounds()) this.#instances.assume("a sum of bounded terms", terms, bound);
    const arePeers = (one: Folded, other: Folded) =>
      one.fold === other.fold && haveOneType(one.terms.element, other.terms.element);
    for (const first of all) {
      const peers = all.filter((each) => arePeers(each, first)).map(({ terms }) => terms);
      if (peers[0] === first.terms)
        this.#compare(first.fold, first.terms, peers.slice(0, MAX_PEERS), names);
    }
  }

  #compare(fold: Fold, first: SymbolicSet, peers: SymbolicSet[], names: readonly Named[]): void {
    const [script, instances] = [this.#script, this.#instances];
    const points = pointsOf(
      script,
      domainOf(script, first).element,
      (x) =>
        peers.flatMap((each) => [domainOf(script, each).has(x), termOf(apply(script, each, x))]),
      names,
    );
    // A product of many unknown factors is hard for the solver, so it is first split at one point at a time.
    const singles = (points.entries() ?? []).map((each) => listed(script, points.element, [each]));
    const isWhole = fold === "sum" || instances.depth === "deep" || singles.length === 0;
    const pairs = peers.flatMap((one) =>
      peers.filter((other) => other !== one).map((other) => [one, other] as const),
    );
    for (const some of isWhole ? [points] : singles) {
      const restOf = (terms: SymbolicSet) => restrictDomain(script, terms, (x) => not(some.has(x)));
      for (const each of peers) instances.assume(`a ${fold}, split`, each, some);
      for (const both of pairs) instances.assume(`two ${fold}s`, ...both.map(restOf));
    }
    for (const both of pairs)
      if (both.every((each) => domainOf(script, each).areIndices))
        instances.assume(`a ${fold} over a sequence`, ...both);
  }
}
