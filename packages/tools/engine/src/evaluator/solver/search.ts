// Finds the solutions of a problem. It draws values one name at a time, which is quickest when there are few to try,
// and propagates when there are many. Either way the evaluator tests each conjunct as soon as it can, so every
// solution is confirmed. It may pass over an ill-defined conjunct, which `requireDefinedProblem` is there to find.

import { canonical, excerpt, type Value } from "@b-machines/kernel";
import type { Frame } from "../context.ts";
import { Broken, isRecoverable, Undecided } from "../interruptions.ts";
import { LIMITS } from "../limits.ts";
import { isReady, type Term, type Unbound } from "../term.ts";
import { bestDraw, SHUFFLED, valuesOf, type Draw, type Node } from "./draws.ts";
import { Propagation, type Chance } from "./propagation.ts";
import { match, type Solve, type ValueSource } from "./sources.ts";

export interface Posed {
  readonly unknowns: readonly Unbound[];
  readonly sources: ReadonlyMap<Term, ValueSource[]>;
  /** Propagation has been tried on it and did not finish. It is asked again and again, so it then gets far less effort. */
  hasDisappointed: boolean;
  /** If there is just one candidate, this may let it pass although some conjuncts cannot be decided. */
  readonly assume?: ((undecided: readonly Term[], frame: Frame) => boolean) | undefined;
}

export interface Request {
  readonly frame: Frame;
  readonly found: () => boolean;
  readonly allOrNothing: boolean;
  readonly solve: Solve;
  readonly chance: Chance | undefined;
}

/** How many values may be tried, and how many may succeed. */
const MOST = {
  /** From a set too large to try in full. */
  sample: { tries: 500, successes: 8 },
  /** From propagation, where that may yet give them all. */
  first: { tries: 1_000_000, successes: 100_000 },
  again: { tries: 1000, successes: 200 },
};
/** Steps for propagation where it can only give a sample, and for any after a disappointment. */
const STEPS = { sample: 300_000, again: 30_000 };
/** Drawing gives way to propagation when it has wasted the first number of steps, and looks like wasting the second. */
const PATIENCE = { wasted: 10_000, ahead: 60_000 };
/** Past this many solutions, drawing is doing well enough. */
const REMEMBERED = 2000;
/** Up to this many values are drawn, if that may let the other unknowns be propagated in full. */
const WORTH_DRAWING = 1000;

/** The steps that were allowed for propagation are spent. */
const GAVE_UP = new Error("propagation is taking too long");

export class Search {
  cut: Undecided | undefined;
  readonly #posed: Posed;
  readonly #request: Request;
  #solutions = 0;
  #isStopped = false;
  /** The first node that had a choice, and the solutions that have been given under it. */
  #root: Node | undefined;
  #given: Value[][] | undefined = [];
  #seen: Set<string> | undefined;
  /** The share of the root's tree that is done, and the share of the node that is being worked on. */
  #done = 0;
  #share = 1;
  /** The fuel that was left at the root, less what has since gone to the solutions. */
  #start = 0;
  #patience = PATIENCE.wasted;
  /** While everything is propagated: the fuel at which that gives up. */
  #reserve: number | undefined;
  /** The numbers of open unknowns with which propagation was no help. */
  #unhelped: Set<number> | undefined;

  constructor(posed: Posed, request: Request) {
    this.#posed = posed;
    this.#request = request;
  }

  from(conjuncts: readonly Term[], depth: number): void {
    const { frame, allOrNothing } = this.#request;
    const open = this.#posed.unknowns.filter(({ slot }) => frame.slots[slot] === undefined);
    const pending: Term[] = [];
    let undecided: Undecided | undefined;
    if (frame.fuel.depth > LIMITS.searchDepth) throw new Undecided("too-deep");
    frame.fuel.spend(1 + conjuncts.length / 8);
    for (const conjunct of conjuncts) {
      try {
        if (open.length > 0 && !isReady(conjunct, frame)) pending.push(conjunct);
        else if (!conjunct.run(frame)) return;
      } catch (error) {
        // A conjunct need only be defined where those before it hold.
        if (isRecoverable(error)) undecided ??= error;
        else if (!(error instanceof Broken) || pending.length === 0) throw error;
        pending.push(conjunct);
      }
    }
    try {
      if (depth > LIMITS.unknowns) throw new Undecided("too-many-unknowns");
      if (open.length > 0) this.#branch({ open, pending, depth });
      else if (undecided && (this.#root ?? !this.#posed.assume?.(pending, frame))) throw undecided;
      else this.#give();
    } catch (error) {
      // How much of the stack a search takes depends on how V8 has compiled it, so the limit can come too late.
      const isOverflow = error instanceof RangeError && frame.fuel.depth > LIMITS.searchDepth / 2;
      const cause = isOverflow ? new Undecided("too-deep") : error;
      if (!isRecoverable(cause) || allOrNothing) throw cause;
      this.cut ??= cause;
    }
  }

  #give(): void {
    const { frame, found } = this.#request;
    const seen = this.#seen;
    this.#solutions++;
    if (this.#root && (seen ?? this.#given)) {
      const values = this.#root.open.map(({ slot }) => frame.slots[slot] ?? 0);
      if (seen && seen.size === seen.add(canonical(values)).size) return;
      if (this.#given && this.#given.push(values) > REMEMBERED) this.#given = undefined;
    }
    const before = frame.fuel.remaining;
    this.#isStopped = !found();
    this.#start -= before - frame.fuel.remaining;
  }

  #branch(node: Node): void {
    const { frame, solve, chance } = this.#request;
    const draw = bestDraw(node, this.#posed.sources, frame, solve);
    if (draw.size > 1 && !this.#root) {
      this.#root = node;
      this.#start = frame.fuel.remaining;
    }
    const most = this.#reserve !== undefined ? 1 : chance ? SHUFFLED : LIMITS.listed;
    const { source } = draw;
    const isConstrained =
      node.pending.some((each) => each !== source?.conjunct) ||
      (source && hasKnownPart(source.pattern, frame));
    if (draw.size > most && (isConstrained || chance) && this.#propagate(node, draw)) return;
    this.#try(draw, node);
  }

  #try(draw: Draw, node: Node): void {
    const { slot, source, size } = draw;
    const { open, pending, depth } = node;
    const { frame, chance } = this.#request;
    // Such a draw can give values that its conjunct does not allow, so that is still to be tested.
    const rest = source?.isLoose ? pending : pending.filter((each) => each !== source?.conjunct);
    const isSampled = size > LIMITS.listed;
    const drawn = () =>
      open.filter((each) => (source?.pattern.reads ?? [slot]).includes(each.slot));
    if (isSampled && this.#request.allOrNothing) throw tooMany(drawn());
    const [done, share] = [this.#done, this.#share];
    let [tries, successes] = [0, 0];
    try {
      frame.fuel.depth++;
      for (const value of valuesOf(draw, frame, chance)) {
        if (isSampled && (tries >= MOST.sample.tries || successes >= MOST.sample.successes))
          throw tooMany(drawn());
        const before = this.#solutions;
        this.#share = share / size;
        if (!source && slot !== undefined) frame.slots[slot] = value;
        if (!source || match(source.pattern, value, frame)) this.from(rest, depth + 1);
        else frame.fuel.spend();
        for (const each of open) frame.slots[each.slot] = undefined;
        this.#done = done + (++tries * share) / size;
        if (this.#solutions > before) successes++;
        if (this.#start - frame.fuel.remaining > this.#patience && !this.#isStopped) this.#review();
        if (this.#isStopped) return;
      }
    } finally {
      frame.fuel.depth--;
      for (const each of open) frame.slots[each.slot] = undefined;
    }
  }

  /** Judges from the share that is done how long drawing will take, and gives propagation a chance to do better. */
  #review(): void {
    const { fuel } = this.#request.frame;
    if (this.#reserve !== undefined) {
      if (fuel.remaining < this.#reserve) throw GAVE_UP;
      return;
    }
    const [root, given] = [this.#root, this.#given];
    const spent = this.#start - fuel.remaining;
    const ahead = (spent * (1 - this.#done)) / this.#done;
    this.#patience = root && given ? 2 * spent : Infinity;
    if (!root || !given || ahead < PATIENCE.ahead || given.length > spent / 100) return;
    const canFinish = 1.5 * ahead < fuel.remaining;
    const isOneNumber = root.open.length === 1 && root.open[0]?.type.kind === "integer";
    this.#patience = Infinity;
    if (canFinish && (isOneNumber || this.#posed.hasDisappointed)) return;
    const steps = canFinish
      ? Math.min(ahead / 2, fuel.remaining - 1.5 * ahead)
      : fuel.remaining * 0.8;
    this.#seen = new Set(given.map(canonical));
    this.#given = undefined;
    if (this.#propagateAll(root, steps)) this.#isStopped = true;
    else this.#posed.hasDisappointed = true;
  }

  /** Starts again from the root. If that does not finish, the drawing goes on where it was. */
  #propagateAll({ open, pending, depth }: Node, steps: number): boolean {
    const { slots, fuel } = this.#request.frame;
    const [values, cut] = [open.map(({ slot }) => slots[slot]), this.cut];
    for (const { slot } of open) slots[slot] = undefined;
    this.cut = this.#unhelped = undefined;
    this.#reserve = fuel.remaining - steps;
    this.#patience = 0;
    try {
      this.from(pending, depth);
      if (this.#isStopped || (this.cut as Undecided | undefined) === undefined) return true;
    } catch (error) {
      if (error !== GAVE_UP && !isRecoverable(error)) throw error;
    } finally {
      this.#reserve = undefined;
      this.#patience = Infinity;
      for (const [index, { slot }] of open.entries()) slots[slot] = values[index];
    }
    this.cut = cut;
    return false;
  }

  /** It is false if propagation has given nothing, and drawing is to be tried. */
  #propagate(node: Node, draw: Draw): boolean {
    const { frame, allOrNothing, chance } = this.#request;
    const { fuel } = frame;
    if (this.#unhelped?.has(node.open.length)) return false;
    const posed = this.#posed;
    const [start, solutions] = [fuel.remaining, this.#solutions];
    const isWary = posed.hasDisappointed && this.#reserve === undefined;
    // Whoever wants all or nothing can often do without, so it is left with fuel to go on.
    let reserve = this.#reserve ?? (allOrNothing ? start / 2 : 0);
    let propagation: Propagation | undefined;
    const spend = (steps: number) => {
      fuel.spend(steps);
      if (propagation?.isSampling) {
        if (allOrNothing) throw GAVE_UP;
        reserve = Math.max(reserve, sampling - (isWary ? STEPS.again : STEPS.sample));
      } else sampling = fuel.remaining;
      if (fuel.remaining < reserve) throw GAVE_UP;
    };
    let sampling = start;
    try {
      propagation = new Propagation(node.open, node.pending, frame, { spend, giveUp });
      const isPartial = !propagation.isWhole && draw.size <= WORTH_DRAWING;
      if (!propagation.isIdle && !isPartial) {
        if (isWary) reserve = Math.max(reserve, fuel.remaining - 10 * STEPS.again);
        if (this.#tryAll(propagation, node, chance, isWary ? MOST.again : MOST.first)) return true;
        posed.hasDisappointed = true;
      }
    } catch (error) {
      if (error !== GAVE_UP || fuel.remaining < (this.#reserve ?? -1)) throw error;
      posed.hasDisappointed = true;
    }
    if (this.#solutions > solutions || (allOrNothing && draw.size > LIMITS.listed))
      throw tooMany(propagation?.unknowns.length ? propagation.unknowns : node.open);
    (this.#unhelped ??= new Set()).add(node.open.length);
    return false;
  }

  /** It is true if there is nothing more to look for. */
  #tryAll(
    propagation: Propagation,
    { open, pending, depth }: Node,
    chance: Chance | undefined,
    limit: typeof MOST.first,
  ): boolean {
    const { slots, fuel } = this.#request.frame;
    let [tries, successes] = [0, 0];
    try {
      fuel.depth++;
      for (const values of propagation.solutions(chance)) {
        const most = propagation.isSampling ? MOST.sample : limit;
        if (tries++ >= most.tries || successes >= most.successes) return false;
        const before = this.#solutions;
        for (const [index, { slot }] of propagation.unknowns.entries()) slots[slot] = values[index];
        this.from(pending, depth + 1);
        for (const { slot } of open) slots[slot] = undefined;
        if (this.#isStopped) return true;
        if (this.#solutions > before) successes++;
      }
      return propagation.isComplete;
    } finally {
      fuel.depth--;
      for (const { slot } of open) slots[slot] = undefined;
    }
  }
}

const hasKnownPart = (pattern: Term, frame: Frame): boolean =>
  isReady(pattern, frame) || pattern.parts.some((part) => hasKnownPart(part, frame));

function giveUp(): never {
  throw GAVE_UP;
}

const tooMany = (names: readonly Unbound[]) =>
  new Undecided("too-many-values", excerpt(names.map(({ name }) => name).join(", ")));
