// The ways in which a guided search comes by a call, and takes it.

import type { Bindings, Setup, Step } from "@b-machines/kernel";
import type { Substitution } from "@b-machines/system";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { routesOf } from "../../evaluator/routes/index.ts";
import type { Route } from "../../evaluator/routes/route.ts";
import { SpecificationSetup, type State } from "../../evaluator/setup.ts";
import type { Chance } from "../../evaluator/solver/propagation.ts";
import { attemptWithBranches } from "../branches.ts";
import type { Call } from "../call.ts";
import { faultAmong, type Discovery, type Visit } from "../monitor.ts";
import { findingsIn, pickBy } from "../space.ts";

export interface Move {
  readonly operation: string;
  /** Where several sources propose much the same calls, a run favours one of them, or it could never leave a path out. */
  readonly source?: string;
  /** Nothing if it has no call in that state. */
  readonly propose: (at: Visit, chance: Chance) => Bindings | undefined;
}

/** A run goes forward by the first kind. The probes look for reports and faults along its way. */
export function movesOf(setup: Setup, withBreaches = true): { forward: Move[]; probes: Move[] } {
  if (!(setup instanceof SpecificationSetup))
    return {
      forward: setup.model.declarations.operations.map(({ name }) => amongCandidates(name)),
      probes: [],
    };
  const [forward, probes]: [Move[], Move[]] = [[], []];
  for (const [name, operation] of setup.program.operations) {
    const routes = routesOf(setup.program, operation);
    const changing = routes.paths.filter(({ purpose }) => purpose === "changes");
    const mayChange = operation.source.writes.length > 0;
    if (operation.inputs.length === 0) {
      (mayChange ? forward : probes).push({ operation: name, propose: () => ({}) });
      continue;
    }
    const others = [
      ...routes.paths.filter((each) => !changing.includes(each)),
      ...(withBreaches ? routes.breaches() : []),
    ];
    forward.push(...changing.map((route) => along(route, name)));
    probes.push(...others.map((route) => along(route, name)));
    (mayChange && changing.length === 0 ? forward : probes).push(along(routes.plain, name));
    if (operation.samples) forward.push(amongCandidates(name));
  }
  return { forward, probes };
}

function along(route: Route, operation: string): Move {
  return {
    operation,
    propose: ({ setup, state }, chance) =>
      setup instanceof SpecificationSetup
        ? route.draw(setup.frameToLookAt(state as State), chance)
        : undefined,
  };
}

function amongCandidates(operation: string): Move {
  let last: { at: Visit; choices: readonly Bindings[] } | undefined;
  return {
    operation,
    propose(at, chance) {
      if (last?.at !== at) last = { at, choices: at.setup.candidates(at.state, operation).choices };
      return pickBy(chance)(last.choices);
    },
  };
}

/** A step with the seed that chose its outcome, so that it can be taken again from another state. */
export interface SeededStep extends Step {
  readonly seed: number;
}

export type Taken =
  | { readonly step: SeededStep; readonly branches: readonly Substitution[] }
  | { readonly found: Discovery };

/** One outcome of a call, or its fault. */
export function take(
  at: Visit,
  call: Call,
  seed: number,
  attemptIn = attemptWithBranches,
): Taken | undefined {
  const generator = xoroshiro128plus(seed);
  const chance: Chance = (count) => uniformInt(generator, 0, count - 1);
  const { attempt, branches } = attemptIn(at.setup, at.state, call, chance);
  const findings = [...findingsIn(attempt, call)];
  const found = faultAmong(findings, at);
  if (found) return { found };
  const step = pickBy(chance)(
    findings.flatMap((finding) => ("step" in finding ? finding.step : [])),
  );
  return step && { step: { ...step, seed }, branches };
}
