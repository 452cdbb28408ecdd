// The search for a difference under one mapping. Breadth first and the guided search take turns, since only the
// first can show that there is none, and only the second goes deep.

import { canonical } from "@b-machines/kernel";
import { GuidedSearch } from "../guided/search.ts";
import { Monitor, traceTo } from "../monitor.ts";
import { PairTerrain } from "./guidance/terrain.ts";
import { Judge, type Judgement, type Pair, type Parting } from "./judge.ts";
import { isNovel } from "./novelty.ts";
import type { Trial } from "./renaming/trials.ts";
import type { Side } from "./side.ts";
import { Sweep } from "./sweep.ts";
import { addedOperation, inverseOf, Translation } from "./translation.ts";
import type { CompareOptions, Comparison, Mapping } from "./verdicts.ts";

/** In the evaluator's steps, so that one seed always gives one answer. */
const WORK = {
  /** Breadth first goes alone for this long. Once it has left something out it cannot hold, and gets far less. */
  headStart: { whole: 1_000_000, cut: 100_000 },
  breadthFirst: { whole: 60_000_000, cut: 3_000_000 },
  guided: 30_000_000,
  /** How long the guided search may find nothing new before breadth first gets more. */
  patience: 1_000_000,
  /** For each of the two attempts at a shorter difference. */
  shortening: 2_000_000,
};
/** The work of breadth first for each step of the guided search. */
const SHARE = { whole: 0.25, cut: 0.05, idle: 8 };

type Slices = Generator<undefined, Parting | undefined>;

/** A search that is run a slice at a time, with its own count of work. */
class Strand {
  work = 0;
  isDone = false;
  found: Parting | undefined;
  readonly #slices: Slices;
  readonly #judge: Judge;

  constructor(judge: Judge, slices: Slices) {
    this.#judge = judge;
    this.#slices = slices;
  }

  advance(): void {
    const before = this.#judge.work;
    const next = this.#slices.next();
    this.work += 1 + this.#judge.work - before;
    this.isDone = next.done === true;
    this.found = next.value;
  }
}

export class Search {
  readonly #judge: Judge;
  readonly #back: Translation;
  readonly #options: CompareOptions;
  #sweep: Sweep | undefined;
  #guided: GuidedSearch | undefined;
  #terrain: PairTerrain | undefined;
  #found: Parting | undefined;
  #isCovered = false;

  constructor(reference: Side, other: Side, mapping: Mapping, options: CompareOptions) {
    this.#judge = new Judge(reference, other, mapping);
    this.#back = new Translation(other.model, reference.model, inverseOf(mapping));
    this.#options = options;
    this.#judge.extension = addedOperation(other.model, mapping);
  }

  get hasDifference(): boolean {
    return (this.#found ?? this.#terrain?.parting) !== undefined;
  }

  /** It may be asked for at any time. */
  get result(): Comparison {
    const { cuts, extension, mayHaveMore, referenceFault } = this.#judge;
    const [states, walkSteps] = [this.#sweep?.states ?? 0, this.#guided?.tries ?? 0];
    const common = { states, walkSteps, referenceFault };
    const found = this.#found ?? this.#terrain?.parting;
    if (found) {
      const { at, ...parting } = found;
      const isShortest = at.depth <= (this.#sweep?.cleared ?? 0);
      return {
        ...common,
        verdict: "fails",
        cuts: [],
        difference: { ...parting, trace: traceTo(at), isShortest },
      };
    }
    if (!this.#isCovered)
      return { ...common, verdict: "undecided", extension, cuts: cuts.descriptions };
    const relation = extension !== undefined || mayHaveMore ? "extends" : "same";
    return { ...common, verdict: "holds", method: "search", relation, extension, cuts: [] };
  }

  /** Yields often. If any difference will do, `shortens` is false. The `leads` are tried first. */
  *run({
    shortens = true,
    leads = [],
  }: { shortens?: boolean; leads?: readonly Trial[] } = {}): Generator<undefined, void> {
    const judge = this.#judge;
    const start = judge.start();
    if (!start || "got" in start) {
      this.#found = start;
      return;
    }
    const { depth, maxStates, isUnbounded } = this.#options;
    const isLimited = depth !== undefined || maxStates !== undefined;
    const sweep = (this.#sweep = new Sweep(judge, this.#back, start, { depth, maxStates }));
    const wide = new Strand(judge, sweep.search());
    const deep = new Strand(judge, this.#guide(start, wide));
    deep.isDone = isLimited;
    const led = leads.flatMap((lead) => this.#follow(lead, start) ?? []);
    [this.#found] = led.sort((a, b) => a.at.depth - b.at.depth);
    let lastNew = { count: 0, work: 0 };
    while (!this.#found) {
      const count = this.#guided?.novelties ?? 0;
      if (count > lastNew.count) lastNew = { count, work: deep.work };
      const standing = sweep.isWhole ? "whole" : "cut";
      const maySweep =
        !wide.isDone &&
        (isLimited || isUnbounded === true || wide.work < WORK.breadthFirst[standing]);
      if (!maySweep && deep.isDone) break;
      // While the guided search finds nothing new, the machines may be small enough to finish.
      const idle = sweep.isWhole ? Math.max(0, deep.work - lastNew.work - WORK.patience) : 0;
      const isDue =
        deep.isDone ||
        wide.work < WORK.headStart[standing] + SHARE[standing] * deep.work + SHARE.idle * idle;
      const strand = maySweep && isDue && !this.hasDifference ? wide : deep;
      judge.checksReference = strand === wide;
      strand.advance();
      this.#found = strand.found;
      this.#isCovered = wide.isDone && sweep.isWhole;
      // With no cut, the guided search could reach no pair that has not been visited.
      if (this.#found || (wide.isDone && judge.cuts.size === 0)) break;
      yield;
    }
    judge.checksReference = true;
    if (this.#found && !wide.found && shortens) yield* this.#shorten(start, wide);
    if (!wide.isDone)
      judge.cuts.add({
        kind: "stopped",
        reason: `the budget is spent, with more than ${sweep.states} pairs of states to visit`,
      });
  }

  #follow(lead: Trial, start: Pair): Parting | undefined {
    let pair: Pair | undefined = start;
    for (const { call, outputs } of lead) {
      if (!pair) break;
      const { parting, next }: Judgement = this.#judge.step(pair, call);
      if (parting) return parting;
      pair = next.find((each) => canonical(Object.values(each.outputs)) === outputs)?.pair;
    }
    return undefined;
  }

  *#guide(start: Pair, wide: Strand): Slices {
    const judge = this.#judge;
    const terrain = new PairTerrain(judge, this.#back, start, () => judge.work - wide.work);
    this.#terrain = terrain;
    const monitor = new Monitor(judge.reference.model, {
      seed: this.#options.seed,
      deadlock: false,
    });
    this.#guided = new GuidedSearch(monitor, [terrain.start], terrain);
    // Where breadth first has run out of pairs, only arguments that it did not try are left.
    const found = yield* this.#guided.search(
      wide.isDone,
      this.#options.isUnbounded && !wide.isDone ? Infinity : WORK.guided,
    );
    return found && terrain.partingAt(found);
  }

  /** Leaving calls out cannot find another way to the same place. Breadth first can, if it keeps only the pairs that show something new. Its arguments are plainer too. */
  *#shorten(start: Pair, wide: Strand): Generator<undefined, void> {
    const depth = () => this.#found?.at.depth ?? 0;
    const narrow = new Sweep(this.#judge, this.#back, start, {
      depth: depth() + 1,
      admits: isNovel(),
    });
    const mayImprove = (strand: Strand) =>
      strand !== wide || (this.#sweep?.isWhole === true && depth() > this.#sweep.cleared);
    for (const strand of [new Strand(this.#judge, narrow.search()), wide]) {
      const limit = strand.work + WORK.shortening;
      while (!strand.isDone && strand.work < limit && mayImprove(strand)) {
        strand.advance();
        if (strand.found && strand.found.at.depth <= depth()) this.#found = strand.found;
        yield;
      }
    }
  }
}
