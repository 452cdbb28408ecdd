// The machine and the automaton side by side. A node is a state of each, and nodes are expanded breadth first,
// so a lower number means a path that is no longer.

import { Rows } from "../../compiler/index.ts";
import type { Discovery } from "../monitor.ts";
import { Frontier } from "../states.ts";
import type { Automaton, Move } from "./automaton.ts";
import type { Graph } from "./graph.ts";
import { Integers } from "./integers.ts";
import type { Labelling } from "./labelling.ts";

export class Product {
  readonly graph: Graph;
  readonly frontier = new Frontier();
  /** The links of a node run from its entry here to the next one. */
  readonly firsts = new Integers();
  /** For each link: its node, the graph's edge that it follows, and the automaton's postponed goals. */
  readonly targets = new Integers();
  readonly edges = new Integers();
  readonly postponed = new Integers();
  /** The first node at which a run ends with the formula false, and the first from which it is false whatever follows. */
  ending: number | undefined;
  settled: number | undefined;
  readonly #automaton: Automaton;
  readonly #labelling: Labelling;
  readonly #nodes = new Rows(2);
  readonly #key = new Int32Array(2);
  /** The node and the edge by which each was first reached. */
  readonly #parents = new Integers();
  readonly #ways = new Integers();
  /** By the automaton's state, the label and the kind of step. */
  readonly #moves: (readonly Move[] | undefined)[][][] = [];

  constructor(graph: Graph, automaton: Automaton, labelling: Labelling) {
    this.graph = graph;
    this.#automaton = automaton;
    this.#labelling = labelling;
    this.firsts.push(0);
  }

  get size(): number {
    return this.#nodes.size;
  }

  get bytes(): number {
    const lists = [
      this.firsts,
      this.targets,
      this.edges,
      this.postponed,
      this.#parents,
      this.#ways,
      this.#nodes,
    ];
    return lists.reduce((sum, { bytes }) => sum + bytes, this.graph.bytes);
  }

  start(state: number): void {
    this.#numberOf(state, 0, -1, -1);
    this.frontier.levelEnd = this.size;
  }

  stateOf(node: number): number {
    return this.#nodes.words[2 * node] ?? 0;
  }

  /** The initial state and the graph's edges by which a node is reached. */
  pathTo(node: number): { start: number; edges: number[] } {
    const edges = [];
    let at = node;
    for (; this.#parents.at(at) >= 0; at = this.#parents.at(at)) edges.push(this.#ways.at(at));
    return { start: this.stateOf(at), edges: edges.reverse() };
  }

  /** Expands the next node, or gives the fault of the machine that is met there. */
  advance(): Discovery | undefined {
    const { graph } = this;
    const node = this.frontier.index;
    const [state, duty] = [this.stateOf(node), this.#nodes.words[2 * node + 1] ?? 0];
    const fault = graph.expand(state);
    if (fault) return fault;
    if (this.#automaton.isSettled(duty)) this.settled ??= node;
    const label = graph.labelOf(state);
    if (label >= 0) {
      const byKind = ((this.#moves[duty] ??= [])[label] ??= []);
      const [first, end] = [graph.firsts.at(state), graph.ends.at(state)];
      if (first === end && (byKind[0] ??= this.#movesFor(duty, label, -1)).length > 0)
        this.ending ??= node;
      for (let edge = first; edge < end; edge++) {
        const kind = graph.kindOf.at(edge);
        for (const { to, postponed } of (byKind[kind + 1] ??= this.#movesFor(duty, label, kind))) {
          this.targets.push(this.#numberOf(graph.targets.at(edge), to, node, edge));
          this.edges.push(edge);
          this.postponed.push(postponed);
        }
      }
    }
    this.firsts.push(this.targets.length);
    this.frontier.advance(this.size);
    return undefined;
  }

  #movesFor(duty: number, labelNumber: number, kindNumber: number): Move[] {
    const [label, kind] = [this.graph.labels[labelNumber], this.graph.kinds[kindNumber]];
    if (!label) return [];
    return this.#automaton.movesFrom(duty, {
      isEnd: !kind,
      valueOf: (atom) => this.#labelling.valueOf(atom, label, kind),
    });
  }

  #numberOf(state: number, duty: number, parent: number, way: number): number {
    const [key, { size }] = [this.#key, this.#nodes];
    key[0] = state;
    key[1] = duty;
    const node = this.#nodes.intern(key, 0);
    if (node === size) {
      this.#parents.push(parent);
      this.#ways.push(way);
    }
    return node;
  }
}
