import { satisfiableLayout } from "../evaluator/model.ts";
import { sizesOf } from "../evaluator/sizes.ts";
import { placeOf } from "../language/reporter.ts";
import type { Span } from "../language/source.ts";
import { internalsOf, type Specification } from "../language/specification.ts";
import type { CheckedMachine } from "../language/typing/machine.ts";
import { Discharger, type Decision } from "./discharge.ts";
import { Generator } from "./obligations/generate.ts";
import { printSatisfiability, printSequent } from "./sequent.ts";
import { DEFAULT_EFFORT } from "./solver.ts";
import type { Obligation, Proof, ProveOptions } from "./verdicts.ts";

/** An obligation that is still to be decided. */
interface Pending extends Pick<Obligation, "name" | "machine" | "kind" | "text"> {
  readonly span: Span;
  readonly decide: () => Promise<Decision>;
}

const MOOT: Decision = {
  verdict: "undecided",
  reason: "the PROPERTIES contradict each other, so a proof would mean nothing",
};

/** Generates and decides the proof obligations of a machine, and of every machine below it. */
export async function prove(specification: Specification, options: ProveOptions): Promise<Proof> {
  const { main, loader } = internalsOf(specification);
  const obligations: Obligation[] = [];
  const names = new Map<string, number>();
  let isPartial = false;
  for (const machine of loader.machines) {
    let isMoot = false;
    for (const [index, { span, decide, ...pending }] of pendingOf(
      machine,
      main,
      loader.machines,
      options,
    ).entries()) {
      const count = (names.get(pending.name) ?? 0) + 1;
      names.set(pending.name, count);
      const name = count === 1 ? pending.name : `${pending.name} (${count})`;
      const isWanted = options.only?.(name) ?? true;
      isPartial ||= !isWanted;
      if (!isWanted && index > 0) continue;
      // An argument that breaks a constraint is one way to contradict, and is worth naming.
      const found = isMoot && pending.kind !== "properties" ? MOOT : await decide();
      const decision: Decision = isMoot && found.verdict !== "refuted" ? MOOT : found;
      isMoot ||= index === 0 && decision.verdict === "refuted";
      if (!isWanted) continue;
      const obligation = { ...pending, name, place: placeOf(span), ...decision };
      obligations.push(obligation);
      options.onDecided?.(obligation);
    }
  }
  const has = (verdict: Obligation["verdict"]) =>
    obligations.some((each) => each.verdict === verdict);
  return {
    verdict: has("refuted") ? "fails" : has("undecided") || isPartial ? "undecided" : "holds",
    obligations,
  };
}

/** The first is that the constants can have values. */
function pendingOf(
  machine: CheckedMachine,
  main: CheckedMachine,
  all: readonly CheckedMachine[],
  options: ProveOptions,
): Pending[] {
  // An included machine is proved for any arguments, whatever the main one's parameters are set to.
  const isKept = (name: string) =>
    machine === main || !machine.parameters.some((each) => each.name === name);
  const machines = all.filter((each) => isBelow(each, machine));
  const isDeclared = (name: string) =>
    machines.some(({ tree }) =>
      [...tree.constants, ...tree.parameters].some((each) => each.name === name),
    );
  const overrides = Object.fromEntries(
    Object.entries(options.overrides ?? {}).filter(([name]) => isKept(name) && isDeclared(name)),
  );
  const { maxint, minint } = sizesOf(all, options);
  const { layout } = satisfiableLayout(
    machine,
    machines,
    { maxint, minint, setSize: 2 },
    overrides,
  );
  const { obligations, properties } = new Generator(layout, overrides);
  const discharger = new Discharger(layout, {
    solver: options.solver,
    effort: options.effort ?? DEFAULT_EFFORT,
  });
  const { name, tree } = machine;

  const consistency: Pending = {
    name: `${name}.PROPERTIES can be met`,
    machine: name,
    kind: "properties",
    span: (tree.properties ?? tree.constraints ?? tree.name).span,
    text: () => printSatisfiability(properties),
    decide: () => discharger.decideConsistency(properties, overrides),
  };
  return [
    consistency,
    ...obligations.map((each) => ({
      name: `${name}.${each.subject} ${each.name}`,
      machine: name,
      kind: each.kind,
      span: each.span,
      text: () => printSequent(each),
      decide: () => discharger.decide(each),
    })),
  ];
}

function isBelow(
  machine: CheckedMachine,
  top: CheckedMachine,
  seen = new Set<CheckedMachine>(),
): boolean {
  if (seen.has(top)) return false;
  seen.add(top);
  return machine === top || top.links.some(({ target }) => isBelow(machine, target, seen));
}
