// Looks for a fair cycle that the automaton accepts. Fairness is dealt with here, and never enlarges the automaton.

import { Components } from "./components.ts";
import { Tally, type Demand, type Demands } from "./fairness.ts";
import type { Product } from "./product.ts";

/** A cycle from a node back to it, as the graph's edges. */
export interface Cycle {
  readonly entry: number;
  readonly edges: readonly number[];
}

/** The one whose entry is nearest, among the nodes that have been expanded. */
export function cycleIn(product: Product, demands: Demands): Cycle | undefined {
  return new CycleSearch(product, demands).nearest();
}

class CycleSearch {
  readonly #product: Product;
  readonly #demands: Demands;
  readonly #components: Components;

  constructor(product: Product, demands: Demands) {
    this.#product = product;
    this.#demands = demands;
    this.#components = new Components(product);
  }

  nearest(): Cycle | undefined {
    const components = this.#components;
    const pending = components.among(
      new Int32Array(this.#product.frontier.index).map((_, node) => node),
    );
    let entry = Infinity;
    for (let nodes; (nodes = pending.pop());) {
      const unmet = this.#isAccepted(nodes) ? this.#unmetIn(nodes) : undefined;
      if (unmet?.length === 0) entry = nodes.reduce((least, node) => Math.min(least, node), entry);
      // A strong demand can also be met by staying away from wherever it is enabled. No part meets a weak one that the whole does not.
      else if (unmet?.every(({ isStrong }) => isStrong)) {
        const avoided = new Set(unmet);
        const rest = nodes.filter(
          (node) => !this.#enabledAt(node).some((each) => avoided.has(each)),
        );
        for (const part of components.among(rest)) pending.push(part);
      }
    }
    return entry === Infinity ? undefined : { entry, edges: this.#tourFrom(entry) };
  }

  /** The links that stay in the node's component. */
  #eachLink(node: number, use: (link: number) => void): void {
    const [{ firsts, targets }, { marks }] = [this.#product, this.#components];
    for (let link = firsts.at(node), end = firsts.at(node + 1); link < end; link++)
      if (marks[targets.at(link)] === marks[node]) use(link);
  }

  #isAccepted(nodes: Int32Array): boolean {
    let always = -1;
    const note = (link: number) => (always &= this.#product.postponed.at(link));
    for (const node of nodes) if (always !== 0) this.#eachLink(node, note);
    return always === 0;
  }

  #unmetIn(nodes: Int32Array): Demand[] {
    if (this.#demands.areNone) return [];
    const tally = new Tally();
    const take = (link: number) => tally.take(this.#metBy(this.#product.edges.at(link)));
    for (const node of nodes) {
      this.#addState(tally, node);
      this.#eachLink(node, take);
    }
    return tally.unmet;
  }

  #addState(tally: Tally, node: number): void {
    const [{ graph }, state] = [this.#product, this.#product.stateOf(node)];
    tally.addState();
    for (let edge = graph.firsts.at(state); edge < graph.ends.at(state); edge++)
      tally.enable(this.#metBy(edge));
  }

  #enabledAt(node: number): Demand[] {
    const [{ graph }, state] = [this.#product, this.#product.stateOf(node)];
    const enabled: Demand[] = [];
    for (let edge = graph.firsts.at(state); edge < graph.ends.at(state); edge++)
      enabled.push(...this.#metBy(edge));
    return enabled;
  }

  #metBy(edge: number): readonly Demand[] {
    const { graph } = this.#product;
    const kind = graph.kinds[graph.kindOf.at(edge)];
    return kind ? this.#demands.metBy(kind) : [];
  }

  /** It goes each time to the nearest link that meets something that is still owed, and at last back to the entry. */
  #tourFrom(entry: number): number[] {
    const { targets, edges, postponed } = this.#product;
    const [tally, tour] = [new Tally(), new Array<number>()];
    let [at, always] = [entry, -1];
    this.#addState(tally, entry);
    for (
      let unmet = tally.unmet;
      always !== 0 || unmet.length > 0 || at !== entry;
      { unmet } = tally
    ) {
      const [owed, [demand]] = [always, unmet];
      const isWanted = (link: number) => {
        if (!demand)
          return owed === 0 ? targets.at(link) === entry : (owed & ~postponed.at(link)) !== 0;
        if (this.#metBy(edges.at(link)).includes(demand)) return true;
        return !demand.isStrong && !this.#enabledAt(targets.at(link)).includes(demand);
      };
      for (const link of this.#wayFrom(at, isWanted)) {
        at = targets.at(link);
        always &= postponed.at(link);
        tour.push(edges.at(link));
        tally.take(this.#metBy(edges.at(link)));
        this.#addState(tally, at);
      }
    }
    return tour;
  }

  #wayFrom(start: number, isWanted: (link: number) => boolean): number[] {
    const { targets } = this.#product;
    const reached = new Map<number, { from: number; link: number } | undefined>([
      [start, undefined],
    ]);
    for (const node of reached.keys()) {
      const links: number[] = [];
      this.#eachLink(node, (link) => links.push(link));
      const wanted = links.find(isWanted);
      if (wanted !== undefined) {
        const way = [wanted];
        for (let step = reached.get(node); step; step = reached.get(step.from)) way.push(step.link);
        return way.reverse();
      }
      for (const link of links)
        if (!reached.has(targets.at(link))) reached.set(targets.at(link), { from: node, link });
    }
    throw new RangeError("a component that was found fair has no fair cycle");
  }
}
