// The obligations about constants: that the CONSTRAINTS and PROPERTIES have a meaning, and that arguments and VALUES meet them.

import { isOperation, type Formula } from "@b-machines/language";
import {
  clauseName,
  conjunctsIn,
  conjunctsWith,
  type Equation,
  type Instance,
} from "@b-machines/system";
import type { Ledger } from "./ledger.ts";
import { isFinite } from "./partial-operators.ts";
import { demandValues } from "./refinement/values.ts";

export function gatherConstants(ledger: Ledger, equations: readonly Equation[]): void {
  const conjuncts = (instance: Instance, kind: "constraint" | "property") =>
    conjunctsWith(equations, ledger.system, instance, kind);
  const assumeOfOthers = (kind: "constraint" | "property", others = ledger.others) => {
    for (const node of others.flatMap((each) => conjuncts(each, kind)))
      ledger.properties.push(ledger.names.substituted(node));
  };
  const own = (clause: string, kind: "constraint" | "property") =>
    ledger.properties.push(
      ...ledger.inTurn(clause, conjuncts(ledger.root, kind), [...ledger.properties]),
    );

  own("CONSTRAINTS", "constraint");
  if (ledger.isImplementation) gatherValues(ledger, (each) => conjuncts(each, "property"));
  assumeOfOthers("constraint", ledger.above);
  assumeOfOthers("property");
  own("PROPERTIES", "property");
  if (ledger.above.length > 0) ledger.valuations = ledger.properties.filter(givesANumber);
  // An included machine's constraints are assumed only once its arguments are shown to meet them.
  gatherArguments(ledger);
  assumeOfOthers("constraint", ledger.below);
}

const givesANumber = (property: Formula) =>
  isOperation(property, "=") &&
  property.operands[0].kind === "name" &&
  property.operands[1].kind === "integer";

function gatherValues(ledger: Ledger, propertiesOf: (instance: Instance) => Formula[]): void {
  // A machine that is both included above and imported here has its own implementation.
  const isForeign = ({ machine }: Instance) =>
    ledger.below.some((each) => each.machine === machine);
  const own = [ledger.root, ...ledger.above.filter((each) => !isForeign(each))];
  const given = ledger.others.filter(isForeign).flatMap(propertiesOf);
  const execution = ledger.execution();
  const machines = own.map(({ machine }) => machine);
  demandValues(execution, ledger.system, machines, own.flatMap(propertiesOf), ledger.start());
  const known = given.map((each) => ledger.names.substituted(each));
  ledger.collect("VALUES", execution.demands, known);
}

function gatherArguments(ledger: Ledger): void {
  const execution = ledger.execution();
  const at = ledger.start();
  const included = ledger.others
    .flatMap((instance) =>
      instance.inclusion?.includer === ledger.root ? { instance, ...instance.inclusion } : [],
    )
    .sort((a, b) => a.span.start - b.span.start);
  for (const { instance, span, arguments: args } of included) {
    for (const { parameter, isSet, value } of args) {
      const actual = execution.compute(value, at);
      const name = `gives ${instance.label} a finite ${parameter} that is not empty`;
      if (isSet) execution.demand("properties", name, isFinite(actual, "FIN1"), at, value.span);
    }
    for (const node of conjunctsIn(ledger.system, instance, "constraint")) {
      const name = `meets ${instance.label}'s constraint ${clauseName(node)}`;
      execution.demand("properties", name, ledger.names.substituted(node), at, span);
    }
  }
  const clause = ledger.isImplementation ? "IMPORTS" : "INCLUDES";
  ledger.collect(clause, execution.demands, [...ledger.properties]);
}
