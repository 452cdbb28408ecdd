// The compiler refuses `x === 2` where it knows that x is 1. This follows what it may know, so that a cast can widen x there.

export class Narrowing {
  #narrowed = new Set<string>();

  note(reference: string): void {
    this.#narrowed.add(reference);
  }

  has(reference: string): boolean {
    return this.#narrowed.has(reference);
  }

  /**
   * Translates tests of which each is reached only if those before it are false. One that `rulesOutOne` value
   * when it is false leaves the compiler's idea of a type wide enough for the next.
   */
  alternatives<T>(
    tests: readonly T[],
    translate: (test: T) => string,
    rulesOutOne: (test: T) => boolean,
  ): string[] {
    const afterwards: string[] = [];
    const texts = tests.map((test) => {
      const before = new Set(this.#narrowed);
      const text = translate(test);
      afterwards.push(...this.#narrowed);
      if (rulesOutOne(test)) this.#narrowed = before;
      return text;
    });
    for (const reference of afterwards) this.note(reference);
    return texts;
  }
}
