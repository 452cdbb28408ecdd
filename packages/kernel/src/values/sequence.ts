import { PairValue } from "./compound.ts";
import { EvaluationError } from "./evaluation-error.ts";
import { FiniteSet, setFrom } from "./set.ts";
import { isKind, type BSet, type Pair, type Sequence, type Value, type Widened } from "./value.ts";

/**
 * A sequence as a link to its front. A list that grows at every step of a game then costs the same
 * at each, and all the states of a trace share it. Testing for this class only ever picks a faster
 * way to the same answer, so another kernel's sequences work too.
 */
export class LinkedSequence<T extends Value> extends FiniteSet<Pair<number, T>> {
  readonly printsAsSequence = true;
  readonly size: number;
  readonly link: Link<T> | undefined;
  #elements: readonly Pair<number, T>[] | undefined;
  #range: BSet<T> | undefined;

  constructor(link?: Link<T>) {
    super();
    this.size = link ? link.front.size + 1 : 0;
    this.link = link && Object.freeze(link);
    if (link) this.#range = link.front.#range?.with(link.item);
    Object.freeze(this);
  }

  get elements(): readonly Pair<number, T>[] {
    return (this.#elements ??= Object.freeze(
      this.items().map((item, index) => new PairValue(index + 1, item)),
    ));
  }

  get range(): BSet<T> {
    return (this.#range ??= setFrom(this.items()));
  }

  items(): T[] {
    const items: T[] = [];
    for (let link = this.link; link; link = link.front.link) items.push(link.item);
    return items.reverse();
  }

  extended(item: T): LinkedSequence<T> {
    return new LinkedSequence({ front: this, item, head: this.link?.head ?? item });
  }
}

interface Link<T extends Value> {
  readonly front: LinkedSequence<T>;
  readonly item: T;
  readonly head: T;
}

/** `[a, b, ...]` */
export function sequenceOf<Items extends Value[]>(
  ...items: Items
): Sequence<Widened<Items[number]>>;
export function sequenceOf(...items: Value[]): Sequence<Value> {
  return sequenceFrom(items);
}

/** The sequence of whatever an iterable yields. */
export function sequenceFrom<T extends Value>(items: Iterable<T>): Sequence<T> {
  return extend(new LinkedSequence<T>(), items);
}

/** `sequence ^ [a, b, ...]` */
export function append<T extends Value>(sequence: Sequence<T>, ...items: T[]): Sequence<T> {
  return extend(linked(sequence), items);
}

/** A sequence's items, in order. */
export function itemsOf<T extends Value>(sequence: Sequence<T>): T[] {
  return linked(sequence).items();
}

/** `first(sequence)` */
export function first<T extends Value>(sequence: Sequence<T>): T {
  return lastLink(sequence, "first").head;
}

/** `last(sequence)` */
export function last<T extends Value>(sequence: Sequence<T>): T {
  return lastLink(sequence, "last").item;
}

export function isSequence(set: BSet): set is Sequence<Value> {
  return (
    set.printsAsSequence ||
    set.elements.every((entry, index) => isKind(entry, "pair") && entry.first === index + 1)
  );
}

export function isLinked<T extends Value>(set: BSet<Pair<Value, T>>): set is LinkedSequence<T> {
  return set instanceof LinkedSequence;
}

function extend<T extends Value>(front: LinkedSequence<T>, items: Iterable<T>): LinkedSequence<T> {
  let sequence = front;
  for (const item of items) sequence = sequence.extended(item);
  return sequence;
}

function linked<T extends Value>(sequence: Sequence<T>): LinkedSequence<T> {
  if (isLinked(sequence)) return sequence;
  const items = sequence.elements.map((entry) => entry.second);
  if (isSequence(sequence)) return extend(new LinkedSequence<T>(), items);
  throw new EvaluationError("well_definedness", `${String(sequence)} is not a sequence`);
}

function lastLink<T extends Value>(sequence: Sequence<T>, operator: string): Link<T> {
  const { link } = linked(sequence);
  if (link) return link;
  throw new EvaluationError("well_definedness", `${operator}([]) has no value`);
}
