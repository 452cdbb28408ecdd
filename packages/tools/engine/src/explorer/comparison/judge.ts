// What it is for two machines to differ. Every search of a comparison puts its calls to this one judge.
//
// After calls and outputs that both machines can give, and for a call that the reference can then take:
//   1. the other machine can take it too, and may refuse it only if the reference may;
//   2. it has no fault in the call, or in the state after it;
//   3. whatever it outputs, the reference could output.

import { canonical, excerpt, format, type Bindings, type Value } from "@b-machines/kernel";
import type { Substitution } from "@b-machines/system";
import { formatCall, type Call } from "../call.ts";
import { Cuts, incomplete, type Cut } from "../cuts.ts";
import { traceTo, type Visit } from "../monitor.ts";
import {
  keyOfBelief,
  type Answer,
  type Belief,
  type Member,
  type Response,
  type Side,
} from "./side.ts";
import { isListed, Translation, type Names } from "./translation.ts";
import type { Deviation, Difference, ReferenceFault } from "./verdicts.ts";

export interface Pair {
  readonly reference: Belief;
  readonly other: Belief;
}

/** In the guided search, a visit's state is a pair. */
export const pairAt = ({ state }: Visit) => state as Pair;

export function keyOfPair({ reference, other }: Pair): string {
  const first = keyOfBelief(reference);
  return `${first.length}:${first}${keyOfBelief(other)}`;
}

/** A difference, with the reference's state before the call in place of a trace. */
export interface Parting extends Omit<Difference, "trace" | "isShortest"> {
  readonly at: Member;
}

export interface Judgement {
  readonly parting?: Parting | undefined;
  /** One for each list of outputs that both can give. */
  readonly next: readonly { readonly outputs: Bindings; readonly pair: Pair }[];
  readonly branches: readonly Substitution[];
}

const NOTHING: Judgement = { next: [], branches: [] };

export class Judge {
  readonly reference: Side;
  readonly other: Side;
  readonly translation: Translation;
  readonly cuts = new Cuts();
  /** How often something was left out. `cuts` keeps only the first few reasons. */
  omissions = 0;
  referenceFault: ReferenceFault | undefined;
  extension: string | undefined;
  /** The other machine may take calls that were not tried. */
  mayHaveMore = false;
  /** If not, the reference's clauses are read only where the other machine's are false. */
  checksReference = true;

  constructor(reference: Side, other: Side, names: Names) {
    this.reference = reference;
    this.other = other;
    this.translation = new Translation(reference.model, other.model, names);
  }

  get work(): number {
    return this.reference.work + this.other.work;
  }

  readonly omit = (cut: Cut): void => {
    this.omissions++;
    this.cuts.note(cut);
  };

  blameReference({ fault, at }: NonNullable<Response["broken"]>, call?: Call): void {
    this.omissions++;
    this.referenceFault ??= { fault, trace: traceTo(at), call };
  }

  /** Nothing if either machine's start is unknown. */
  start(): Pair | Parting | undefined {
    const [reference, other] = [this.reference.start, this.other.start];
    for (const side of [this.reference, this.other])
      [...side.startCuts, ...side.doubts].forEach(this.omit);
    if (!reference) return undefined;
    const pair = other && { reference, other };
    const fault = this.other.startFault ?? (pair && this.#faultIn(pair));
    if (!fault) return pair;
    return {
      at: reference.members[0],
      call: undefined,
      expected: [],
      got: { kind: "fault", fault },
    };
  }

  step(pair: Pair, call: Call, respond = respondPlainly): Judgement {
    const wanted = this.#heard(this.reference, respond(this.reference, pair.reference, call));
    if (wanted.broken) {
      this.blameReference(wanted.broken, call);
      return NOTHING;
    }
    const [first] = wanted.answers.values();
    const theirs = this.translation.call(call);
    if (!first) {
      if (typeof theirs !== "string" && !wanted.isPartial) this.noteIfTaken(pair, theirs);
      return NOTHING;
    }
    const differs = (got: Deviation, { belief }: Answer = first): Judgement => ({
      ...NOTHING,
      parting: {
        at: belief.members[0].from as Member,
        call,
        expected: [...wanted.answers.values()].map(({ outputs }) => Object.values(outputs)),
        got,
      },
    });
    if (typeof theirs === "string")
      return differs({ kind: "refused", reason: theirs, isCertain: true });

    const given = this.#heard(this.other, respond(this.other, pair.other, theirs));
    if (given.broken) return differs({ kind: "fault", fault: given.broken.fault });
    const isCertain = given.answers.size === 0 && !given.isPartial;
    if (given.refusal && (isCertain || (!wanted.refusal && !wanted.isPartial)))
      return differs({ kind: "refused", reason: given.refusal(), isCertain });

    const allowed = this.#byTheirKeys(call, wanted);
    const next: Judgement["next"][number][] = [];
    for (const [key, { outputs, belief }] of given.answers) {
      const match = allowed.get(key);
      if (match) {
        const after = { reference: match.belief, other: belief };
        const fault = this.#faultIn(after);
        if (fault) return differs({ kind: "fault", fault }, match);
        next.push({ outputs: match.outputs, pair: after });
      } else if (!this.#areListed(call, outputs, wanted)) continue;
      else if (!wanted.isPartial)
        return differs({ kind: "outputs", outputs: Object.values(outputs) });
    }
    if (!wanted.isPartial && !given.isPartial) this.#noteFewerChoices(call, wanted, given, next);
    return { next, branches: [...wanted.branches, ...given.branches] };
  }

  /** For a call in the other machine's words, which the reference does not take. */
  noteIfTaken({ other }: Pair, call: Call): void {
    if (this.extension !== undefined) return;
    const { answers, broken, cut } = this.other.respond(other, call);
    if (answers.size > 0 || broken) this.extension = `it also takes ${excerpt(formatCall(call))}`;
    // What happens beyond the reference's calls bears only on whether the two are the same.
    if (this.other.takeDoubts().length > 0 || cut) this.mayHaveMore = true;
  }

  #noteFewerChoices(call: Call, wanted: Response, given: Response, next: Judgement["next"]): void {
    if (this.extension !== undefined) return;
    if (wanted.refusal && !given.refusal)
      this.extension = `it is sure to take ${excerpt(formatCall(call))} where the reference may refuse it`;
    if (next.length === wanted.answers.size) return;
    const kept = new Set(next.map(({ outputs }) => outputs));
    const lost = [...wanted.answers.values()].find(({ outputs }) => !kept.has(outputs));
    const outputs = Object.values(lost?.outputs ?? {})
      .map(format)
      .join(", ");
    this.extension = `it has fewer choices, such as not to answer ${excerpt(formatCall(call))} with ${excerpt(outputs)}`;
  }

  #heard(side: Side, response: Response): Response {
    if (response.cut) this.omit(response.cut);
    side.takeDoubts().forEach(this.omit);
    return response;
  }

  #byTheirKeys({ operation }: Call, { answers }: Response): Map<string, Answer> {
    const allowed = new Map<string, Answer>();
    for (const [key, answer] of answers) {
      const own = Object.values(answer.outputs);
      const values = this.translation.outputs(operation, own);
      if (values.every((each, index) => each === own[index])) allowed.set(key, answer);
      else if (values.every((each): each is Value => each !== undefined))
        allowed.set(canonical(values), answer);
    }
    return allowed;
  }

  #areListed({ operation }: Call, outputs: Bindings, { answers }: Response): boolean {
    const all = [outputs, ...[...answers.values()].map((each) => each.outputs)];
    if (all.every((each) => Object.values(each).every(isListed))) return true;
    this.omit(incomplete({ message: `${operation} gives a set that is too large to compare` }));
    return false;
  }

  /** A false clause is not held against the other machine where the reference has one too. */
  #faultIn({ reference, other }: Pair) {
    const broken = this.other.brokenIn(other, this.omit);
    if (!broken && !this.checksReference) return undefined;
    const excuse = this.reference.brokenIn(reference, this.omit);
    if (excuse) this.blameReference(excuse);
    return excuse ? undefined : broken?.fault;
  }
}

const respondPlainly = (side: Side, belief: Belief, call: Call): Response =>
  side.respond(belief, call);
