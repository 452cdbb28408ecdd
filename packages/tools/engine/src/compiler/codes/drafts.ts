// Where the elements of sets are laid out while they are worked on, so that nothing is allocated.

import { LIMITS } from "../../evaluator/limits.ts";
import { bailOut } from "./codec.ts";
import { grown } from "./words.ts";

// Operators never nest, so all use the same three arrays. The system gives memory only to the part that is touched.
export const LEFT = new Int32Array(LIMITS.listed);
export const RIGHT = new Int32Array(LIMITS.listed);
/** What is written past its end is lost, but then the count is refused too. */
export const RESULT = new Int32Array(LIMITS.collected);

/** For one place in the code that collects values while other code runs. */
export class Gathering {
  items: Int32Array = new Int32Array(16);
  count = 0;

  add(item: number): void {
    if (this.count === this.items.length) this.#grow();
    this.items[this.count++] = item;
  }

  #grow(): void {
    if (this.count > LIMITS.collected) bailOut();
    this.items = grown(this.items, this.count * 2);
  }
}
