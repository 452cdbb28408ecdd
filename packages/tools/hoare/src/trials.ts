// Runs the program from states that meet its precondition. One run that goes wrong shows that the
// triple is false, and the others show what its loops' invariants might be.

import { present, type Formula } from "@b-machines/language";
import { FALSE, TRUE } from "@b-machines/system";
import type { Role } from "./conditions.ts";
import { isFailure, type Failure, type StepChecker } from "./step-checker.ts";
import {
  loopsIn,
  type Loop,
  type Runnable,
  type Statement,
  type Step,
  type Triple,
} from "./program.ts";
import { drawnStarts } from "./starts.ts";
import { copyOf, valuesOf, type State } from "./state.ts";
import { assume, check, variantChecks, unrolled } from "./translation.ts";

/** The steps that the runs from random states may take together. */
const MAX_TOTAL_STEPS = 400_000;
/** About how many states are kept at each loop, from each run. */
const STATES_KEPT = 8;
const ROUNDS = [1, 4, 12];

/** A variant makes two claims, which `role` tells apart. */
interface Claim {
  readonly formula: Formula;
  readonly role: Role | undefined;
}

export class Trials {
  readonly #triple: Triple;
  readonly #checker: StepChecker;
  #starts: Promise<State[]> | undefined;

  constructor(triple: Triple, checker: StepChecker) {
    this.#triple = triple;
    this.#checker = checker;
  }

  /** A run that ends where the postcondition is false, or divides by zero. `suspects` are tried first. */
  async counterexample(suspects: readonly State[]): Promise<Failure | undefined> {
    const { program, post } = this.#triple;
    const whole = this.#whole;
    const tried = await this.#firstFailure(whole, [...suspects, ...(await this.#drawn())]);
    if (tried) return this.#shrunk(whole, tried);
    for (const rounds of loopsIn(program).length > 0 ? ROUNDS : [0]) {
      const steps = unrolled(program, rounds);
      const bounded = steps && [assume(this.#pre), ...steps, check(post.formula)];
      if (!bounded || !(await this.#checker.whyUnsafe(bounded))) continue;
      const found = await this.#checker.failureOf(bounded);
      return found && this.#firstFailure(whole, [found.start]);
    }
    return undefined;
  }

  /** Whether a run from a drawn state goes wrong, which is quick to find out. */
  async isPlainlyFalse(): Promise<boolean> {
    return (await this.#firstFailure(this.#whole, await this.#drawn())) !== undefined;
  }

  /** An assertion, a variant or an invariant of the author's that some run shows to be wrong. */
  async brokenClaim(): Promise<Claim | undefined> {
    const claims = new Map<Runnable | undefined, Claim>();
    const claiming = (step: Step, formula: Formula, role?: Role) => {
      claims.set(step, { formula, role });
      return step;
    };
    const checked = (block: readonly Statement[]): Runnable[] =>
      block.flatMap((each): Runnable[] => {
        if (each.kind === "assertion") return [claiming(check(each.formula), each.formula)];
        if (each.kind === "IF")
          return [{ ...each, then: checked(each.then), otherwise: checked(each.otherwise) }];
        if (each.kind !== "WHILE") return [each];
        const { variant } = each;
        const invariant = checked(present(each.invariant));
        const body = [...checked(each.body), ...invariant];
        if (!variant) return [...invariant, { ...each, body }];
        const { bounded, noted, lowered } = variantChecks(each, variant, []);
        return [
          ...invariant,
          {
            ...each,
            body: [
              claiming(bounded, variant, "bounded"),
              noted,
              ...body,
              claiming(lowered, variant, "lowered"),
            ],
          },
        ];
      });
    const failure = await this.#firstFailure(checked(this.#triple.program), await this.#drawn());
    return claims.get(failure?.run.at);
  }

  /** The states in which each loop's test was made, by the runs that did not go wrong. */
  async statesAtLoops(): Promise<Map<Loop, State[]>> {
    const { program, post } = this.#triple;
    const seen = new Map(loopsIn(program).map((loop): [Loop, State[]] => [loop, []]));
    const entryStates = new Set<string>();
    for (const start of await this.#drawn()) {
      // Runs that reach their first loop in the same state have nothing new to tell.
      const before = await this.#checker.run(
        program.slice(
          0,
          program.findIndex((each) => loopsIn([each]).length > 0),
        ),
        start,
      );
      const entryState = JSON.stringify(valuesOf(before.state));
      if (entryStates.has(entryState)) continue;
      entryStates.add(entryState);
      const met: [Runnable, State][] = [];
      const onStep = (at: Runnable, state: State) =>
        at.kind === "WHILE" && met.push([at, copyOf(state)]);
      const run = await this.#checker.run([...program, check(post.formula)], start, {
        maxSteps: 1000,
        onStep,
      });
      if (isFailure(run)) continue;
      for (const [loop, states] of seen) {
        const own = met.filter(([at]) => at === loop).map(([, state]) => state);
        // The first two rounds and the last are always kept, since a wrong bound usually fails in one of them.
        const stride = Math.ceil(own.length / STATES_KEPT);
        states.push(
          ...own.filter(
            (_, index) => index % stride === 0 || index === 1 || index === own.length - 1,
          ),
        );
      }
    }
    return seen;
  }

  get #whole(): Runnable[] {
    const { program, post } = this.#triple;
    return [assume(this.#pre), ...program, check(post.formula)];
  }

  get #pre(): Formula {
    return this.#triple.pre?.formula ?? TRUE;
  }

  /** The same failure, with 0 or false for each variable whose value makes no difference. */
  async #shrunk(program: readonly Runnable[], failure: Failure): Promise<Failure> {
    let best = failure;
    for (const variable of [...failure.start.keys()].slice(0, 20)) {
      const start = new Map([...best.start].filter(([each]) => each !== variable));
      const run = await this.#checker.run(program, start);
      if (isFailure(run)) best = { start, run };
    }
    return best;
  }

  async #firstFailure(
    program: readonly Runnable[],
    starts: readonly State[],
  ): Promise<Failure | undefined> {
    let left = MAX_TOTAL_STEPS;
    for (const start of starts) {
      // A run that never ends leaves some steps for the others.
      const run = await this.#checker.run(program, start, { maxSteps: Math.max(1000, left / 2) });
      if (isFailure(run)) return { start, run };
      left -= run.steps;
    }
    return undefined;
  }

  #drawn(): Promise<State[]> {
    return (this.#starts ??= this.#draw());
  }

  async #draw(): Promise<State[]> {
    const starts = drawnStarts(this.#triple);
    if (starts.length > 0) return starts;
    return present((await this.#checker.failureOf([assume(this.#pre), check(FALSE)]))?.start);
  }
}
