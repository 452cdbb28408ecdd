// A seeded search for the deep states that breadth first never reaches. It makes many runs, and starts
// most of them from a state that showed something new or came nearest to a fault.

import { placeOf, quoted } from "@b-machines/language";
import { SpecificationSetup } from "../../evaluator/setup.ts";
import type { Chance } from "../../evaluator/solver/propagation.ts";
import { Branches, branchesMissed } from "../branches.ts";
import { visitAfter, type Discovery, type Monitor, type Visit } from "../monitor.ts";
import { chanceOf, pickBy } from "../space.ts";
import type { Runs } from "../verdicts.ts";
import { Archive } from "./archive.ts";
import type { Move, SeededStep } from "./moves.ts";
import { Run, type Searcher } from "./run.ts";
import { shortened } from "./shortening.ts";
import type { Terrain } from "./terrain.ts";

/** Work is counted in the evaluator's steps, and not timed, so that one seed always gives one answer. */
const WORK = {
  search: 30_000_000,
  run: 400_000,
  shrinking: 15_000_000,
  /** Where breadth first has visited all that it could, the search stops once this much has brought nothing new. */
  stale: 2_000_000,
  /** For the bookkeeping of a proposal and of a run. */
  proposal: 20,
  start: 1000,
};
/** The share of the work that may go to each of these. */
const SHARES = { probes: 0.25, gauges: 0.15, kept: 0.5, surveys: 0.35 };
/** The share of the surveys' work that one move may have. */
const SHARE_OF_A_MOVE = 0.1;
const STEPS_BACK = 6;

export class GuidedSearch implements Searcher {
  readonly monitor: Monitor;
  readonly chance: Chance;
  readonly terrain: Terrain;
  novelties = 0;
  /** The calls that were made. */
  tries = 0;
  hasFound = false;
  readonly #starts: readonly Visit[];
  readonly #probes: { readonly move: Move; work: number }[];
  readonly #spentInSurveys = new WeakMap<Move, number>();
  readonly #archive = new Archive();
  readonly #branches = new Branches();
  readonly #runs = { count: 0, whole: 0, longest: 0 };
  /** A step's course is its operation, its branches and its reports. */
  readonly #courses = new WeakMap<object, string>();
  /** How often the present run has taken each course. */
  #counts = new Map<string, number>();
  #charged = 0;
  readonly #spentOn = { probes: 0, gauges: 0, kept: 0, surveys: 0 };
  /** The work at which the present run, or the shrinking, is broken off. */
  #limit = 0;
  #seed = 0;
  /** Of the states that showed something new. */
  #deepest: Visit | undefined;

  constructor(monitor: Monitor, starts: readonly Visit[], terrain: Terrain) {
    this.monitor = monitor;
    this.chance = chanceOf(monitor.options.seed ?? 1);
    this.terrain = terrain;
    this.#starts = starts;
    this.#probes = terrain.probes.map((move) => ({ move, work: 0 }));
    this.#charged = -this.#work;
  }

  get #work(): number {
    return this.#charged + this.terrain.spent();
  }

  get isSpent(): boolean {
    return this.#work >= this.#limit;
  }

  get runs(): Runs {
    const missed = this.monitor.coverage.operationsMissed;
    const { program } = this.terrain;
    const enabled = [...(program?.operations.keys() ?? [])].filter(
      (name) => !missed.includes(name),
    );
    const spans = program ? branchesMissed(program.environment, enabled) : [];
    return {
      ...this.#runs,
      branchesMissed: spans.map((span) => ({ text: quoted(span), ...placeOf(span) })),
    };
  }

  /** Yields before each try. If it `mayRest`, it ends when it has stopped finding anything new. */
  *search(mayRest: boolean, work = WORK.search): Generator<undefined, Discovery | undefined> {
    const pick = pickBy(this.chance);
    for (
      let lastNew = 0;
      this.#work < (mayRest ? Math.min(2 * lastNew + WORK.stale, work) : work);
    ) {
      const { novelties } = this;
      const surveyed = yield* this.#surveys();
      if (surveyed) return yield* this.#shortened(surveyed);
      const before = this.#work;
      const gauge =
        this.chance(4) === 0
          ? pick(this.terrain.gauges.filter((each) => each.hasMoved && !each.isMet))
          : undefined;
      const kept = this.#mayAfford("kept")
        ? (this.#before(gauge?.best?.at) ?? this.#archive.choose(pick))
        : undefined;
      const start = kept ?? this.#start();
      if (!start) break;
      this.charge(WORK.start);
      this.#limit = this.#work + WORK.run;
      this.#counts = new Map();
      const run = new Run(this, start, gauge);
      const ending = (kept ? undefined : this.arrive(start)) ?? (yield* run.steps());
      if (this.terrain.surveyOf) this.#keepEnds(run.at);
      if (kept) this.#spentOn.kept += this.#work - before;
      this.#runs.count++;
      this.#runs.longest = Math.max(this.#runs.longest, run.at.depth);
      if (ending === "whole") this.#runs.whole++;
      if (typeof ending === "object") return yield* this.#shortened(ending);
      if (this.novelties > novelties) lastNew = this.#work;
    }
    return undefined;
  }

  /** A run makes one call in each state. A survey makes them all, in a state that showed something new. */
  *#surveys(): Generator<undefined, Discovery | undefined> {
    while (this.terrain.surveyOf && this.#mayAfford("surveys")) {
      const at = this.#archive.nextToSurvey(pickBy(this.chance), this.#deepest);
      if (!at) break;
      for (const move of this.terrain.surveyOf(at)) {
        const spent = this.#spentInSurveys.get(move) ?? 0;
        if (spent > WORK.run / 4 + SHARE_OF_A_MOVE * this.#spentOn.surveys) continue;
        yield;
        const before = this.#work;
        const step = this.attempt(move, at);
        this.#counts = new Map();
        const found = !step || "at" in step ? step : this.arrive(visitAfter(at, step));
        if (found) return found;
        this.#spentInSurveys.set(move, spent + this.#work - before);
        this.#spentOn.surveys += this.#work - before;
      }
    }
    return undefined;
  }

  /** The nearest state may be one from which the distance cannot fall, as when a count has just passed its mark. */
  #before(nearest: Visit | undefined): Visit | undefined {
    let at = nearest;
    if (at && this.terrain.surveyOf)
      for (let back = this.chance(STEPS_BACK); back > 0; back--) at = at.from ?? at;
    return at;
  }

  /** Breadth first may have had only a sample of the initial states, so some runs draw their own. */
  #start(): Visit | undefined {
    const start = pickBy(this.chance)(this.#starts);
    // A gauge knows its best state by identity, so a start that is met again would count as new.
    if (!(start?.setup instanceof SpecificationSetup)) return start && { ...start };
    if (this.chance(2) === 0) return start;
    const drawn = start.setup.initialise(undefined, { chance: this.chance });
    const state = drawn.kind === "outcomes" ? pickBy(this.chance)(drawn.choices) : undefined;
    return state ? { ...start, state } : start;
  }

  /** Keeps two more kinds of state for a survey: where a run ended, and where a guard was first met. */
  #keepEnds(end: Visit): void {
    this.#archive.note("end of a run", this.#runs.count, end);
    for (const gauge of this.terrain.gauges)
      if (gauge.isMet && gauge.best) this.#archive.note("met gauge", gauge, gauge.best.at);
  }

  *#shortened(found: Discovery): Generator<undefined, Discovery> {
    this.hasFound = true;
    // Shrinking cannot be interrupted, so the caller first has a turn to keep what was found.
    if (this.terrain.onFound) {
      this.terrain.onFound(found);
      yield;
    }
    this.#limit = this.#work + (this.terrain.shrinkingWork ?? WORK.shrinking);
    return shortened(found, this.#seed, this.monitor, this.terrain.take, () => {
      this.charge(this.terrain.callCost);
      return !this.isSpent;
    });
  }

  #mayAfford(use: keyof typeof SHARES): boolean {
    return this.#spentOn[use] <= SHARES[use] * this.#work;
  }

  charge(steps: number): void {
    this.#charged += steps;
  }

  /** Of a few probes, the one that has cost least goes first, so that a costly one cannot crowd the others out. */
  probe(at: Visit): SeededStep | Discovery | undefined {
    if (!this.#mayAfford("probes")) return undefined;
    const few = [1, 2, 3, 4].flatMap(() => pickBy(this.chance)(this.#probes) ?? []);
    const [probe] = few.sort((a, b) => a.work - b.work);
    if (!probe) return undefined;
    const before = this.#work;
    const result = this.attempt(probe.move, at);
    probe.work += this.#work - before;
    this.#spentOn.probes += this.#work - before;
    return result;
  }

  attempt({ operation, propose }: Move, at: Visit): SeededStep | Discovery | undefined {
    const args = propose(at, this.chance);
    this.charge(WORK.proposal + (args ? this.terrain.callCost : 0));
    if (!args) return undefined;
    this.tries++;
    this.#seed = this.chance(2 ** 31);
    const taken = this.terrain.take(at, { operation, args }, this.#seed);
    if (!taken || "found" in taken) return taken?.found;
    const { step, branches } = taken;
    const reports = Object.values(step.outputs).filter((value) => typeof value === "string");
    this.monitor.coverage.note(step);
    this.#courses.set(step, [operation, this.#branches.note(branches), ...reports].join(" "));
    return step;
  }

  arrive(at: Visit): Discovery | undefined {
    const found = this.monitor.state(at);
    if (found) return found;
    const [course = "", previous = ""] = [at.step, at.from?.step].map(
      (step) => step && this.#courses.get(step),
    );
    const count = (this.#counts.get(course) ?? 0) + 1;
    this.#counts.set(course, count);
    const news = [
      this.#archive.note("course", course, at),
      this.#archive.note("two courses", `${previous};${course}`, at),
      this.#archive.note("repeated course", `${course};${Math.clz32(count)}`, at),
      this.#archive.noteValues(at),
      this.#mayAfford("gauges") && this.#readGauges(at),
    ];
    if (!news.includes(true)) return undefined;
    this.novelties++;
    if (at.depth > (this.#deepest?.depth ?? 0)) this.#deepest = at;
    return undefined;
  }

  /** It is true if any distance is the least so far. */
  #readGauges(at: Visit): boolean {
    const before = this.#work;
    for (const gauge of this.terrain.gauges) if (!gauge.isMet) gauge.read(at);
    this.#spentOn.gauges += this.#work - before;
    return this.terrain.gauges.some(({ best }) => best?.at === at);
  }
}
