// The two things that the solver is asked of a sequent: to prove it, or to find values against it.

import type { Valuation } from "@b-machines/engine";
import { unknownsOf, type Sequent } from "./sequent.ts";
import { Encoder } from "./smt/encoder.ts";
import { Unsupported } from "./smt/limits.ts";
import { readingOf } from "./smt/reading.ts";
import type { Universe } from "./smt/script.ts";
import { ask, isLate, type Means } from "./solver.ts";
import type { Hint } from "./tactics/hints.ts";
import { likelyInstances } from "./tactics/instantiation.ts";
import { piecesOf, type Piece } from "./tactics/pieces.ts";
import { narrowed, unknownsIn } from "./tactics/relevance.ts";

export const GAVE_UP = "the solver gave up";
const DOES_NOT_FOLLOW = "it does not follow from what the solver is told";

/** Why a sequent is not proved. */
export interface Setback {
  readonly reason: string;
  /** Whether more effort might prove it. */
  readonly isCut: boolean;
  /** Whether more lemmas might. */
  readonly isPartial: boolean;
  /** The first of its pieces that is not proved, if it was taken apart. */
  readonly piece?: Piece;
}

export interface Aids {
  readonly hints?: readonly Hint[];
  /** Another way to prove a piece. */
  readonly isEvident?: (piece: Sequent) => boolean;
}

/** Nothing if it is proved, and otherwise why it is not. */
export async function whyUnproved(
  sequent: Sequent,
  universe: Universe,
  means: Means,
): Promise<string | undefined> {
  return (await setbackOf(sequent, universe, means))?.reason;
}

/** Most sequents are proved whole, with few lemmas. The rest are tried piece by piece. */
export async function setbackOf(
  sequent: Sequent,
  universe: Universe,
  means: Means,
  aids: Aids = {},
): Promise<Setback | undefined> {
  const whole = await attempt(sequent, universe, means, false);
  if (!whole || !(whole.isCut || whole.isPartial || aids.hints?.length)) return whole;
  const setback = await firstOpenPiece(sequent, universe, means, aids);
  return setback && { ...setback, isCut: setback.isCut || whole.isCut };
}

export async function firstOpenPiece(
  sequent: Sequent,
  universe: Universe,
  means: Means,
  { hints, isEvident }: Aids,
): Promise<Setback | undefined> {
  for (const piece of piecesOf(sequent, hints)) {
    const near = narrowed(piece, 0);
    const isNarrower = near.hypotheses.length < piece.hypotheses.length;
    const tried = (each: Piece) => attempt(withInstances(each), universe, means, true);
    const first = await tried(near);
    if (!first || (!isLate(means) && isEvident?.(near))) continue;
    const setback = isNarrower ? await tried(piece) : first;
    if (setback) return { ...setback, isCut: setback.isCut || first.isCut, piece };
  }
  return undefined;
}

function withInstances({ hypotheses, goal, opened }: Piece): Sequent {
  const names = [...new Set([...opened, ...unknownsIn(goal)])];
  return { goal, hypotheses: [...hypotheses, ...likelyInstances(hypotheses, names)] };
}

async function attempt(
  sequent: Sequent,
  universe: Universe,
  means: Means,
  isThorough: boolean,
): Promise<Setback | undefined> {
  if (isLate(means)) return { reason: GAVE_UP, isCut: true, isPartial: false };
  const encoder = supported(() => new Encoder(sequent, universe, isThorough));
  if (encoder instanceof Unsupported)
    return { reason: encoder.message, isCut: false, isPartial: true };
  const { script, omissions, isPartial } = encoder;
  if (script.isContradictory) return undefined;
  // Most goals follow without looking inside any quantifier, and looking can take very long.
  if (script.hasQuantifiers && (await ask(means, script.text("opaque"))).status === "unsat") return undefined;
  const { status } = await ask(means, script.text("defined"));
  if (status === "unsat") return undefined;
  const reason = [...omissions][0] ?? (status === "sat" ? DOES_NOT_FOLLOW : GAVE_UP);
  return { reason, isCut: status === "unknown", isPartial };
}

/** One question only, for what decides no verdict. */
export async function isPlainlyTrue(
  sequent: Sequent,
  universe: Universe,
  means: Means,
): Promise<boolean> {
  const encoder = supported(() => new Encoder(sequent, universe));
  if (encoder instanceof Unsupported) return false;
  return (await ask(means, encoder.script.text("defined"))).status === "unsat";
}

/** Values under which the sequent seems false. A set that cannot be listed is left without one. */
export async function valuesAgainst(
  sequent: Sequent,
  universe: Universe,
  means: Means,
): Promise<Valuation | undefined> {
  const found = await searchAgainst(sequent, universe, means);
  return found === "cut" ? undefined : found;
}

/** The same, with `cut` where more effort might find some. */
export async function searchAgainst(
  sequent: Sequent,
  universe: Universe,
  means: Means,
): Promise<Valuation | "cut" | undefined> {
  if (isLate(means)) return "cut";
  const posed = supported(() => {
    const encoder = new Encoder(sequent, universe);
    const readings = unknownsOf(sequent).flatMap((unknown) => {
      const reading = readingOf(encoder.script, encoder.valueOf(unknown), unknown.type);
      return reading ? { ...reading, unknown } : [];
    });
    return { script: encoder.script, readings };
  });
  if (posed instanceof Unsupported || posed.script.isContradictory) return undefined;
  const { script, readings } = posed;
  const asked = readings.flatMap(({ terms }) => terms);
  const answer = await ask(means, script.text("defined"), asked);
  if (answer.status !== "sat") return answer.status === "unknown" ? "cut" : undefined;
  return new Map(readings.map(({ unknown, read }) => [unknown, read(answer.answerTo)]));
}

function supported<T>(work: () => T): T | Unsupported {
  try {
    return work();
  } catch (error) {
    if (error instanceof Unsupported) return error;
    throw error;
  }
}
