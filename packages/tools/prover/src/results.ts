// What has been decided before, under keys that say all on which a decision depends.

import type { System } from "@b-machines/system";
import { fingerprintOf } from "./fingerprint.ts";
import type { Claim } from "./obligations/ledger.ts";
import { piecesOf } from "./tactics/pieces.ts";
import type { Obligation, ProofCache } from "./verdicts.ts";

export type Decision = Pick<
  Obligation,
  "verdict" | "method" | "reason" | "counterexample" | "residue" | "advice" | "isCached"
>;

export class Results {
  readonly #cache: ProofCache | undefined;
  readonly #setting: string;
  readonly #fingerprints = new WeakMap<Claim, string>();

  constructor(cache: ProofCache | undefined, { maxint, minint, sets }: System, effort: number) {
    this.#cache = cache;
    this.#setting = JSON.stringify([effort, maxint, minint, sets]);
  }

  /** `question` is what was asked of the claim, if not whether it is true. */
  of(claim: Claim, question?: string): Decision | undefined {
    const text = this.#cache?.get(this.#keyOf(claim, question));
    return text === undefined ? undefined : (JSON.parse(text) as Decision);
  }

  keep(claim: Claim, decision: Decision, question?: string): void {
    this.#cache?.set(this.#keyOf(claim, question), JSON.stringify(decision));
  }

  #keyOf(claim: Claim, question = ""): string {
    const hinted = (each: Claim) => [
      each,
      ...(each.hints?.length ? piecesOf(each, each.hints) : []),
    ];
    const fingerprint =
      this.#fingerprints.get(claim) ??
      [claim, ...(claim.lemmas ?? [])].flatMap(hinted).map(fingerprintOf).join("\n\n");
    this.#fingerprints.set(claim, fingerprint);
    return [question, claim.caveat, this.#setting, fingerprint].join("\n\n");
  }
}
