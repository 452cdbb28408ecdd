// Decides the obligations of one machine.

import { canBeSetUp, type Valuation } from "@b-machines/engine";
import type { Bindings } from "@b-machines/kernel";
import { FALSE, type System } from "@b-machines/system";
import { counterexampleOf, hasState, residueAt } from "./counterexamples.ts";
import { Attempts, isPlainlyTrue, type Setback } from "./deciding.ts";
import { adviceOnRefuted, adviceOnUndecided, residueOf } from "./explanation.ts";
import type { Claim, Generated } from "./obligations/ledger.ts";
import { Reachability, type Reach } from "./reachability.ts";
import {
  evaluated,
  isAtEverySize,
  Refuter,
  searchOf,
  universeOf,
  type Refutation,
} from "./refuting.ts";
import { Results, type Decision } from "./results.ts";
import { joined, unknownsOf, type Sequent } from "./sequent.ts";
import type { Universe } from "./smt/script.ts";
import { isLate, type Means, type Solver } from "./solver.ts";
import { withoutAsides } from "./tactics/relevance.ts";
import type { Obligation, ProofCache } from "./verdicts.ts";

/** What is found of a claim, before it is explained. */
export type Finding = { readonly method: NonNullable<Obligation["method"]> } | Failure;

export interface Failure {
  readonly setback: Setback;
  readonly attempts: Attempts;
  readonly refutation: Refutation | undefined;
}

export interface Resources {
  readonly solver: Solver;
  readonly effort: number;
  /** For each obligation. */
  readonly seconds: number;
  readonly cache: ProofCache | undefined;
}

/** A proof and a refutation are each tried with the first share of the effort and of an evaluation's fuel, before either gets all of it. */
const SHARES = [0.1, 1];
/** The share of the solver's effort for a question that only gives a warning. */
const WARNING_SHARE = 0.0025;
/** The share of an evaluation's fuel for a goal with no unknowns, before the solver is asked. */
const SUM_SHARE = 0.01;
/** The share of the solver's effort for several obligations in one question. */
const PEERS_SHARE = 0.025;

export class Discharger {
  /** At sizes that the PROPERTIES allow, if any were found. */
  readonly system: System;
  readonly overrides: Bindings;
  readonly reachability = new Reachability();
  readonly #resources: Resources;
  readonly #results: Results;
  /** With the deferred sets at every size. */
  readonly #universe: Universe;
  #lastState: Valuation | undefined;
  readonly #together = new Map<readonly Generated[], Promise<boolean>>();

  constructor(system: System, overrides: Bindings, resources: Resources) {
    this.system = system;
    this.overrides = overrides;
    this.#resources = resources;
    this.#results = new Results(resources.cache, system, resources.effort);
    this.#universe = universeOf(
      system,
      system.sets.filter(({ isDeferred }) => !isDeferred),
    );
  }

  /** `peers` are obligations with much the same hypotheses, of which it is one. */
  async decide(obligation: Generated, peers: readonly Generated[] = []): Promise<Decision> {
    if (obligation.isUntouched) return { verdict: "proved", method: "untouched" };
    return this.#remembered(obligation, async (means) => {
      if (await this.areAllPlain(peers)) return { verdict: "proved", method: "solver" };
      const finding = await this.#find(obligation, means, SHARES);
      if ("method" in finding) return { verdict: "proved", ...finding };
      return this.#explained(obligation, finding, means);
    });
  }

  /** A quick look, with no explanation. A proof that it finds is kept for `decide`. */
  async examine(obligation: Generated, deadline: number): Promise<Finding> {
    if (obligation.isUntouched) return { method: "untouched" };
    const { method } = this.#results.of(obligation) ?? {};
    if (method) return { method };
    const means = this.#means(deadline);
    const finding = await this.#find(obligation, means, SHARES.slice(0, 1));
    if ("method" in finding) this.#results.keep(obligation, { verdict: "proved", ...finding });
    return finding;
  }

  /** Little effort is spent, since this is asked of every operation and decides no verdict. */
  async areContradictory(hypotheses: Sequent["hypotheses"]): Promise<boolean> {
    const sequent = { hypotheses, goal: FALSE };
    const decide = async (means: Means): Promise<Decision> => {
      const isTrue =
        !this.#isMet(sequent) &&
        (await isPlainlyTrue(sequent, this.#universe, shared(means, WARNING_SHARE)));
      return { verdict: isTrue ? "proved" : "undecided" };
    };
    return (await this.#remembered(sequent, decide, "never enabled")).verdict === "proved";
  }

  /** The state in which one operation can happen will often do for the next, and is quicker to try than to find. */
  #isMet(sequent: Sequent): boolean {
    const search = searchOf(sequent, this.system);
    const again = this.#lastState && search(this.#lastState, WARNING_SHARE);
    const found = typeof again === "object" ? again : search(new Map(), WARNING_SHARE);
    if (typeof found !== "object") return false;
    this.#lastState = new Map(
      [...found].filter(([{ kind }]) => kind === "variable" || kind === "constant"),
    );
    return true;
  }

  /** From contradictory hypotheses anything follows, so values that meet them must be shown. */
  decideConsistency(hypotheses: Sequent["hypotheses"]): Promise<Decision> {
    const sequent = { hypotheses, goal: FALSE };
    const decide = async (means: Means): Promise<Decision> => {
      if (canBeSetUp(this.system, this.overrides))
        return { verdict: "proved", method: "evaluation" };
      const finding = await this.#find(sequent, means, SHARES);
      if ("method" in finding)
        return { verdict: "refuted", reason: "no values of the constants satisfy them" };
      return finding.refutation
        ? { verdict: "proved", method: "evaluation" }
        : { verdict: "undecided", reason: "no values of the constants were found" };
    };
    return this.#remembered(sequent, decide, "can be met");
  }

  /** The solver spends most of its time on reading the hypotheses, so easy obligations are tried in one question. */
  areAllPlain(peers: readonly Generated[]): Promise<boolean> {
    const ask = async () => {
      const open = peers.filter((each) => !this.#results.of(each));
      if (open.length < 2) return false;
      return isPlainlyTrue(
        joined(open.map(withoutAsides)),
        this.#universe,
        shared(this.#means(), PEERS_SHARE),
        "opaque",
      );
    };
    const answer = this.#together.get(peers) ?? ask();
    this.#together.set(peers, answer);
    return answer;
  }

  async #find(claim: Claim, whole: Means, shares: readonly number[]): Promise<Finding> {
    // A goal with no unknowns is a sum to be done, and its hypotheses would only slow the solver.
    const bare = { hypotheses: [], goal: claim.goal };
    if (unknownsOf(bare).length === 0 && evaluated(bare, this.system, SUM_SHARE) === true)
      return { method: "evaluation" };
    let method: Obligation["method"] = "solver";
    let fuel = 0;
    const isEvident = (piece: Sequent) => {
      const isTrue =
        isAtEverySize(piece, this.system) &&
        evaluated(piece, this.system, fuel, whole.deadline) === true;
      if (isTrue) method = "evaluation";
      return isTrue;
    };
    const aids = { hints: claim.hints ?? [], isEvident };
    const refuter = new Refuter(claim, this.system);
    let attempts = new Attempts(claim, this.#universe, aids);
    const general = generalised(claim);
    const inGeneral = general && new Attempts(general, this.#universe, { hints: aids.hints });
    let setback: Setback | undefined;
    for (const share of shares) {
      const [means, isFirst] = [shared(whole, share), !setback];
      fuel = share;
      if (inGeneral && !(await inGeneral.next(halved(halved(means))))) return { method };
      // A false obligation can keep the solver busy, and must still have time to be refuted.
      setback = await attempts.next(share < 1 && shares.length > 1 ? halved(means) : means);
      const helped = setback && (await this.#withLemmas(claim, means));
      if (helped)
        setback = await (attempts = new Attempts(helped, this.#universe, aids)).next(means);
      if (!setback) return { method };
      const direct = isFirst && evaluated(claim, this.system, share, means.deadline);
      if (direct === true) return { method: "evaluation" };
      const refutation = direct || (await refuter.next(means));
      if (refutation) return { setback, attempts, refutation };
    }
    if (!setback) throw new RangeError("there is at least one share");
    return { setback, attempts, refutation: undefined };
  }

  /** The claim with those of its lemmas that can be proved, if there are any. */
  async #withLemmas(claim: Claim, means: Means): Promise<Claim | undefined> {
    const proved = [];
    for (const lemma of claim.lemmas ?? []) {
      const hypotheses = [...lemma.hypotheses, ...proved];
      if (!(await new Attempts({ ...lemma, hypotheses }, this.#universe, lemma).next(means)))
        proved.push(lemma.goal);
    }
    if (proved.length === 0) return undefined;
    return { ...claim, hypotheses: [...claim.hypotheses, ...proved] };
  }

  async #explained(obligation: Generated, failure: Failure, means: Means): Promise<Decision> {
    const { setback, attempts, refutation } = failure;
    const { seconds } = this.#resources;
    const { caveat, unless, hypotheses } = obligation;
    if (refutation && unless) {
      const narrower = {
        ...obligation,
        hypotheses: [...hypotheses, unless],
        caveat: undefined,
        unless: undefined,
      };
      const fits = typeof searchOf(narrower, refutation.system)(refutation.values, 1) === "object";
      const finding = fits ? failure : await this.#find(narrower, means, SHARES);
      if ("refutation" in finding && finding.refutation)
        return this.#explained(narrower, finding, means);
    }
    if (refutation && caveat) {
      const residue = residueAt(obligation, refutation);
      return { verdict: "undecided", reason: caveat, ...(residue && { residue }) };
    }
    if (refutation) {
      const reach = this.reachOf(obligation, refutation, means);
      const [counterexample, residue] = [
        counterexampleOf(reach),
        residueAt(obligation, reach.refutation),
      ];
      const advice = adviceOnRefuted(obligation, counterexample);
      return { verdict: "refuted", counterexample, advice, ...(residue && { residue }) };
    }
    const isOutOfTime = isLate(means);
    const piece = await attempts.openPiece(shared(means, Math.min(...SHARES)));
    const cause = isOutOfTime ? `it was given up after ${seconds} s` : setback.reason;
    const situation = { isCut: setback.isCut, isOutOfTime };
    return {
      verdict: "undecided",
      reason: `${cause}, and no values that refute it were found`,
      ...(piece && {
        residue: residueOf(piece),
        advice: adviceOnUndecided(obligation, piece, situation),
      }),
    };
  }

  reachOf(
    obligation: Generated,
    refutation: Refutation,
    { deadline = Infinity } = this.#means(),
  ): Reach {
    return hasState(refutation) && obligation.subject !== "INITIALISATION"
      ? this.reachability.of(obligation, refutation, this.overrides, deadline)
      : { refutation };
  }

  /** A counterexample is not plain data, and what the clock ended might end otherwise, so neither is kept. */
  async #remembered(
    claim: Claim,
    decide: (means: Means) => Promise<Decision>,
    question?: string,
  ): Promise<Decision> {
    const known = this.#results.of(claim, question);
    if (known) return { ...known, isCached: true };
    const means = this.#means();
    const decision = await decide(means);
    if (decision.verdict === "proved" || (decision.verdict === "undecided" && !isLate(means)))
      this.#results.keep(claim, decision, question);
    return decision;
  }

  #means(latest = Infinity): Means {
    const { solver, effort, seconds } = this.#resources;
    return { solver, effort, deadline: Math.min(latest, Date.now() + 1000 * seconds) };
  }
}

/** A small value has the solver write out every case, where a proof for any value would be short. */
function generalised({ hypotheses, valuations = [], ...rest }: Claim): Sequent | undefined {
  const others = hypotheses.filter((each) => !valuations.includes(each));
  return others.length < hypotheses.length ? { ...rest, hypotheses: others } : undefined;
}

const shared = (means: Means, share: number): Means => ({
  ...means,
  effort: Math.ceil(means.effort * share),
});

const halved = (means: Means): Means => ({
  ...means,
  deadline: (Date.now() + (means.deadline ?? Infinity)) / 2,
});
