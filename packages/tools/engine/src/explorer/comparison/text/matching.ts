// Whether two trees are one but for their names, and for the order of parts whose order does not matter.

/** `same` and `any` are orders of the same parts. With `more` the right tree may have more parts, and with `fewer` fewer. */
type Order = "same" | "any" | "more" | "fewer";

export interface Shape {
  readonly tag: string;
  /** What it names. Names correspond one to one, throughout both trees. */
  readonly name: unknown;
  readonly parts: readonly Shape[];
  readonly order: Order;
  /** Two shapes that match have the same. It only saves time. */
  readonly hash: number;
}

export function shape(
  tag: string,
  parts: readonly Shape[] = [],
  order: Order = "same",
  name?: unknown,
): Shape {
  const mix = (hash: number, more: number) => Math.imul(hash ^ more, 16777619) ^ (hash >>> 15);
  const hashes = order === "same" || order === "any" ? parts.map(({ hash }) => hash) : [];
  if (order === "any") hashes.sort((a, b) => a - b);
  let hash = hashes.reduce(mix, 1);
  for (let index = 0; index < tag.length; index++) hash = mix(hash, tag.charCodeAt(index));
  return { tag, name, parts, order, hash };
}

export const named = (tag: string, name: unknown, parts: readonly Shape[] = []): Shape =>
  shape(tag, parts, "same", name);

/** Each of `needed` must match one of `offered`, and no two the same. The first `skipped` have been tried for the first. */
interface Pairing {
  readonly needed: readonly Shape[];
  readonly offered: readonly Shape[];
  readonly isTurned: boolean;
  readonly skipped: number;
}

type Goals =
  { readonly first: readonly [Shape, Shape] | Pairing; readonly rest: Goals } | undefined;

/** Where to go on if a choice turns out wrong, and how many names were bound before it. */
interface Retry {
  readonly goals: Goals;
  readonly mark: number;
}

const MAX_STEPS = 3_000_000;

/** A search with backtracking. It has its own stack, since a machine can be deeper than JavaScript's. */
export class Matcher {
  /** From the left tree's names to the right one's. */
  readonly names = new Map<unknown, unknown>();
  readonly #taken = new Set<unknown>();
  readonly #trail: unknown[] = [];
  #steps = 0;

  /** The names of a match are kept for later ones. It is also false if the search takes too long. */
  match(left: Shape, right: Shape): boolean {
    const mark = this.#trail.length;
    const retries: Retry[] = [];
    let goals: Goals = { first: [left, right], rest: undefined };
    while (goals) {
      const { first, rest }: NonNullable<Goals> = goals;
      const next: Goals | false =
        "needed" in first ? this.#choose(first, rest, retries) : this.#unfold(first, rest);
      const retry: Retry | undefined = next === false ? retries.pop() : undefined;
      if ((next === false && !retry) || this.#steps++ > MAX_STEPS) {
        this.#undo(mark);
        return false;
      }
      if (retry) this.#undo(retry.mark);
      goals = next === false ? retry?.goals : next;
    }
    return true;
  }

  #unfold([left, right]: readonly [Shape, Shape], rest: Goals): Goals | false {
    const { order, parts } = left;
    if (left.hash !== right.hash || left.tag !== right.tag || order !== right.order) return false;
    if (!this.#bind(left.name, right.name)) return false;
    if ((order === "same" || order === "any") && parts.length !== right.parts.length) return false;
    if (order === "same")
      return parts.reduceRight<Goals>(
        (after, part, index) => ({ first: [part, right.parts[index] ?? part], rest: after }),
        rest,
      );
    const isTurned = order === "fewer";
    const [needed, offered] = isTurned ? [right.parts, parts] : [parts, right.parts];
    if (!needed.every(({ hash }) => offered.some((each) => each.hash === hash))) return false;
    return { first: { needed, offered, isTurned, skipped: 0 }, rest };
  }

  #choose(pairing: Pairing, rest: Goals, retries: Retry[]): Goals | false {
    const {
      needed: [wanted, ...others],
      offered,
      isTurned,
      skipped,
    } = pairing;
    if (!wanted) return rest;
    this.#steps += offered.length;
    const index = offered.findIndex(({ hash }, place) => place >= skipped && hash === wanted.hash);
    const chosen = offered[index];
    if (!chosen) return false;
    retries.push({
      goals: { first: { ...pairing, skipped: index + 1 }, rest },
      mark: this.#trail.length,
    });
    return {
      first: isTurned ? [chosen, wanted] : [wanted, chosen],
      rest: {
        first: { needed: others, offered: offered.toSpliced(index, 1), isTurned, skipped: 0 },
        rest,
      },
    };
  }

  #bind(left: unknown, right: unknown): boolean {
    if (left === undefined || right === undefined) return left === right;
    if (this.names.has(left) || this.#taken.has(right)) return this.names.get(left) === right;
    this.names.set(left, right);
    this.#taken.add(right);
    this.#trail.push(left);
    return true;
  }

  #undo(mark: number): void {
    for (const name of this.#trail.splice(mark)) {
      this.#taken.delete(this.names.get(name));
      this.names.delete(name);
    }
  }
}
