// A machine's obligations with some clauses added to its invariant, and what is known of each.

import type { Subsystem } from "@b-machines/system";
import type { Discharger, Failure } from "../discharge.ts";
import { fingerprintOf } from "../fingerprint.ts";
import { obligationsOf } from "../obligations/generate.ts";
import type { Generated } from "../obligations/ledger.ts";
import { GUESSED, type Term } from "./vocabulary.ts";

/** An obligation that is not proved. */
export interface Open {
  readonly obligation: Generated;
  readonly finding: Failure;
  /** The added clause that it comes from. Nothing if it is one of the machine's own. */
  readonly clause: Term | undefined;
  /** The same for any added clauses. */
  readonly id: string;
}

export class Trials {
  /** The machine's own obligations that are left aside, by their ids. */
  readonly excused = new Set<string>();
  readonly #subsystem: Subsystem;
  readonly #discharger: Discharger;
  /** For each obligation, the sets of clauses with which it was proved. It stays proved with more. */
  readonly #proofs = new Map<string, (readonly Term[])[]>();

  constructor(subsystem: Subsystem, discharger: Discharger) {
    this.#subsystem = subsystem;
    this.#discharger = discharger;
  }

  /** Those of the latest clause come first, so that a bad guess is soon dropped. */
  obligationsWith(clauses: readonly Term[]): Omit<Open, "finding">[] {
    const { system } = this.#subsystem;
    const added = clauses.map(
      ({ formula }) => ({ kind: "invariant", instance: system.main, predicate: formula }) as const,
    );
    const { obligations } = obligationsOf({
      ...this.#subsystem,
      system: { ...system, clauses: [...system.clauses, ...added] },
    });
    const rank = (clause: Term | undefined) => (clause ? clauses.indexOf(clause) : -1);
    return obligations
      .filter(({ isUntouched }) => !isUntouched)
      .map((obligation) => {
        const { subject, span, goal, facts } = obligation;
        const { file, text } = span.source;
        const clause = file === GUESSED ? clauses.find((each) => each.text === text) : undefined;
        const id = [subject, clause?.text, fingerprintOf({ hypotheses: facts, goal })].join("\n");
        return { obligation, clause, id };
      })
      .filter(({ id }) => !this.excused.has(id) && !this.#isProved(id, clauses))
      .sort((a, b) => rank(b.clause) - rank(a.clause));
  }

  async *openWith(clauses: readonly Term[], deadline: number): AsyncGenerator<Open> {
    for (const each of this.obligationsWith(clauses)) {
      const open = await this.examine(each, clauses, deadline);
      if (open) yield open;
    }
  }

  async examine(
    pending: Omit<Open, "finding">,
    clauses: readonly Term[],
    deadline: number,
  ): Promise<Open | undefined> {
    const finding = await this.#discharger.examine(pending.obligation, deadline);
    if (!("method" in finding)) return { ...pending, finding };
    this.noteProof(pending.id, clauses);
    return undefined;
  }

  async firstOpenWith(clauses: readonly Term[], deadline: number): Promise<Open | undefined> {
    for await (const open of this.openWith(clauses, deadline)) return open;
    return undefined;
  }

  noteProof(id: string, clauses: readonly Term[]): void {
    this.#proofs.set(id, [...(this.#proofs.get(id) ?? []), clauses]);
  }

  #isProved(id: string, clauses: readonly Term[]): boolean {
    const isThere = ({ text }: Term) => clauses.some((each) => each.text === text);
    return this.#proofs.get(id)?.some((used) => used.every(isThere)) === true;
  }
}
