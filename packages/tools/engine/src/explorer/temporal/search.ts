// The search for a fair run on which one formula is false. The product grows breadth first, and is searched for a cycle
// each time that it has grown fourfold. So a near counterexample is found without the rest of the states.

import type { Model } from "@b-machines/kernel";
import { BUDGET } from "../budget.ts";
import type { Cut } from "../cuts.ts";
import type { Discovery, Monitor, Visit } from "../monitor.ts";
import type { Progress } from "../verdicts.ts";
import { Automaton } from "./automaton.ts";
import { cycleIn } from "./cycles.ts";
import { Demands } from "./fairness.ts";
import type { Ltl, Property } from "./formula.ts";
import { Graph } from "./graph.ts";
import { Labelling, type ReadFormula } from "./labelling.ts";
import { isConfirmed, replayed, tightened, type Lasso } from "./lasso.ts";
import { Product } from "./product.ts";

/** A run on which the formula is false. With a `loop`, its last state is the one after that many steps. */
export interface Refutation {
  readonly end: Visit;
  readonly loop: number | undefined;
  /** It has no loop and does not end, but the formula is false however it goes on. */
  readonly isOpen: boolean;
}

/** Work is counted in transitions of compiled code. */
const WORK = { slice: 20_000, whole: 60_000_000, onceCut: 5_000_000, afterSettling: 200_000 };
const MAX_BYTES = 4 * BUDGET.bytes;
const FIRST_ROUND = 64;

type Slices<T> = Generator<undefined, T | undefined>;

export class TemporalSearch {
  readonly formula: Ltl;
  readonly labelling: Labelling;
  readonly fairness: readonly Demands[];
  readonly #automaton: Automaton;
  #product: Product | undefined;
  #progress: Progress = { states: 0, transitions: 0, depth: 0, bytes: 0 };

  /** Throws an `InputError` if the property makes no sense on the machine. */
  constructor(model: Model, property: Property, read: ReadFormula) {
    this.formula = property.formula;
    this.labelling = new Labelling(model, property, read);
    this.fairness = property.fairness.map((each) => new Demands(each, this.labelling));
    this.#automaton = new Automaton(property.formula);
  }

  get progress(): Progress {
    if (!this.#product) return this.#progress;
    const { graph, frontier, bytes } = this.#product;
    return {
      states: graph.states.size,
      transitions: graph.transitions,
      depth: frontier.depth,
      bytes,
    };
  }

  /** Gives a refutation, or a fault of the machine itself. What it leaves out is among the monitor's cuts. */
  *run(monitor: Monitor, starts: readonly Visit[]): Slices<Refutation | Discovery> {
    const graph = new Graph(monitor, this.labelling, [
      ...new Set(starts.map(({ setup }) => setup)),
    ]);
    const product = (this.#product = new Product(graph, this.#automaton, this.labelling));
    for (const start of starts) product.start(graph.numberOf(start, -1));
    const found = yield* this.#grow(product, monitor);
    this.#progress = this.progress;
    this.#product = undefined;
    return found;
  }

  *#grow(product: Product, monitor: Monitor): Slices<Refutation | Discovery> {
    const { frontier, graph } = product;
    let [round, pause, patience] = [FIRST_ROUND, 0, Infinity];
    let cut: Cut | undefined;
    while (frontier.index < product.size && !(cut = limitOf(product, monitor))) {
      const fault = product.advance();
      if (fault) return yield* this.#faultAt(product, fault);
      const work = graph.work + product.targets.length;
      if (work > pause) {
        pause = work + WORK.slice;
        yield;
      }
      // A path after which all is lost would do, but a whole run says more, so the search goes on for a while.
      if (product.settled !== undefined && patience === Infinity)
        patience = work + WORK.afterSettling;
      if (frontier.index < round && product.ending === undefined && work < patience) continue;
      const found = yield* this.#refutationIn(product, monitor, work >= patience);
      if (found) return found;
      if (work >= patience) patience = Number.MAX_VALUE;
      round = 4 * frontier.index;
    }
    if (cut) monitor.cuts.add(cut);
    return yield* this.#refutationIn(product, monitor, true);
  }

  *#refutationIn(product: Product, monitor: Monitor, mayBeOpen: boolean): Slices<Refutation> {
    const { ending, settled, graph } = product;
    const lassoTo = (node: number, after: Lasso["after"]) => {
      const { start, edges } = product.pathTo(node);
      return tightened({ start, path: edges, after });
    };
    const lengthOf = ({ path, after }: Lasso) =>
      path.length + (typeof after === "string" ? 0 : after.length);
    const cycles = this.fairness.flatMap((demands) => cycleIn(product, demands) ?? []);
    const whole = [
      ...(ending === undefined ? [] : [lassoTo(ending, "ends")]),
      ...cycles.map(({ entry, edges }) => lassoTo(entry, edges)),
    ];
    const [lasso = mayBeOpen && settled !== undefined ? lassoTo(settled, "unknown") : undefined] =
      whole.sort((a, b) => lengthOf(a) - lengthOf(b));
    if (!lasso) return undefined;

    const { start, path, after } = lasso;
    const { end, positions } = yield* replayed(
      graph,
      start,
      typeof after === "string" ? path : [...path, ...after],
    );
    const last = graph.survey(end);
    if ("steps" in last && isConfirmed(lasso, positions, last, this))
      return {
        end,
        loop: typeof after === "string" ? undefined : path.length,
        isOpen: after === "unknown",
      };
    product.ending = undefined;
    monitor.cuts.add({
      kind: "incomplete",
      message: "a run seems to break the formula, but a plain evaluation does not confirm that",
    });
    return undefined;
  }

  *#faultAt(product: Product, fault: Discovery): Generator<undefined, Discovery> {
    const { start, edges } = product.pathTo(product.frontier.index);
    const { end } = yield* replayed(product.graph, start, edges);
    return { ...fault, at: end };
  }
}

function limitOf(
  { graph, frontier, targets, size }: Product,
  { options, cuts }: Monitor,
): Cut | undefined {
  const { depth, maxStates, isUnbounded } = options;
  if (depth !== undefined && frontier.depth > depth) return { kind: "depth", count: depth };
  if (
    graph.states.size > Math.min(maxStates ?? Infinity, graph.states.capacity / 2) ||
    size > 2 ** 26
  )
    return { kind: "states", count: maxStates ?? graph.states.size };
  if (depth !== undefined || maxStates !== undefined || isUnbounded) return undefined;
  if (cuts.exhaustions >= BUDGET.exhaustions)
    return { kind: "exhaustions", count: BUDGET.exhaustions };
  const isSpent =
    graph.work + targets.length > (cuts.size > 0 ? WORK.onceCut : WORK.whole) ||
    (frontier.index % 4096 === 0 && graph.bytes > MAX_BYTES);
  return isSpent ? { kind: "transitions", count: graph.transitions } : undefined;
}
