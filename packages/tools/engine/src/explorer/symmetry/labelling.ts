// Chooses the permutation that takes some values to their canonical form, by refining a partition of
// the elements and singling one out where that stalls.
//
// Hashes guide the choice, but whatever they do, the result is a permutation. So a collision can
// give one class two forms, and can never give two classes one.

import type { Occurrences } from "./occurrences.ts";
import { Partition } from "./partition.ts";

/** After visiting this many nodes for one state, the best permutation so far has to do. */
const MAX_WORK = 5_000_000;

/** A partition in which every cell has one element, and the elements that were singled out to get it. */
interface Leaf {
  readonly partition: Partition;
  readonly path: readonly number[];
}

interface Branching {
  /** By the hash of the values that each gives. */
  readonly leaves: Map<number, Leaf>;
  /** The permutations that were found to leave the values as they are. */
  readonly automorphisms: Int32Array[];
}

export class Labelling {
  /** The nodes that the last choice visited. */
  work = 0;
  /** Whether the last choice found that only the identity leaves the values as they are. */
  isRigid = true;
  readonly #tree: Occurrences;
  readonly #bySet: Partition;
  readonly #partition: Partition;
  readonly #signatures: Int32Array;
  /** The identity, apart from the moment in which a permutation is tried. */
  readonly #trial: Int32Array;
  #ownHash: number | undefined;

  constructor(tree: Occurrences, sizes: readonly number[]) {
    this.#tree = tree;
    this.#bySet = Partition.ofSizes(sizes);
    this.#partition = this.#bySet.copy();
    this.#trial = this.#bySet.order.slice();
    this.#signatures = new Int32Array(this.#trial.length);
  }

  /** The new number of each element, for what the tree now holds. The array is used again. */
  permutation(): Int32Array {
    const partition = this.#partition;
    this.work = 0;
    this.isRigid = true;
    this.#ownHash = undefined;
    partition.assign(this.#bySet);
    this.#refine(partition);
    if (partition.openFrom(0) < 0) return partition.cells;

    const branching: Branching = { leaves: new Map(), automorphisms: [] };
    this.#branch(partition, [], branching);
    const [, least] = [...branching.leaves].reduce((a, b) => (b[0] < a[0] ? b : a));
    return least.partition.cells;
  }

  /** Cuts cells for as long as that takes no choice that matters. */
  #refine(partition: Partition): void {
    for (let isCut = true; isCut && partition.openFrom(0) >= 0;) {
      this.#spend(2);
      this.#tree.sign(partition.cells, this.#signatures);
      isCut = partition.split(this.#signatures);
      for (let start = partition.openFrom(0); start >= 0;) {
        const end = partition.endOf(start);
        if (this.work > MAX_WORK || this.#isInterchangeable(partition.order, start, end)) {
          partition.scatter(start, end);
          this.isRigid = false;
        }
        start = partition.openFrom(end);
      }
    }
  }

  /** Whether every order of a cell gives the same values. One swap and one rotation generate them all. */
  #isInterchangeable(order: Int32Array, start: number, end: number): boolean {
    return (
      this.#survivesRotating(order, start, start + 2) &&
      (end === start + 2 || this.#survivesRotating(order, start, end))
    );
  }

  #survivesRotating(order: Int32Array, start: number, end: number): boolean {
    const trial = this.#trial;
    this.#ownHash ??= this.#hash(trial);
    for (let place = start; place < end; place++)
      trial[order[place] ?? 0] = order[place + 1 < end ? place + 1 : start] ?? 0;
    const hash = this.#hash(trial);
    for (let place = start; place < end; place++) trial[order[place] ?? 0] = order[place] ?? 0;
    return hash === this.#ownHash;
  }

  /** Singles out each element of the first open cell in turn. It gives the length of the path from which to go on. */
  #branch(partition: Partition, path: readonly number[], branching: Branching): number {
    const start = partition.openFrom(0);
    if (start < 0) return this.#reach({ partition, path }, branching);
    const covered = new Set<number>();
    for (const element of partition.order.subarray(start, partition.endOf(start))) {
      if (covered.has(element)) continue;
      const finer = partition.copy();
      finer.singleOut(element);
      this.#refine(finer);
      const length = this.#branch(finer, [...path, element], branching);
      if (length < path.length || this.work > MAX_WORK) return length;
      // An element to which an automorphism takes this one would lead to the same forms.
      const usable = branching.automorphisms.filter((map) => path.every((at) => map[at] === at));
      for (const each of covered.add(element))
        for (const map of usable) covered.add(map[each] ?? 0);
    }
    return path.length;
  }

  /** If an earlier leaf gave the same values, all that lies beyond the fork of their paths has been seen. */
  #reach(leaf: Leaf, { leaves, automorphisms }: Branching): number {
    const { partition, path } = leaf;
    const hash = this.#hash(partition.cells);
    const earlier = leaves.get(hash);
    if (!earlier) {
      leaves.set(hash, leaf);
      return path.length;
    }
    this.isRigid = false;
    automorphisms.push(earlier.partition.cells.map((place) => partition.order[place] ?? 0));
    return path.findIndex((element, index) => element !== earlier.path[index]);
  }

  #hash(colours: Int32Array): number {
    this.#spend(1);
    return this.#tree.hash(colours);
  }

  #spend(passes: number): void {
    this.work += passes * (this.#tree.size + this.#trial.length);
  }
}
