// Some values as one tree, whose leaves are the occurrences of elements of deferred sets. Given a
// colour for each element, it hashes the whole, and the surroundings of each element. Neither hash
// depends on the elements' names, or on the order in which a set is listed.

import { grown } from "../../compiler/index.ts";
import type { Shape } from "./shape.ts";

/** What a node is to its parent. That of a whole value is its place in the list. */
const ROLE = { member: 0, first: 1, second: 2 };
const ROOT = 0;

export class Occurrences {
  /** The number of nodes. Each comes after its parent. */
  size = 1;
  #parents = new Int32Array(64);
  #roles = new Int32Array(64);
  /** The element at a leaf, and otherwise -1. */
  #elements = new Int32Array(64);
  /** A hash of a node's parts that have no element in them, and so have no nodes. */
  #fixed = new Int32Array(64);
  #hashes = new Int32Array(64);

  read(shapes: readonly Shape[], codes: Int32Array): void {
    this.size = 1;
    this.#fixed[ROOT] = 0;
    shapes.forEach((shape, index) => {
      this.#add(shape, codes[index] ?? 0, ROOT, index);
    });
  }

  /** It leaves the hash of each node in `#hashes`. */
  hash(colours: Int32Array): number {
    const { size } = this;
    const hashes = this.#hashes;
    const parents = this.#parents;
    const elements = this.#elements;
    const roles = this.#roles;
    const fixed = this.#fixed;
    for (let node = ROOT; node < size; node++) hashes[node] = fixed[node] ?? 0;
    for (let node = size - 1; node > ROOT; node--) {
      const element = elements[node] ?? 0;
      const parent = parents[node] ?? 0;
      const content = element < 0 ? hashes[node] : colours[element];
      const hash = blend(content ?? 0, roles[node] ?? 0);
      hashes[node] = hash;
      hashes[parent] = (hashes[parent] ?? 0) + hash;
    }
    return hashes[ROOT] ?? 0;
  }

  /** An element's signature sums up the ways from the root to its occurrences. */
  sign(colours: Int32Array, signatures: Int32Array): void {
    this.hash(colours);
    const hashes = this.#hashes;
    signatures.fill(0);
    for (let node = ROOT + 1; node < this.size; node++) {
      const way = blend(hashes[this.#parents[node] ?? 0] ?? 0, hashes[node] ?? 0);
      const element = this.#elements[node] ?? 0;
      hashes[node] = way;
      if (element >= 0) signatures[element] = (signatures[element] ?? 0) + way;
    }
  }

  #add(shape: Shape, code: number, parent: number, role: number): void {
    if (shape.kind === "fixed") {
      this.#fixed[parent] = (this.#fixed[parent] ?? 0) + blend(code, role);
      return;
    }
    const node = this.size++;
    if (node === this.#parents.length) this.#grow(node * 2);
    this.#parents[node] = parent;
    this.#roles[node] = role;
    this.#fixed[node] = 0;
    this.#elements[node] = shape.kind === "element" ? shape.offset + code : -1;
    if (shape.kind === "pair") {
      this.#add(shape.first, shape.codec.firstOf(code), node, ROLE.first);
      this.#add(shape.second, shape.codec.secondOf(code), node, ROLE.second);
    } else if (shape.kind === "set") {
      for (const item of shape.codec.items(code)) this.#add(shape.element, item, node, ROLE.member);
    }
  }

  #grow(length: number): void {
    this.#parents = grown(this.#parents, length);
    this.#roles = grown(this.#roles, length);
    this.#elements = grown(this.#elements, length);
    this.#fixed = grown(this.#fixed, length);
    this.#hashes = new Int32Array(length);
  }
}

/** Hashes are added up here, so they need more mixing than those of a table. */
function blend(first: number, second: number): number {
  let hash = (Math.imul(first, 0x9e3779b1) + second + 0x7f4a7c15) | 0;
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}
