// That an implementation's VALUES meet the PROPERTIES of every level, whatever the machines below it choose
// for their own constants (reference manual 7.17).

import { isOperation, type Declaration, type Formula } from "@b-machines/language";
import { and, clauseName, mentions, type System } from "@b-machines/system";
import { freeNamesOf, partsIn } from "../../sequent.ts";
import { knowing } from "../effects.ts";
import type { Execution } from "../execution.ts";
import { after, type Point } from "../point.ts";
import { forSome } from "../possibility.ts";

/** `properties` are those of the `machines` that the implementation stands for, its values first. */
export function demandValues(
  execution: Execution,
  system: System,
  machines: readonly string[],
  properties: readonly Formula[],
  start: Point,
): void {
  const isOwn = ({ machine }: Declaration) => machines.includes(machine);
  let open = system.constants
    .map(({ declaration }) => declaration)
    .filter((each) => each.kind === "constant" && isOwn(each));
  const isGiven = (name: Declaration) =>
    system.values.some((each) => each.name.declaration === name) ||
    (!isOwn(name) && (name.kind === "constant" || name.kind === "set"));
  let waiting = concerning(properties, isGiven, open);
  // The rest speak only of names without a value, and are shown to have a solution along with all the PROPERTIES.
  const rest = properties.filter((each) => !waiting.includes(each));
  let at = after(start, knowing(...rest.map((each) => execution.names.substituted(each))));
  const isReady = (node: Formula) => !isAbout(node, open);

  for (;;) {
    const next = waiting.find((each) => isReady(each) || definedBy(each, open));
    if (!next) break;
    const constant = definedBy(next, open);
    const valuation = system.values.find(({ property }) => property === next);
    if (valuation) execution.compute(valuation.value, at);
    const fact =
      constant && !valuation ? execution.evaluate(next, at) : execution.names.substituted(next);
    const name = valuation
      ? `make ${valuation.name.name} finite and not empty`
      : `meet ${clauseName(next)}`;
    if (!constant) execution.demand("properties", name, fact, at, next.span);
    at = after(at, knowing(fact));
    open = open.filter((each) => each !== constant);
    waiting = waiting.filter((each) => each !== next);
  }

  const goals = waiting.map((each) => execution.names.substituted(each));
  const unknowns = freeNamesOf(goals).filter((each) => open.includes(each));
  if (goals.length === 0) return;
  const name = `leave a choice of ${unknowns.map((each) => each.name).join(", ")}`;
  execution.demand("properties", name, forSome(unknowns, and(...goals)), at, system.main.span);
}

/** Even through a set that stands for its value. */
const isAbout = (node: Formula, names: readonly Declaration[]) =>
  partsIn([node]).some((part) => part.kind === "name" && mentions(part, names));

/** The constant to which `c = E` gives a value, if all of E has one. */
function definedBy(node: Formula, open: readonly Declaration[]): Declaration | undefined {
  if (!isOperation(node, "=") || isAbout(node.operands[1], open)) return undefined;
  const [name] = node.operands;
  return open.find((each) => name.kind === "name" && name.declaration === each);
}

/** The properties that mention a given name, or share a constant with one that does. */
function concerning(
  properties: readonly Formula[],
  isGiven: (name: Declaration) => boolean,
  constants: readonly Declaration[],
): Formula[] {
  const namesIn = (node: Formula) =>
    partsIn([node]).flatMap((part) => (part.kind === "name" ? (part.declaration ?? []) : []));
  const found = new Set(properties.filter((each) => namesIn(each).some(isGiven)));
  for (const property of found) {
    const shared = namesIn(property).filter((each) => constants.includes(each));
    for (const other of properties) if (isAbout(other, shared)) found.add(other);
  }
  return properties.filter((each) => found.has(each));
}
