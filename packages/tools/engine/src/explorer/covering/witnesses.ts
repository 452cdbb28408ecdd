// For each target that has been reached, the shortest way to it that is known.

import { equal } from "@b-machines/kernel";
import type { Visit } from "../monitor.ts";
import type { Call } from "../call.ts";
import type { Target } from "./targets.ts";

export interface Witness {
  readonly target: Target;
  /** Its last step reaches the target, unless that is a refusal. */
  readonly at: Visit;
  readonly refused?: Call;
}

export class Witnesses {
  readonly #wanted: readonly Target[];
  readonly #byKey = new Map<string, Witness>();
  readonly #unmet: Set<string>;
  readonly #reached = new WeakMap<Visit, readonly Target[]>();

  constructor(wanted: readonly Target[]) {
    this.#wanted = wanted;
    this.#unmet = new Set(wanted.map(({ key }) => key));
  }

  get all(): Witness[] {
    return [...this.#byKey.values()];
  }

  get missed(): Target[] {
    return this.#wanted.filter(({ key }) => this.#unmet.has(key));
  }

  get areComplete(): boolean {
    return this.#unmet.size === 0;
  }

  /** What the last step of a visit reaches, if that was noted. */
  reachedAt(at: Visit): readonly Target[] {
    return this.#reached.get(at) ?? [];
  }

  /** A call that changes the state shows more than one that does not. Otherwise the shorter way is kept, unless the new one `isPreferred`. */
  note(at: Visit, targets: readonly Target[], isPreferred = false): void {
    this.#reached.set(at, targets);
    for (const target of targets) {
      const known = this.#byKey.get(target.key);
      if (isPreferred || !known || isBetter(at, known.at))
        this.#byKey.set(target.key, { target, at });
      this.#unmet.delete(target.key);
    }
  }

  noteRefusal(at: Visit, refused: Call, reason: string): void {
    const target = { key: `refused ${reason}`, kind: "refusal", text: refused.operation } as const;
    if (!this.#byKey.has(target.key)) this.#byKey.set(target.key, { target, at, refused });
  }
}

function isBetter(at: Visit, known: Visit): boolean {
  if (changesState(known)) return at.depth < known.depth && changesState(at);
  return at.depth < known.depth || changesState(at);
}

export function changesState({ setup, state, from }: Visit): boolean {
  const before = from && setup.variablesOf(from.state);
  return Object.entries(setup.variablesOf(state)).some(
    ([name, value]) => !equal(value, before?.[name] ?? value),
  );
}
