// Random calls. Each is chosen in the state that the code has reached, so guarded operations are met too.

import {
  hasType,
  type Bindings,
  type BType,
  type OperationDeclaration,
  type Value,
} from "@b-machines/kernel";
import fc from "fast-check";
import { outputsIn } from "../finding.ts";
import type { Prospect, Trial } from "../trial.ts";
import { arbitraryOf } from "../values/arbitrary.ts";

/** Draws that are tried for one call, before every candidate is. */
const MAX_DRAWS = 12;
/** Among endless candidates, the solver's for each branch come first. */
const FIRST_CANDIDATES = 8;
/** The code is most likely still to hold these, of the values that it has been given. */
const RECENT_VALUES = 2;

export async function playRandom(trial: Trial, seed: number, length: number): Promise<void> {
  const player = new Player(trial, seed);
  for (let count = 0; count < length; count++) {
    const prospect = player.next();
    if (!prospect) return;
    await trial.make(prospect);
    player.remember(prospect.call.args);
    if (trial.traces[0]) player.remember(outputsIn(trial.traces[0]));
  }
}

class Player {
  readonly #trial: Trial;
  readonly #gen: fc.GeneratorValue | undefined;
  /** Each operation, some several times. Runs that favour different ones reach further than even runs, which undo their own work. */
  readonly #weighted: readonly OperationDeclaration[];
  /** The arguments and outputs so far. Mistakes often show only when a value comes back. */
  readonly #seen: Value[] = [];
  /** In the present state, by operation. */
  readonly #candidates = new Map<string, readonly Bindings[]>();

  constructor(trial: Trial, seed: number) {
    this.#trial = trial;
    [this.#gen] = fc.sample(fc.noBias(fc.gen()), { seed, numRuns: 1, examples: [] });
    this.#weighted = trial.bench.driver.operations.flatMap((each) =>
      Array<OperationDeclaration>(this.#pick([1, 1, 3, 9]) ?? 1).fill(each),
    );
  }

  remember(values: Bindings): void {
    this.#seen.push(...Object.values(values));
  }

  /** Nothing if no call is found that can be made. */
  next(): Prospect | undefined {
    this.#candidates.clear();
    const { driver } = this.#trial.bench;
    // Left to chance, some machines would refuse nearly every call, and others hardly any.
    const wantsRefusal = driver.checksRefusals && this.#oneIn(5);
    let secondBest: Prospect | undefined;
    for (let count = 0; count < MAX_DRAWS; count++) {
      const header = this.#pick(this.#weighted);
      const prospect =
        header &&
        this.#trial.prospectOf({ operation: header.name, args: this.#argumentsFor(header) });
      if (prospect && prospect.refused.length > 0 === wantsRefusal) return prospect;
      secondBest ??= prospect;
    }
    return wantsRefusal ? (secondBest ?? this.#anyAccepted()) : (this.#anyAccepted() ?? secondBest);
  }

  #anyAccepted(): Prospect | undefined {
    const { operations } = this.#trial.bench.driver;
    const from = this.#below(operations.length);
    for (const { name } of [...operations.slice(from), ...operations.slice(0, from)]) {
      for (const args of this.#candidatesFor(name)) {
        const prospect = this.#trial.prospectOf({ operation: name, args });
        if (prospect?.refused.length === 0) return prospect;
      }
    }
    return undefined;
  }

  /** One of the machine's own candidates, with some of its arguments varied. */
  #argumentsFor({ name, params }: OperationDeclaration): Bindings {
    const all = this.#candidatesFor(name);
    const candidate = this.#pick(this.#oneIn(3) ? all.slice(0, FIRST_CANDIDATES) : all);
    const isVaried = !this.#oneIn(3);
    return Object.fromEntries(
      params.map(({ name: param, type }) => {
        const value = candidate?.[param];
        const isKept = value !== undefined && (!isVaried || this.#oneIn(4));
        return [param, isKept ? value : this.#otherThan(value, type)];
      }),
    );
  }

  #otherThan(value: Value | undefined, type: BType): Value {
    const fitting = this.#oneIn(2) ? this.#seen.filter((each) => hasType(each, type)) : [];
    const earlier = this.#pick(this.#oneIn(3) ? fitting : fitting.slice(-RECENT_VALUES));
    if (earlier !== undefined) return earlier;
    if (typeof value === "number" && this.#oneIn(3)) {
      const neighbour = value + (this.#oneIn(2) ? 1 : -1);
      if (Number.isSafeInteger(neighbour)) return neighbour;
    }
    return this.#gen?.(() => arbitraryOf(type)) ?? 0;
  }

  #candidatesFor(operation: string): readonly Bindings[] {
    let found = this.#candidates.get(operation);
    if (!found) {
      const trace = this.#pick(this.#trial.traces);
      found = trace?.setup.candidates(trace.state, operation).choices ?? [];
      this.#candidates.set(operation, found);
    }
    return found;
  }

  #pick<T>(items: readonly T[]): T | undefined {
    return items[this.#below(items.length)];
  }

  #oneIn(count: number): boolean {
    return this.#below(count) === 0;
  }

  #below(count: number): number {
    return count > 1 ? (this.#gen?.(fc.nat) ?? 0) % count : 0;
  }
}
