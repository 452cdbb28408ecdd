// One run of a guided search: from some state, forward for as long as that leads somewhere new.

import type { Step } from "@b-machines/kernel";
import type { Chance } from "../../evaluator/solver/propagation.ts";
import { visitAfter, type Discovery, type Monitor, type Visit } from "../monitor.ts";
import { pickBy } from "../space.ts";
import type { Gauge } from "./gauges.ts";
import type { Move, SeededStep } from "./moves.ts";
import type { Terrain } from "./terrain.ts";

/** What a run needs of its search. */
export interface Searcher {
  readonly monitor: Monitor;
  readonly chance: Chance;
  readonly terrain: Terrain;
  readonly isSpent: boolean;
  /** It grows with each new branch, value or least distance. */
  readonly novelties: number;
  /** The probe whose turn it is, unless probes have had their share of the work. */
  probe(at: Visit): SeededStep | Discovery | undefined;
  attempt(move: Move, at: Visit): SeededStep | Discovery | undefined;
  arrive(at: Visit): Discovery | undefined;
  charge(steps: number): void;
}

/** It came to a state from which no call was found to lead anywhere new, or it was broken off. */
export type Ending = "whole" | "broken off";

const MAX_DEPTH = 20_000;
/** How many steps may bring nothing new. Each run has one of these. */
const PATIENCES = [20, 100, 500];
/** Each run favours some moves and all but leaves out others, since an even mix rarely does one thing many times. */
const WEIGHTS = [1, 30, 30, 1000];
/** How often every move is tried in a state before the run ends there. */
const ROUNDS = 3;
/** A run that follows a gauge takes the best of this many steps. */
const COMPARED = 8;
/** No gauge leads to an output that goes wrong at a high count. So where outputs are judged, some runs repeat their last few calls. */
const PERIODS = [1, 2, 2, 3, 4];
const ONE_REPEATS_IN = 5;

const moveOf = ({ operation, args }: Step): Move => ({ operation, propose: () => args });

const stepBefore = (at: Visit | undefined, count: number): Step | undefined =>
  count > 1 ? stepBefore(at?.from, count - 1) : at?.step;

export class Run {
  at: Visit;
  readonly #searcher: Searcher;
  readonly #gauge: Gauge | undefined;
  readonly #weights: readonly number[];
  /** A run never goes back to a state of its own, so a restart cannot end a game early. */
  readonly #been = new Set<string>();
  readonly #made: Move[] = [];
  /** If it repeats its calls: after how many. */
  readonly #period: number | undefined;

  constructor(searcher: Searcher, start: Visit, gauge?: Gauge) {
    const { chance, terrain } = searcher;
    const isEven = gauge !== undefined || chance(4) === 0;
    this.at = start;
    this.#searcher = searcher;
    this.#gauge = gauge;
    const pick = pickBy(chance);
    const favoured = pick(terrain.forward.flatMap(({ source }) => source ?? []));
    this.#weights = terrain.forward.map(({ source = favoured }) =>
      isEven || source !== favoured ? 1 : (pick(WEIGHTS) ?? 1),
    );
    const repeats = terrain.surveyOf !== undefined && !gauge && chance(ONE_REPEATS_IN) === 0;
    this.#period = repeats ? pick(PERIODS) : undefined;
    this.#isNew(start);
  }

  *steps(): Generator<undefined, Discovery | Ending> {
    const searcher = this.#searcher;
    const { monitor } = searcher;
    const patience = pickBy(searcher.chance)(PATIENCES) ?? 0;
    for (let idle = 0; idle < patience && this.at.depth < MAX_DEPTH; idle++) {
      const isInScope = monitor.isInScope(this.at);
      if (isInScope !== true) return isInScope || "broken off";
      const [novelties, best] = [searcher.novelties, this.#gauge?.best];
      const next = yield* this.#next();
      if (searcher.isSpent && !next) return "broken off";
      if (!next) return monitor.stuck(this.at) ?? "whole";
      if ("at" in next) return next;
      const found = searcher.arrive(next);
      if (found) return found;
      this.at = next;
      if (searcher.isSpent) break;
      if (searcher.novelties > novelties || this.#gauge?.best !== best) idle = 0;
    }
    return "broken off";
  }

  *#next(): Generator<undefined, Visit | Discovery | undefined> {
    const [searcher, gauge, { at }] = [this.#searcher, this.#gauge, this];
    const options: { next: Visit; distance: number }[] = [];
    let tried = 0;
    for (const attempt of this.#attempts()) {
      if (searcher.isSpent && tried++ > searcher.terrain.forward.length) break;
      yield;
      const step = attempt();
      if (step && "at" in step) return step;
      const next = step && visitAfter(at, step);
      if (!next || !this.#isNew(next)) continue;
      if (!gauge) return next;
      // A gauge keeps the state that it reads, so that must first be known to be sound.
      const found = searcher.monitor.state(next);
      if (found) return found;
      if (options.push({ next, distance: gauge.read(next) }) >= COMPARED) break;
    }
    const [best, ...others] = options.sort((a, b) => a.distance - b.distance);
    for (const { next } of others) this.#been.delete(searcher.terrain.keyOf(next));
    return best?.next;
  }

  *#attempts(): Generator<() => SeededStep | Discovery | undefined> {
    const [searcher, { at }] = [this.#searcher, this];
    const { chance, terrain } = searcher;
    const repeated = this.#period && stepBefore(at, this.#period);
    if (repeated) yield () => searcher.attempt(moveOf(repeated), at);
    yield () => searcher.probe(at);
    // Doing the same thing twice is a common way to a fault.
    const again = chance(10) === 0 ? pickBy(chance)(this.#made) : undefined;
    if (again) yield () => searcher.attempt(again, at);
    const { step } = at;
    if (step) this.#made.push(moveOf(step));
    for (let round = 0; round < ROUNDS; round++) {
      const order = terrain.forward
        .map((move, index) => ({
          move,
          wait: -Math.log((1 + chance(1e6)) / 1e6) / (this.#weights[index] ?? 1),
        }))
        .sort((a, b) => a.wait - b.wait);
      for (const { move } of order) yield () => searcher.attempt(move, at);
    }
  }

  #isNew(at: Visit): boolean {
    const key = this.#searcher.terrain.keyOf(at);
    this.#searcher.charge(key.length / 8);
    return this.#been.size < this.#been.add(key).size;
  }
}
