// Finds clauses that are inductive together and make one machine's obligations provable. This is the
// Houdini method, done lazily: a candidate is added only when it rules out a state that refutes an
// obligation, and is dropped when nothing can rule out a state from which it is broken.

import type { Subsystem } from "@b-machines/system";
import { counterexampleOf } from "../counterexamples.ts";
import type { Discharger } from "../discharge.ts";
import type { Generated } from "../obligations/ledger.ts";
import type { State } from "../reachability.ts";
import { deferredIn, grown, type Refutation } from "../refuting.ts";
import { unknownsIn } from "../sequent.ts";
import { Candidates } from "./candidates.ts";
import { Listings } from "./listing.ts";
import { Samples } from "./samples.ts";
import { Trials, type Open } from "./trials.ts";
import { Vocabulary, type Term } from "./vocabulary.ts";

const MAX_ROUNDS = 300;
const MAX_CLAUSES = 24;
const MAX_SETUPS = 32;
const MAX_LISTED = 1000;
/** The time for each part of the search, in multiples of that for one obligation. */
const TIMES = { samples: 0.5, guesses: 1.25, listing: 0.75, fewest: 0.5 };

/** Nothing if the machine needs none, if none were found, or if it is wrong in a state that it can reach. */
export async function clausesFor(
  subsystem: Subsystem,
  discharger: Discharger,
  seconds: number,
  each: <T, R>(items: readonly T[], work: (item: T) => Promise<R>) => Promise<R[]>,
): Promise<string[]> {
  const trials = new Trials(subsystem, discharger);
  const own = trials.obligationsWith([]);
  const examined = await each(own, (pending) => trials.examine(pending, [], Infinity));
  const open = examined.filter((found) => found !== undefined);
  if (open.length === 0 || open.some((found) => isBeyondHelp(found, discharger))) return [];

  const after = (part: keyof typeof TIMES) => Date.now() + 1000 * seconds * TIMES[part];
  const vocabulary = new Vocabulary(
    subsystem.system,
    own.map(({ obligation }) => obligation),
  );
  let samples: Samples | undefined;
  const search = new Search(
    trials,
    discharger,
    vocabulary,
    () => (samples ??= sampled(discharger, after("samples"))),
  );
  const hard = open.filter(({ finding }) => !finding.refutation);
  for (const { id } of hard) trials.excused.add(id);
  let clauses =
    hard.length === open.length
      ? []
      : ((await search.guessed([], after("guesses"))) ?? (await search.listed(after("listing"))));
  if (!clauses) return [];
  for (const { id } of hard) {
    trials.excused.delete(id);
    const more: readonly Term[] | undefined = await search.forHard(id, clauses, () =>
      after("guesses"),
    );
    if (!more) {
      trials.excused.add(id);
      break;
    }
    clauses = more;
  }
  return (await search.fewest(clauses, after("fewest"))).map(({ text }) => text);
}

/** Whether it is false at the start, of the constants, or in a state that can be reached. */
function isBeyondHelp({ obligation, finding }: Open, discharger: Discharger): boolean {
  const { refutation } = finding;
  if (!refutation || obligation.caveat) return false;
  const { isReachable, loops } = counterexampleOf(discharger.reachOf(obligation, refutation));
  return (
    (isReachable && Object.keys(loops).length === 0) || obligation.subject === "INITIALISATION"
  );
}

function sampled({ system, overrides, reachability }: Discharger, deadline: number): Samples {
  const { isComplete } = reachability.survey(system, overrides, MAX_SETUPS, deadline);
  // What is true of two elements is often false of three.
  const isDeferred = deferredIn(system).length > 0;
  if (isDeferred) reachability.survey(grown(system, 1), overrides, MAX_SETUPS / 4, deadline);
  return new Samples(reachability.states, isComplete && !isDeferred);
}

class Search {
  readonly #trials: Trials;
  readonly #discharger: Discharger;
  readonly #vocabulary: Vocabulary;
  readonly #samples: () => Samples;
  #made: Candidates | undefined;

  constructor(
    trials: Trials,
    discharger: Discharger,
    vocabulary: Vocabulary,
    samples: () => Samples,
  ) {
    this.#trials = trials;
    this.#discharger = discharger;
    this.#vocabulary = vocabulary;
    this.#samples = samples;
  }

  get #candidates(): Candidates {
    return (this.#made ??= new Candidates(this.#vocabulary, this.#samples()));
  }

  /** Adds and drops clauses until every obligation is proved. */
  async guessed(start: readonly Term[], deadline: number): Promise<readonly Term[] | undefined> {
    const [candidates, samples] = [this.#candidates, this.#samples()];
    const isLate = () => Date.now() > deadline;
    const reasons = new Map<Term, Term | undefined>();
    let clauses = start;
    const drop = (isDropped: (clause: Term) => boolean) => {
      const isLost = (each: Term | undefined): boolean =>
        each !== undefined && (isDropped(each) || isLost(reasons.get(each)));
      clauses = clauses.filter((each) => !isLost(each));
    };
    for (let round = 0; round < MAX_ROUNDS && !isLate(); round++) {
      const open = await this.#trials.firstOpenWith(clauses, deadline);
      if (!open) return clauses;
      const { obligation, clause } = open;
      const { refutation } = open.finding;
      const isOfStep = !["INITIALISATION", "INVARIANT"].includes(obligation.subject);
      const isMendable = refutation && (isOfStep || !clause) && clauses.length < MAX_CLAUSES;
      const found = isMendable && candidates.against(refutation, obligation, isLate, !clause);
      if (found) {
        reasons.set(found, clause);
        clauses = [...clauses, found];
      } else if (clause) {
        candidates.banned.add(clause.text);
        const learnt = refutation ? this.#statesOf(obligation, refutation) : [];
        samples.states.push(...learnt);
        const isFalse = ({ formula }: Term) =>
          learnt.some((state) => samples.valueIn(formula, state) === false);
        drop((each) => each === clause || isFalse(each));
      } else return undefined;
    }
    return undefined;
  }

  /** The last resort, for a machine with few states: the values that some variables take together. */
  async listed(deadline: number): Promise<readonly Term[] | undefined> {
    const { variables, constants } = this.#vocabulary;
    const samples = this.#samples();
    const reached = new Samples(this.#discharger.reachability.states, samples.isComplete);
    const listings = new Listings(this.#vocabulary, reached);
    const varying = constants.filter((each) => listings.ofValues([each], 1).length === 0);
    const names = new Set<unknown>();
    let clauses: Term[] = [];
    while (Date.now() < deadline) {
      const open = await this.#trials.firstOpenWith(clauses, deadline);
      if (!open) return clauses;
      const { goal, facts } = open.obligation;
      const isTaken = ({ formula }: Term) => unknownsIn(formula).every((each) => names.has(each));
      const count = () => [...varying, ...variables].filter(isTaken).length;
      const before = count();
      // The list is widened to what the goal reads, then to what its guards do, then to everything.
      for (const more of [[goal], facts, [...varying, ...variables].map(({ formula }) => formula)])
        if (count() === before) for (const name of unknownsIn(...more)) names.add(name);
      const taken = [...varying, ...variables].filter(isTaken);
      clauses = taken.length > before ? listings.ofValues(taken, MAX_LISTED) : [];
      if (clauses.length === 0) return undefined;
    }
    return undefined;
  }

  /** For an obligation that a quick look neither proves nor refutes. It may only need more effort. */
  async forHard(
    id: string,
    clauses: readonly Term[],
    deadline: () => number,
  ): Promise<readonly Term[] | undefined> {
    const trials = this.#trials;
    const pendingWith = (some: readonly Term[]) =>
      trials.obligationsWith(some).find((each) => each.id === id);
    const { obligation } = pendingWith(clauses) ?? {};
    if (!obligation) return clauses;
    const { verdict } = await this.#discharger.decide(obligation);
    if (verdict === "proved") {
      trials.noteProof(id, clauses);
      return clauses;
    }
    const end = deadline();
    const mentioned = unknownsIn(obligation.goal);
    const isNear = ({ formula }: Term) =>
      unknownsIn(formula).some((each) => mentioned.includes(each));
    for (const guess of this.#candidates.plausible(obligation, isNear, true)) {
      const [more, pending] = [[...clauses, guess], pendingWith([...clauses, guess])];
      if (pending && (await trials.examine(pending, more, end))) continue;
      const found = await this.guessed(more, end);
      if (found) return found;
    }
    return this.listed(deadline());
  }

  /** Drops each clause that the proof does not need, trying the dearest first. */
  async fewest(clauses: readonly Term[], deadline: number): Promise<readonly Term[]> {
    let kept = clauses;
    for (const clause of clauses.toSorted((a, b) => b.cost - a.cost)) {
      // Those that were added only for its sake may fall with it.
      let fewer = kept.filter((each) => each !== clause);
      let open: Open | undefined;
      while (
        kept.includes(clause) &&
        (open = await this.#trials.firstOpenWith(fewer, deadline))?.clause
      )
        fewer = fewer.filter((each) => each !== open?.clause);
      if (kept.includes(clause) && !open) kept = fewer;
    }
    return kept;
  }

  /** No candidate rules out the state before this step. So none that is inductive rules out the one after it. */
  #statesOf({ step, subject }: Generated, before: Refutation): State[] {
    const { system, values } = before;
    const own = [...values].filter(([{ kind }]) =>
      ["variable", "constant", "parameter"].includes(kind),
    );
    const changed = [...(step?.values ?? [])]
      .filter(([{ kind }]) => kind === "variable")
      .map(([name, { value }]) => [name, this.#samples().valueIn(value, before)] as const);
    const known = changed.flatMap(([name, value]) =>
      value === undefined ? [] : [[name, value] as const],
    );
    const after = { system, values: new Map([...own, ...known]) };
    const isWhole = (state: State) =>
      [...system.constants, ...system.variables].every(({ declaration }) =>
        state.values.has(declaration),
      );
    if (!step || known.length < changed.length) return [];
    return [
      ...(subject === "INITIALISATION" ? [] : [{ system, values: new Map(own) }]),
      after,
    ].filter(isWhole);
  }
}
