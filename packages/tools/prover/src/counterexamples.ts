// A refutation, as it is shown: its values by their kinds, and the part of the obligation that they make false.

import { format, type Bindings, type Value } from "@b-machines/kernel";
import type { Declaration } from "@b-machines/language";
import { residueOf } from "./explanation.ts";
import type { Reach } from "./reachability.ts";
import { deferredIn, searchOf, type Refutation } from "./refuting.ts";
import { isShallow, type Sequent } from "./sequent.ts";
import { piecesOf } from "./tactics/pieces.ts";
import type { Counterexample, Residue } from "./verdicts.ts";

/** Of one evaluation's fuel, for each piece. */
const SHARE = 0.01;

export const hasState = ({ values }: Refutation): boolean =>
  [...values.keys()].some(({ kind }) => kind === "variable");

export function counterexampleOf({
  refutation,
  trace,
  cleared,
  isAlwaysTrue,
}: Reach): Counterexample {
  const { values, system } = refutation;
  const those = (...kinds: Declaration["kind"][]): Bindings =>
    Object.fromEntries<Value>(
      [...values]
        .filter(([{ kind }]) => kinds.includes(kind))
        .map(([{ name }, value]) => [name, value]),
    );
  return {
    sets: Object.fromEntries(
      deferredIn(system).map(({ name, elements }) => [name, elements.length]),
    ),
    constants: those("constant", "parameter"),
    state: those("variable"),
    args: those("input"),
    choices: those("local variable"),
    loops: those("output"),
    isReachable: !hasState(refutation) || trace !== undefined,
    trace,
    ...(cleared !== undefined && { statesCleared: cleared }),
    ...(isAlwaysTrue && { isInvariantWeak: true }),
  };
}

/** If the goal was about every x, the hypotheses end with an x of which it is false. */
export function residueAt(sequent: Sequent, { values, system }: Refutation): Residue | undefined {
  for (const piece of isShallow(sequent) ? piecesOf(sequent) : []) {
    const found = searchOf(piece, system)(values, SHARE);
    if (typeof found !== "object") continue;
    const { hypotheses, goal } = residueOf(piece);
    const instances = [...found]
      .filter(([name]) => piece.opened.includes(name))
      .map(([{ name }, value]) => `${name} = ${format(value)}`);
    return { hypotheses: [...hypotheses, ...instances], goal };
  }
  return undefined;
}
