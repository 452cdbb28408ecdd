// Seeded choices, for the generators of specifications.

import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";

export class Chance {
  #generator;
  #names = 0;

  constructor(seed) {
    this.#generator = mersenne(seed);
  }

  below = (count) => uniformInt(this.#generator, 0, count - 1);
  oneIn = (count) => this.below(count) === 0;
  pick = (items) => items[this.below(items.length)];
  /** One of some ways to write a thing. A way that does not apply here is given as false. */
  write = (...ways) => this.pick(ways.filter(Boolean))();
  name = (stem) => `${stem}${this.#names++}`;
}
