// All that changes while a model is evaluated. Each model has its own, so two checks can take turns in one thread.

import type { Value } from "@b-machines/kernel";
import type { Substitution } from "@b-machines/system";
import { Fuel } from "./fuel.ts";
import type { Stage } from "./library/stage.ts";
import type { Doubt } from "./limits.ts";

/** The value of every constant, variable and local name, each in its own numbered slot. */
export type Slots = (Value | undefined)[];

/** What a term runs on. */
export interface Frame {
  readonly slots: Slots;
  readonly fuel: Fuel;
  /** Collects doubts about well-definedness. Without it, a binder is not checked for the values that evaluation skips. */
  readonly doubts?: Doubts | undefined;
  readonly stage?: Stage | undefined;
}

/** Each once, by its place and its reason. */
export type Doubts = Map<string, Doubt>;

export class Context {
  readonly fuel: Fuel;
  /** It is there only while a step is animated. */
  stage: Stage | undefined;
  /** The steps that have gone into solving for the arguments of each branch. */
  spentOnRoutes = 0;
  /** The body of each branch that has been entered. */
  readonly branchesEntered = new Set<Substitution>();
  #doubts: Doubts | undefined = new Map();

  constructor(fuel = new Fuel()) {
    this.fuel = fuel;
  }

  /** Starts an evaluation, with a share of the usual fuel. */
  begin(slots: Slots = [], share = 1, deadline?: number): Frame {
    this.fuel.refill(share, deadline);
    return this.resume(slots);
  }

  /** A frame for more work on the fuel that is left. */
  resume(slots: Slots): Frame {
    return { slots, fuel: this.fuel, doubts: this.#doubts, stage: this.stage };
  }

  /** Those that were noted since this was last called. */
  takeDoubts(): Doubt[] {
    const taken = [...(this.#doubts?.values() ?? [])];
    if (taken.length > 0) this.#doubts?.clear();
    return taken;
  }

  /** A trace records what happened, so it is not refused for values that its steps never met. */
  withoutInspection<T>(work: () => T): T {
    const doubts = this.#doubts;
    this.#doubts = undefined;
    try {
      return work();
    } finally {
      this.#doubts = doubts;
    }
  }
}
