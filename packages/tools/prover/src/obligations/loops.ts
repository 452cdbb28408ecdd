// A loop is known by its invariant: what it writes may have any value that the invariant allows.

import { conjunctsOf } from "@b-machines/language";
import { clauseName, integer, not, predicate, type While } from "@b-machines/system";
import { combined, bindingOf, knowing, type Effect } from "./effects.ts";
import type { Execution } from "./execution.ts";
import type { Reader } from "./names.ts";
import { after, type Point } from "./point.ts";

export function runLoop(execution: Execution, node: While, at: Point): Effect {
  const atStart = new Map(node.changed.map(({ variable, before }) => [before, variable]));
  const invariantAt =
    (here: Point): Reader =>
    (variable, mention) =>
      execution.reader(mention.before ? at : here)(atStart.get(variable) ?? variable, mention);
  const holdsAt = (here: Point, verb: string) => {
    for (const clause of conjunctsOf(node.invariant, true)) {
      const goal = execution.names.substituted(clause, invariantAt(here));
      execution.demand(
        "assertion",
        `${verb} the loop invariant ${clauseName(clause)}`,
        goal,
        here,
        clause.span,
      );
    }
  };
  holdsAt(at, "establishes");
  const anyRound = [...execution.unknowns([...atStart.values()], "output")].map(
    ([variable, value]) => [variable, { ...bindingOf(at, variable), value }] as const,
  );
  const changed: Effect = { facts: [], values: new Map(anyRound) };
  const promised = combined(
    changed,
    knowing(...execution.promisesAbout([...atStart.values()], after(at, changed))),
  );
  const top = after(at, promised);
  const round = combined(
    promised,
    knowing(execution.evaluate(node.invariant, top, invariantAt(top))),
  );
  const head = after(at, round);
  const [condition, variant] = [
    execution.compute(node.condition, head),
    execution.evaluate(node.variant, head),
  ];
  const inside = after(head, knowing(condition));
  const end = after(inside, execution.run(node.body, inside));
  holdsAt(end, "keeps");
  const name = `the variant ${clauseName(node.variant)}`;
  const lowered = execution.names.substituted(node.variant, execution.reader(end));
  execution.demand(
    "assertion",
    `keeps ${name} natural`,
    predicate(">=", variant, integer(0)),
    head,
    node.variant.span,
  );
  execution.demand(
    "assertion",
    `lowers ${name}`,
    predicate("<", lowered, variant),
    end,
    node.variant.span,
  );
  return combined(round, knowing(not(condition)));
}
