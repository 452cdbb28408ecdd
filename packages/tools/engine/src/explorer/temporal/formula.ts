// A formula of linear temporal logic (LTL), as ProB has it. It is true or false at a position of a run.

/** Some B text, with the column at which it starts. */
export interface Fragment {
  readonly text: string;
  readonly column: number;
}

export type Change = "changed" | "unchanged" | "increasing" | "decreasing";

/** What can be read off a state and the step that follows it. An action is written as `Op`, or `Op(1, _)`. */
export type Atom =
  | { readonly kind: "predicate"; readonly predicate: Fragment }
  | { readonly kind: "taken"; readonly action: Fragment }
  | { readonly kind: "change"; readonly change: Change; readonly expression: Fragment }
  /** The number of these actions that are enabled lies in a range. */
  | {
      readonly kind: "enabled";
      readonly actions: readonly Fragment[];
      readonly least: number;
      readonly most: number;
    }
  | { readonly kind: "deadlock" | "sink" };

export type Unary = "not" | "X" | "F" | "G" | "Y" | "O" | "H";
export type Binary = "&" | "or" | "=>" | "<=>" | "U" | "W" | "R" | "S" | "T";

export type Ltl =
  | { readonly kind: "true" | "false" }
  | { readonly kind: "atom"; readonly atom: Atom }
  | { readonly kind: Unary; readonly operand: Ltl }
  | { readonly kind: Binary; readonly left: Ltl; readonly right: Ltl };

/** With no action, it is asked of every call. */
export interface Fairness {
  readonly isStrong: boolean;
  readonly action: Fragment | undefined;
}

export interface Property {
  readonly formula: Ltl;
  readonly atoms: readonly Atom[];
  /** A run is fair if it meets all of one of these lists. */
  readonly fairness: readonly (readonly Fairness[])[];
}
