// One machine of a comparison: the states that it may be in, and how it answers a call in them.

import { canonical, type Bindings, type Fault, type Model, type Setup } from "@b-machines/kernel";
import type { Substitution } from "@b-machines/system";
import type { Context } from "../../evaluator/context.ts";
import type { Doubt } from "../../evaluator/limits.ts";
import { compiledOf, type SpecificationModel } from "../../evaluator/model.ts";
import { attemptWithBranches } from "../branches.ts";
import type { Call } from "../call.ts";
import { incomplete, type Cut } from "../cuts.ts";
import { callCostOf } from "../guided/terrain.ts";
import { visitAfter, type Visit } from "../monitor.ts";
import { possibleStarts } from "../possibilities.ts";
import { findingsIn } from "../space.ts";
import type { Compared } from "./verdicts.ts";

/** A state, with the way to it. */
export interface Member extends Visit {
  readonly variables: Bindings;
  /** The choice of constants and the variables in full, so two states are one only if they are equal. */
  readonly key: string;
}

/** The states that fit the calls and outputs so far. */
export interface Belief {
  readonly members: readonly [Member, ...Member[]];
  /** There may be more. */
  readonly isPartial: boolean;
}

export interface Response {
  /** By the key of their outputs. */
  readonly answers: ReadonlyMap<string, Answer>;
  /** Why some state refuses the call. Putting that into words is costly, and few are shown. */
  readonly refusal: (() => string) | undefined;
  readonly broken: { readonly fault: Fault; readonly at: Member } | undefined;
  /** The answers may not be all that there are. */
  readonly isPartial: boolean;
  readonly cut: Cut | undefined;
  readonly branches: readonly Substitution[];
}

export interface Answer {
  readonly outputs: Bindings;
  readonly belief: Belief;
}

const MAX_MEMBERS = 20_000;
/** The characters of the keys that are remembered as those of sound states. */
const MAX_REMEMBERED = 20_000_000;

const cutOf = (doubt: Doubt): Cut => ({ kind: "doubt", doubt });

const isWritten = (model: Model): model is SpecificationModel => "illDefinedProperties" in model;

export class Side {
  readonly model: Model;
  readonly overrides: Bindings;
  readonly start: Belief | undefined;
  /** What goes wrong in choosing the constants, or in the initialisation. */
  readonly startFault: Fault | undefined;
  readonly startCuts: readonly Cut[];
  readonly #context: Context | undefined;
  readonly #setups = new Map<Setup, number>();
  readonly #doubts = new Map<unknown, Doubt>();
  readonly #sound = new Set<string>();
  #remembered = 0;
  #charged = 0;

  constructor({ model, overrides = {} }: Compared) {
    this.model = model;
    this.overrides = overrides;
    this.#context = compiledOf(model)?.program.environment.context;
    this.#context?.takeDoubts();
    const illDefined = isWritten(model) ? model.illDefinedProperties(overrides) : [];
    const { taken, refused, broken, cut } = possibleStarts(model, overrides);
    const faults = [
      ...illDefined,
      ...[...broken, ...refused].flatMap(({ fault }) => fault() ?? []),
    ];
    const [first, ...rest] = taken.map(({ setup, state }) =>
      this.#member({ setup, state, depth: 0 }),
    );
    this.start = first && { members: [first, ...rest], isPartial: cut !== undefined };
    this.startFault = faults.find(({ kind }) => kind !== "limit");
    this.startCuts = [
      ...faults.filter(({ kind }) => kind === "limit").map(incomplete),
      ...(cut === undefined
        ? []
        : [incomplete({ message: `at the start of ${model.name}, ${cut}` })]),
      ...this.takeDoubts(),
    ];
  }

  /** In the evaluator's steps. */
  get work(): number {
    return this.#charged + (this.#context?.fuel.spentInAll ?? 0);
  }

  /** What reads no variable is evaluated once, so a later search would not meet its doubts again. */
  get doubts(): Cut[] {
    return [...this.#doubts.values()].map(cutOf);
  }

  takeDoubts(): Cut[] {
    const fresh = this.#context?.takeDoubts() ?? [];
    for (const doubt of fresh) this.#doubts.set(doubt.span, doubt);
    return fresh.map(cutOf);
  }

  respond(belief: Belief, call: Call): Response {
    const groups = new Map<string, { outputs: Bindings; members: Map<string, Member> }>();
    const branches: Substitution[] = [];
    let refusal: Response["refusal"];
    let broken: Response["broken"];
    let cut: Cut | undefined;
    let count = 0;
    for (const at of belief.members) {
      if (count > MAX_MEMBERS) {
        cut = incomplete({
          message: `${this.model.name} may be in more than ${MAX_MEMBERS} states`,
        });
        break;
      }
      this.#charged += callCostOf(at.setup);
      const { attempt, branches: taken } = attemptWithBranches(at.setup, at.state, call);
      if (at === belief.members[0]) for (const branch of taken) branches.push(branch);
      if (attempt.kind === "disabled") refusal ??= () => attempt.faults[0]?.message ?? "";
      for (const finding of findingsIn(attempt, call)) {
        if ("cut" in finding) cut ??= finding.cut;
        else if ("fault" in finding) broken ??= { fault: finding.fault, at };
        else {
          const { outputs } = finding.step;
          const key = canonical(Object.values(outputs));
          const group = groups.get(key) ?? { outputs, members: new Map<string, Member>() };
          const member = this.#member(visitAfter(at, finding.step), at);
          this.#charged += key.length / 8;
          if (!group.members.has(member.key)) count++;
          groups.set(key, group);
          group.members.set(member.key, member);
        }
      }
    }
    const isPartial = belief.isPartial || cut !== undefined || broken !== undefined;
    const answers = new Map<string, Answer>();
    for (const [key, { outputs, members }] of groups) {
      const [first, ...rest] = members.values();
      if (first) answers.set(key, { outputs, belief: { members: [first, ...rest], isPartial } });
    }
    return { answers, refusal, broken, isPartial, cut, branches };
  }

  /** The first state that breaks a clause. A clause that cannot be decided is passed to `onCut`. */
  brokenIn({ members }: Belief, onCut: (cut: Cut) => void): Response["broken"] {
    for (const at of members) {
      if (this.#sound.has(at.key)) continue;
      this.#charged += callCostOf(at.setup);
      const faults = at.setup.clauses(at.state).flatMap(({ fault }) => fault ?? []);
      const fault = faults.find(({ kind }) => kind !== "limit");
      if (fault) return { fault, at };
      const cuts = [...faults.map(incomplete), ...this.takeDoubts()];
      cuts.forEach(onCut);
      if (cuts.length === 0) this.#remember(at.key);
    }
    return undefined;
  }

  #remember(key: string): void {
    this.#sound.add(key);
    if ((this.#remembered += key.length) < MAX_REMEMBERED) return;
    this.#sound.clear();
    this.#remembered = 0;
  }

  #member(visit: Visit, before?: Member): Member {
    const variables = visit.setup.variablesOf(visit.state);
    const isUnchanged =
      before && Object.keys(variables).every((name) => variables[name] === before.variables[name]);
    if (isUnchanged) return { ...visit, variables: before.variables, key: before.key };
    const number = this.#setups.get(visit.setup) ?? this.#setups.size;
    this.#setups.set(visit.setup, number);
    const key = `${number}:${canonical(Object.values(variables))}`;
    this.#charged += key.length / 4;
    return { ...visit, variables, key };
  }
}

export function keyOfBelief({ members, isPartial }: Belief): string {
  const keys =
    members.length === 1 ? members[0].key : JSON.stringify(members.map(({ key }) => key).sort());
  return isPartial ? `?${keys}` : keys;
}
