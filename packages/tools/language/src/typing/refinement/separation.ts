// Each level is proved on its own. These rules refuse what would make one level's proof untrue of the whole.

import type { Reporter } from "../../reporter.ts";
import type { Link } from "../../syntax/tree.ts";
import type { CheckedMachine } from "../machine.ts";
import { isIncluded } from "../scope.ts";
import { someLeaf, writtenName } from "../type.ts";
import { checkTypingOrder } from "../typing-order.ts";
import type { Refined } from "./inheritance.ts";

type Linking = Pick<CheckedMachine, "links" | "tree">;

/** The machines that are reached by one or more of these links. */
function reachedFrom(start: Linking, follows: (link: Link) => boolean): Set<CheckedMachine> {
  const targetsOf = ({ links }: Linking) =>
    links.filter(({ reference }) => follows(reference.link)).map(({ target }) => target);
  const reached = new Set(targetsOf(start));
  for (const machine of reached) for (const target of targetsOf(machine)) reached.add(target);
  return reached;
}

const isBelow = (link: Link) => link !== "REFINES";

export function checkSeparation(machine: Linking, refined: Refined, reporter: Reporter): void {
  const levels = [...reachedFrom(machine, (link) => link === "REFINES")];
  checkSeenState(machine, levels, reporter);
  checkTakenOver(machine, refined, reporter);
  const parts = levels.flatMap((level) => [level, ...reachedFrom(level, isIncluded)]);
  for (const part of new Set(parts)) checkValuedTypes(part, machine, reporter);
}

/** The abstraction takes what it sees to stand still during an operation. */
function checkSeenState(
  machine: Linking,
  levels: readonly CheckedMachine[],
  reporter: Reporter,
): void {
  const controlled = reachedFrom(machine, isIncluded);
  for (const level of levels) {
    const own = reachedFrom(level, isIncluded);
    for (const seen of reachedFrom(level, isBelow)) {
      // One that is named directly has had its error, for each of its variables.
      const isNamed = [level, machine].every(({ links }) =>
        links.some(({ target }) => target === seen),
      );
      if (isNamed || own.has(seen) || !controlled.has(seen) || seen.tree.variables.length === 0)
        continue;
      const message = `${level.name} sees the variables of ${seen.name} through another machine, so here too it can only be seen`;
      reporter.error("bad-refinement", machine.tree.name.span, message);
    }
  }
}

/** A machine that is still used below has its own implementation, which gives its constants their values. */
function checkTakenOver(machine: Linking, { homonyms }: Refined, reporter: Reporter): void {
  const below = new Set([...reachedFrom(machine, isBelow)].map(({ name }) => name));
  const taken = [
    ...homonyms.map(([abstract]) => abstract).filter(({ kind }) => kind !== "variable"),
    ...machine.tree.values.flatMap(({ name: { declaration } }) =>
      declaration?.link === "REFINES" ? declaration : [],
    ),
  ];
  for (const { name, machine: owner } of taken.filter((each) => below.has(each.machine))) {
    const message = `${name} belongs to ${owner}, which ${machine.tree.name.name} still uses, so it cannot get another value here`;
    reporter.error("bad-refinement", machine.tree.name.span, message);
  }
}

/** Once a set is some of the integers, the type of a name no longer keeps it in that set. A predicate must. */
function checkValuedTypes(part: CheckedMachine, { tree }: Linking, reporter: Reporter): void {
  const valued = tree.values
    .filter(({ name }) => name.declaration?.kind === "set")
    .map(({ name }) => name.name);
  if (valued.length === 0) return;
  checkTypingOrder(part, ({ span, declaration }, problem) => {
    const set = valued.find(
      (name) =>
        declaration &&
        someLeaf(
          declaration.type,
          (leaf) => leaf.kind === "given" && writtenName(leaf.name) === name,
        ),
    );
    if (set)
      reporter.error("bad-value", span, `${tree.name.name} gives ${set} a value, so ${problem}`);
  });
}
