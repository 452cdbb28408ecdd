// Checks temporal formulas one after another, and the invariant in every state on the way.

import { excerpt, InputError, type Fault, type Model } from "@b-machines/kernel";
import { placeOf } from "@b-machines/language";
import { compiledOf, type SpecificationModel } from "../../evaluator/model.ts";
import { Monitor, type Discovery, type Visit } from "../monitor.ts";
import { resultOf } from "../result.ts";
import { initialStatesOf, setupsOf } from "../starts.ts";
import type { CheckOptions, CheckResult, Progress } from "../verdicts.ts";
import { parseProperty, refusalAt } from "./parse.ts";
import { TemporalSearch, type Refutation } from "./search.ts";

/** The counts are those of the largest search. A fault of the machine itself has no `lasso`. */
export interface TemporalResult extends CheckResult {
  readonly formulas: readonly {
    readonly formula: string;
    readonly verdict: CheckResult["verdict"];
  }[];
  /** How the fault's trace goes on. It belongs to the first formula that fails. */
  readonly lasso?: Omit<Refutation, "end"> | undefined;
}

type Options = Omit<CheckOptions, "goal" | "deadlock" | "onStart"> & {
  /** The B text that reads the predicates, if the model is not one itself. */
  readonly text?: SpecificationModel | undefined;
  readonly onStart?: ((soFar: () => TemporalResult) => void) | undefined;
};

/**
 * Each formula is in ProB's syntax, or is the name of a definition that holds one. It runs in slices, as `check` does.
 * Throws an `InputError` if a formula cannot be read.
 */
export function* checkTemporal(
  model: Model | SpecificationModel,
  formulas: readonly string[],
  options: Options = {},
): Generator<Progress, TemporalResult, string | undefined> {
  const check = new TemporalCheck(model, formulas, options);
  options.onStart?.(() => {
    const { result } = check;
    return { ...result, verdict: result.fault ? "fails" : "undecided" };
  });
  for (const slices = check.run(); !slices.next().done;) {
    const reason = yield check.progress;
    if (reason === undefined) continue;
    check.stop(reason);
    break;
  }
  return check.result;
}

interface Job {
  readonly formula: string;
  /** The same, or the text of the definition that it names. */
  readonly written: string;
  readonly search: TemporalSearch;
  readonly monitor: Monitor;
  readonly place: Fault["place"];
  verdict: CheckResult["verdict"];
}

class TemporalCheck {
  readonly #model: Model | SpecificationModel;
  readonly #monitor: Monitor;
  readonly #jobs: readonly Job[];
  #found: Discovery | undefined;
  #lasso: TemporalResult["lasso"];

  constructor(model: Model | SpecificationModel, formulas: readonly string[], given: Options) {
    const text = "query" in model ? model : given.text;
    const options = {
      ...given,
      onStart: undefined,
      deadlock: false,
      scope: given.scope ?? text?.scope(),
    };
    const read = (formula: string, expected?: "predicate") => {
      if (text) return text.query(formula, expected);
      throw refusalAt(
        1,
        `${model.name} is written in TypeScript alone, and a predicate needs its B`,
        "no-specification",
      );
    };
    this.#model = model;
    this.#monitor = new Monitor(model, options);
    this.#jobs = formulas.map((formula) => {
      const held = compiledOf(text)?.program.environment.system.scope.definitions.find(
        ({ name }) => name.name === formula.trim(),
      )?.formula;
      if (held?.kind !== "string" && /^ASSERT\w*$/.test(formula))
        throw new InputError({
          code: "bad-formula",
          message: `${model.name} has no definition ${excerpt(formula)} that holds a string`,
        });
      const written = held?.kind === "string" ? held.text : formula;
      const search = inFormula(
        written,
        () => new TemporalSearch(model, parseProperty(written), read),
      );
      return {
        formula,
        written,
        search,
        monitor: new Monitor(model, options),
        place: held && placeOf(held.span),
        verdict: "undecided",
      };
    });
  }

  get progress(): Progress {
    const all = this.#jobs.map(({ search }) => search.progress);
    return all.reduce((most, each) => (each.states > most.states ? each : most), {
      states: 0,
      transitions: 0,
      depth: 0,
      bytes: 0,
    });
  }

  get result(): TemporalResult {
    const result = resultOf(this.#model, this.#monitor, this.#found, this.progress, undefined);
    return {
      ...result,
      cuts: [
        ...new Set(
          [this.#monitor, ...this.#jobs.map(({ monitor }) => monitor)].flatMap(
            ({ cuts }) => cuts.descriptions,
          ),
        ),
      ],
      verdict: this.#found
        ? "fails"
        : this.#jobs.every(({ verdict }) => verdict === "holds")
          ? "holds"
          : "undecided",
      isShortest: false,
      operationsMissed: [],
      outputsMissed: [],
      formulas: this.#jobs.map(({ formula, verdict }) => ({ formula, verdict })),
      lasso: this.#lasso,
    };
  }

  stop(reason: string): void {
    this.#monitor.cuts.add({ kind: "stopped", reason });
  }

  *run(): Generator<undefined, void> {
    const starts = yield* this.#starts();
    if (!starts) return;
    for (const job of this.#jobs) {
      const slices = job.search.run(job.monitor, starts);
      let next;
      do {
        yield;
        next = inFormula(job.written, () => slices.next());
        this.#noteDoubts(job.monitor);
      } while (!next.done);
      const found = next.value;
      if (found && "at" in found) {
        // The search cannot go past it, so it is why the other formulas are undecided.
        job.monitor.cuts.add({ kind: "incomplete", message: found.fault?.message ?? "" });
        this.#found ??= found;
        return;
      }
      job.verdict = found
        ? "fails"
        : job.monitor.cuts.size + this.#monitor.cuts.size === 0
          ? "holds"
          : "undecided";
      if (found && !this.#found) this.#noteRefutation(job, found);
    }
  }

  #noteRefutation({ formula, place }: Job, { end, ...lasso }: Refutation): void {
    const { name: machine } = this.#model;
    const message = `${machine}: the formula ${excerpt(formula)} is false`;
    this.#found = {
      at: end,
      fault: {
        kind: "assertion",
        machine,
        clause: formula,
        values: {},
        message,
        ...(place && { place }),
      },
    };
    this.#lasso = lasso;
  }

  #noteDoubts({ cuts }: Monitor): void {
    for (const doubt of compiledOf(this.#model)?.program.environment.context.takeDoubts() ?? [])
      cuts.note({ kind: "doubt", doubt });
  }

  /** There are none if the machine has a fault before it starts. */
  *#starts(): Generator<undefined, Visit[] | undefined> {
    const monitor = this.#monitor;
    const setups = setupsOf(this.#model, monitor);
    this.#found = setups.found;
    const starts: Visit[] = [];
    for (const setup of setups.choices) {
      yield;
      const { choices, found } = initialStatesOf(setup, monitor);
      this.#found ??= found;
      for (const state of choices) starts.push({ setup, state, depth: 0 });
    }
    this.#noteDoubts(monitor);
    return this.#found ? undefined : starts;
  }
}

/** Shows the formula under a refusal, with the place marked. */
function inFormula<T>(formula: string, use: () => T): T {
  try {
    return use();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      error.diagnostics.map((each) => {
        const start = Math.min(formula.length, (each.column ?? 1) - 1);
        return {
          ...each,
          ...placeOf({ source: { file: "formula", text: formula }, start, end: start + 1 }),
        };
      }),
    );
  }
}
