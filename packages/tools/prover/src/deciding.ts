// The two things that the solver is asked of a sequent: to prove it, or to find values against it.

import type { Valuation } from "@b-machines/engine";
import { isShallow, unknownsIn, unknownsOf, type Sequent } from "./sequent.ts";
import { Encoder } from "./smt/encoder.ts";
import type { Depth } from "./smt/instances.ts";
import { Unsupported } from "./smt/limits.ts";
import { readingOf } from "./smt/reading.ts";
import type { Universe } from "./smt/script.ts";
import { ask, isLate, type Means } from "./solver.ts";
import type { Hint } from "./tactics/hints.ts";
import { isBinder, likelyInstances } from "./tactics/instantiation.ts";
import { piecesOf, type Piece } from "./tactics/pieces.ts";
import { narrowed, withoutAsides } from "./tactics/relevance.ts";
import { withWitnesses } from "./tactics/witnesses.ts";

export const GAVE_UP = "the solver gave up";
const DOES_NOT_FOLLOW = "it does not follow from what the solver is told";

/** Why a sequent is not proved. */
export interface Setback {
  readonly reason: string;
  /** Whether more effort might prove it. */
  readonly isCut: boolean;
  /** Whether more lemmas might. */
  readonly isPartial: boolean;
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
  return (await new Attempts(sequent, universe).next(means))?.reason;
}

/** One way to put a sequent to the solver. */
interface Way {
  readonly encoder: () => Encoder | Unsupported;
  readonly quantifiers: "opaque" | "defined";
  /** How it ended, when it was last tried. */
  setback?: Setback | undefined;
}

/**
 * The tries at proving one sequent. Most are proved whole, with few lemmas, and the rest piece by piece.
 * Each call goes on with the ways that were cut short.
 */
export class Attempts {
  readonly #sequent: Sequent;
  readonly #universe: Universe;
  readonly #aids: Aids;
  /** Most goals follow without looking inside any quantifier, and looking can take very long. */
  readonly #opaque: Way;
  readonly #whole: Way;
  readonly #hasAsides: boolean;
  /** Those that are not yet proved, once the sequent has been taken apart. */
  #pieces: { readonly piece: Piece; ways?: Way[] }[] | undefined;

  constructor(sequent: Sequent, universe: Universe, aids: Aids = {}) {
    this.#sequent = sequent;
    this.#universe = universe;
    this.#aids = aids;
    const encoder = encoding(() => sequent, universe, "plain");
    const lean = withoutAsides(sequent);
    this.#hasAsides = lean.hypotheses.length < sequent.hypotheses.length;
    this.#opaque = {
      encoder: this.#hasAsides ? encoding(() => lean, universe, "plain") : encoder,
      quantifiers: "opaque",
    };
    this.#whole = { encoder, quantifiers: "defined" };
  }

  /** Nothing if it is proved. */
  async next(means: Means): Promise<Setback | undefined> {
    const glance = await this.#tried(this.#opaque, means);
    if (!glance) return undefined;
    if (!isShallow(this.#sequent)) return this.#tried(this.#whole, means);
    // Where lemmas, hints or witnesses are wanted, or some hypotheses are not, the pieces are the better bet.
    const isPiecemeal =
      glance.isPartial ||
      this.#hasAsides ||
      Boolean(this.#aids.hints?.length) ||
      isBinder(this.#sequent.goal, "#");
    const whole = isPiecemeal ? undefined : await this.#tried(this.#whole, means);
    if (!isPiecemeal && !whole?.isCut) return whole;
    const setback = await this.#byPieces(means);
    const last = setback && (whole ?? (await this.#tried(this.#whole, means)));
    return last && { ...setback, isCut: setback.isCut || last.isCut };
  }

  /** The first piece that is not proved. */
  async openPiece(means: Means): Promise<Piece | undefined> {
    if (!isShallow(this.#sequent)) return undefined;
    const isTried = this.#pieces !== undefined;
    const pieces = this.#piecesLeft();
    const last = pieces.at(-1);
    if (!isTried && pieces.length > 1) await this.#byPieces(means);
    return (pieces[0] ?? last)?.piece;
  }

  #piecesLeft() {
    return (this.#pieces ??= piecesOf(this.#sequent, this.#aids.hints).map((piece) => ({ piece })));
  }

  async #byPieces(means: Means): Promise<Setback | undefined> {
    const pieces = this.#piecesLeft();
    for (let next = pieces[0]; next; next = pieces[0]) {
      const setback = await this.#ofPiece(next, means);
      if (setback) return setback;
      pieces.shift();
    }
    return undefined;
  }

  async #ofPiece(open: { piece: Piece; ways?: Way[] }, means: Means): Promise<Setback | undefined> {
    const { piece } = open;
    const [near, isRepeat] = [narrowed(piece), open.ways !== undefined];
    const versions = near.hypotheses.length < piece.hypotheses.length ? [near, piece] : [piece];
    const ways = (open.ways ??= (["wide", "deep"] as const).flatMap((depth) =>
      versions.map((each): Way => ({
        encoder: encoding(() => withInstances(each), this.#universe, depth),
        quantifiers: "defined",
      })),
    ));
    const setbacks: Setback[] = [];
    const isEvident = () => !isLate(means) && this.#aids.isEvident?.(near) === true;
    // Once the solver has been cut short, evaluation is the quicker hope.
    if (isRepeat && isEvident()) return undefined;
    for (const way of ways) {
      // With no lemmas, one depth is the same as another.
      if (setbacks.length === versions.length && !setbacks.some(({ isPartial }) => isPartial))
        break;
      const setback = await this.#tried(way, means);
      if (!setback) return undefined;
      if (setbacks.push(setback) === 1 && !isRepeat && isEvident()) return undefined;
    }
    const last = setbacks.at(-1);
    return last && { ...last, isCut: setbacks.some(({ isCut }) => isCut) };
  }

  async #tried(way: Way, means: Means): Promise<Setback | undefined> {
    if (way.setback && !way.setback.isCut) return way.setback;
    return (way.setback = await attempt(way, means));
  }
}

function withInstances({ hypotheses, goal, opened }: Piece): Sequent {
  const names = [...new Set([...opened, ...unknownsIn(goal)])];
  const instances = likelyInstances(hypotheses, names);
  return withWitnesses({ goal, hypotheses: [...hypotheses, ...instances] });
}

/** It is encoded when it is first needed, and only once. */
function encoding(sequent: () => Sequent, universe: Universe, depth: Depth): Way["encoder"] {
  let encoder: Encoder | Unsupported | undefined;
  return () => (encoder ??= supported(() => new Encoder(sequent(), universe, depth)));
}

async function attempt(way: Way, means: Means): Promise<Setback | undefined> {
  if (isLate(means)) return { reason: GAVE_UP, isCut: true, isPartial: false };
  const encoder = way.encoder();
  if (encoder instanceof Unsupported)
    return { reason: encoder.message, isCut: false, isPartial: true };
  const { script, omissions, isPartial } = encoder;
  if (script.isContradictory) return undefined;
  const isRepeat = way.quantifiers === "opaque" && !script.hasQuantifiers && !isPartial;
  const { status } = isRepeat ? { status: "sat" } : await ask(means, script.text(way.quantifiers));
  if (status === "unsat") return undefined;
  const reason = [...omissions][0] ?? (status === "sat" ? DOES_NOT_FOLLOW : GAVE_UP);
  return { reason, isCut: status === "unknown", isPartial };
}

/** One question only. */
export async function isPlainlyTrue(
  sequent: Sequent,
  universe: Universe,
  means: Means,
  quantifiers: Way["quantifiers"] = "defined",
): Promise<boolean> {
  const encoder = supported(() => new Encoder(sequent, universe));
  if (encoder instanceof Unsupported) return false;
  if (encoder.script.isContradictory) return true;
  return (await ask(means, encoder.script.text(quantifiers))).status === "unsat";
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
