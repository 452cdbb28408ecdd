// Calls that are only just refused: one for each conjunct of a precondition that is seen to be false.

import { compare, type Bindings } from "@b-machines/kernel";
import type { Call } from "../call.ts";
import type { Visit } from "../monitor.ts";
import { nearby, variations } from "../nearby.ts";
import type { Witnesses } from "./witnesses.ts";

const MAX_TRIES = 3000;
const REMEMBERED = 4;
const MAX_VARIATIONS = 16;

export class Refusals {
  readonly #witnesses: Witnesses;
  /** Arguments with which each operation was enabled in some other state. */
  readonly #accepted = new Map<string, Bindings[]>();
  #tries = 0;

  constructor(witnesses: Witnesses) {
    this.#witnesses = witnesses;
  }

  /** `enabled` has the operation's calls that were accepted in this state. */
  tryAt(at: Visit, operation: string, enabled: readonly Call[]): void {
    const earlier = this.#accepted.get(operation) ?? [];
    const ends = [...enabled.slice(0, 1), ...enabled.slice(-1)].map(({ args }) => args);
    this.#accepted.set(operation, [...earlier, ...ends].slice(0, REMEMBERED));
    const header = at.setup.model.declarations.operations.find(({ name }) => name === operation);
    for (const args of header?.params.length === 0 ? [{}] : earlier)
      this.#try(at, { operation, args });
    for (const args of ends)
      for (const other of variations(args, (value) => nearby(value)).slice(0, MAX_VARIATIONS))
        this.#try(at, { operation, args: other }, sideOf(other, args));
  }

  #try(at: Visit, call: Call, side?: string): void {
    if (this.#tries++ > MAX_TRIES) return;
    const attempt = at.setup.call(at.state, call.operation, call.args);
    if (attempt.kind !== "disabled") return;
    const { line, column } = attempt.faults[0]?.place ?? {};
    this.#witnesses.noteRefusal(at, call, [call.operation, line, column, side].join());
  }
}

/** A range of integers has two edges, and a test is wanted past each. */
function sideOf(other: Bindings, args: Bindings): string | undefined {
  for (const [name, value] of Object.entries(args)) {
    const changed = other[name];
    if (typeof changed === "number" && changed !== value)
      return compare(changed, value) < 0 ? "below" : undefined;
  }
  return undefined;
}
