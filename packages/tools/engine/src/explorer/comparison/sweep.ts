// Breadth first over the pairs of states that two machines can be in after the same calls and outputs.

import { canonical } from "@b-machines/kernel";
import type { Call } from "../call.ts";
import type { Cut } from "../cuts.ts";
import { callsOf } from "../space.ts";
import { keyOfPair, type Judge, type Pair, type Parting } from "./judge.ts";
import type { Translation } from "./translation.ts";

interface Bounds {
  /** The most calls in a row. */
  readonly depth?: number | undefined;
  readonly maxStates?: number | undefined;
  /** Leaves out the pairs for which it says no. */
  readonly admits?: (pair: Pair) => boolean;
}

export class Sweep {
  /** Every difference of at most this many calls would have been found. */
  cleared = 0;
  /** Whether it has left nothing out so far. */
  isWhole: boolean;
  readonly #judge: Judge;
  readonly #back: Translation;
  readonly #bounds: Bounds;
  readonly #keys = new Set<string>();
  #level: Pair[];

  constructor(judge: Judge, back: Translation, start: Pair, bounds: Bounds) {
    this.#judge = judge;
    this.#back = back;
    this.#bounds = bounds;
    this.#level = [start];
    this.#keys.add(keyOfPair(start));
    this.isWhole = judge.omissions === 0;
  }

  get states(): number {
    return this.#keys.size;
  }

  /** Yields before each call, when the judge may be lent to another search. */
  *search(): Generator<undefined, Parting | undefined> {
    const judge = this.#judge;
    for (let depth = 0; this.#level.length > 0; depth++) {
      if (depth === this.#bounds.depth) {
        this.#cut({ kind: "depth", count: depth });
        break;
      }
      const level = this.#level;
      this.#level = [];
      for (const pair of level) {
        for (const call of this.#watching(() => this.#callsIn(pair))) {
          yield;
          const { parting, next } = this.#watching(() => judge.step(pair, call));
          if (parting) return parting;
          for (const each of next) this.#add(each.pair);
        }
      }
      if (this.isWhole) this.cleared = depth + 1;
    }
    return undefined;
  }

  #watching<T>(work: () => T): T {
    const before = this.#judge.omissions;
    const result = work();
    this.isWhole &&= this.#judge.omissions === before;
    return result;
  }

  #cut(cut: Cut): void {
    this.isWhole = false;
    this.#judge.cuts.add(cut);
  }

  #add(pair: Pair): void {
    const key = keyOfPair(pair);
    const { maxStates = Infinity, admits } = this.#bounds;
    if (this.#keys.has(key) || admits?.(pair) === false) return;
    if (this.#keys.size >= maxStates) this.#cut({ kind: "states", count: maxStates });
    else {
      this.#keys.add(key);
      this.#level.push(pair);
    }
  }

  /** The other machine's calls show whether it takes more, and add to the reference's if those are only a sample. */
  #callsIn(pair: Pair): Call[] {
    const judge = this.#judge;
    const calls = new Map<string, Call>();
    const add = (call: Call) =>
      calls.set(`${call.operation} ${canonical(Object.values(call.args))}`, call);
    for (const { name } of judge.reference.model.declarations.operations) {
      const before = judge.omissions;
      for (const at of pair.reference.members) {
        const { calls: own, findings } = callsOf(at.setup, at.state, name);
        own.forEach(add);
        for (const finding of findings)
          if ("cut" in finding) judge.omit(finding.cut);
          else if ("fault" in finding) judge.blameReference({ fault: finding.fault, at });
      }
      judge.reference.takeDoubts().forEach(judge.omit);
      if (judge.extension === undefined || judge.omissions > before)
        this.#theirCalls(pair, name).forEach(add);
    }
    return [...calls.values()];
  }

  #theirCalls(pair: Pair, operation: string): Call[] {
    const judge = this.#judge;
    const headers = judge.translation.headersOf(operation);
    if (typeof headers === "string") {
      judge.mayHaveMore = true;
      return [];
    }
    return pair.other.members.flatMap(({ setup, state }) => {
      const { calls, findings } = callsOf(setup, state, headers[1].name);
      if (judge.other.takeDoubts().length + findings.length > 0) judge.mayHaveMore = true;
      return calls.flatMap((call) => {
        const ours = this.#back.call(call);
        if (typeof ours !== "string") return ours;
        judge.noteIfTaken(pair, call);
        return [];
      });
    });
  }
}
