// Looks for the invariants that were not given. Of many guesses it keeps those that no run refutes,
// then the largest set that the loops keep (the Houdini method), then only those that the proof needs.
// What it finds is proved afterwards like any other invariant.

import { INTEGER, isOperation, type Formula } from "@b-machines/language";
import { GAVE_UP } from "@b-machines/prover";
import { and, isFalse, isTrue, operation, typeOf } from "@b-machines/system";
import { isAboutVariant, type Implication } from "../conditions.ts";
import { evaluate } from "../evaluation.ts";
import { mayHaveNoValue } from "../definedness.ts";
import { isRecurrence, literalOf, sizeOf, someNode, variablesIn } from "../formulas.ts";
import type { StepChecker } from "../step-checker.ts";
import { outlineOf, stepsOfImplication, type Invariants } from "../outline.ts";
import { formulasIn, loopsIn, type Loop, type Triple } from "../program.ts";
import { simplify } from "../simplifier/index.ts";
import type { State } from "../state.ts";
import { print } from "../syntax/print.ts";
import { check } from "../translation.ts";
import { Trials } from "../trials.ts";
import { furtherCandidates, likelyCandidates, recurrenceCandidates } from "./candidates.ts";
import { equationsOf } from "./equations.ts";

type Candidates = ReadonlyMap<Loop, readonly Formula[]>;

const MAX_GUESSES = 5000;
const MAX_CANDIDATES = 60;
const MAX_CANDIDATE_SIZE = 100;
const MAX_VARIABLES = 20;
const MAX_MULTIPLIED = 6;
const TRIED_ALONE = 2;
const MAX_QUESTIONS = 300;
/** A question on which the solver gives up takes as long as this many others. */
const HARD_QUESTION = 15;

export async function inferInvariants(triple: Triple, checker: StepChecker): Promise<Invariants> {
  const loops = loopsIn(triple.program).filter(({ invariant }) => !invariant);
  if (loops.length === 0) return new Map();
  const trials = new Trials(triple, checker);
  const seen = await trials.statesAtLoops();
  const integers = variablesIn(...formulasIn(triple)).filter(
    (each) => typeOf(each).kind === "integer",
  );
  const guessed = (guess: (loop: Loop, states: readonly State[]) => Formula[]): Candidates =>
    new Map(
      loops.map((loop) => [
        loop,
        plausible(guess(loop, seen.get(loop) ?? []), seen.get(loop) ?? []),
      ]),
    );
  const search = new Search(triple, checker);

  const likely = guessed((loop) => likelyCandidates(loop, triple));
  if (await search.suffices(likely)) return invariantsOf(await search.fewest(likely));
  const kept = await search.inductive(likely);
  if (await search.suffices(kept)) return invariantsOf(await search.fewest(kept));
  if (formulasIn(triple).some(hasRecurrence)) {
    // Questions about sums and calls are slow, and no invariant proves a false triple.
    if (triple.pre && (await trials.isPlainlyFalse())) return invariantsOf(kept);
    const few = guessed((loop) => [
      ...(kept.get(loop) ?? []),
      ...recurrenceCandidates(loop, triple),
    ]);
    // The solver gives up on a true guess such as `gcd(y, x) = gcd(a, b)`, and so on any set that has it.
    for (let place = 0; place < TRIED_ALONE; place++) {
      const alone = withOneRecurrence(few, kept, place);
      if (await search.suffices(alone)) return invariantsOf(await search.fewest(alone));
    }
    const together = await search.inductive(few);
    if (await search.suffices(together)) return invariantsOf(await search.fewest(together));
  }
  if (integers.length > MAX_VARIABLES) return invariantsOf(kept);

  const withEquations = (loop: Loop, states: readonly State[]) => [
    ...(likely.get(loop) ?? []),
    ...equationsOf(termsOf(integers, triple), states),
  ];
  // Inequalities between products slow the solver down, so they are tried last.
  for (const isTried of [
    (guess: Formula) => !hasProduct(guess) || isOperation(guess, "="),
    () => true,
  ]) {
    const all = await search.inductive(
      guessed((loop, states) =>
        [...withEquations(loop, states), ...furtherCandidates(loop, triple)].filter(isTried),
      ),
    );
    // If the variant is wrong, an invariant that proves everything else is still worth finding.
    for (const isWanted of [() => true, ({ target }: Implication) => !isAboutVariant(target)])
      if (await search.suffices(all, isWanted))
        return invariantsOf(await search.fewest(all, isWanted));
    if (!formulasIn(triple).some(hasProduct)) break;
  }
  return invariantsOf(kept);
}

const hasRecurrence = (formula: Formula) => someNode(formula, isRecurrence);

/** Of each loop's new guesses about a sum, a product or a call, only the one at this place is left. */
function withOneRecurrence(all: Candidates, old: Candidates, place: number): Candidates {
  return new Map(
    [...all].map(([loop, parts]) => {
      const known = old.get(loop)?.map(print) ?? [];
      const dropped = parts
        .filter((each) => hasRecurrence(each) && !known.includes(print(each)))
        .toSpliced(place, 1);
      return [loop, parts.filter((each) => !dropped.includes(each))];
    }),
  );
}

const hasProduct = (formula: Formula) =>
  someNode(
    formula,
    (node) =>
      isOperation(node, "*") && node.operands.every((each) => literalOf(each) === undefined),
  );

/** The variables, and their products if the file multiplies and they are few. */
function termsOf(integers: readonly Formula[], triple: Triple): Formula[] {
  const isNonlinear = integers.length <= MAX_MULTIPLIED && formulasIn(triple).some(hasProduct);
  return [
    ...integers,
    ...(isNonlinear
      ? integers.flatMap((a, at) => integers.slice(at).map((b) => operation("*", INTEGER, a, b)))
      : []),
  ];
}

function plausible(guesses: readonly Formula[], states: readonly State[]): Formula[] {
  const distinct = (all: readonly Formula[]) => [
    ...new Map(all.map((each) => [print(each), each])).values(),
  ];
  const isUnrefuted = (guess: Formula) => states.every((state) => mayHold(guess, state));
  const small = guesses.slice(0, MAX_GUESSES).filter((each) => sizeOf(each) <= MAX_CANDIDATE_SIZE);
  const unrefuted = distinct(small)
    .filter(isUnrefuted)
    .map((each) => (mayHaveNoValue(each) ? each : simplify(each)));
  return distinct(unrefuted)
    .filter((each) => !isTrue(each) && !isFalse(each))
    .slice(0, MAX_CANDIDATES);
}

function mayHold(guess: Formula, state: State): boolean {
  const value = evaluate(guess, state);
  return value === true || value === "unknown";
}

const invariantsOf = (candidates: Candidates): Invariants =>
  new Map([...candidates].map(([loop, parts]) => [loop, and(...parts)]));

class Search {
  readonly #triple: Triple;
  readonly #checker: StepChecker;
  #questions = 0;

  constructor(triple: Triple, checker: StepChecker) {
    this.#triple = triple;
    this.#checker = checker;
  }

  suffices(
    candidates: Candidates,
    isWanted: (each: Implication) => boolean = () => true,
  ): Promise<boolean> {
    return this.#holds(...this.#implications(candidates).filter(isWanted));
  }

  /** Drops candidates until each that is left holds on entry and is kept. */
  async inductive(candidates: Candidates): Promise<Candidates> {
    for (const implication of this.#implications(candidates)) {
      const { loop } = implication.target;
      const parts = loop && !isAboutVariant(implication.target) ? candidates.get(loop) : undefined;
      if (!loop || !parts?.length || (await this.#holds(implication))) continue;
      const surviving = await this.#surviving(parts, implication);
      // If each part is proved alone, the whole was only too much for the solver.
      if (surviving.length < parts.length)
        return this.inductive(new Map(candidates).set(loop, surviving));
    }
    return candidates;
  }

  /** Drops each candidate that the proof does not need, trying the latest guesses first. */
  async fewest(
    candidates: Candidates,
    isWanted?: (each: Implication) => boolean,
  ): Promise<Candidates> {
    let best = candidates;
    for (const [loop, parts] of candidates) {
      for (const part of parts.toReversed()) {
        const fewer = new Map(best).set(
          loop,
          best.get(loop)?.filter((each) => each !== part) ?? [],
        );
        if (await this.suffices(fewer, isWanted)) best = fewer;
      }
    }
    return best;
  }

  async #surviving(parts: readonly Formula[], implication: Implication): Promise<Formula[]> {
    if ((this.#questions += 2) > MAX_QUESTIONS) return [];
    const end = (await this.#checker.failureOf(stepsOfImplication(implication)))?.run.state;
    const unrefuted = parts.filter((each) => !end || mayHold(each, end));
    if (unrefuted.length < parts.length) return unrefuted;
    const surviving: Formula[] = [];
    for (const part of parts) {
      const steps = implication.steps.with(-1, check(part));
      if (await this.#holds({ ...implication, steps })) surviving.push(part);
    }
    return surviving;
  }

  #implications(candidates: Candidates): readonly Implication[] {
    return outlineOf(this.#triple, invariantsOf(candidates), false).implications;
  }

  async #holds(...implications: Implication[]): Promise<boolean> {
    if (++this.#questions > MAX_QUESTIONS) return false;
    const reason = await this.#checker.whyUnsafe(...implications.map(stepsOfImplication));
    if (reason === GAVE_UP) this.#questions += HARD_QUESTION;
    return reason === undefined;
  }
}
