// Tarjan's strongly connected components, without recursion, among any of the product's expanded nodes.

import type { Product } from "./product.ts";

export class Components {
  /** Nodes with one mark belong together, and links to any others are passed over. */
  readonly marks: Int32Array;
  readonly #product: Product;
  readonly #order: Int32Array;
  readonly #low: Int32Array;
  readonly #cursor: Int32Array;
  #lastMark = 0;

  constructor(product: Product) {
    const { size } = product;
    this.#product = product;
    this.marks = new Int32Array(size);
    this.#order = new Int32Array(size);
    this.#low = new Int32Array(size);
    this.#cursor = new Int32Array(size);
  }

  /** Those that have a cycle. Each gets a mark of its own. */
  among(nodes: Int32Array): Int32Array[] {
    const [{ firsts, targets }, marks, order, low, cursor] = [
      this.#product,
      this.marks,
      this.#order,
      this.#low,
      this.#cursor,
    ];
    const open = ++this.#lastMark;
    for (const node of nodes) {
      marks[node] = open;
      order[node] = 0;
    }
    const [path, waiting] = [new Int32Array(nodes.length), new Int32Array(nodes.length)];
    const found: Int32Array[] = [];
    let [depth, height, count] = [0, 0, 0];
    const enter = (node: number) => {
      order[node] = low[node] = ++count;
      cursor[node] = firsts.at(node);
      path[depth++] = waiting[height++] = node;
    };
    for (const root of nodes) {
      if (order[root] === 0) enter(root);
      while (depth > 0) {
        const node = path[depth - 1] ?? 0;
        const link = cursor[node] ?? 0;
        if (link < firsts.at(node + 1)) {
          const next = targets.at(link);
          // The link is looked at again once a new node has been searched.
          if (marks[next] === open && order[next] === 0) enter(next);
          else cursor[node] = link + 1;
          if (marks[next] === open && (low[next] ?? 0) < (low[node] ?? 0))
            low[node] = low[next] ?? 0;
          continue;
        }
        depth--;
        if (low[node] !== order[node]) continue;
        const [from, mark] = [waiting.lastIndexOf(node, height - 1), ++this.#lastMark];
        for (let place = from; place < height; place++) marks[waiting[place] ?? 0] = mark;
        if (height - from > 1 || this.#hasLoop(node)) found.push(waiting.slice(from, height));
        height = from;
      }
    }
    return found;
  }

  #hasLoop(node: number): boolean {
    const { firsts, targets } = this.#product;
    for (let link = firsts.at(node); link < firsts.at(node + 1); link++)
      if (targets.at(link) === node) return true;
    return false;
  }
}
