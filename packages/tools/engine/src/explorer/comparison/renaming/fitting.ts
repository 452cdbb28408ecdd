// Finds a mapping that passes some trials, or shows that none does. A name is given a counterpart only when a
// trial asks for it, and then each possible one is tried, so the search is complete and still small.

import { canonical } from "@b-machines/kernel";
import { present } from "@b-machines/language";
import type { Call } from "../../call.ts";
import { Judge, type Pair } from "../judge.ts";
import { keyOfBelief, type Belief, type Response, type Side } from "../side.ts";
import { elementsOf, fits, setsOf } from "../translation.ts";
import type { Mapping } from "../verdicts.ts";
import { byLikeness } from "./hints.ts";
import type { Trial } from "./trials.ts";

type Kind = keyof Mapping;
/** A name that is settled to have no counterpart maps to nothing. */
export type Settled = Record<Kind, ReadonlyMap<string, string | undefined>>;
export type Fit = Settled | "none" | "gave up";

interface Manner {
  /** Its counterparts are tried first. */
  readonly preferred?: Settled;
  /** Its counterparts are kept. */
  readonly pinned?: Settled;
  /** Only the last call of a trial is judged, so that one mistake does not fail every trial that passes through it. */
  readonly isLenient?: boolean;
  readonly steps?: number;
}

interface Task extends Manner {
  readonly trials: readonly Trial[];
  readonly start: Pair;
}

/** The calls that one search may replay. */
const MAX_STEPS = 300_000;
const MAX_REMEMBERED = 50_000;

export class Fitter {
  readonly #reference: Side;
  readonly #other: Side;
  readonly #judge: Judge;
  readonly #settled = {
    operations: new Map<string, string | undefined>(),
    elements: new Map<string, string | undefined>(),
  };
  /** The first name that the present step asked for in vain. What the step then concluded counts for nothing. */
  #wanted: { kind: Kind; name: string } | undefined;
  readonly #responses = new Map<string, Response>();
  #steps = 0;

  constructor(reference: Side, other: Side) {
    const lookUp = (kind: Kind) => ({
      get: (name: string) => {
        if (!this.#settled[kind].has(name)) this.#wanted ??= { kind, name };
        return this.#settled[kind].get(name);
      },
    });
    this.#reference = reference;
    this.#other = other;
    this.#judge = new Judge(reference, other, {
      operations: lookUp("operations"),
      elements: lookUp("elements"),
    });
    this.#judge.checksReference = false;
    // Whether the other machine does more is of no interest here.
    this.#judge.extension = "";
  }

  *fit(trials: readonly Trial[], manner: Manner = {}): Generator<undefined, Fit> {
    for (const kind of ["operations", "elements"] as const)
      this.#settled[kind] = new Map(manner.pinned?.[kind]);
    this.#steps = manner.steps ?? MAX_STEPS;
    const start = this.#judge.start();
    if (!start) return "gave up";
    if ("got" in start) return "none";
    return yield* this.#from({ ...manner, trials, start }, 0, 0, start);
  }

  *#from(task: Task, first: number, place: number, at: Pair): Generator<undefined, Fit> {
    let pair: Pair | undefined = at;
    for (let index = first; index < task.trials.length; index++, place = 0, pair = task.start) {
      const trial = task.trials[index] ?? [];
      for (let step = trial[place]; step && pair; step = trial[++place]) {
        if (this.#steps-- <= 0) return "gave up";
        yield;
        const isJudged = !task.isLenient || place === trial.length - 1;
        const next: Pair | undefined | "differs" = isJudged
          ? this.#judged(pair, step)
          : this.#past(pair, step);
        const wanted = this.#takeWanted();
        if (wanted) return yield* this.#branch(wanted, task, index, place, pair);
        if (next === "differs") return "none";
        pair = next;
      }
    }
    return {
      operations: new Map(this.#settled.operations),
      elements: new Map(this.#settled.elements),
    };
  }

  /** There is no pair if the other machine does not make the trial's choice, which it need not. */
  #judged(pair: Pair, { call, outputs }: Trial[number]): Pair | undefined | "differs" {
    const { parting, next } = this.#judge.step(pair, call, this.#respond);
    return parting
      ? "differs"
      : next.find((each) => canonical(Object.values(each.outputs)) === outputs)?.pair;
  }

  /** Where the machines are after a call, whatever the other one outputs. */
  #past(pair: Pair, { call, outputs = "" }: Trial[number]): Pair | "differs" {
    const theirs = this.#judge.translation.call(call);
    if (typeof theirs === "string") return "differs";
    const ours = this.#respond(this.#reference, pair.reference, call).answers.get(outputs);
    const [any] = this.#respond(this.#other, pair.other, theirs).answers.values();
    return ours && any ? { reference: ours.belief, other: any.belief } : "differs";
  }

  #takeWanted() {
    const wanted = this.#wanted;
    this.#wanted = undefined;
    return wanted;
  }

  *#branch(
    { kind, name }: { kind: Kind; name: string },
    task: Task,
    index: number,
    place: number,
    pair: Pair,
  ): Generator<undefined, Fit> {
    const settled = this.#settled[kind];
    const liked = task.preferred?.[kind].get(name);
    const free = this.#freeFor(kind, name, settled);
    for (const candidate of [
      ...free.filter((each) => each === liked),
      ...free.filter((each) => each !== liked),
      undefined,
    ]) {
      settled.set(name, candidate);
      const fit = yield* this.#from(task, index, place, pair);
      if (fit !== "none") return fit;
    }
    settled.delete(name);
    return "none";
  }

  /** An operation of another signature refuses every call, as a missing one does, so it need not be tried. */
  #freeFor(kind: Kind, name: string, settled: Settled[Kind]): string[] {
    const header = this.#reference.model.declarations.operations.find((each) => each.name === name);
    const { model } = this.#other;
    const all =
      kind === "elements"
        ? elementsOf(model)
        : model.declarations.operations.flatMap((each) =>
            header && fits(header, each) ? each.name : [],
          );
    const taken = new Set(settled.values());
    return byLikeness(
      name,
      all.filter((each) => !taken.has(each)),
    );
  }

  readonly #respond = (side: Side, belief: Belief, call: Call): Response => {
    const key = JSON.stringify([
      side === this.#other,
      call.operation,
      canonical(Object.values(call.args)),
      keyOfBelief(belief),
    ]);
    const response = this.#responses.get(key) ?? side.respond(belief, call);
    if (this.#responses.size >= MAX_REMEMBERED) this.#responses.clear();
    this.#responses.set(key, response);
    return response;
  };

  /** Gives the names that no trial asked for a counterpart too, where one is left in a fitting place. */
  completed(fit: Settled): Mapping {
    const [operations, elements] = [new Map(fit.operations), new Map(fit.elements)];
    const headers = this.#reference.model.declarations.operations;
    for (const { name } of headers)
      if (!operations.has(name))
        operations.set(name, this.#freeFor("operations", name, operations)[0]);
    for (const header of headers) {
      const counterpart = this.#other.model.declarations.operations.find(
        ({ name }) => name === operations.get(header.name),
      );
      const sets = counterpart ? setsOf(counterpart) : [];
      for (const [index, set] of setsOf(header).entries())
        for (const name of set.isDeferred
          ? []
          : set.elements.filter((each) => !elements.has(each))) {
          const match = this.#freeFor("elements", name, elements).find((each) =>
            sets[index]?.elements.includes(each),
          );
          if (match !== undefined) elements.set(name, match);
        }
    }
    const inOrder = (names: string[], map: Settled[Kind]) =>
      new Map(
        names.flatMap((name) => present(map.get(name)).map((match) => [name, match] as const)),
      );
    return {
      operations: inOrder(
        headers.map(({ name }) => name),
        operations,
      ),
      elements: inOrder(elementsOf(this.#reference.model), elements),
    };
  }
}
