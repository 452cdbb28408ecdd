// An array of 32-bit words that can grow, and that other threads can come to share.

/** WebAssembly's memory can be shared by threads, and grows in place. */
export interface SharedWords {
  readonly buffer: SharedArrayBuffer;
  grow(pages: number): number;
}

declare const WebAssembly: {
  Memory: new (pages: { initial: number; maximum: number; shared: true }) => SharedWords;
};

const WORDS_A_PAGE = 2 ** 14;
const MAX_PAGES = 2 ** 16;
/** From this length it grows in place even for one thread, since the copies that it left behind would count. */
const LARGE = 2 ** 22;

export class Words {
  array: Int32Array;
  #memory: SharedWords | undefined;

  /** Shared words are not seen until they are given their length. */
  constructor(source: number | SharedWords) {
    this.array = new Int32Array(typeof source === "number" ? source : 0);
    if (typeof source !== "number") this.#memory = source;
  }

  /** The first `kept` words stay as they are. If the words are shared, all do. */
  resize(length: number, kept = this.array.length): Int32Array {
    try {
      if (length !== this.array.length) this.array = this.#resized(length, kept);
      return this.array;
    } catch (cause) {
      // A `RangeError` would be taken for a bail-out, and the search would go on with a table that is full.
      throw Object.assign(new Error("the system has no more memory", { cause }), {
        code: "ENOMEM",
      });
    }
  }

  #resized(length: number, kept: number): Int32Array {
    const memory = this.#memory ?? (length >= LARGE ? this.#sharedIfPossible(kept) : undefined);
    if (!memory) return grown(this.array.subarray(0, kept), length);
    // Growing by nothing brings this thread up to date with the others.
    const missing = Math.ceil(length / WORDS_A_PAGE) - memory.grow(0);
    if (missing > 0) memory.grow(missing);
    return new Int32Array(memory.buffer, 0, length);
  }

  #sharedIfPossible(kept: number): SharedWords | undefined {
    try {
      return this.share(kept);
    } catch {
      // A browser may have none, and it takes gigabytes of addresses.
      return undefined;
    }
  }

  /** Moves the first `kept` words to shared memory. Throws a `RangeError` if the system has none. */
  share(kept = this.array.length): SharedWords {
    if (this.#memory) return this.#memory;
    const { array } = this;
    const initial = Math.ceil(array.length / WORDS_A_PAGE);
    this.#memory = new WebAssembly.Memory({ initial, maximum: MAX_PAGES, shared: true });
    this.array = new Int32Array(this.#memory.buffer, 0, array.length);
    this.array.set(array.subarray(0, kept));
    return this.#memory;
  }
}

/** A longer array that begins with the same words. */
export function grown(words: Int32Array, length: number): Int32Array<ArrayBuffer> {
  const longer = new Int32Array(length);
  longer.set(words);
  return longer;
}

export const powerOfTwoFor = (length: number): number => 2 ** Math.ceil(Math.log2(length));

export function sharedArray(length: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(length * 4));
}

export function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

export function hashOf(items: Int32Array, start: number, length: number): number {
  let hash = length;
  for (let index = start; index < start + length; index++) hash = mix(hash, items[index] ?? 0);
  return mix(hash, 0);
}
