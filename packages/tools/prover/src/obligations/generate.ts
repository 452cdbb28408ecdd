// One machine's proof obligations. It may assume what the machines below it promise, since each
// of those is proved in its own turn.

import {
  and,
  conjunctsIn,
  FALSE,
  outermostOf,
  predicatesOf,
  type Subsystem,
} from "@b-machines/system";
import { freeNamesOf } from "../sequent.ts";
import { gatherConstants } from "./constants.ts";
import { hypothesesOf, Ledger } from "./ledger.ts";
import { isDefined } from "./partial-operators.ts";
import {
  gatherInitialisation,
  gatherInterference,
  gatherLocalOperation,
  gatherOperation,
} from "./steps.ts";

/** A machine below the main one has no environment of its own: those above it decide what else can happen. */
export function obligationsOf({
  system,
  equations,
  isWhole,
}: Subsystem): Pick<Ledger, "obligations" | "properties" | "entries" | "hints"> {
  const [ledger, root] = [new Ledger(system), system.main];
  gatherConstants(ledger, equations);
  const below = [...ledger.properties, ...ledger.others.flatMap((each) => ledger.promisesOf(each))];
  const invariant = ledger.inTurn("INVARIANT", conjunctsIn(system, root, "invariant"), below);
  const assertions = ledger.inTurn(
    "ASSERTIONS",
    predicatesOf(system, root, "assertion"),
    [...below, ...invariant],
    true,
  );
  ledger.lemmas = assertions
    .filter((each) => freeNamesOf([each]).every(({ kind }) => kind !== "variable"))
    .map((each) => ({
      hypotheses: hypothesesOf(ledger.properties),
      goal: and(isDefined(each), each),
      hints: ledger.hints.about(each.span),
    }));
  gatherInitialisation(ledger);
  const hypotheses = [...below, ...invariant, ...assertions];
  for (const [name, operation] of system.operations) {
    if (outermostOf(operation.instance) === root)
      gatherOperation(ledger, name, operation, hypotheses);
    else if (isWhole) gatherInterference(ledger, name, operation, hypotheses);
  }
  for (const [name, operation] of system.localOperations)
    gatherLocalOperation(ledger, name, operation);
  for (const name of system.levels[0].missing) {
    const caveat = "it is left out, and cannot be inherited";
    ledger.collect(
      name,
      [{ kind: "invariant", name: "is refined", goal: FALSE, facts: [], span: root.span, caveat }],
      [],
    );
  }
  return ledger;
}
