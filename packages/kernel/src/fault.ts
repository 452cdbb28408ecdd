import { excerpt, type Note } from "./diagnostic.ts";
import { format } from "./values/format.ts";
import { hasTag, type Bindings, type Value } from "./values/value.ts";

/** A way in which a machine goes wrong, with its evidence. */
export interface Fault {
  readonly kind:
    | "properties"
    | "initialisation"
    | "precondition"
    | "invariant"
    | "assertion"
    | "well_definedness"
    | "limit";
  /** For the kind `limit`: a code for which it is, such as `out-of-fuel`. */
  readonly limit?: string | undefined;
  /** With its prefix where it is renamed: `p1.Fleet`. */
  readonly machine: string;
  /** The named property or invariant clause, or the operation. */
  readonly clause: string;
  /** What the clause read. */
  readonly values: Bindings;
  /** In B text, where it is. */
  readonly place?: Omit<Note, "message">;
  /** All of the above, as a sentence. */
  readonly message: string;
  /** In a refinement, for the kind `invariant`: no step of the abstraction matches this one. */
  readonly mismatch?: Mismatch;
}

/** A concrete step, beside the steps that its abstraction could have taken from the same state. */
export interface Mismatch {
  readonly abstraction: string;
  /** The outputs and the new state. */
  readonly concrete: Bindings;
  /** The same for the first few abstract steps. */
  readonly allowed: readonly Bindings[];
  /** Whether those are all that there are. */
  readonly isAllAllowed: boolean;
}

/** A broken precondition, invariant clause or property. */
export class MachineError extends Error {
  override readonly name = "MachineError";
  readonly faults: readonly Fault[];

  constructor(faults: readonly Fault[]) {
    super(faults.map(({ message }) => message).join("\n"));
    this.faults = faults;
  }
}

export function fault(evidence: Omit<Fault, "message">, problem: string): Fault {
  const values = Object.entries(evidence.values).map(([name, each]) => `${name} = ${brief(each)}`);
  const circumstances = values.length > 0 ? `, with ${values.join(", ")}` : "";
  return { ...evidence, message: `${evidence.machine}: ${problem}${circumstances}` };
}

/** A value for a message. Untyped callers can pass anything, so it may be no value at all. */
export function brief(value: unknown): string {
  const isForeignObject = typeof value === "object" && value !== null && !hasTag(value);
  if (isForeignObject) return Array.isArray(value) ? "a JavaScript array" : "a JavaScript object";
  return value === null ? "null" : excerpt(format(value as Value));
}
