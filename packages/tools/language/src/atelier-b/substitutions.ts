// The substitutions that Atelier B allows in each kind of text (reference manual 6 and 7.25.4).

import type { Reporter } from "../reporter.ts";
import type { Span } from "../source.ts";
import { bodiesOf } from "../syntax/code.ts";
import type { Group, Loop, Node, Substitution } from "../syntax/tree.ts";
import { isFormula, nodesIn, partsOf } from "../syntax/walk.ts";
import type { CheckedMachine } from "../typing/machine.ts";

type Kind = Substitution["kind"];

const PLACES = {
  MACHINE: "an abstract machine",
  LOCAL_OPERATIONS: "a local operation's specification",
  REFINEMENT: "a refinement",
  IMPLEMENTATION: "an implementation",
};

const FORBIDDEN: Record<keyof typeof PLACES, readonly Kind[]> = {
  MACHINE: [";", "VAR", "WHILE"],
  LOCAL_OPERATIONS: [";", "VAR", "WHILE"],
  REFINEMENT: ["WHILE"],
  IMPLEMENTATION: ["||", "PRE", "SELECT", "CHOICE", "ANY", "LET", "::", ":()"],
};

const INSTEAD: Partial<Record<Kind, string>> = {
  "||": ". Write ;",
  PRE: ". The abstraction's PRE holds here too",
  SELECT: ". Write IF",
  LET: ". Write VAR",
};

export function checkSubstitutions(machine: CheckedMachine, reporter: Reporter): void {
  const { written } = machine;
  const { kind, operations, localOperations } = written;
  for (const { body } of [...localOperations, ...(kind === "IMPLEMENTATION" ? [] : operations)]) {
    const message = "Atelier B needs BEGIN and END around an operation's S || T";
    if (body.kind === "||") reporter.error("atelier-syntax", body.span, message);
  }
  for (const [place, bodies] of [
    [kind, bodiesOf(written)],
    ["LOCAL_OPERATIONS", localOperations.map(({ body }) => body)],
  ] as const)
    for (const node of nodesIn(bodies)) {
      if (isFormula(node)) continue;
      if (FORBIDDEN[place].includes(node.kind)) refuseKind(node, PLACES[place], reporter);
      else if (node.kind === "WHILE") checkLoop(node, machine, reporter);
      else checkForm(node, reporter);
    }
}

function refuseKind(node: Substitution, place: string, reporter: Reporter): void {
  if (node.kind === ";") {
    const message = `Atelier B allows no ; between substitutions in ${place}. Write ||`;
    reporter.error("sequence-for-parallel", node.parts[1]?.span ?? node.span, message);
  } else {
    const spelling = node.kind === ":()" ? "x :(P)" : node.kind;
    const message = `Atelier B allows no ${spelling} in ${place}${INSTEAD[node.kind] ?? ""}`;
    reporter.error("atelier-syntax", node.span, message);
  }
}

function checkForm(node: Substitution, reporter: Reporter): void {
  const refuse = (message: string) => reporter.error("atelier-syntax", node.span, message);
  if (
    node.kind === ":=" &&
    node.targets.length > 1 &&
    node.targets.some(({ kind }) => kind !== "name")
  ) {
    refuse("Atelier B assigns to f(x) only on its own. Split this with ||");
  } else if (node.kind === "call" && node.symbol?.link === "USES") {
    refuse("in Atelier B, USES gives access to no operation");
  } else if (node.kind === "||") {
    checkParallelCalls(node, reporter);
  }
}

function checkLoop(
  { invariant, variant }: Loop,
  machine: CheckedMachine,
  reporter: Reporter,
): void {
  const [first, second] = [invariant, variant].map(({ span }) => span.via ?? span);
  if (first && second?.source === first.source && second.start < first.start)
    reporter.error("atelier-syntax", second, "Atelier B needs the VARIANT after the INVARIANT");
  const kept = new Set(machine.refines?.homonyms.map(([, concrete]) => concrete));
  for (const node of nodesIn([invariant])) {
    if (node.kind !== "name" || !node.before || !node.declaration || kept.has(node.declaration))
      continue;
    const message = `in Atelier B, only a variable that the abstraction has too can take $0 in a loop. Copy ${node.name} to a local variable first`;
    reporter.error("atelier-visibility", node.span, message);
  }
}

/** Reference manual 6.18. */
function checkParallelCalls({ parts }: Group, reporter: Reporter): void {
  const callsIn = (node: Node): [string, Span][] => {
    if (isFormula(node)) return [];
    if (node.kind !== "call") return partsOf(node).flatMap(callsIn);
    return node.symbol?.link === "SEES" ? [] : [[node.symbol?.instance ?? "", node.span]];
  };
  const called = new Map<string, Span>();
  for (const part of parts) {
    for (const [instance, span] of new Map(callsIn(part))) {
      const earlier = called.get(instance);
      if (!earlier) called.set(instance, span);
      else {
        const message = `Atelier B does not allow two operations of ${instance} to be called at once`;
        reporter.error("atelier-parallel-calls", span, message, [
          earlier,
          "the other call is here",
        ]);
      }
    }
  }
}
